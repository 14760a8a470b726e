// The part of Arena that judges snakes against each other. All have planned their steps, and none has moved.
#include "core/snake/arena/arena.h"

namespace jobhunt::snake {

std::optional<Loss> Arena::collisionWithOthers(const Player& player) const {
    const Position square = squareAhead(player, player.course());
    std::optional<Loss> collision;
    for (const Player& other : players_) {
        if (&other == &player || other.isOut())
            continue;
        const Position theirs = squareAhead(other, other.course());
        // Two that swap squares have met head on too, however short they are.
        const bool swaps = theirs == player.body().head() && square == other.body().head();
        if (!other.isHalted() && (theirs == square || swaps))
            return Loss::HeadOn;
        const bool tailStays = other.isHalted() || growsAt(theirs);
        if (tailStays ? other.body().covers(square) : other.body().blocks(square))
            collision = Loss::Rival;
    }
    return collision;
}

} // namespace jobhunt::snake
