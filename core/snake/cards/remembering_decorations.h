#pragma once

#include "core/snake/snake_decorator.h"

#include <algorithm>

// The ladder's cards that count something, so that their worth changes as she plays.
namespace jobhunt::snake {

class LunchClub final : public SnakeDecorator {
public:
    using SnakeDecorator::SnakeDecorator;
    Label label() const override {
        return {"lunch-club", "Lunch club", "x1.5, and 0.15 more with each meal."};
    }
    Multiplier multiplier() const override {
        return wrapped().multiplier() * (1.5_x + 0.15_x * Multiplier(count()));
    }
    void onMeal(Moment& now) const override {
        wrapped().onMeal(now);
        now.addToCount(*this, 1);
    }
};

class FrequentFlyer final : public SnakeDecorator {
public:
    using SnakeDecorator::SnakeDecorator;
    Label label() const override {
        return {"frequent-flyer", "Frequent flyer",
                "x1.5, and 0.2 more with each dream job or very far offer."};
    }
    Multiplier multiplier() const override {
        return wrapped().multiplier() * (1.5_x + 0.2_x * Multiplier(count()));
    }
    void onOffer(Moment& now) const override {
        wrapped().onOffer(now);
        if (now.offerWorth >= 4)
            now.addToCount(*this, 1);
    }
};

class TrackRecord final : public AddingDecorator {
public:
    using AddingDecorator::AddingDecorator;
    Label label() const override {
        return {"track-record", "Track record",
                "It adds 1 more with each offer reached in two turns or fewer."};
    }
    Multiplier multiplier() const override { return wrapped().multiplier() + Multiplier(2 + count()); }
    void onOffer(Moment& now) const override {
        wrapped().onOffer(now);
        if (now.turns <= 2)
            now.addToCount(*this, 1);
    }
};

class SigningBonus final : public SnakeDecorator {
public:
    using SnakeDecorator::SnakeDecorator;
    Label label() const override {
        return {"signing-bonus", "Signing bonus", "x7, but 0.2 less with each offer, down to x1."};
    }
    Multiplier multiplier() const override {
        return wrapped().multiplier() * (7_x - 0.2_x * Multiplier(std::min(count(), kOffers)));
    }
    void onOffer(Moment& now) const override {
        wrapped().onOffer(now);
        if (count() < kOffers)
            now.addToCount(*this, 1);
    }

private:
    static constexpr int kOffers = 30;
};

class Apprentice final : public SnakeDecorator {
public:
    using SnakeDecorator::SnakeDecorator;
    Label label() const override {
        return {"apprentice", "Apprentice",
                "x1.5, and 0.1 more whenever the card just inside it pays for an offer."};
    }
    Multiplier multiplier() const override {
        return wrapped().multiplier() * (1.5_x + 0.1_x * Multiplier(count()));
    }
    void onOffer(Moment& now) const override {
        wrapped().onOffer(now);
        if (now.hasPaid(wrapped()))
            now.addToCount(*this, 1);
    }
};

class Takeover final : public SnakeDecorator {
public:
    using SnakeDecorator::SnakeDecorator;
    Label label() const override {
        return {"takeover", "Takeover",
                "x2. As the round ends, it uses up the card just inside it, and becomes x12."};
    }
    Multiplier multiplier() const override { return wrapped().multiplier() * (count() > 0 ? 12_x : 2_x); }
    int uses() const override { return 1; }
    void onOffer(Moment& now) const override {
        wrapped().onOffer(now);
        if (now.offersToGo == 0 && count() == 0 && wrapped().inside()) {
            now.addToCount(*this, 1);
            now.useUpInside(*this);
        }
    }
};

} // namespace jobhunt::snake
