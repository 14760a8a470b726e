"""Simplifies PlantUML's SVG, so that Qt's SVG Tiny renderer shows all that a browser does."""

import re


def underlined(text: re.Match[str]) -> str:
    """Qt ignores text-decoration, and in UML an underline has a meaning."""
    attributes = dict(re.findall(r'([\w-]+)="([^"]*)"', text[0]))
    x, y = float(attributes["x"]), float(attributes["y"]) + 1.5
    return (text[0].replace(' text-decoration="underline"', "") +
            f'<line stroke="{attributes["fill"]}" stroke-width="0.8" x1="{x:g}" '
            f'x2="{x + float(attributes["textLength"]):g}" y1="{y:g}" y2="{y:g}"/>')


def plain(svg: str) -> str:
    svg = re.sub(r"<!--.*?-->", "", svg, flags=re.DOTALL)
    return re.sub(r'<text [^>]*text-decoration="underline"[^>]*>[^<]*</text>', underlined, svg)
