#pragma once

#include "core/snake/score.h"

#include <cstdint>

namespace jobhunt::snake {

struct Label {
    std::string id;            ///< For commands, records and art. It never changes.
    std::string name;          ///< For people, in English.
    std::string description{}; ///< What it does, where its multiplier and traits do not say it all.
};

/// How a link's total comes from that of the snake inside it.
enum class Operation : std::uint8_t { Times, Plus, Becomes };

/// One link of a decorated snake.
struct Layer {
    Label label;
    Multiplier factor; ///< What this link multiplies by, adds, or makes it.
    Multiplier total;  ///< With all that it wraps.
    Operation operation = Operation::Times;
    bool hasOwnRule = false; ///< The card acts, reads the cards inside it, or has a limit.

    /// The link that turns the multiplier `inside` into `total`, written as a product where it can be.
    static Layer between(Label label, const Multiplier& inside, const Multiplier& total) {
        if (const std::optional<Multiplier> factor = total.decimalOver(inside))
            return {std::move(label), *factor, total};
        return {std::move(label), total, total, Operation::Becomes};
    }

    /// The same step, taken from another multiplier.
    [[nodiscard]] Multiplier appliedTo(const Multiplier& other) const {
        if (operation == Operation::Becomes)
            return factor;
        return operation == Operation::Plus ? other + factor : other * factor;
    }
};

} // namespace jobhunt::snake
