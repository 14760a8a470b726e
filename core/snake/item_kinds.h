#pragma once

#include "core/snake/rules.h"

#include <cstdint>

namespace jobhunt::snake {

enum class ItemKind : std::uint8_t { Offer, Food, Dream, Scam };

/// All that differs between the kinds of item. A number is one of the Rules, so that records hold it.
struct ItemRow {
    std::string_view word{}; ///< In JSON, and the name of its art.
    char letter = ' ';       ///< In the console.
    int Rules::* lifetimeUs = nullptr;
    /// Only an offer has points. It makes her grow, counts toward the round, and stays as her traits say.
    int Rules::* points = nullptr;
    int Rules::* stamina = nullptr;
    bool harms = false;             ///< Its stamina is taken, not given.
    int Rules::* delayUs = nullptr; ///< Added to the usual wait.
    /// For a rare kind: it comes one at a time, from this round on; or never, if that is 0.
    int Rules::* fromRound = nullptr;
    bool awkward = false; ///< It appears only by a wall.
    int nearest = 1;      ///< The fewest steps from her head at which it appears.
    /// The first two kinds share a stream of random numbers. Any other needs its own, or old games change.
    std::uint32_t stream = 0;

    [[nodiscard]] constexpr bool isOffer() const { return points != nullptr; }
};

constexpr ItemRow rowOf(ItemKind kind) {
    switch (kind) {
    case ItemKind::Offer:
        return {.word = "offer", .letter = 'J', .lifetimeUs = &Rules::offerUs, .points = &Rules::offerPoints};
    case ItemKind::Food:
        return {.word = "food",
                .letter = 'F',
                .lifetimeUs = &Rules::foodUs,
                .stamina = &Rules::foodStamina,
                .delayUs = &Rules::foodDelayUs};
    case ItemKind::Dream:
        return {.word = "dream",
                .letter = '*',
                .lifetimeUs = &Rules::dreamUs,
                .points = &Rules::dreamPoints,
                .delayUs = &Rules::dreamDelayUs,
                .fromRound = &Rules::dreamFromRound,
                .awkward = true,
                .nearest = 5,
                .stream = 0x10001};
    case ItemKind::Scam:
        return {.word = "scam",
                .letter = '!',
                .lifetimeUs = &Rules::scamUs,
                .stamina = &Rules::scamStamina,
                .harms = true,
                .delayUs = &Rules::scamDelayUs,
                .fromRound = &Rules::scamFromRound,
                .nearest = 4,
                .stream = 0x10002};
    }
    return {};
}

constexpr std::string_view wordOf(ItemKind kind) {
    return rowOf(kind).word;
}

} // namespace jobhunt::snake
