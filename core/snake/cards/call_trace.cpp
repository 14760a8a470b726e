#include "core/snake/cards/call_trace.h"

#include "core/snake/arena/effects.h"
#include "core/snake/cards/probe.h"

namespace jobhunt::snake {

std::vector<CallStep> traceMultiplier(const Snake& snake) {
    const std::vector<Layer> layers = snake.layers();
    const int count = static_cast<int>(layers.size());
    std::vector<CallStep> steps;
    steps.reserve(2 * layers.size());
    for (int layer = count - 1; layer >= 0; --layer)
        steps.push_back({layer});
    for (int layer = 0; layer < count; ++layer)
        steps.push_back({layer, true, layers[layer].total});
    return steps;
}

std::vector<CallStep> traceOffer(const Catalogue& catalogue, const Cv& cv, const Facts& facts) {
    std::vector<CallStep> steps;
    std::vector<std::size_t> actsBefore; // For each call that has not returned yet.
    const auto probed = [&](SnakePointer snake, int layer) {
        return std::make_unique<Probe>(
            std::move(snake), [&, layer](std::string_view, bool returns, Moment* now) {
                if (!now)
                    return;
                CallStep& step = steps.emplace_back(CallStep{layer, returns, now->bonus()});
                if (!returns) {
                    actsBefore.push_back(now->acts().size());
                    return;
                }
                for (const Act& act : std::span(now->acts()).subspan(actsBefore.back()))
                    if (act.layer == layer)
                        step.acts.emplace_back(act).effect = effectOf(act);
                actsBefore.pop_back();
            });
    };
    SnakePointer snake = probed(catalogue.newSnake(cv.species), 0);
    for (int layer = 1; const Cv::Card& card : cv.cards)
        snake = probed(catalogue.decorate(std::move(snake), card.id, card.count), layer++);
    if (const Answer answer = askCards(*snake, cv, Occasion::Offer, facts); answer.failure)
        throw Error(*answer.failure);
    return steps;
}

} // namespace jobhunt::snake
