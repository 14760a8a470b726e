"""The check passes a true diagram, and fails each kind of untrue one."""

import tempfile
import unittest
from pathlib import Path

from check_diagrams import faults_in

HEADER = """
namespace zoo {
enum class Mood { Calm, Cross };
struct Food { int weight = 0; };
class Animal {
public:
    virtual ~Animal() = default;
    virtual std::vector<Food> eat(const Food& food, int times = 1) const = 0;
};
class Cat : public Animal {
public:
    static Cat stray();
    std::vector<Food> eat(const Food& food, int times) const override;
protected:
    std::optional<zoo::Mood> mood_;
};
class Kitten : public Cat {};
class Keeper {
    std::unique_ptr<const Animal> animal_;
    const Food& food_;
};
}
"""

CLASSES = """' headers: zoo
interface Animal <<interface>> {
    + {abstract} eat(food : Food, times : int) : Food[*]
}
class Cat {
    # mood_ : Mood[0..1]
    + {static} stray() : Cat
    + eat(food : Food, times : int) : Food[*]
}
enum Mood <<enumeration>> {
    Calm
    Cross
}
class Kitten
class Keeper
class Food
Animal <|.. Cat
Cat <|-- Kitten
Keeper *--> "1 -animal_" Animal
Keeper --> "1 -food_" Food
"""

MESSAGES = """' headers: zoo
participant ": Keeper" as keeper
participant "tom\\n: Kitten" as tom
keeper -> tom ++ : eat(food, 2)
"""

OBJECTS = """' headers: zoo
object "<u>ann : Keeper</u>" as ann
object "<u>tom : Kitten</u>" as tom
ann *--> "-animal_" tom
"""

PACKAGES = """package "zoo" as zoo {
}
package "shop" as shop {
}
shop ..> zoo
"""


class CheckTest(unittest.TestCase):
    def setUp(self):
        self.root = Path(self.enterContext(tempfile.TemporaryDirectory()))
        for name, text in {"zoo/zoo.h": HEADER, "shop/shop.h": '#include "zoo/zoo.h"'}.items():
            (self.root / name).parent.mkdir()
            (self.root / name).write_text(text, encoding="utf-8")

    def fails(self, true, untrue, fault, source=CLASSES):
        self.assertIn(true, source)
        self.assertIn(fault, "\n".join(faults_in(source.replace(true, untrue), self.root)))

    def test_true_diagrams_pass(self):
        for source in (CLASSES, MESSAGES, OBJECTS, PACKAGES):
            self.assertEqual(faults_in(source, self.root), [])

    def test_wrong_or_no_visibility(self):
        self.fails("# mood_", "- mood_", "but has `# mood_ : Mood[0..1]`")
        self.fails("+ eat", "eat", "but has `+ eat(")

    def test_wrong_return_type(self):
        self.fails("stray() : Cat", "stray() : Animal", "but has `+ {static} stray() : Cat`")

    def test_wrong_parameters(self):
        self.fails("times : int", "times : long", "but has `+ eat(food : Food, times : int)")
        self.fails(", times : int", "", "but has `+ eat(food : Food, times : int)")

    def test_a_parameter_without_a_name_may_be_given_one(self):
        (self.root / "zoo/vet.h").write_text("struct Vet { void weigh(Food&, int times); };", encoding="utf-8")
        source = "' headers: zoo\nclass Vet {\n    + weigh(meal : Food, times : int) : void\n}\n"
        self.assertEqual(faults_in(source, self.root), [])
        self.fails("meal : Food", "meal : Cat", "but has `+ weigh(Food, times : int)", source)
        self.fails("times : int", "count : int", "but has `+ weigh(Food, times : int)", source)

    def test_a_role_may_be_of_a_template(self):
        header = "template <class T> class Cage {};\nclass Van { Cage<Cat> cage_; };"
        (self.root / "zoo/van.h").write_text(header, encoding="utf-8")
        source = "' headers: zoo\nclass Van\nclass Cat\nclass Cage<T>\nVan *--> \"1 -cage_\" Cage\n"
        self.assertEqual(faults_in(source, self.root), [])
        self.fails('" Cage', '" Cat', "but has `- cage_ : Cage<Cat>`", source)

    def test_an_include_that_follows_from_no_dependency(self):
        (self.root / "park").mkdir()
        (self.root / "park/park.h").write_text('#include "shop/shop.h"\n#include "zoo/zoo.h"', encoding="utf-8")
        parts = "".join(f'    package "{name}" as {name} {{\n    }}\n' for name in ("park", "shop", "zoo"))
        source = f'package "town" {{\n{parts}}}\npark ..> shop\nshop ..> zoo\n'
        self.assertEqual(faults_in(source, self.root), [])
        self.fails("shop ..> zoo", "park ..> zoo", "shop includes from zoo, but no line leads there", source)

    def test_wrong_attribute_type(self):
        self.fails("Mood[0..1]", "Mood", "but has `# mood_ : Mood[0..1]`")

    def test_wrong_marks(self):
        self.fails("{static} ", "", "but has `+ {static} stray")
        self.fails("{abstract} ", "", "but has `+ {abstract} eat")
        self.fails("class Cat", "abstract class Cat", "but is `class`")
        self.fails(" <<interface>>", "", "Animal lacks <<interface>>")

    def test_missing_class_or_member(self):
        self.fails("Kitten", "Puppy", "there is no Puppy")
        self.fails("stray", "tame", "Cat has no tame")
        self.fails("class Food\n", "", "Food is linked, but not declared")

    def test_a_member_left_out_needs_dots(self):
        self.fails("    Cross\n", "", "Mood leaves out `Cross`")
        self.fails("    + {static} stray() : Cat\n", "", "Cat leaves out")
        self.assertEqual(faults_in(CLASSES.replace("+ {static} stray() : Cat", "{method} …"), self.root), [])

    def test_wrong_base(self):
        self.fails("Cat <|-- Kitten", "Keeper <|-- Kitten", "Kitten does not derive from Keeper")

    def test_realisation_against_generalisation(self):
        self.fails("<|..", "<|--", "Cat to Animal: only a class that realises")
        self.fails("<|--", "<|..", "Kitten to Cat: only a class that realises")

    def test_wrong_role(self):
        self.fails("-animal_", "-pet_", "Keeper has no pet_")
        self.fails("-animal_", "+animal_", "but has `- animal_ : Animal`")
        self.fails('-animal_" Animal', '-animal_" Cat', "but has `- animal_ : Animal`")
        self.fails('"1 -animal_" ', "", "needs an end")

    def test_wrong_multiplicity(self):
        self.fails("1 -animal_", "* -animal_", 'which is not "*"')
        self.fails("1 -food_", "0..1 -food_", 'which is not "0..1"')

    def test_composition_without_ownership(self):
        self.fails("Keeper -->", "Keeper *-->", "Keeper does not own food_")

    def test_a_colour_needs_a_legend(self):
        self.fails("class Kitten", "class Kitten #E3F1EC", "the legend does not explain #E3F1EC")
        self.assertEqual(faults_in(f"{CLASSES}legend\n    |<#E3F1EC> | Young |\nendlegend\n", self.root), [])

    def test_an_alias_has_the_members_of_its_class(self):
        (self.root / "zoo/meal.h").write_text("using Meal = const Food;", encoding="utf-8")
        source = "' headers: zoo\nclass Meal {\n    + weight : int\n}\n"
        self.assertEqual(faults_in(source, self.root), [])
        self.fails("weight", "taste", "Meal has no taste", source)

    def test_only_an_empty_nested_class_may_be_drawn_as_its_base(self):
        source = """' headers: zoo\nclass Bowl\nclass Food\nBowl *--> "1 -own_" Food\n"""
        for members, faults in (("", 0), ("int salt;", 1)):
            (self.root / "zoo/bowl.h").write_text(f"class Bowl {{ struct Own : Food {{ {members} }}; Own own_; }};",
                                                  encoding="utf-8")
            self.assertEqual(len(faults_in(source, self.root)), faults)

    def test_wrong_message(self):
        self.fails("keeper -> tom", "tom -> keeper", "Keeper has no eat", MESSAGES)

    def test_wrong_object(self):
        self.fails("Kitten", "Food", "but has `- animal_ : Animal`", OBJECTS)

    def test_wrong_dependency(self):
        self.fails("shop ..> zoo", "zoo ..> shop", "zoo includes nothing from shop", PACKAGES)
