"""Comparing a stored garden with what it opens as."""


def lost(stored, opened, where=""):
    """The stored values that the opened garden lacks. It may have gained fields."""
    if isinstance(stored, dict) and isinstance(opened, dict):
        pairs = [(key, value, opened.get(key)) for key, value in stored.items()]
    elif isinstance(stored, list) and isinstance(opened, list) and len(stored) == len(opened):
        pairs = zip(range(len(stored)), stored, opened, strict=True)
    else:
        return [] if stored == opened else [where]
    return [path for key, old, new in pairs for path in lost(old, new, f"{where}/{key}")]
