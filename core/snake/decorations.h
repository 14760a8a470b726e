#pragma once

#include "core/snake/snake_decorator.h"

// The classic decorations, which change the multiplier alone. `2_x` is the number 2 as an exact Multiplier.
namespace jobhunt::snake {

class ForeignLanguage final : public SnakeDecorator {
public:
    using SnakeDecorator::SnakeDecorator;
    Label label() const override { return {"language", "Foreign language"}; }
    Multiplier multiplier() const override { return wrapped().multiplier() * 2_x; }
};

class TrainingCertificate final : public SnakeDecorator {
public:
    using SnakeDecorator::SnakeDecorator;
    Label label() const override { return {"certificate", "Training certificate"}; }
    Multiplier multiplier() const override { return wrapped().multiplier() * 3_x; }
};

class Internship final : public SnakeDecorator {
public:
    using SnakeDecorator::SnakeDecorator;
    Label label() const override { return {"internship", "Internship"}; }
    Multiplier multiplier() const override { return wrapped().multiplier() * 1.5_x; }
};

} // namespace jobhunt::snake
