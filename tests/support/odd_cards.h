#pragma once

#include "core/snake/catalogue.h"

// Cards that a reader of the guide might write, and that the program does not ship with.
namespace jobhunt::test {

class Capped final : public snake::FormulaDecorator {
public:
    using FormulaDecorator::FormulaDecorator;
    snake::Label label() const override { return {"capped", "Capped"}; }
    snake::Formula formulaFor(const snake::Multiplier& inside) const override {
        return snake::Formula::timesUpTo(snake::Multiplier(4), snake::Multiplier(100), inside);
    }
};

/// Not positive once it wraps x5.
class Sour final : public snake::SnakeDecorator {
public:
    using SnakeDecorator::SnakeDecorator;
    snake::Label label() const override { return {"sour", "Sour", "Five, less what it wraps."}; }
    snake::Multiplier multiplier() const override { return snake::Multiplier(5) - wrapped().multiplier(); }
    void afterStep(snake::Moment& now) const override { wrapped().afterStep(now); }
};

class Thrower final : public snake::SnakeDecorator {
public:
    using SnakeDecorator::SnakeDecorator;
    snake::Label label() const override { return {"thrower", "Thrower", "Fails at every offer."}; }
    void onOffer(snake::Moment&) const override { throw std::logic_error("out of ink"); }
};

/// Forgets the call inward.
class Selfish final : public snake::SnakeDecorator {
public:
    using SnakeDecorator::SnakeDecorator;
    snake::Label label() const override { return {"selfish", "Selfish", "Each meal gives 1 more stamina."}; }
    void onMeal(snake::Moment& now) const override { now.feed(*this, 1); }
};

inline snake::Catalogue oddCatalogue() {
    snake::Catalogue catalogue = snake::Catalogue::standard();
    catalogue.addDecoration<Capped>(snake::OfferedIn::All);
    catalogue.addDecoration<Sour>(snake::OfferedIn::All);
    catalogue.addDecoration<Thrower>(snake::OfferedIn::All);
    catalogue.addDecoration<Selfish>(snake::OfferedIn::All);
    return catalogue;
}

} // namespace jobhunt::test
