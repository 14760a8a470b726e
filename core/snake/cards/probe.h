#pragma once

#include "core/snake/snake_decorator.h"

#include <functional>

namespace jobhunt::snake {

/// A decorator that changes nothing, and tells a listener of each call that passes through it. It has no
/// layer and no place, so the cards round it do not notice it. No game has one: only the bench and the check
/// of a new card.
class Probe final : public SnakeDecorator {
public:
    /// The listener hears of each call twice: as it goes in, and as it returns.
    struct Call {
        std::string_view function;
        bool returns = false;
        std::string answer{};  ///< What a question returns.
        Moment* now = nullptr; ///< Null for a question.
    };
    using Listener = std::function<void(const Call& call)>;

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
    std::vector<Layer> layers() const override { return watch("layers", &Snake::layers); }
    Formula formulaFor(const Multiplier& inside) const override {
        return watch("formulaFor", [&](const Snake& snake) { return snake.formulaFor(inside); });
    }

    Label label() const override { return wrapped().label(); }
    const Snake* inside() const override { return wrapped().inside(); }

private:
    static std::string textOf(int trait) { return std::to_string(trait); }
    static std::string textOf(const Multiplier& multiplier) { return multiplier.text(); }
    static std::string textOf(const Formula& formula) { return formula.factor.text(); }
    static std::string textOf(const std::vector<Layer>& layers) { return layers.back().total.text(); }

    template <class Question>
    std::invoke_result_t<Question, const Snake&> watch(std::string_view function, Question question) const {
        listener_({function});
        auto answer = std::invoke(question, wrapped());
        listener_({function, true, textOf(answer)});
        return answer;
    }

    void watch(std::string_view function, Moment& now, void (Snake::*moment)(Moment&) const) const {
        listener_({.function = function, .now = &now});
        (wrapped().*moment)(now);
        listener_({.function = function, .returns = true, .now = &now});
    }

    Listener listener_;
};

} // namespace jobhunt::snake
