#pragma once

#include "core/input.h"
#include "core/message.h"
#include "core/snake/catalogue.h"

#include <algorithm>

namespace jobhunt::snake {

/// What her cards made of one moment.
struct Answer {
    std::vector<Act> acts{};                   ///< Each with its effect.
    Multiplier bonus{};                        ///< The product of what they paid.
    std::vector<std::pair<int, int>> counts{}; ///< See Moment::counts().
    std::optional<Message> failure{}; ///< Names a card that failed. The moment then passes without cards.
};

/// The list of what a snake is made of: her species, and her cards from the inside out. A chain never
/// changes, so when a card is moved or dropped, or its count changes, a new chain is built from this list.
struct Cv {
    using Card = WornCard;

    std::string species;
    std::vector<Card> cards{}; ///< One for each link of the chain, so a card at level 2 is here twice.
    CardMaker twist = nullptr; ///< Makes a card that she wears outside all the others for one round, if any.
    int topLevel = 1;          ///< Up to this level, taking a card that she wears raises it.
    std::vector<std::string> dealtAtLevelTwo{}; ///< The ids of the hand's cards that begin there.

    /// What the player sees as one card, and moves or drops as one: a link for each of its levels.
    using Place = std::vector<Card>;

    /// The most cards that she can start in where a CV has no size.
    static constexpr int kMostAtStart = 100;

    /// Throws Error for more cards than `places`, which is 0 where a CV has no size.
    static Cv of(std::string species, const std::vector<std::string>& ids, int places = 0);

    /// The id in each place.
    [[nodiscard]] std::vector<std::string> ids() const;
    [[nodiscard]] std::vector<Place> places() const;
    [[nodiscard]] int placesTaken() const {
        return static_cast<int>(std::ranges::count(cards, 1, &Card::level));
    }
    /// The place, from 1, whose level would rise if she took this card. 0 if the card needs a new place.
    [[nodiscard]] int placeRaisedBy(const std::string& id) const;
    [[nodiscard]] int levelIfTaken(const std::string& id) const;
    /// The same snake with other places.
    [[nodiscard]] Cv with(const std::vector<Place>& others) const;
    /// Without one link of the chain, counted from 1.
    [[nodiscard]] Cv withoutLink(int link) const;
    /// The number of links.
    [[nodiscard]] int size() const { return static_cast<int>(cards.size()); }
    /// The WornCard::serial for an index in Snake::layers().
    [[nodiscard]] int serialAt(int layer) const {
        return layer == 0 ? Card::kSpecies : layer > size() ? Card::kTwist : cards[layer - 1].serial;
    }

    /// The link of the card with this serial, from 1 at the innermost. 0 if she does not wear it.
    [[nodiscard]] int placeOf(int serial) const {
        const auto card = std::ranges::find(cards, serial, &Card::serial);
        return card == cards.end() ? 0 : static_cast<int>(card - cards.begin()) + 1;
    }

    /// After a choice, a move or a drop. Throws Error for a place that it does not have.
    [[nodiscard]] Cv after(const Input& input) const;
    /// Notes that the card at a place has acted. The species and a twist have no counts.
    void countAct(int place);
    void addCounts(const Answer& answer);
    /// The chain of decorators. Throws Error if a card fails.
    [[nodiscard]] SnakePointer build(const Catalogue& catalogue) const;
    /// Whether build() would give equal chains.
    [[nodiscard]] bool buildsLike(const Cv& other) const;

    bool operator==(const Cv&) const = default;
};

/// Hands a moment down a chain. It changes nothing, so a payslip or a forecast can ask too. `cv` has the
/// counts of the cards' earlier acts.
Answer askCards(const Snake& snake, const Cv& cv, Occasion occasion, const Facts& facts,
                std::optional<Dice> dice = {});

} // namespace jobhunt::snake
