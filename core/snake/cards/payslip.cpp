#include "core/snake/cards/payslip.h"

#include <algorithm>
#include <tuple>

namespace jobhunt::snake {
namespace {

/// The moment of a catch, with the acts that a chain asks for. As in play, it has none if a card fails.
Moment askCards(const Snake& snake, const Cv& cv, const Catch& caught) {
    Moment now(Occasion::Offer, caught.facts, cv);
    try {
        now.handTo(snake);
        return now;
    } catch (const Error&) {
        return {Occasion::Offer, caught.facts, cv};
    }
}

/// A card that she wore has the counts that it had at that catch. A new one has counted its own since the
/// first.
void takeCountsFrom(const Catch& caught, Cv& cv) {
    for (Cv::Card& card : cv.cards)
        if (card.placeInRound >= 1 && card.placeInRound <= caught.cv.size())
            card = caught.cv.cards[card.placeInRound - 1];
}

} // namespace

Payslip payslipOf(const Catalogue& catalogue, const Catch& caught) {
    using Kind = Payslip::Line::Kind;
    const SnakePointer snake = caught.cv.build(catalogue, caught.outermost);
    const Moment now = askCards(*snake, caught.cv, caught);
    const Multiplier offer(caught.points);
    const Multiplier goingIn = offer * caught.factor;
    Payslip payslip{{{Kind::Offer, 0, {{"offer", {}}, offer, offer}}},
                    caught.paidAt(snake->multiplier(), now.bonus())};
    if (goingIn != offer)
        payslip.lines.push_back({Kind::Streak, 0, {{"streak", {}}, caught.factor, goingIn}});

    const std::vector<Layer> layers = snake->layers();
    for (int index = 0; Layer layer : layers) {
        layer.total = layer.total * goingIn;
        if (index <= caught.cv.size() ||
            layer.total != payslip.lines.back().step.total) // Most twists change nothing.
            payslip.lines.push_back({Kind::Layer, index, std::move(layer)});
        ++index;
    }

    // A card's part is what the chain pays more with it than without, so one that repeats others gets the
    // credit.
    const Multiplier unpaid = payslip.lines.back().step.total;
    Cv inside{caught.cv.species};
    for (int index = 0; index < std::ssize(layers) && now.bonus() != 1_x; ++index) {
        if (index > 0 && index <= caught.cv.size())
            inside.cards.push_back(caught.cv.cards[index - 1]);
        const bool whole = index + 1 == std::ssize(layers);
        const Multiplier total =
            unpaid * (whole ? now : askCards(*inside.build(catalogue), caught.cv, caught)).bonus();
        if (const Multiplier before = payslip.lines.back().step.total; total != before)
            payslip.lines.push_back(
                {Kind::Payment, index, Layer::between(layers[index].label, before, total)});
    }
    return payslip;
}

void Earnings::add(const Payslip& payslip) {
    Score before;
    for (const Payslip::Line& line : payslip.lines) {
        const Score after = line.step.total.appliedTo(1);
        byLayer.resize(std::max<std::size_t>(byLayer.size(), line.layer + 1));
        (line.kind == Payslip::Line::Kind::Streak ? byStreak : byLayer[line.layer]) += after - before;
        before = after;
    }
    total += payslip.points;
}

Earnings earningsOf(const Catalogue& catalogue, std::span<const Catch> catches) {
    Earnings earnings;
    for (const Catch& caught : catches)
        earnings.add(payslipOf(catalogue, caught));
    return earnings;
}

Score forecast(const Catalogue& catalogue, const Cv& cv, std::span<const Catch> catches) {
    // She wears one twist, or none, for a whole round.
    const SnakePointer snake = cv.build(catalogue, catches.empty() ? nullptr : catches.front().outermost);
    const Multiplier multiplier = snake->multiplier();
    Cv counted = cv;
    Score total;
    for (const Catch& caught : catches) {
        takeCountsFrom(caught, counted);
        const Moment now = askCards(*snake, counted, caught);
        total += caught.paidAt(multiplier, now.bonus());
        for (const Act& act : now.acts())
            counted.countAct(act);
    }
    return total;
}

Cv Placement::appliedTo(const Cv& cv, const std::string& id) const {
    return (drop ? cv.after(Input::drop(*drop)) : cv).after(Input::choose(id, at));
}

std::optional<Placement> bestPlacement(const Catalogue& catalogue, const Cv& cv, int cvSize,
                                       const std::string& id, std::span<const Catch> catches,
                                       bool outermostStays) {
    const bool full = cvSize > 0 && cv.size() >= cvSize;
    const auto rankOf = [&](const Placement& placement) {
        const Cv::Card* dropped = placement.drop ? &cv.cards[*placement.drop - 1] : nullptr;
        const bool missed =
            dropped && catalogue.acts(dropped->id) && !catalogue.isUsedUp(dropped->id, dropped->timesActed);
        return std::tuple(placement.points, !missed, placement.at);
    };
    const int fixed = outermostStays && cv.size() > 0 ? 1 : 0;
    const int outermost = (full ? cv.size() : cv.size() + 1) - fixed;
    std::optional<Placement> best;
    for (int drop = 1; drop <= (full ? outermost : 1); ++drop) {
        for (int at = cvSize > 0 ? 1 : outermost; at <= outermost; ++at) {
            Placement tried{full ? std::optional(drop) : std::nullopt, at, {}};
            try {
                tried.points = forecast(catalogue, tried.appliedTo(cv, id), catches);
            } catch (const Error&) {
                continue; // A card fails in this order.
            }
            if (!best || rankOf(tried) > rankOf(*best))
                best = tried;
        }
    }
    return best;
}

} // namespace jobhunt::snake
