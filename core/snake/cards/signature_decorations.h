#pragma once

#include "core/snake/cards/progress.h"
#include "core/snake/snake_decorator.h"

// The cards that the species begin the ladder with. Each brings her level with the others, and suggests a way
// to build.
namespace jobhunt::snake {

class Focus final : public AddingDecorator {
public:
    using AddingDecorator::AddingDecorator;
    Label label() const override {
        return {"focus", "Focus", "An offer reached in three turns or fewer pays x2."};
    }
    Multiplier multiplier() const override { return wrapped().multiplier() + 5_x; }
    void onOffer(Moment& now) const override {
        wrapped().onOffer(now);
        if (now.turns <= 3)
            now.pay(*this, 2_x);
    }
    std::optional<Message> progress(const Facts& now) const override { return withinTurns(3 - now.turns); }
};

class LongService final : public AddingDecorator {
public:
    using AddingDecorator::AddingDecorator;
    Label label() const override {
        return {"long-service", "Long service", "Offers pay 3% more for each square of her length."};
    }
    Multiplier multiplier() const override { return wrapped().multiplier() + 4_x; }
    void onOffer(Moment& now) const override {
        wrapped().onOffer(now);
        now.pay(*this, 1_x + 0.03_x * Multiplier(now.length));
    }
};

class ColdCall final : public SnakeDecorator {
public:
    using SnakeDecorator::SnakeDecorator;
    Label label() const override {
        return {"cold-call", "Cold call",
                "An offer caught within 2 seconds pays x2, and brings another close to her."};
    }
    Multiplier multiplier() const override { return wrapped().multiplier() * 1.5_x; }
    void onOffer(Moment& now) const override {
        wrapped().onOffer(now);
        if (now.offerAge <= std::chrono::seconds(2)) {
            now.pay(*this, 2_x);
            now.callOffer(*this, 7);
        }
    }
};

class WellFed final : public AddingDecorator {
public:
    using AddingDecorator::AddingDecorator;
    Label label() const override {
        return {"well-fed", "Well fed", "Offers pay x2 while her stamina is 75 or more."};
    }
    Multiplier multiplier() const override { return wrapped().multiplier() + 5_x; }
    void onOffer(Moment& now) const override {
        wrapped().onOffer(now);
        if (now.stamina >= 75)
            now.pay(*this, 2_x);
    }
    std::optional<Message> progress(const Facts& now) const override {
        return onNextOfferIf(now.stamina >= 75);
    }
};

} // namespace jobhunt::snake
