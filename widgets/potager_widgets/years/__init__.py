"""The rotation in the years to come."""

from .rotation import Rotation

__all__ = ["Rotation"]
