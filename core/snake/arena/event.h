#pragma once

#include "core/grid.h"
#include "core/snake/arena/item_kinds.h"
#include "core/snake/effect.h"
#include "core/snake/values/status.h"

#include <optional>

namespace jobhunt::snake {

/// Something that an input caused. The window turns events into motion and sound.
struct Event {
    enum class Kind : std::uint8_t {
        Stepped,
        AteOffer,
        AteFood,
        Crashed,
        Starved,
        Won,
        RoundOver,
        Decorated, ///< Her chain has changed: by a choice, or by what a card did.
        Acted,
        CardFailed, ///< A card threw. The moment passed without the cards.
        // The ladder's.
        Scammed,
        OutOfOrder, ///< She ran over a numbered offer too early.
        StreakEnded,
        Overtime,
        Favour,
        LeftBehind,     ///< A workplace has kept her outermost card.
        FirstOfItsKind, ///< A rare kind of item has appeared for the first time.
        // The rivals'.
        WentOut,
        CameBack,
        Drafted,
    };

    Kind kind;
    int seat = 0;
    Position at{};
    Score points{};                   ///< With AteOffer.
    ItemKind item = ItemKind::Offer;  ///< With AteOffer and FirstOfItsKind.
    std::optional<Act> act{};         ///< With Acted. A payment comes before its offer.
    std::optional<Message> failure{}; ///< With CardFailed.
    std::optional<Loss> loss{};       ///< With WentOut.
    std::string card{};               ///< The id of the card that was lost, LeftBehind or Drafted.
};

} // namespace jobhunt::snake
