#pragma once

#include "core/snake/arena/arena.h"
#include "core/snake/catalogue.h"

// core/snake/my_cards.h as it may look at the end of the lab. CI builds the game with this in its place.
namespace jobhunt::snake {

// Exercise 1
class Mamba final : public Species {
public:
    Label label() const override { return {"mamba", "Mamba"}; }
    Multiplier multiplier() const override { return 3_x; }
    int startLength() const override { return 6; }
    Percent hunger() const override { return 120; }
};

// Exercise 2
class CompanyCar final : public SnakeDecorator {
public:
    using SnakeDecorator::SnakeDecorator;
    Label label() const override { return {"company-car", "Company car"}; }
    Multiplier multiplier() const override { return wrapped().multiplier() * 2.5_x; }
    Percent speed() const override { return wrapped().speed() + 10; }
};

// Exercise 3
class Hackathon final : public AddingDecorator {
public:
    using AddingDecorator::AddingDecorator;
    Label label() const override { return {"hackathon", "Hackathon"}; }
    Multiplier multiplier() const override { return wrapped().multiplier() + 3_x; }
};

// Exercise 4
class SecondWind final : public SnakeDecorator {
public:
    using SnakeDecorator::SnakeDecorator;
    Label label() const override {
        return {"second-wind", "Second wind", "An offer gives 20 stamina if she has less than 60."};
    }
    void onOffer(Moment& now) const override {
        wrapped().onOffer(now);
        if (now.stamina < 60)
            now.feed(*this, 20);
    }
};

// Exercise 5
class Momentum final : public AddingDecorator {
public:
    using AddingDecorator::AddingDecorator;
    Label label() const override {
        return {"momentum", "Momentum", "Each offer since her last meal adds 1 to the multiplier."};
    }
    Multiplier multiplier() const override { return wrapped().multiplier() + Multiplier(count()); }
    void onOffer(Moment& now) const override {
        wrapped().onOffer(now);
        now.addToCount(*this, 1);
    }
    void onMeal(Moment& now) const override {
        wrapped().onMeal(now);
        now.addToCount(*this, -count());
    }
};

inline void addMyCards(Catalogue& catalogue) {
    catalogue.addSpecies<Mamba>(OfferedIn::All);
    catalogue.addDecoration<CompanyCar>(OfferedIn::All);
    catalogue.addDecoration<Hackathon>(OfferedIn::All);
    catalogue.addDecoration<SecondWind>(OfferedIn::Ladder);
    catalogue.addDecoration<Momentum>(OfferedIn::Ladder);
}

} // namespace jobhunt::snake
