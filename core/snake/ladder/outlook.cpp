#include "core/snake/ladder/outlook.h"

#include "core/snake/ladder/ladder.h"

namespace jobhunt::snake {
namespace {

/// A card begins the next round with the count that it has now, and not with that of the last round's start.
void countOn(std::vector<Catch>& catches, const Cv& now) {
    const Cv first = catches.empty() ? Cv() : catches.front().cv;
    for (Catch& caught : catches)
        for (Cv::Card& card : caught.cv.cards)
            if (now.placeOf(card.serial) > 0 && first.placeOf(card.serial) > 0)
                card.count += now.cards[now.placeOf(card.serial) - 1].count -
                              first.cards[first.placeOf(card.serial) - 1].count;
}

/// On the ladder she begins the next round longer than she began the last. At a new workplace she is short
/// again, and has full stamina until her first meal evens that out.
std::vector<Catch> catchesToCome(const Game& game, const Player& player) {
    std::vector<Catch> catches = player.catches();
    const Ladder* ladder = asLadder(game);
    if (!ladder)
        return catches;
    const bool afresh = ladder->itinerary().enters(game.round() + 1);
    const int length = afresh ? player.snake().startLength() : player.body().length();
    const Facts& start = player.atRoundStart();
    const int full = game.rules().fullStamina;
    countOn(catches, player.cv());
    for (int longest = length; Catch & caught : catches) {
        Facts& facts = caught.facts;
        // An offer adds a square at most. More than that came from the last round's twist.
        facts.length =
            std::min(++longest, std::max(player.snake().startLength(), facts.length - start.length + length));
        if (afresh && facts.mealsEaten == start.mealsEaten)
            facts.stamina = std::min(full, facts.stamina - start.stamina + full);
    }
    return catches;
}

} // namespace

Score forecast(const Game& game, const Player& player, const Cv& cv) {
    return forecast(game.catalogue(), cv, catchesToCome(game, player));
}

std::optional<Placement> bestPlacement(const Game& game, const Player& player, const Cv& cv,
                                       const std::string& id) {
    const Ladder* ladder = asLadder(game);
    return bestPlacement(game.catalogue(), cv, game.places(), id, catchesToCome(game, player),
                         ladder && ladder->costsACard(game.round() + 1));
}

} // namespace jobhunt::snake
