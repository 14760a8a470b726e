"""README.md promises that snake.svg prints on an A4 page, in 7 pt type with margins of 10 mm."""

import unittest
from pathlib import Path
from xml.etree import ElementTree

MM_PER_PIXEL = 7 / 12 * 25.4 / 72  # Its type is 12 pixels high.


class PrintTest(unittest.TestCase):
    def test_the_snake_diagram_fits_a4(self):
        _, _, width, height = ElementTree.parse(Path(__file__).with_name("snake.svg")).getroot().get("viewBox").split()
        self.assertLessEqual(int(width) * MM_PER_PIXEL, 210 - 20)
        self.assertLessEqual(int(height) * MM_PER_PIXEL, 297 - 20)
