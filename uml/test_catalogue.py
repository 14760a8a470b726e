"""The catalogue finds every card, wherever its header is, and wraps into rows."""

import tempfile
import unittest
from pathlib import Path

from catalogue import COLUMNS, catalogue
from diagram import Diagram

BASES = """
class Snake { public: virtual int speed() const = 0; };
class Species : public Snake {};
class SnakeDecorator : public Snake { public: int speed() const override; };
class Bystander {};
"""


def drawn(cards, others=None):
    with tempfile.TemporaryDirectory() as root:
        folder = Path(root, "core/snake/cards")
        folder.mkdir(parents=True)
        (folder.parent / "snake.h").write_text(BASES, encoding="utf-8")
        (folder / "more.h").write_text(cards, encoding="utf-8")
        for name, text in (others or {}).items():
            (folder.parent / name).write_text(text, encoding="utf-8")
        return Diagram(catalogue(Path(root)))


class CatalogueTest(unittest.TestCase):
    def test_a_card_shows_what_it_overrides(self):
        diagram = drawn("class Fast final : public SnakeDecorator { public: int speed() const override; int own(); };")
        self.assertEqual(diagram.boxes["Fast"].lines, ["+ speed() : int", "{method} …"])
        self.assertEqual([(group.name, group.members) for group in diagram.groups], [("core/snake/cards/more.h", ["Fast"])])
        self.assertNotIn("Bystander", diagram.boxes)

    def test_a_card_may_derive_from_another(self):
        diagram = drawn("class Fast : public SnakeDecorator {}; class Faster : public Fast {};")
        self.assertEqual([(link.source, diagram.boxes[link.target].name) for link in diagram.links],
                         [("Fast", "SnakeDecorator"), ("Faster", "Fast")])

    def test_a_family_begins_with_the_first_sentence_of_its_header(self):
        diagram = drawn("// Quick\n// cards. More.\nnamespace cards { class Fast : public SnakeDecorator {}; }")
        (alias, note), = diagram.notes.items()
        self.assertIn('"Quick cards."', note)
        self.assertEqual(diagram.groups[0].members, [alias, "Fast"])

    def test_families_follow_the_rows_of_the_catalogue(self):
        diagram = drawn("class Fast : public SnakeDecorator {};", {
            "a.h": "class Unlisted : public SnakeDecorator {};",
            "z.h": "class Slow : public SnakeDecorator {};",
            "standard_catalogue.cpp": "addDecoration<Slow>(All); addDecoration<Fast>(All);"})
        self.assertEqual([group.members for group in diagram.groups], [["Slow"], ["Fast"], ["Unlisted"]])

    def test_the_helpers_are_left_out(self):
        diagram = drawn("class Boa : public Species {}; class Mannequin : public Species {};"
                        "class Probe : public SnakeDecorator {};")
        self.assertEqual(list(diagram.boxes), ["Species", "Boa"])

    def test_many_cards_wrap(self):
        diagram = drawn("".join(f"class Card{number} : public SnakeDecorator {{}};\n" for number in range(45)))
        self.assertEqual(len(diagram.links), 45)
        self.assertEqual(len({diagram.places[link.source][0] for link in diagram.links}), COLUMNS)
