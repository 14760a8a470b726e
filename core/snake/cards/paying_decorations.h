#pragma once

#include "core/snake/cards/progress.h"
#include "core/snake/snake_decorator.h"

// The ladder's cards that pay for how she plays.
namespace jobhunt::snake {

class Referral final : public SnakeDecorator {
public:
    using SnakeDecorator::SnakeDecorator;
    Label label() const override { return {"referral", "Referral", "Every third offer pays x3."}; }
    Multiplier multiplier() const override { return wrapped().multiplier() * 2_x; }
    void onOffer(Moment& now) const override {
        wrapped().onOffer(now);
        if (now.offers % 3 == 0)
            now.pay(*this, 3_x);
    }
    std::optional<Message> progress(const Facts& now) const override { return inOffers(3 - now.offers % 3); }
};

class HungryForIt final : public SnakeDecorator {
public:
    using SnakeDecorator::SnakeDecorator;
    Label label() const override {
        return {"hungry", "Hungry for it", "Offers pay x3 while her stamina is under 60."};
    }
    Multiplier multiplier() const override { return wrapped().multiplier() * 2_x; }
    void onOffer(Moment& now) const override {
        wrapped().onOffer(now);
        if (now.stamina < 60)
            now.pay(*this, 3_x);
    }
    std::optional<Message> progress(const Facts& now) const override {
        return onNextOfferIf(now.stamina < 60);
    }
};

class EarlyBird final : public SnakeDecorator {
public:
    using SnakeDecorator::SnakeDecorator;
    Label label() const override {
        return {"early-bird", "Early bird", "An offer caught within 2 seconds pays x3."};
    }
    Multiplier multiplier() const override { return wrapped().multiplier() * 2_x; }
    void onOffer(Moment& now) const override {
        wrapped().onOffer(now);
        if (now.offerAge <= std::chrono::seconds(2))
            now.pay(*this, 3_x);
    }
};

class CornerOffice final : public SnakeDecorator {
public:
    using SnakeDecorator::SnakeDecorator;
    Label label() const override {
        return {"corner-office", "Corner office", "An offer next to a desk or the border pays x3."};
    }
    Multiplier multiplier() const override { return wrapped().multiplier() * 2_x; }
    void onOffer(Moment& now) const override {
        wrapped().onOffer(now);
        if (now.besideWall)
            now.pay(*this, 3_x);
    }
};

class StraightTalker final : public SnakeDecorator {
public:
    using SnakeDecorator::SnakeDecorator;
    Label label() const override {
        return {"straight-talker", "Straight talker", "An offer reached in two turns or fewer pays x3."};
    }
    Multiplier multiplier() const override { return wrapped().multiplier() * 2_x; }
    void onOffer(Moment& now) const override {
        wrapped().onOffer(now);
        if (now.turns <= 2)
            now.pay(*this, 3_x);
    }
    std::optional<Message> progress(const Facts& now) const override { return withinTurns(2 - now.turns); }
};

class PowerLunch final : public SnakeDecorator {
public:
    using SnakeDecorator::SnakeDecorator;
    Label label() const override {
        return {"power-lunch", "Power lunch", "The first offer after a meal pays x3."};
    }
    Multiplier multiplier() const override { return wrapped().multiplier() * 2_x; }
    void onOffer(Moment& now) const override {
        wrapped().onOffer(now);
        if (now.meals > 0)
            now.pay(*this, 3_x);
    }
    std::optional<Message> progress(const Facts& now) const override { return onNextOfferIf(now.meals > 0); }
};

class Closer final : public SnakeDecorator {
public:
    using SnakeDecorator::SnakeDecorator;
    Label label() const override { return {"closer", "Closer", "The last offer of a round pays x7."}; }
    Multiplier multiplier() const override { return wrapped().multiplier() * 2.5_x; }
    void onOffer(Moment& now) const override {
        wrapped().onOffer(now);
        if (now.offersToGo == 0)
            now.pay(*this, 7_x);
    }
    std::optional<Message> progress(const Facts& now) const override { return untilLastOffer(now); }
};

class Deadline final : public SnakeDecorator {
public:
    using SnakeDecorator::SnakeDecorator;
    Label label() const override {
        return {"deadline", "Deadline", "An offer that has waited 4 seconds or more pays x3."};
    }
    Multiplier multiplier() const override { return wrapped().multiplier() * 2.5_x; }
    void onOffer(Moment& now) const override {
        wrapped().onOffer(now);
        if (now.offerAge >= std::chrono::seconds(4))
            now.pay(*this, 3_x);
    }
};

class TravelLight final : public SnakeDecorator {
public:
    using SnakeDecorator::SnakeDecorator;
    Label label() const override {
        return {"travel-light", "Travel light", "Offers pay x2.5 while she is at most 18 squares long."};
    }
    Multiplier multiplier() const override { return wrapped().multiplier() * 2_x; }
    void onOffer(Moment& now) const override {
        wrapped().onOffer(now);
        if (now.length <= 18)
            now.pay(*this, 2.5_x);
    }
    std::optional<Message> progress(const Facts& now) const override {
        return onNextOfferIf(now.length < 18);
    }
};

class StockOptions final : public SnakeDecorator {
public:
    using SnakeDecorator::SnakeDecorator;
    Label label() const override { return {"stock-options", "Stock options", "Every fifth offer pays x10."}; }
    Multiplier multiplier() const override { return wrapped().multiplier() * 1.5_x; }
    void onOffer(Moment& now) const override {
        wrapped().onOffer(now);
        if (now.offers % 5 == 0)
            now.pay(*this, 10_x);
    }
    std::optional<Message> progress(const Facts& now) const override { return inOffers(5 - now.offers % 5); }
};

} // namespace jobhunt::snake
