"""Reads a drawing back, sharing no code with what drew it."""

import re
from functools import cache
from math import cos, radians, sin
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree

import numpy as np
from fontTools.ttLib import TTFont

import potager.files

SVG = "{http://www.w3.org/2000/svg}"


class Words(NamedTuple):
    text: str
    left: float
    top: float
    right: float
    bottom: float


def _matrix(transform):
    total = np.eye(3)
    for name, values in re.findall(r"(\w+)\(([^)]*)\)", transform):
        v = [float(value) for value in values.split()]
        if name == "rotate":
            c, s = cos(radians(v[0])), sin(radians(v[0]))
            v = [c, s, -s, c, 0, 0]
        elif name == "scale":
            v = [v[0], 0, 0, v[-1], 0, 0]
        elif name == "translate":
            v = [1, 0, 0, 1, *v]
        total = total @ np.array([v[0::2], v[1::2], [0, 0, 1]])
    return total


def placed(svg, name):
    """Each drawn element of this name, with its matrix onto the sheet.

    A <use> of a row or of a standing plant counts as the glyphs that it holds.
    """
    root = ElementTree.fromstring(svg)
    groups = {f"#{g.get('id')}": g for g in root.iter(SVG + "g") if g.find(SVG + "use") is not None}

    def walk(element, matrix):
        if element.tag == SVG + "defs":
            return
        if "transform" in element.attrib:
            matrix = matrix @ _matrix(element.get("transform"))
        element = groups.get(element.get("href"), element)
        if element.tag == SVG + name:
            yield element, matrix
        for child in element:
            yield from walk(child, matrix)

    return list(walk(root, np.eye(3)))


@cache
def letter_widths(style):
    """In ems, from the booklet's font."""
    font = TTFont(Path(potager.files.__file__).with_name("fonts") / f"PotagerSans-{style}.ttf")
    em = font["head"].unitsPerEm
    return {chr(code): font["hmtx"][name][0] / em for code, name in font.getBestCmap().items()}


def words_of(svg):
    """Every line of text with its box on the sheet. A slanted line has only its middle."""
    found = []
    for element, matrix in placed(svg, "text"):
        size, x, y = (float(element.get(name)) for name in ("font-size", "x", "y"))
        widths = letter_widths("Bold" if element.get("font-weight") else "Regular")
        width = size * sum(widths.get(letter, 1) for letter in element.text or "")
        left = x - width * {None: 0, "middle": 0.5, "end": 1}[element.get("text-anchor")]
        xs, ys, _ = matrix @ np.array(
            [[left, left + width], [y - size * 0.75, y + size * 0.15], [1, 1]]
        )
        if abs(matrix[0, 0] * matrix[0, 1]) > 1e-6:
            xs, ys = [xs.mean()], [ys.mean()]
        found.append(Words(element.text or "", min(xs), min(ys), max(xs), max(ys)))
    return found


def texts_of(svg):
    return [element.text or "" for element in ElementTree.fromstring(svg).iter(SVG + "text")]


def lettering_faults(svg):
    """Text that touches other text or leaves the sheet."""
    root, words = ElementTree.fromstring(svg), words_of(svg)
    width, height = float(root.get("width")), float(root.get("height"))
    outside = [w for w in words if w.left < 0 or w.top < 0 or w.right > width or w.bottom > height]
    return outside + [
        (a, b)
        for n, a in enumerate(words)
        for b in words[:n]
        if a.left < b.right and b.left < a.right and a.top < b.bottom and b.top < a.bottom
    ]
