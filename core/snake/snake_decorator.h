#pragma once

#include "core/snake/snake.h"

#include <memory>

namespace jobhunt::snake {

/// A snake that wraps another and forwards every trait: the Decorator of the pattern.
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

    std::vector<Layer> layers() const final {
        std::vector<Layer> layers = wrapped_->layers();
        const Multiplier total = multiplier();
        layers.push_back({label(), total.over(layers.back().total), total});
        return layers;
    }

protected:
    [[nodiscard]] const Snake& wrapped() const { return *wrapped_; }

private:
    std::unique_ptr<const Snake> wrapped_;
};

} // namespace jobhunt::snake
