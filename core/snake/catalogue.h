#pragma once

#include "core/options.h"
#include "core/snake/base_species.h"
#include "core/snake/snake_decorator.h"

#include <cstdint>
#include <memory>

namespace jobhunt::snake {

/// Which rules offer a row. A retired row is offered by none, and stays so that old records open.
enum class OfferedIn : std::uint8_t {
    Retired = 0,
    Classic = 1,
    Career = 2,
    Ladder = 4,
    All = Classic | Career | Ladder
};

constexpr OfferedIn operator|(OfferedIn first, OfferedIn second) {
    return static_cast<OfferedIn>(static_cast<unsigned>(first) | static_cast<unsigned>(second));
}

/// What a card's row says of it, beside the rules that offer it.
struct CardNotes {
    bool soloOnly = false; ///< It is kept out of Rivals, which otherwise have the ladder's cards.
    int fromRound = 1;     ///< The ladder deals it for this round at the earliest.
    int topLevel = 3;      ///< The ladder deals it up to this level. Lower it for a card that would explode.
};

/// Makes one card round a snake.
using CardMaker = std::unique_ptr<SnakeDecorator> (*)(SnakePointer inside);

template <class Card>
std::unique_ptr<SnakeDecorator> makeCard(SnakePointer inside) {
    static_assert(!std::is_abstract_v<Card>, "A card must override: Label label() const");
    static_assert(
        std::is_abstract_v<Card> || std::is_constructible_v<Card, SnakePointer>,
        "A card needs this line after public: using SnakeDecorator::SnakeDecorator; (or the same for its own base)");
    static_assert(
        sizeof(Card) == sizeof(SnakeDecorator),
        "A card cannot have members. To remember, use count() and now.addToCount(). Make a constant static constexpr.");
    return std::make_unique<Card>(std::move(inside));
}

/// The compiler's name for this function, which holds the name of `Class`. C++20 has no plainer way to it.
template <class Class>
const char* nameHolding() {
#ifdef _MSC_VER
    return __FUNCSIG__;
#else
    return __PRETTY_FUNCTION__;
#endif
}

/// An Error that names `culprit`, for the exception that is being handled.
Error failureOf(const Label& culprit);

/// Runs `question(snake)`. This is the one place that catches a failing card: it asks the snake inside again
/// to see whose fault it is, and throws an Error that names that card.
template <class Question>
auto askSafely(const Snake& snake, const Question& question) -> decltype(question(snake)) {
    try {
        return question(snake);
    } catch (...) {
        if (snake.inside())
            askSafely(*snake.inside(), question);
        throw failureOf(snake.label());
    }
}

/// Throws Error unless the snake can answer for all her traits, and has a positive multiplier.
void checkAnswers(const Snake& snake);

/// A plain snake to show a card on, outside a game.
class Mannequin final : public Species {
public:
    /// `strain` is her speed and her hunger.
    explicit Mannequin(Multiplier multiplier = 1_x, Percent strain = 100)
        : multiplier_(std::move(multiplier)), strain_(strain) {}

    Label label() const override { return {"mannequin", "Mannequin"}; }
    Multiplier multiplier() const override { return multiplier_; }
    int startLength() const override { return kBaseLength; }
    Percent hunger() const override { return strain_; }
    Percent speed() const override { return strain_; }

private:
    Multiplier multiplier_;
    Percent strain_;
};

/// A card that leaves every moment as it inherits them.
template <class Card>
concept Idle = requires {
    { &Card::onOffer } -> std::same_as<decltype(&SnakeDecorator::onOffer)>;
    { &Card::onMeal } -> std::same_as<decltype(&SnakeDecorator::onMeal)>;
    { &Card::beforeStarving } -> std::same_as<decltype(&SnakeDecorator::beforeStarving)>;
    { &Card::beforeCrash } -> std::same_as<decltype(&SnakeDecorator::beforeCrash)>;
    { &Card::afterStep } -> std::same_as<decltype(&SnakeDecorator::afterStep)>;
};

/// The species and cards that exist. Nothing else in the program names one.
class Catalogue {
public:
    static constexpr int kLongestStart = 24;

    /// The entry of a species or a card.
    struct Row {
        std::string id{};
        OfferedIn rules;
        CardMaker make = nullptr;
        SnakePointer (*makeSpecies)() = nullptr;
        std::string_view type; ///< From nameHolding().
        CardNotes notes{};
        std::string owner{};      ///< The species whose signature card it is.
        bool acts = false;        ///< Its class overrides a moment.
        bool saysOwnRule = false; ///< Its class overrides hasOwnRule().
        bool changesTiming = false;
        int uses = 0;
        // checked() fills these in.
        bool released = false; ///< The program's tests vouch for it, so it is not checked as it is used.
        int asks = 1;          ///< How often one question makes it ask the snake inside it.
    };

    /// The rows that the program ships with.
    static Catalogue standard();

    /// Throws Error for a bad or duplicate id, a multiplier that is not positive, or a bad length.
    template <class NewSpecies>
    void addSpecies(OfferedIn rules) {
        static_assert(std::derived_from<NewSpecies, Species>,
                      "After a species' name, write : public Species");
        static_assert(sizeof(NewSpecies) == sizeof(Species),
                      "A species cannot have members. Make a constant static constexpr.");
        addSpeciesRow({.rules = rules,
                       .makeSpecies = []() -> SnakePointer { return std::make_unique<NewSpecies>(); },
                       .type = nameHolding<NewSpecies>()});
    }

    /// Throws Error for a bad or duplicate id, or a multiplier that is not positive.
    template <class NewDecoration>
    void addDecoration(OfferedIn rules, CardNotes notes = {}) {
        static_assert(std::derived_from<NewDecoration, SnakeDecorator>,
                      "After a card's name, write : public SnakeDecorator (or another base).");
        addDecorationRow({.rules = rules,
                          .make = makeCard<NewDecoration>,
                          .type = nameHolding<NewDecoration>(),
                          .notes = notes,
                          .acts = !Idle<NewDecoration>,
                          .saysOwnRule = !std::is_same_v<decltype(&NewDecoration::hasOwnRule),
                                                         decltype(&SnakeDecorator::hasOwnRule)>});
    }

    /// A card that one species begins the ladder with. It is in no hand.
    template <class Owner, class NewDecoration>
    void addSignature(CardNotes notes = {}) {
        addDecoration<NewDecoration>(OfferedIn::Retired, notes);
        decorations_.back().owner = Owner().label().id;
    }

    /// For the check at start-up, and for old records, whose cards had other classes.
    [[nodiscard]] std::span<Row> cardRows() { return decorations_; }
    /// What the check at start-up has to tell about cards that play all the same.
    std::vector<Message> remarks;

    /// The ids that these rules offer, in the order added. Rivals share one clock, so they get the ladder's
    /// rows but for those that change her speed or the offers' time, and those that are `soloOnly`.
    [[nodiscard]] std::vector<std::string> species(RuleSet rules) const { return offered(species_, rules); }
    [[nodiscard]] std::vector<std::string> decorations(RuleSet rules) const {
        return offered(decorations_, rules);
    }

    /// The id of the signature card that was last added for a species; empty if she has none.
    [[nodiscard]] std::string signatureOf(std::string_view speciesId) const;
    /// The species whose signature a decoration is; empty for any other.
    [[nodiscard]] std::string ownerOf(std::string_view decorationId) const;

    /// Every row, the retired ones too.
    [[nodiscard]] std::vector<std::string> allSpecies() const { return idsOf(species_); }
    [[nodiscard]] std::vector<std::string> allDecorations() const { return idsOf(decorations_); }
    /// The rules that offer a species or a decoration.
    [[nodiscard]] std::vector<RuleSet> rulesOffering(const std::string& id) const;

    /// The name of the C++ class of a species or a decoration, without its namespace.
    [[nodiscard]] std::string className(std::string_view id) const;

    /// These two throw Error for an unknown id, with a list of the known ones.
    [[nodiscard]] SnakePointer newSnake(std::string_view speciesId) const;
    [[nodiscard]] SnakePointer decorate(SnakePointer snake, std::string_view decorationId,
                                        int count = 0) const;
    [[nodiscard]] const Row& rowOf(std::string_view decorationId) const {
        return rowOf(decorations_, decorationId);
    }

    /// A decoration on a snake with a multiplier of 1 and usual traits, which shows what it does by itself.
    [[nodiscard]] SnakePointer sample(std::string_view decorationId) const;
    /// Whether a card has acted so often that it never will again.
    [[nodiscard]] bool isUsedUp(const WornCard& card) const {
        return rowOf(card.id).uses > 0 && card.timesActed >= rowOf(card.id).uses;
    }

private:
    void addSpeciesRow(Row row);
    void addDecorationRow(Row row);
    void checkNew(const Snake& snake) const;
    static std::vector<std::string> offered(const std::vector<Row>& rows, RuleSet rules);
    static std::vector<std::string> idsOf(const std::vector<Row>& rows);
    static const Row& rowOf(const std::vector<Row>& rows, std::string_view id);

    std::vector<Row> species_;
    std::vector<Row> decorations_;
};

} // namespace jobhunt::snake
