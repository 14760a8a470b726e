#pragma once

#include "core/snake/snake_decorator.h"

#include <functional>

namespace jobhunt::snake {

/// A decorator that changes nothing, and tells a listener of each call that passes through it. It has no
/// layer and no place, so the cards round it do not notice it. No game has one: only the bench and the check
/// of a new card.
class Probe final : public SnakeDecorator {
public:
    /// Hears the name of each call as it goes in. It hears of a moment's call again as that returns.
    using Listener = std::function<void(std::string_view call, bool returns, const Happening* now)>;

    Probe(SnakePointer watched, Listener listener)
        : SnakeDecorator(std::move(watched)), listener_(std::move(listener)) {}

    Multiplier multiplier() const override { return watch("multiplier", &Snake::multiplier); }
    int startLength() const override { return watch("startLength", &Snake::startLength); }
    Percent hunger() const override { return watch("hunger", &Snake::hunger); }
    Percent speed() const override { return watch("speed", &Snake::speed); }
    Percent offerTime() const override { return watch("offerTime", &Snake::offerTime); }
    bool wraps() const override { return watch("wraps", &Snake::wraps); }
    void onOffer(Moment& now) const override { watch("onOffer", now, &Snake::onOffer); }
    void onMeal(Moment& now) const override { watch("onMeal", now, &Snake::onMeal); }
    void beforeCrash(Moment& now) const override { watch("beforeCrash", now, &Snake::beforeCrash); }
    void afterStep(Moment& now) const override { watch("afterStep", now, &Snake::afterStep); }
    void beforeStarving(Moment& now) const override { watch("beforeStarving", now, &Snake::beforeStarving); }

    std::vector<Layer> layers() const override { return wrapped().layers(); }
    Label label() const override { return wrapped().label(); }
    const Snake* inside() const override { return wrapped().inside(); }
    Formula formulaFor(const Multiplier& inside) const override { return wrapped().formulaFor(inside); }

private:
    template <class Value>
    Value watch(std::string_view call, Value (Snake::*question)() const) const {
        listener_(call, false, nullptr);
        return (wrapped().*question)();
    }

    void watch(std::string_view call, Moment& now, void (Snake::*moment)(Moment&) const) const {
        listener_(call, false, &now);
        (wrapped().*moment)(now);
        listener_(call, true, &now);
    }

    Listener listener_;
};

} // namespace jobhunt::snake
