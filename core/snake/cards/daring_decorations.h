#pragma once

#include "core/snake/cards/progress.h"
#include "core/snake/snake_decorator.h"

// The ladder's cards that change what is safe or wise for her to do.
namespace jobhunt::snake {

class FlexibleHours final : public SnakeDecorator {
public:
    using SnakeDecorator::SnakeDecorator;
    Label label() const override { return {"flexible", "Flexible hours", "She can cross her own body."}; }
    Multiplier multiplier() const override { return wrapped().multiplier() * 2_x; }
    void beforeCrash(Moment& now) const override {
        now.crossHerself(*this); // It asks first, so that no rescue is used up for nothing.
        wrapped().beforeCrash(now);
    }
};

class Whistleblower final : public SnakeDecorator {
public:
    using SnakeDecorator::SnakeDecorator;
    Label label() const override {
        return {"whistleblower", "Whistleblower", "Scams feed her, and the next offer after one pays x4."};
    }
    Multiplier multiplier() const override { return wrapped().multiplier() * 2_x; }
    void onOffer(Moment& now) const override {
        wrapped().onOffer(now);
        if (now.scams > 0)
            now.pay(*this, 4_x);
    }
    void afterStep(Moment& now) const override {
        wrapped().afterStep(now);
        if (now.justScammed)
            now.feed(*this, 40); // The scam has just cost her 20.
    }
    std::optional<Message> progress(const Facts& now) const override { return onNextOfferIf(now.scams > 0); }
};

class InnerCircle final : public SnakeDecorator {
public:
    using SnakeDecorator::SnakeDecorator;
    Label label() const override {
        return {"inner-circle", "Inner circle",
                "An offer that her body encircles is caught at once, and pays x4."};
    }
    Multiplier multiplier() const override { return wrapped().multiplier() * 2_x; }
    void onOffer(Moment& now) const override {
        wrapped().onOffer(now);
        if (now.encircled)
            now.pay(*this, 4_x);
    }
    void afterStep(Moment& now) const override {
        wrapped().afterStep(now);
        now.catchEncircled(*this);
    }
};

class Moonshot final : public SnakeDecorator {
public:
    using SnakeDecorator::SnakeDecorator;
    Label label() const override {
        return {"moonshot", "Moonshot", "An offer pays x8 one time in five, or else costs her 2 stamina."};
    }
    Multiplier multiplier() const override { return wrapped().multiplier() * 1.5_x; }
    void onOffer(Moment& now) const override {
        wrapped().onOffer(now);
        if (now.chance(*this, 20))
            now.pay(*this, 8_x);
        else
            now.feed(*this, -2);
    }
};

class HardToGet final : public SnakeDecorator {
public:
    using SnakeDecorator::SnakeDecorator;
    Label label() const override {
        return {"hard-to-get", "Hard to get",
                "An offer pays 50% more for each that has run out since her last."};
    }
    Multiplier multiplier() const override { return wrapped().multiplier() * 2_x; }
    void onOffer(Moment& now) const override {
        wrapped().onOffer(now);
        if (now.offersMissed > 0)
            now.pay(*this, 1_x + 0.5_x * Multiplier(now.offersMissed));
    }
};

class GoldenHandcuffs final : public SnakeDecorator {
public:
    using SnakeDecorator::SnakeDecorator;
    Label label() const override {
        return {"handcuffs", "Golden handcuffs", "She grows by a square every 8 steps."};
    }
    Multiplier multiplier() const override { return wrapped().multiplier() * 7_x; }
    void afterStep(Moment& now) const override {
        wrapped().afterStep(now);
        if (now.steps % 8 == 0)
            now.grow(*this);
    }
};

} // namespace jobhunt::snake
