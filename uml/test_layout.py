"""A layout that no longer fits its boxes is reported."""

import unittest

from diagram import Diagram
from layout import Rect, collisions, lined_up, route

ROW = {"A": Rect(0, 0, 50, 30), "B": Rect(100, 0, 150, 30), "C": Rect(200, 0, 250, 30)}


def faults(source, boxes):
    return list(collisions(boxes, [(link, route(link, boxes[link.source], boxes[link.target]))
                                   for link in Diagram(source).links]))


class LayoutTest(unittest.TestCase):
    def test_boxes_that_overlap(self):
        self.assertEqual(faults("", {**ROW, "D": Rect(40, 20, 90, 50)}), ["A overlaps D"])

    def test_a_line_through_a_box_and_round_it(self):
        self.assertEqual(faults("A ..> C", ROW), ["the line from A to C runs through B"])
        self.assertEqual(faults("' via x=25 y=60 x=225\nA ..> C", ROW), [])

    def test_only_sides_that_nearly_line_up_are_moved(self):
        self.assertEqual(lined_up(Rect(20, 0, 100, 30), [Rect(0, 50, 300, 80)]), Rect(0, 0, 100, 30))

    def test_a_line_that_misses_its_box(self):
        self.assertEqual(faults("' via x=70 y=60 x=225\nA ..> C", ROW), ["the line from A to C misses its box"])
