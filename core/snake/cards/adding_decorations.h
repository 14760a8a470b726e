#pragma once

#include "core/snake/snake_decorator.h"

#include <algorithm>

// The ladder's cards that add, or multiply up to a limit. They do best near the inside.
namespace jobhunt::snake {

class SideProject final : public SnakeDecorator {
public:
    using SnakeDecorator::SnakeDecorator;
    Label label() const override { return {"side-project", "Side project"}; }
    Multiplier multiplier() const override { return wrapped().multiplier() + 5_x; }
};

class NightSchool final : public SnakeDecorator {
public:
    using SnakeDecorator::SnakeDecorator;
    Label label() const override { return {"night-school", "Night school"}; }
    Multiplier multiplier() const override { return wrapped().multiplier() + 14_x; }
    Percent hunger() const override { return wrapped().hunger() + 15; }
};

class CivilService final : public SnakeDecorator {
public:
    using SnakeDecorator::SnakeDecorator;
    Label label() const override {
        return {"civil-service", "Civil service", "x5, but never to more than x150."};
    }
    Multiplier multiplier() const override {
        const Multiplier inside = wrapped().multiplier();
        return std::max(inside, std::min(inside * 5_x, 150_x));
    }
};

class Volunteering final : public SnakeDecorator {
public:
    using SnakeDecorator::SnakeDecorator;
    Label label() const override { return {"volunteering", "Volunteering"}; }
    Multiplier multiplier() const override { return wrapped().multiplier() + 8_x; }
    Percent offerTime() const override { return wrapped().offerTime() + 15; }
};

class EveningClass final : public SnakeDecorator {
public:
    using SnakeDecorator::SnakeDecorator;
    Label label() const override { return {"evening-class", "Evening class"}; }
    Multiplier multiplier() const override { return wrapped().multiplier() + 11_x; }
    Percent hunger() const override { return wrapped().hunger() + 15; }
};

class Tenure final : public SnakeDecorator {
public:
    using SnakeDecorator::SnakeDecorator;
    Label label() const override { return {"tenure", "Tenure", "x3.5, but never to more than x60."}; }
    Multiplier multiplier() const override {
        const Multiplier inside = wrapped().multiplier();
        return std::max(inside, std::min(inside * 3.5_x, 60_x));
    }
};

} // namespace jobhunt::snake
