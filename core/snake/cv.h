#pragma once

#include "core/input.h"
#include "core/message.h"
#include "core/snake/catalogue.h"

namespace jobhunt::snake {

/// What a snake is made of: her species, and her cards from the inside out. Decorators never change, so after
/// a change here the chain is simply built again.
struct Cv {
    struct Card {
        std::string id;
        int timesActed = 0;
        int timesActedThisRound = 0;

        bool operator==(const Card&) const = default;
    };

    std::string species;
    std::vector<Card> cards{};

    [[nodiscard]] int size() const { return static_cast<int>(cards.size()); }

    /// After a choice, a move or a drop. Throws Error for a place that it does not have.
    [[nodiscard]] Cv after(const Input& input) const;
    /// The chain of decorators. Its functions throw Error if a card fails.
    [[nodiscard]] SnakePointer build(const Catalogue& catalogue) const;

    bool operator==(const Cv&) const = default;
};

} // namespace jobhunt::snake
