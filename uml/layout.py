"""Where a class diagram's boxes stand and its lines run, from the `' at` and `' via` comments of its source."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations, pairwise

from diagram import Link

Point = tuple[float, float]
FORK = 28  # From a base class down to the line that its derived classes share.
RAGGED = 80  # Sides that are nearer than this look as if they were meant to line up.


@dataclass(frozen=True)
class Rect:
    left: float
    top: float
    right: float
    bottom: float

    @staticmethod
    def around(points: list[Point]) -> "Rect":
        xs, ys = zip(*points)
        return Rect(min(xs), min(ys), max(xs), max(ys))

    @property
    def middle(self) -> float:
        return (self.left + self.right) / 2

    @property
    def corners(self) -> list[Point]:
        return [(self.left, self.top), (self.right, self.bottom)]

    def meets(self, other: "Rect") -> bool:
        return self.left < other.right and other.left < self.right and self.top < other.bottom and other.top < self.bottom

    def nearest(self, point: Point) -> Point:
        return min(max(point[0], self.left), self.right), min(max(point[1], self.top), self.bottom)


def lined_up(rect: Rect, others: list[Rect]) -> Rect:
    """Widened to the sides of any others that are only a little further out."""
    return Rect(min(each.left for each in [rect, *others] if rect.left - each.left < RAGGED), rect.top,
                max(each.right for each in [rect, *others] if each.right - rect.right < RAGGED), rect.bottom)


def stretches(link: Link, source: Rect, target: Rect) -> list[tuple[str, float]]:
    """A line's straight parts in order: ("x", 40) is upright at x = 40, and ("y", 90) is level at y = 90."""
    if link.via:
        return [(axis, float(value)) for axis, value in re.findall(r"([xy])=(\d+)", link.via)]
    if "|" in link.arrow and source.top > target.bottom:
        return [("x", source.middle), ("y", target.bottom + FORK), ("x", target.middle)]
    left, right = max(source.left, target.left), min(source.right, target.right)
    if left < right:
        return [("x", (left + right) / 2)]
    top, bottom = max(source.top, target.top), min(source.bottom, target.bottom)
    if top < bottom:
        return [("y", (top + bottom) / 2)]
    return [("x", source.middle), ("y", (top + bottom) / 2), ("x", target.middle)]


def route(link: Link, source: Rect, target: Rect) -> list[Point]:
    parts = [(axis, round(value)) for axis, value in stretches(link, source, target)]
    bends = [(first, second) if axis == "x" else (second, first) for (axis, first), (_, second) in pairwise(parts)]
    if bends:
        return [source.nearest(bends[0]), *bends, target.nearest(bends[-1])]
    axis, value = parts[0]
    start = source.nearest((value, target.top) if axis == "x" else (target.left, value))
    return [start, target.nearest(start)]


def collisions(boxes: dict[str, Rect], routes: list[tuple[Link, list[Point]]]) -> Iterator[str]:
    """Boxes grow with the code, and nobody should have to spot the result by eye."""
    for first, second in combinations(boxes, 2):
        if boxes[first].meets(boxes[second]):
            yield f"{first} overlaps {second}"
    for link, points in routes:
        line = f"the line from {link.source} to {link.target}"
        parts = [Rect.around(list(ends)) for ends in pairwise(points)]
        if any(part.left != part.right and part.top != part.bottom for part in parts):
            yield f"{line} misses its box"
        yield from (f"{line} runs through {name}" for name, box in boxes.items() if any(map(box.meets, parts)))
