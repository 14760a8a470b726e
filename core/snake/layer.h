#pragma once

#include "core/snake/values/score.h"

#include <cstdint>

namespace jobhunt::snake {

struct Label {
    std::string id;            ///< For commands, records and art. It never changes.
    std::string name;          ///< For people, in English.
    std::string description{}; ///< What it does, where its multiplier and traits do not say it all.
};

enum class Operation : std::uint8_t { Times, Plus, Becomes };

/// What a card does to the multiplier inside it, such as "x2", "+5" or "becomes x60".
struct Formula {
    Operation operation = Operation::Times;
    Multiplier factor{}; ///< The number to multiply by, the number to add, or the new multiplier.

    /// The formula that turns `inside` into `total`. It multiplies, unless the factor is endless, as 1/3 is.
    static Formula between(const Multiplier& inside, const Multiplier& total) {
        const std::optional<Multiplier> factor = total.decimalOver(inside);
        return factor ? Formula{Operation::Times, *factor} : Formula{Operation::Becomes, total};
    }

    /// Multiplies by `factor`, but stops at `limit`, and never lowers the multiplier.
    static Formula timesUpTo(const Multiplier& factor, const Multiplier& limit, const Multiplier& inside) {
        if (inside >= limit)
            return {};
        return inside * factor <= limit ? Formula{Operation::Times, factor}
                                        : Formula{Operation::Becomes, limit};
    }

    [[nodiscard]] Multiplier appliedTo(const Multiplier& inside) const {
        if (operation == Operation::Becomes)
            return factor;
        return operation == Operation::Plus ? inside + factor : inside * factor;
    }
};

/// How the species, or one card, is described in Snake::layers().
struct Layer : Formula {
    Label label;
    Multiplier total;        ///< The multiplier of this card with all that it wraps.
    bool hasOwnRule = false; ///< The card acts, reads the cards inside it, or has a limit.
};

} // namespace jobhunt::snake
