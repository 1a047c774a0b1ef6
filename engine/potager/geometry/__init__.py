"""Shapes behind one interface, discs and boxes, and patterns of plants."""

from .bounds import capacity, moved
from .discs import Box, overlapping
from .shapes import Shape, shape_of

__all__ = ["Box", "Shape", "capacity", "moved", "overlapping", "shape_of"]
