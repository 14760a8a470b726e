#pragma once

#include "core/snake/snake_decorator.h"

// The career decorations, which trade multiplier against comfort. The game keeps every trait within
// playable limits (see Rules), so a decoration need not care how often it is stacked.
namespace jobhunt::snake {

class Networking final : public SnakeDecorator {
public:
    using SnakeDecorator::SnakeDecorator;
    Label label() const override { return {"networking", "Networking"}; }
    Multiplier multiplier() const override { return wrapped().multiplier() * 2_x; }
    Percent offerTime() const override { return wrapped().offerTime() + 25; }
};

class MealCard final : public SnakeDecorator {
public:
    using SnakeDecorator::SnakeDecorator;
    Label label() const override { return {"meal-card", "Meal card"}; }
    Multiplier multiplier() const override { return wrapped().multiplier() * 1.5_x; }
    Percent hunger() const override { return wrapped().hunger() - 20; }
};

class Mentor final : public SnakeDecorator {
public:
    using SnakeDecorator::SnakeDecorator;
    Label label() const override { return {"mentor", "Mentor"}; }
    Multiplier multiplier() const override { return wrapped().multiplier() * 1.5_x; }
    Percent speed() const override { return wrapped().speed() - 10; }
};

class RemoteWork final : public SnakeDecorator {
public:
    using SnakeDecorator::SnakeDecorator;
    Label label() const override { return {"remote", "Remote work"}; }
    Multiplier multiplier() const override { return wrapped().multiplier() * 1.25_x; }
    Percent hunger() const override { return wrapped().hunger() - 5; }
    bool wraps() const override { return true; }
};

class Freelancing final : public SnakeDecorator {
public:
    using SnakeDecorator::SnakeDecorator;
    Label label() const override { return {"freelance", "Freelancing"}; }
    Multiplier multiplier() const override { return wrapped().multiplier() * 4_x; }
    Percent offerTime() const override { return wrapped().offerTime() - 20; }
};

class StartUp final : public SnakeDecorator {
public:
    using SnakeDecorator::SnakeDecorator;
    Label label() const override { return {"startup", "Start-up"}; }
    Multiplier multiplier() const override { return wrapped().multiplier() * 6_x; }
    Percent speed() const override { return wrapped().speed() + 15; }
};

class MastersDegree final : public SnakeDecorator {
public:
    using SnakeDecorator::SnakeDecorator;
    Label label() const override { return {"masters", "Master's degree"}; }
    Multiplier multiplier() const override { return wrapped().multiplier() * 5_x; }
    Percent hunger() const override { return wrapped().hunger() + 20; }
};

} // namespace jobhunt::snake
