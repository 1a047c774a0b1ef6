"""Imports a library's modules one by one as their names are used, not all at once.

Panel and Bokeh define hundreds of classes on import, and an app needs a few of them. A lazy
module starts empty and imports just the submodule behind each name that is asked of it. Asked
for a name of any other kind, it runs its real code and is an ordinary module from then on.
"""

import importlib
import importlib.util
import json
import sys
from collections.abc import Sequence
from importlib.machinery import ModuleSpec, PathFinder
from pathlib import Path
from types import ModuleType
from typing import Any

_EXPORTS: dict[str, dict[str, list[str]]] = json.loads(
    Path(__file__).with_name("lazy.json").read_text("utf-8")
)


class _LazyModule(ModuleType):
    def __getattr__(self, name: str) -> Any:
        if name in _EXPORTS[self.__name__]:
            module, original = _EXPORTS[self.__name__][name]
            value = vars(self)[name] = getattr(importlib.import_module(module), original)
            return value
        if name.startswith("__") and name not in ("__all__", "__version__"):
            raise AttributeError(name)  # tools that look through every module ask for these
        submodule = f"{self.__name__}.{name}"
        if "__path__" in vars(self) and importlib.util.find_spec(submodule):
            return importlib.import_module(submodule)
        complete(self)
        return getattr(self, name)

    def __setattr__(self, name: str, value: object) -> None:
        # Importing the module panel.config must not hide the object panel.config.
        if not (isinstance(value, ModuleType) and name in _EXPORTS[self.__name__]):
            super().__setattr__(name, value)


def complete(module: ModuleType) -> None:
    """Run a lazy module's real code, if that has not been done."""
    if isinstance(module, _LazyModule):
        spec: Any = module.__spec__
        spec.loader = module.__loader__ = spec.loader_state
        module.__class__ = ModuleType  # type: ignore[assignment]
        spec.loader.exec_module(module)


class _Finder:
    def find_spec(
        self, name: str, path: Sequence[str] | None = None, target: object = None
    ) -> ModuleSpec | None:
        spec: Any = PathFinder.find_spec(name, path) if name in _EXPORTS else None
        if spec:
            spec.loader_state, spec.loader = spec.loader, self
        return spec  # type: ignore[no-any-return]

    def create_module(self, spec: ModuleSpec) -> ModuleType:
        return _LazyModule(spec.name)

    def exec_module(self, module: ModuleType) -> None:
        """Left for `complete`."""


def install() -> None:
    sys.meta_path.insert(0, _Finder())
