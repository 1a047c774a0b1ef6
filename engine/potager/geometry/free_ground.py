"""The largest rectangles of ground that are left between others."""

from collections.abc import Iterable

from .discs import SLACK_IN, Box

_LEAST_SIDE_IN = 1.5


def free_boxes(room: Box, taken: Iterable[Box]) -> list[Box]:
    """Every rectangle in the room that is free and cannot grow. They may overlap one another."""
    free = [room]
    for tx0, ty0, tx1, ty1 in taken:
        whole, parts = [], []
        for box in free:
            x0, y0, x1, y1 = box
            if max(tx0 - x1, x0 - tx1, ty0 - y1, y0 - ty1) > -SLACK_IN / 2:
                whole.append(box)
                continue
            if tx0 - x0 > _LEAST_SIDE_IN:
                parts.append(Box(x0, y0, tx0, y1))
            if x1 - tx1 > _LEAST_SIDE_IN:
                parts.append(Box(tx1, y0, x1, y1))
            if ty0 - y0 > _LEAST_SIDE_IN:
                parts.append(Box(x0, y0, x1, ty0))
            if y1 - ty1 > _LEAST_SIDE_IN:
                parts.append(Box(x0, ty1, x1, y1))
        for part in sorted(parts, key=lambda box: -box.area):
            x0, y0, x1, y1 = part
            if not any(a <= x0 and b <= y0 and c >= x1 and d >= y1 for a, b, c, d in whole):
                whole.append(part)
        free = whole
    return free


def shared(a: Box, b: Box) -> Box | None:
    """The ground that lies in both."""
    both = Box(max(a.x0, b.x0), max(a.y0, b.y0), min(a.x1, b.x1), min(a.y1, b.y1))
    return both if min(both.x1 - both.x0, both.y1 - both.y0) > _LEAST_SIDE_IN else None
