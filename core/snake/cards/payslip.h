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
        int serial; ///< Whose line it is. See WornCard::serial.
        Layer step; ///< Who does what to the value. Its total is the value so far, exactly.

        /// "offer", "streak", or the id of a species, a card or a twist.
        [[nodiscard]] const std::string& source() const { return step.label.id; }
    };

    std::vector<Line> lines;
    Score points; ///< The last total, rounded down.
    Multiplier
        goingIn{}; ///< The offer's value before her chain. A Layer line's total is this times a multiplier.
};

/// What a catch paid, in the chain that she wore.
Payslip payslipOf(const Snake& snake, const Catch& caught);
inline Payslip payslipOf(const Catalogue& catalogue, const Catch& caught) {
    return payslipOf(*caught.cv.build(catalogue), caught);
}

/// What these offers would have paid with another CV. With the one that she wore, it is what they did pay.
/// A card that she wore has its counts and rolls of then. Throws Error if that chain has no multiplier.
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
/// her outermost card keeps that place. A card that gains a level stays where it is.
std::optional<Placement> bestPlacement(const Catalogue& catalogue, const Cv& cv, int cvSize,
                                       const std::string& id, std::span<const Catch> catches,
                                       bool outermostStays = false);

} // namespace jobhunt::snake
