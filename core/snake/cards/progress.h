#pragma once

#include "core/snake/moment.h"

#include <optional>

// The words in which cards say how near they are to acting. See Snake::progress().
namespace jobhunt::snake {

/// It acts on the offer that is so many ahead, counted from 1.
inline Message inOffers(int offers) {
    return offers <= 1 ? Message::tr("Next offer") : Message::tr("%n more offer(s)", nullptr, offers);
}

inline std::optional<Message> untilLastOffer(const Facts& now) {
    return now.hadLastOffer ? std::nullopt : std::optional(inOffers(now.offersToGo));
}

inline Message withinTurns(int left) {
    return left >= 0 ? Message::tr("%n turn(s) left", nullptr, left) : Message::tr("Too many turns");
}

inline std::optional<Message> onNextOfferIf(bool due) {
    return due ? std::optional(inOffers(1)) : std::nullopt;
}

} // namespace jobhunt::snake
