#include "core/snake/cards/hand.h"

#include "core/snake/arena/rules.h"
#include "core/snake/snake_decorator.h"

#include <algorithm>

namespace jobhunt::snake {
namespace {

class Padding final : public SnakeDecorator {
public:
    using SnakeDecorator::SnakeDecorator;
    Label label() const override { return {"padding", "Padding"}; }
};

/// A snake to try cards on. Hands depend on these, so they never change.
struct Fitting {
    int multiplier;
    int cards;
    Percent strain;
};
constexpr std::array<Fitting, 4> kFittings{{{1, 0, 100}, {6, 0, 100}, {1000, 5, 100}, {1000, 5, 160}}};

Traits tryOn(const Catalogue& catalogue, const std::string& card, const Fitting& fitting) {
    SnakePointer snake = std::make_unique<Mannequin>(Multiplier(fitting.multiplier), fitting.strain);
    for (int count = 0; count < fitting.cards; ++count)
        snake = std::make_unique<Padding>(std::move(snake));
    return Traits::of(*catalogue.decorate(std::move(snake), card));
}

} // namespace

bool isSimplyWorse(const Catalogue& catalogue, const std::string& card, const std::string& other) {
    const auto noBetter = [&](const Fitting& fitting) {
        const Traits mine = tryOn(catalogue, card, fitting);
        const Traits theirs = tryOn(catalogue, other, fitting);
        return mine.multiplier <= theirs.multiplier && mine.hunger >= theirs.hunger &&
               mine.speed >= theirs.speed && mine.offerTime <= theirs.offerTime &&
               (!mine.wraps || theirs.wraps);
    };
    try {
        return !catalogue.rowOf(card).acts && std::ranges::all_of(kFittings, noBetter);
    } catch (const Error&) {
        return false; // A card that fails is refused when it is chosen.
    }
}

std::vector<std::string> fairHand(const Catalogue& catalogue, std::vector<std::string> cards, int size,
                                  Random random, const std::vector<std::string>& leftOut) {
    random.shuffle(cards);
    std::erase_if(cards, [&](const std::string& card) { return std::ranges::count(leftOut, card) > 0; });
    std::vector<std::string> hand;
    for (const std::string& card : cards) {
        const auto clashes = [&](const std::string& held) {
            return isSimplyWorse(catalogue, card, held) || isSimplyWorse(catalogue, held, card);
        };
        if (std::ssize(hand) < size && std::ranges::none_of(hand, clashes))
            hand.push_back(card);
    }
    return hand;
}

} // namespace jobhunt::snake
