#include "core/snake/cards/payslip.h"

#include "core/snake/cards/rehearsal.h"

#include "core/snake/arena/rules.h"

#include <tuple>

namespace jobhunt::snake {
namespace {

Answer askAgain(const Snake& snake, const Cv& cv, const Catch& caught) {
    return askCards(snake, cv, Occasion::Offer, caught.facts, caught.dice);
}

} // namespace

Payslip payslipOf(const Snake& snake, const Catch& caught) {
    using Kind = Payslip::Line::Kind;
    const std::vector<Layer> layers = snake.layers();
    const Multiplier bonus = askAgain(snake, caught.cv, caught).bonus;
    const Multiplier offer(caught.points);
    Payslip payslip{{{Kind::Offer, Cv::Card::kSpecies, {{Operation::Times, offer}, {"offer", {}}, offer}}},
                    caught.paidAt(layers.back().total, bonus),
                    offer * caught.factor};
    if (payslip.goingIn != offer)
        payslip.lines.push_back({Kind::Streak,
                                 Cv::Card::kSpecies,
                                 {{Operation::Times, caught.factor}, {"streak", {}}, payslip.goingIn}});
    for (int index = 0; Layer layer : layers) {
        layer.total = layer.total * payslip.goingIn;
        if (index <= caught.cv.size() ||
            layer.total != payslip.lines.back().step.total) // Most twists change nothing.
            payslip.lines.push_back({Kind::Layer, caught.cv.serialAt(index), std::move(layer)});
        ++index;
    }

    // A card's part is what the chain pays more with it than without it.
    std::vector<const Snake*> chain{&snake};
    while (bonus != 1_x && chain.front()->inside())
        chain.insert(chain.begin(), chain.front()->inside());
    const Multiplier unpaid = payslip.lines.back().step.total;
    for (int index = 0; index < std::ssize(chain) && bonus != 1_x; ++index) {
        const Multiplier total = unpaid * askAgain(*chain[index], caught.cv, caught).bonus;
        if (const Multiplier before = payslip.lines.back().step.total; total != before)
            payslip.lines.push_back({Kind::Payment,
                                     caught.cv.serialAt(index),
                                     {Formula::between(before, total), layers[index].label, total}});
    }
    return payslip;
}

Score forecast(const Catalogue& catalogue, const Cv& cv, std::span<const Catch> catches) {
    Cv then = cv;
    Cv built = cv;
    SnakePointer snake = cv.build(catalogue);
    Multiplier multiplier = Traits::of(*snake).multiplier;
    Score total;
    for (const Catch& caught : catches) {
        // A new card counts the meals and offers as they come. A worn one has the counts that it had then.
        for (int meal = 0; meal < caught.facts.meals; ++meal)
            then.addCounts(askCards(*snake, then, Occasion::Meal, caught.facts));
        for (Cv::Card& card : then.cards)
            if (const int place = caught.cv.placeOf(card.serial); place > 0)
                card = caught.cv.cards[place - 1];
        if (!then.buildsLike(built)) {
            built = then;
            snake = built.build(catalogue);
            multiplier = snake->multiplier();
        }
        const Answer answer = askAgain(*snake, then, caught);
        total += caught.paidAt(multiplier, answer.bonus);
        then.addCounts(answer);
        for (const Act& act : answer.acts)
            then.countAct(act.layer);
    }
    return total;
}

Cv Placement::appliedTo(const Cv& cv, const std::string& id) const {
    return (drop ? cv.after(Input::drop(*drop)) : cv).after(Input::choose(id, at));
}

std::optional<Placement> bestPlacement(const Catalogue& catalogue, const Cv& cv, int cvSize,
                                       const std::string& id, std::span<const Catch> catches,
                                       bool outermostStays) {
    const std::vector<Cv::Place> places = cv.places();
    const auto taken = static_cast<int>(places.size());
    const int raised = cv.placeRaisedBy(id);
    const bool full = cvSize > 0 && taken >= cvSize && raised == 0;
    const auto rankOf = [&](const Placement& placement) {
        const Cv::Card* dropped = placement.drop ? &places[*placement.drop - 1].back() : nullptr;
        const bool missed = dropped && catalogue.rowOf(dropped->id).acts && !catalogue.isUsedUp(*dropped);
        // A card that uses up its neighbour goes beside the one that she will miss least.
        const Cv tried = placement.appliedTo(cv, id);
        const Cv left = afterUsingUp(tried, rehearse(*tried.build(catalogue), tried));
        return std::tuple(left == tried ? Score() : forecast(catalogue, left, catches), !missed,
                          placement.at);
    };
    const int fixed = outermostStays && taken > 0 ? 1 : 0;
    const int outermost = raised > 0 ? raised : (full ? taken : taken + 1) - fixed;

    std::optional<Placement> best;
    for (int drop = 1; drop <= (full ? outermost : 1); ++drop) {
        for (int at = cvSize > 0 && raised == 0 ? 1 : outermost; at <= outermost; ++at) {
            Placement tried{full ? std::optional(drop) : std::nullopt, at, {}};
            try {
                tried.points = forecast(catalogue, tried.appliedTo(cv, id), catches);
                if (!best || tried.points > best->points ||
                    (tried.points == best->points && rankOf(tried) > rankOf(*best)))
                    best = tried;
            } catch (const Error&) {
                continue; // A card fails in this order.
            }
        }
    }
    return best;
}

} // namespace jobhunt::snake
