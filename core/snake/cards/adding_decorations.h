#pragma once

#include "core/snake/snake_decorator.h"

// The ladder's cards that add, or multiply up to a limit. They do best near the inside.
namespace jobhunt::snake {

class SideProject final : public AddingDecorator {
public:
    using AddingDecorator::AddingDecorator;
    Label label() const override { return {"side-project", "Side project"}; }
    Multiplier multiplier() const override { return wrapped().multiplier() + 5_x; }
};

class NightSchool final : public AddingDecorator {
public:
    using AddingDecorator::AddingDecorator;
    Label label() const override { return {"night-school", "Night school"}; }
    Multiplier multiplier() const override { return wrapped().multiplier() + 14_x; }
    Percent hunger() const override { return wrapped().hunger() + 15; }
};

class CivilService final : public FormulaDecorator {
public:
    using FormulaDecorator::FormulaDecorator;
    Label label() const override {
        return {"civil-service", "Civil service", "x5, but never to more than x150."};
    }
    Formula formulaFor(const Multiplier& inside) const override {
        return Formula::timesUpTo(5_x, 150_x, inside);
    }
};

class Volunteering final : public AddingDecorator {
public:
    using AddingDecorator::AddingDecorator;
    Label label() const override { return {"volunteering", "Volunteering"}; }
    Multiplier multiplier() const override { return wrapped().multiplier() + 8_x; }
    Percent offerTime() const override { return wrapped().offerTime() + 15; }
};

class EveningClass final : public AddingDecorator {
public:
    using AddingDecorator::AddingDecorator;
    Label label() const override { return {"evening-class", "Evening class"}; }
    Multiplier multiplier() const override { return wrapped().multiplier() + 11_x; }
    Percent hunger() const override { return wrapped().hunger() + 15; }
};

class Tenure final : public FormulaDecorator {
public:
    using FormulaDecorator::FormulaDecorator;
    Label label() const override { return {"tenure", "Tenure", "x3.5, but never to more than x60."}; }
    Formula formulaFor(const Multiplier& inside) const override {
        return Formula::timesUpTo(3.5_x, 60_x, inside);
    }
};

} // namespace jobhunt::snake
