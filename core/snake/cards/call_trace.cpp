#include "core/snake/cards/call_trace.h"

#include "core/snake/arena/effects.h"
#include "core/snake/cards/probe.h"

#include <algorithm>

namespace jobhunt::snake {
namespace {

/// A chain with a probe round each object, and the steps that the probes have heard.
class Tracer {
public:
    Tracer(const Catalogue& catalogue, const Cv& cv) : player_(cv.size() + 1) {
        snake_ = probed(catalogue.newSnake(cv.species), 0);
        for (int layer = 1; const Cv::Card& card : cv.cards)
            snake_ = probed(catalogue.decorate(std::move(snake_), card.id, card.count), layer++);
        // A game asks this once, and each card keeps its answer.
        askSafely(*snake_, [](const Snake& snake) { return snake.layers(); });
        isListening_ = true;
    }

    [[nodiscard]] const Snake& snake() const { return *snake_; }
    [[nodiscard]] const std::vector<CallStep>& steps() const { return steps_; }

private:
    /// A call that has not returned yet, and how long the lists were when it began.
    struct OpenCall {
        int layer;
        std::size_t steps;
        std::size_t acts;
        std::size_t counts;
    };

    SnakePointer probed(SnakePointer snake, int layer) {
        return std::make_unique<Probe>(std::move(snake), [this, layer](const Probe::Call& call) {
            if (isListening_)
                call.returns ? hearReturn(layer, call) : hearCall(layer, call);
        });
    }

    [[nodiscard]] int caller() const { return open_.empty() ? player_ : open_.back().layer; }

    void hearCall(int layer, const Probe::Call& call) {
        steps_.push_back({layer, caller(), call.function});
        open_.push_back({layer, steps_.size(), call.now ? call.now->acts().size() : 0,
                         call.now ? call.now->counts().size() : 0});
    }

    void hearReturn(int layer, const Probe::Call& call) {
        const OpenCall began = open_.back();
        open_.pop_back();
        CallStep step{layer, caller(), call.function, true, call.answer};
        // A question may be answered from any other question, but a moment must itself be passed on. Only
        // formulaFor() is about the one object.
        step.skippedInside =
            layer > 0 && call.function != "formulaFor" &&
            std::ranges::none_of(std::span(steps_).subspan(began.steps), [&](const CallStep& inner) {
                return !call.now || inner.function == call.function;
            });
        if (call.now) {
            step.answer = call.function == wordOf(Occasion::Offer) ? call.now->bonus().text() : "";
            for (const Act& act : std::span(call.now->acts()).subspan(began.acts))
                if (act.layer == layer)
                    step.acts.emplace_back(act).effect = effectOf(act);
            for (const auto& [place, amount] : std::span(call.now->counts()).subspan(began.counts))
                if (place == layer)
                    step.addedToCount = step.addedToCount.value_or(0) + amount;
        }
        steps_.push_back(std::move(step));
    }

    int player_;
    bool isListening_ = false;
    std::vector<OpenCall> open_;
    std::vector<CallStep> steps_;
    SnakePointer snake_;
};

} // namespace

std::vector<CallStep> traceMultiplier(const Catalogue& catalogue, const Cv& cv) {
    Tracer tracer(catalogue, cv);
    askSafely(tracer.snake(), [](const Snake& snake) { return snake.multiplier(); });
    return tracer.steps();
}

std::vector<CallStep> traceMoment(const Catalogue& catalogue, const Cv& cv, Occasion occasion,
                                  const Facts& facts) {
    Tracer tracer(catalogue, cv);
    if (const Answer answer = askCards(tracer.snake(), cv, occasion, facts); answer.failure)
        throw Error(*answer.failure);
    return tracer.steps();
}

} // namespace jobhunt::snake
