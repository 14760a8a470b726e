"""Puts a class diagram together as SVG: PlantUML's boxes in their places, and UML's lines between them."""

import math
import re
from collections.abc import Iterator
from html import escape
from itertools import pairwise

from diagram import Diagram, Link
from layout import Point, Rect, collisions, lined_up, route

PAPER, FILL, INK, LINE, BORDER = "#FFFDF7", "#FBF3E4", "#33291F", "#6B5B49", "#9A7B56"  # As in style.iuml.
MARGIN, TITLE, TAB = 8, 30, 20
BOLD = 'font-size="12" font-weight="bold"'
# Each point is so far along the line from its end, and so far to the side.
ARROW = [(10, -5), (0, 0), (10, 5)]
TRIANGLE = [(0, 0), (14, -8), (14, 8)]
DIAMOND = [(0, 0), (8, -5), (16, 0), (8, 5)]


def text(words: str, x: float, y: float, anchor: str, style: str = 'font-size="12"') -> str:
    return (f'<text fill="{INK}" font-family="DejaVu Sans" {style} text-anchor="{anchor}" x="{x:g}" y="{y:g}">'
            f"{escape(words)}</text>") if words else ""


def shape(tag: str, points: list[Point], fill: str = "none", style: str = f'stroke="{LINE}"') -> str:
    return f'<{tag} fill="{fill}" {style} points="{" ".join(f"{x:g},{y:g}" for x, y in points)}"/>'


def heading(end: Point, toward: Point) -> Point:
    length = math.dist(end, toward) or 1
    return (toward[0] - end[0]) / length, (toward[1] - end[1]) / length


def mark(outline: list[tuple[int, int]], end: Point, toward: Point) -> list[Point]:
    dx, dy = heading(end, toward)
    return [(end[0] + along * dx - aside * dy, end[1] + along * dy + aside * dx) for along, aside in outline]


def end_label(label: str, end: Point, toward: Point) -> str:
    """The multiplicity on one side of the line, and the role on the other."""
    count, _, role = label.partition(" ")
    (x, y), (dx, dy) = end, heading(end, toward)
    if dx:
        anchor = "start" if dx > 0 else "end"
        return text(role, x + 6 * dx, y - 10, anchor) + text(count, x + 6 * dx, y + 19, anchor)
    y += 16 if dy > 0 else -8
    return text(count, x - 9, y, "end") + text(role, x + 9, y, "start")


def dashed(points: list[Point]) -> str:
    """The dashes keep to a grid, or lines that share a stretch would fill each other's gaps and look solid."""
    path = ""
    for part in (Rect.around(list(ends)) for ends in pairwise(points)):
        upright = part.left == part.right
        low, high = (part.top, part.bottom) if upright else (part.left, part.right)
        for cell in range(int(low // 10) * 10, math.ceil(high), 10):
            start, end = max(cell, low), min(cell + 6, high)
            if start < end:
                path += f"M{part.left:g},{start:g}V{end:g}" if upright else f"M{start:g},{part.top:g}H{end:g}"
    return f'<path fill="none" stroke="{LINE}" d="{path}"/>'


def link_parts(link: Link, points: list[Point]) -> Iterator[str]:
    yield dashed(points) if "." in link.arrow else shape("polyline", points)
    if "|" in link.arrow:
        yield shape("polygon", mark(TRIANGLE, points[-1], points[-2]), PAPER)
    elif "<" in link.arrow or ">" in link.arrow:
        yield shape("polyline", mark(ARROW, points[-1], points[-2]))
    if "*" in link.arrow or "o" in link.arrow:
        yield shape("polygon", mark(DIAMOND, points[0], points[1]), LINE if "*" in link.arrow else PAPER)
    yield end_label(link.start, points[0], points[1]) + end_label(link.end, points[-1], points[-2])
    (x1, y1), (x2, y2) = max(pairwise(points), key=lambda ends: math.dist(*ends))
    if x1 == x2:
        yield text(link.label, x1 + 7, (y1 + y2) / 2 + 4, "start")
    else:
        yield text(link.label, (x1 + x2) / 2, y1 - 8, "middle")


def folder(body: Rect, tab_width: float, tab_height: float, fill: str) -> str:
    left, top, right, bottom = body.left, body.top, body.right, body.bottom
    tab = [(left + tab_width, top), (left + tab_width, top - tab_height), (left, top - tab_height)]
    return shape("polyline", [*tab, (left, bottom), (right, bottom), (right, top), (left, top)], fill,
                 f'stroke="{BORDER}" stroke-width="1.5"')


def open_package(name: str, contents: Rect) -> tuple[str, Rect]:
    tab = 8 * len(name) + 16
    body = Rect(contents.left - 12, contents.top - 26, max(contents.right + 12, contents.left + tab), contents.bottom + 12)
    return folder(body, tab, TAB, "none") + text(name, body.left + 8, body.top - 6, "start", BOLD), body


def closed_package(name: str, place: Point) -> tuple[str, Rect]:
    x, y = place
    body = Rect(x - 40, y, x + 40, y + 30)
    return folder(body, 26, 8, FILL) + text(name, x, y + 19, "middle", BOLD), body


def outline_of(picture: str) -> Rect:
    """Of a picture that holds one class, one note or the legend."""
    if rect := re.search(r'<rect [^>]*height="([\d.]+)"[^>]* width="([\d.]+)" x="([\d.]+)" y="([\d.]+)"', picture):
        height, width, x, y = map(float, rect.groups())
        return Rect(x, y, x + width, y + height)
    return Rect.around([(float(x), float(y)) for x, y in re.findall(r"[ML]([\d.]+),([\d.]+)", picture)])


def sheet(diagram: Diagram, pictures: dict[str, str]) -> str:
    """`pictures` has PlantUML's SVG of each box alone. Raises ValueError if the layout does not work."""
    parts: list[str] = []
    boxes: dict[str, Rect] = {}
    for alias, picture in pictures.items():
        if alias not in diagram.places:
            raise ValueError(f"{alias} has no place in an `' at` line")
        (x, y), own = diagram.places[alias], outline_of(picture)
        dx, dy = x - own.middle, y - own.top
        boxes[alias] = Rect(own.left + dx, y, own.right + dx, own.bottom + dy)
        parts.append(f'<g transform="translate({dx:g},{dy:g})">{picture.partition("<g>")[2].rpartition("</g>")[0]}</g>')
    for alias, name in diagram.packages.items():
        if alias in diagram.places:
            part, boxes[alias] = closed_package(name, diagram.places[alias])
            parts.append(part)

    ends = dict(boxes)
    extent = [corner for box in boxes.values() for corner in box.corners]
    contents = [Rect.around([at for alias in group.members for at in boxes[alias].corners]) for group in diagram.groups]
    for group, held in zip(diagram.groups, contents):
        part, body = open_package(group.name, lined_up(held, contents))
        parts.append(part)
        ends[group.alias] = body
        extent += [*body.corners, (body.left, body.top - TAB)]

    routes = [(link, route(link, ends[link.source], ends[link.target])) for link in diagram.links]
    if faults := list(collisions(boxes, routes)):
        raise ValueError("; ".join(faults))
    for link, points in routes:
        parts += link_parts(link, points)
        extent += points

    whole = Rect.around(extent)
    width, height = round(whole.right - whole.left) + 2 * MARGIN, round(whole.bottom - whole.top) + 2 * MARGIN + TITLE
    return "\n".join([
        '<?xml version="1.0" encoding="UTF-8"?>',
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}px" height="{height}px" viewBox="0 0 {width} {height}">',
        f'<rect fill="{PAPER}" width="{width}" height="{height}"/>',
        text(diagram.title, width / 2, MARGIN + 14, "middle", 'font-size="16"'),
        # The half pixel makes thin lines sharp.
        f'<g transform="translate({MARGIN - round(whole.left) + 0.5},{MARGIN + TITLE - round(whole.top) + 0.5})">',
        *filter(None, parts), "</g></svg>\n"])
