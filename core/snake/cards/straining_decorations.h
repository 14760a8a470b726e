#pragma once

#include "core/snake/snake_decorator.h"

// The ladder's cards that buy a high multiplier with speed or hunger.
namespace jobhunt::snake {

class Hustle final : public SnakeDecorator {
public:
    using SnakeDecorator::SnakeDecorator;
    Label label() const override { return {"hustle", "Hustle"}; }
    Multiplier multiplier() const override { return wrapped().multiplier() * 4_x; }
    Percent speed() const override { return wrapped().speed() + 15; }
};

class Diploma final : public SnakeDecorator {
public:
    using SnakeDecorator::SnakeDecorator;
    Label label() const override { return {"diploma", "Diploma"}; }
    Multiplier multiplier() const override { return wrapped().multiplier() * 4_x; }
    Percent hunger() const override { return wrapped().hunger() + 25; }
};

class NightShift final : public SnakeDecorator {
public:
    using SnakeDecorator::SnakeDecorator;
    Label label() const override { return {"night-shift", "Night shift"}; }
    Multiplier multiplier() const override { return wrapped().multiplier() * 4_x; }
    Percent speed() const override { return wrapped().speed() + 10; }
    Percent hunger() const override { return wrapped().hunger() + 10; }
};

} // namespace jobhunt::snake
