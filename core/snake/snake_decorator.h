#pragma once

#include "core/snake/snake.h"

namespace jobhunt::snake {

/// A snake that wraps another snake and passes traits and moments on to it: the Decorator of the pattern.
/// A card derives from this class, and overrides only its label and what it changes.
class SnakeDecorator : public Snake {
public:
    explicit SnakeDecorator(SnakePointer wrapped) : wrapped_(std::move(wrapped)) {}

    Multiplier multiplier() const override { return wrapped_->multiplier(); }
    int startLength() const override { return wrapped_->startLength(); }
    Percent hunger() const override { return wrapped_->hunger(); }
    Percent speed() const override { return wrapped_->speed(); }
    Percent offerTime() const override { return wrapped_->offerTime(); }
    bool wraps() const override { return wrapped_->wraps(); }

    void onOffer(Moment& now) const override { wrapped_->onOffer(now); }
    void onMeal(Moment& now) const override { wrapped_->onMeal(now); }
    void beforeCrash(Moment& now) const override { wrapped_->beforeCrash(now); }
    void afterStep(Moment& now) const override { wrapped_->afterStep(now); }
    void beforeStarving(Moment& now) const override { wrapped_->beforeStarving(now); }

    std::vector<Layer> layers() const override {
        std::vector<Layer> layers = wrapped_->layers();
        if (!layer_) // A card never changes, so its own entry is worked out only once.
            layer_ = Layer{formulaFor(layers.back().total), label(), multiplier(), hasOwnRule()};
        layers.push_back(*layer_);
        return layers;
    }

    const Snake* inside() const override { return wrapped_.get(); }
    /// Unless a card says otherwise, it multiplies.
    Formula formulaFor(const Multiplier&) const override {
        return Formula::between(wrappedTotal(), multiplier());
    }
    /// Whether there is more to the card than its numbers. If not, Generalist counts it as plain.
    [[nodiscard]] virtual bool hasOwnRule() const { return !label().description.empty(); }

    /// Gives a new card the count that it had before. The game does so when it builds her chain again.
    friend SnakePointer withCount(int count, std::unique_ptr<SnakeDecorator> card) {
        card->count_ = count;
        return card;
    }

protected:
    [[nodiscard]] const Snake& wrapped() const { return *wrapped_; }
    /// The same as wrapped().multiplier(), but cheap to ask for many times.
    [[nodiscard]] Multiplier wrappedTotal() const { return wrapped_->layers().back().total; }
    /// The one number that a card remembers. It starts at 0, and Moment::addToCount() changes it.
    [[nodiscard]] int count() const { return count_; }

private:
    int count_ = 0;
    mutable std::optional<Layer> layer_;
    SnakePointer wrapped_;
};

/// The base of a card that adds. The game cannot tell this by itself: from x2 to x4 is both "+2" and "x2".
class AddingDecorator : public SnakeDecorator {
public:
    using SnakeDecorator::SnakeDecorator;
    Formula formulaFor(const Multiplier&) const override {
        return {Operation::Plus, multiplier() - wrappedTotal()};
    }
};

/// The base of a card with any other rule, such as a limit. The card overrides formulaFor().
class FormulaDecorator : public SnakeDecorator {
public:
    using SnakeDecorator::SnakeDecorator;
    Formula formulaFor(const Multiplier& inside) const override = 0;
    Multiplier multiplier() const final {
        const Multiplier inside = wrappedTotal();
        return formulaFor(inside).appliedTo(inside);
    }
    bool hasOwnRule() const override { return true; }
};

} // namespace jobhunt::snake
