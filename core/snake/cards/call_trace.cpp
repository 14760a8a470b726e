#include "core/snake/cards/call_trace.h"

#include <algorithm>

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

std::vector<CallStep> traceOffer(const Snake& snake, const Cv& cv, const Facts& facts) {
    std::vector<CallStep> steps;
    std::vector<std::ptrdiff_t> actsBefore; // For each call that has not returned yet.
    Moment now(Occasion::Offer, facts, cv);
    now.watcher = [&](const Snake& link, bool returns) {
        CallStep& step = steps.emplace_back(CallStep{static_cast<int>(link.layers().size()) - 1, returns});
        if (!returns) {
            actsBefore.push_back(std::ssize(now.acts()));
            return;
        }
        step.value = now.bonus();
        std::copy_if(now.acts().begin() + actsBefore.back(), now.acts().end(), std::back_inserter(step.acts),
                     [&](const Act& act) { return act.layer == step.layer; });
        actsBefore.pop_back();
    };
    now.handTo(snake);
    return steps;
}

} // namespace jobhunt::snake
