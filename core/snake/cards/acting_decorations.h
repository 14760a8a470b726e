#pragma once

#include "core/snake/arena/arena.h" // for a card that brings an Effect of its own
#include "core/snake/cards/progress.h"
#include "core/snake/snake_decorator.h"

// The ladder's cards that act on the board.
namespace jobhunt::snake {

class Insurance final : public SnakeDecorator {
public:
    using SnakeDecorator::SnakeDecorator;
    Label label() const override { return {"insurance", "Insurance", "She survives one crash."}; }
    Multiplier multiplier() const override { return wrapped().multiplier() * 2_x; }
    int uses() const override { return 1; }
    void beforeCrash(Moment& now) const override {
        wrapped().beforeCrash(now);
        now.rescue(*this);
    }
};

class Savings final : public SnakeDecorator {
public:
    using SnakeDecorator::SnakeDecorator;
    Label label() const override {
        return {"savings", "Savings", "Once, when her stamina runs out, it is filled again."};
    }
    Multiplier multiplier() const override { return wrapped().multiplier() * 2_x; }
    int uses() const override { return 1; }
    void beforeStarving(Moment& now) const override {
        wrapped().beforeStarving(now);
        if (!now.fed())
            now.feed(*this, 100);
    }
};

class Headhunter final : public SnakeDecorator {
public:
    using SnakeDecorator::SnakeDecorator;
    Label label() const override {
        return {"headhunter", "Headhunter",
                "Draws in the offers beside her head, and she does not grow from them."};
    }
    Multiplier multiplier() const override { return wrapped().multiplier() * 2_x; }
    void afterStep(Moment& now) const override {
        wrapped().afterStep(now);
        now.drawIn(*this, 1);
    }
};

class Sabbatical final : public SnakeDecorator {
public:
    using SnakeDecorator::SnakeDecorator;
    Label label() const override {
        return {"sabbatical", "Sabbatical", "With a round's last offer, she sheds 6 squares of her tail."};
    }
    Multiplier multiplier() const override { return wrapped().multiplier() * 2.5_x; }
    void onOffer(Moment& now) const override {
        wrapped().onOffer(now);
        if (now.offersToGo == 0)
            now.shed(*this, 6);
    }
    std::optional<Message> progress(const Facts& now) const override { return untilLastOffer(now); }
};

class BusinessLunch final : public SnakeDecorator {
public:
    using SnakeDecorator::SnakeDecorator;
    Label label() const override {
        return {"business-lunch", "Business lunch", "Each offer gives her 5 stamina."};
    }
    Multiplier multiplier() const override { return wrapped().multiplier() * 2_x; }
    void onOffer(Moment& now) const override {
        wrapped().onOffer(now);
        now.feed(*this, 5);
    }
};

class JobFair final : public SnakeDecorator {
public:
    using SnakeDecorator::SnakeDecorator;
    Label label() const override {
        return {"job-fair", "Job fair", "Every 40 steps, a new offer appears close to her."};
    }
    Multiplier multiplier() const override { return wrapped().multiplier() * 2.5_x; }
    void afterStep(Moment& now) const override {
        wrapped().afterStep(now);
        if (now.steps % 40 == 0)
            now.callOffer(*this, 4);
    }
    std::optional<Message> progress(const Facts& now) const override {
        return Message::tr("%n more step(s)", nullptr, 40 - now.steps % 40);
    }
};

class FollowUp final : public SnakeDecorator {
public:
    using SnakeDecorator::SnakeDecorator;
    Label label() const override {
        return {"follow-up", "Follow-up call", "Each meal gives the offers on the board their time back."};
    }
    Multiplier multiplier() const override { return wrapped().multiplier() * 2.5_x; }
    void onMeal(Moment& now) const override {
        wrapped().onMeal(now);
        now.renewOffers(*this);
    }
};

class GymPass final : public SnakeDecorator {
public:
    using SnakeDecorator::SnakeDecorator;
    Label label() const override {
        return {"gym", "Gym pass", "With each meal, she sheds 2 squares of her tail."};
    }
    Multiplier multiplier() const override { return wrapped().multiplier() * 2.75_x; }
    void onMeal(Moment& now) const override {
        wrapped().onMeal(now);
        now.shed(*this, 2);
    }
};

class SafetyNet final : public SnakeDecorator {
public:
    using SnakeDecorator::SnakeDecorator;
    Label label() const override {
        return {"safety-net", "Safety net", "Twice, she survives hitting a desk or the border."};
    }
    Multiplier multiplier() const override { return wrapped().multiplier() * 2_x; }
    int uses() const override { return 2; }
    void beforeCrash(Moment& now) const override {
        wrapped().beforeCrash(now);
        if (now.hitsWall())
            now.rescue(*this);
    }
};

} // namespace jobhunt::snake
