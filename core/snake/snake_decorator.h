#pragma once

#include "core/snake/snake.h"

#include <memory>

namespace jobhunt::snake {

/// A snake that wraps another and forwards everything: the Decorator of the pattern.
/// A decoration derives from it, and overrides only its label and what it changes.
class SnakeDecorator : public Snake {
public:
    explicit SnakeDecorator(std::unique_ptr<const Snake> wrapped) : wrapped_(std::move(wrapped)) {}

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

    std::vector<Layer> layers() const final {
        std::vector<Layer> layers = wrapped_->layers();
        layers.push_back(Layer::between(label(), layers.back().total, multiplier()));
        return layers;
    }

protected:
    [[nodiscard]] const Snake& wrapped() const { return *wrapped_; }

private:
    std::unique_ptr<const Snake> wrapped_;
};

} // namespace jobhunt::snake
