#pragma once

#include "core/snake/arena/catch.h"

#include <span>

namespace jobhunt::snake {

/// How one offer's points came about. Its value, with the streak, goes outward through the chain's
/// multipliers, and then once more through the cards that pay for it.
struct Payslip {
    struct Line {
        enum class Kind : std::uint8_t { Offer, Layer, Payment, Streak };

        Kind kind;
        int layer;  ///< With Layer and Payment: the index in Snake::layers().
        Layer step; ///< Who does what to the value. Its total is the value so far, exactly.

        /// "offer", "streak", or the id of a species, a card or a twist.
        [[nodiscard]] const std::string& source() const { return step.label.id; }
    };

    std::vector<Line> lines;
    Score points; ///< The last total, rounded down.
};

/// What a catch paid, in the chain that she wore.
Payslip payslipOf(const Catalogue& catalogue, const Catch& caught);

/// For each layer, how many points it added to these offers; the first has the offers' own. With the streak's
/// part, they add up to what the offers paid.
struct Earnings {
    std::vector<Score> byLayer{};
    Score byStreak{};
    Score total{};

    void add(const Payslip& payslip);
};

Earnings earningsOf(const Catalogue& catalogue, std::span<const Catch> catches);

/// What these offers would have paid with another CV. With the one that she wore, it is what they did pay.
/// Throws Error if that chain has no multiplier.
Score forecast(const Catalogue& catalogue, const Cv& cv, std::span<const Catch> catches);

/// The best way to take a card. Places count from 1 at the innermost.
struct Placement {
    std::optional<int> drop; ///< The card that makes room, if the CV is full.
    int at;                  ///< Counted after that.
    Score points;            ///< The forecast.

    [[nodiscard]] Cv appliedTo(const Cv& cv, const std::string& id) const;
};

/// `cvSize` is 0 where a card can only go outermost. Of equal places it is the outermost, and of equal cards
/// to drop one that is used up or never acts. None if the card fails in every place. With `outermostStays`,
/// her outermost card keeps that place.
std::optional<Placement> bestPlacement(const Catalogue& catalogue, const Cv& cv, int cvSize,
                                       const std::string& id, std::span<const Catch> catches,
                                       bool outermostStays = false);

} // namespace jobhunt::snake
