#pragma once

#include "core/snake/snake.h"

#include <memory>

// The catalogue hands out each species and card inside a Guard, a Proxy that makes any card safe to wear.
//
// A guard remembers its card's answers, which never change: a card that asked twice would otherwise double
// the work at every link. Whatever the card throws, or a multiplier that is not positive, becomes an Error
// that names it.
namespace jobhunt::snake {

using SnakePointer = std::unique_ptr<const Snake>;
/// Makes one card round a snake.
using CardMaker = SnakePointer (*)(SnakePointer inside);

template <class Card>
SnakePointer makeCard(SnakePointer inside) {
    return std::make_unique<Card>(std::move(inside));
}

/// What a card's row in the catalogue says of it.
struct CardNotes {
    /// It reads the cards inside it, or has a limit, so Generalist does not count it as plain. A card that
    /// acts need not say so.
    bool hasOwnRule = false;
    /// After so many acts the card is used up: it is shown so, and is asked no more. 0 for no limit.
    int uses = 0;
    /// It is kept out of Rivals, which otherwise have the ladder's cards.
    bool soloOnly = false;
};

SnakePointer guardedSpecies(SnakePointer species);
SnakePointer guardedCard(CardMaker make, SnakePointer inside, const CardNotes& notes);

} // namespace jobhunt::snake
