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
        int placeInRound =
            0; ///< Where it was, from 1, when she last caught an offer; 0 if she has not since it came.

        bool operator==(const Card&) const = default;
    };

    std::string species;
    std::vector<Card> cards{};

    /// The most cards that she can start in where a CV has no size.
    static constexpr int kMostAtStart = 100;

    /// Throws Error for more cards than `places`, which is 0 where a CV has no size.
    static Cv of(std::string species, const std::vector<std::string>& ids, int places = 0);

    [[nodiscard]] std::vector<std::string> ids() const;
    [[nodiscard]] int size() const { return static_cast<int>(cards.size()); }

    /// After a choice, a move or a drop. Throws Error for a place that it does not have.
    [[nodiscard]] Cv after(const Input& input) const;
    /// Adds one to the counts of the card that acted, unless that is a species or a twist.
    void countAct(const Act& act);
    /// The chain of decorators, with one more round it if that is given. Its functions throw Error if a card
    /// fails.
    [[nodiscard]] SnakePointer build(const Catalogue& catalogue, CardMaker outermost = nullptr) const;

    bool operator==(const Cv&) const = default;
};

} // namespace jobhunt::snake
