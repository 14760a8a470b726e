#pragma once

#include "core/snake/snake_decorator.h"

#include <algorithm>

// The ladder's cards that read what they wrap, so that their place decides their worth.
namespace jobhunt::snake {

class ReferenceLetter final : public FormulaDecorator {
public:
    using FormulaDecorator::FormulaDecorator;
    Label label() const override {
        return {"reference", "Reference letter",
                "Repeats what the card or snake just inside it does to the multiplier, without the costs."};
    }
    Formula formulaFor(const Multiplier& inside) const override { return wrapped().formulaFor(inside); }
};

class Seniority final : public SnakeDecorator {
public:
    using SnakeDecorator::SnakeDecorator;
    Label label() const override {
        return {"seniority", "Seniority", "x1, and 0.5 more for each card inside it."};
    }
    bool hasOwnRule() const override { return true; }
    Multiplier multiplier() const override {
        const std::vector<Layer> inside = wrapped().layers();
        const int cards = static_cast<int>(inside.size()) - 1;
        return inside.back().total * (1_x + 0.5_x * Multiplier(cards));
    }
};

class AllRounder final : public SnakeDecorator {
public:
    using SnakeDecorator::SnakeDecorator;
    Label label() const override {
        return {
            "all-rounder", "All-rounder",
            "x2, and x2.5 more for each plain card inside it: one of x3 or less, with no rule of its own."};
    }
    bool hasOwnRule() const override { return true; }
    Multiplier multiplier() const override {
        const std::vector<Layer> inside = wrapped().layers();
        Multiplier total = inside.back().total * 2_x;
        for (auto card = inside.begin() + 1; card != inside.end(); ++card)
            if (card->operation == Operation::Times && card->factor <= 3_x && !card->hasOwnRule)
                total = total * 2.5_x;
        return total;
    }
};

class Workaholic final : public SnakeDecorator {
public:
    using SnakeDecorator::SnakeDecorator;
    Label label() const override {
        return {"workaholic", "Workaholic",
                "x2, and 1 more for every 15% of extra speed or hunger inside it."};
    }
    bool hasOwnRule() const override { return true; }
    Multiplier multiplier() const override {
        const Percent strain = std::max(0, wrapped().speed() - 100) + std::max(0, wrapped().hunger() - 100);
        return wrapped().multiplier() * Multiplier(2 + strain / 15);
    }
};

class CareerCoach final : public SnakeDecorator {
public:
    using SnakeDecorator::SnakeDecorator;
    Label label() const override {
        return {"coach", "Career coach",
                "Halves any extra speed or hunger inside it, and any time that offers lose."};
    }
    bool hasOwnRule() const override { return true; }
    Multiplier multiplier() const override { return wrapped().multiplier() * 2_x; }
    Percent speed() const override { return atMostHalfOver(wrapped().speed()); }
    Percent hunger() const override { return atMostHalfOver(wrapped().hunger()); }
    Percent offerTime() const override {
        const Percent inside = wrapped().offerTime();
        return std::max(inside, (inside + 100) / 2);
    }

private:
    static Percent atMostHalfOver(Percent inside) { return std::min(inside, (inside + 100) / 2); }
};

class WordOfMouth final : public SnakeDecorator {
public:
    using SnakeDecorator::SnakeDecorator;
    Label label() const override {
        return {"word-of-mouth", "Word of mouth", "What the cards inside it do for an offer, they do twice."};
    }
    void onOffer(Moment& now) const override {
        wrapped().onOffer(now);
        wrapped().onOffer(now);
    }
};

class Generalist final : public SnakeDecorator {
public:
    using SnakeDecorator::SnakeDecorator;
    Label label() const override {
        return {
            "generalist", "Generalist",
            "x2.5, and x2.5 more for each plain card inside it: one of x2 or less, with no rule of its own."};
    }
    bool hasOwnRule() const override { return true; }
    Multiplier multiplier() const override {
        const std::vector<Layer> inside = wrapped().layers();
        Multiplier total = inside.back().total * 2.5_x;
        for (auto card = inside.begin() + 1; card != inside.end(); ++card)
            if (card->operation == Operation::Times && card->factor <= 2_x && !card->hasOwnRule)
                total = total * 2.5_x;
        return total;
    }
};

class Testimonial final : public SnakeDecorator {
public:
    using SnakeDecorator::SnakeDecorator;
    Label label() const override {
        return {"testimonial", "Testimonial",
                "An offer pays x1.75 if a card inside it has paid for that offer."};
    }
    Multiplier multiplier() const override { return wrapped().multiplier() * 2_x; }
    void onOffer(Moment& now) const override {
        wrapped().onOffer(now);
        if (now.bonus() > 1_x)
            now.pay(*this, 1.75_x);
    }
};

class Understudy final : public FormulaDecorator {
public:
    using FormulaDecorator::FormulaDecorator;
    Label label() const override {
        return {"understudy", "Understudy",
                "Repeats what the card or snake just inside it does to the multiplier, up to x4."};
    }
    Formula formulaFor(const Multiplier& inside) const override {
        const Formula repeated = wrapped().formulaFor(inside);
        return repeated.appliedTo(inside) < inside * 4_x ? repeated : Formula{Operation::Times, 4_x};
    }
};

class BoardSeat final : public SnakeDecorator {
public:
    using SnakeDecorator::SnakeDecorator;
    Label label() const override {
        return {"board-seat", "Board seat",
                "x2, and 1 more for each level that the cards inside it have gained."};
    }
    bool hasOwnRule() const override { return true; }
    Multiplier multiplier() const override {
        const std::vector<Layer> inside = wrapped().layers();
        int factor = 2;
        for (std::size_t layer = 1; layer < inside.size(); ++layer)
            factor += inside[layer].label.id == inside[layer - 1].label.id ? 1 : 0;
        return inside.back().total * Multiplier(factor);
    }
};

} // namespace jobhunt::snake
