#pragma once

#include "core/options.h"
#include "core/snake/guard.h"
#include "core/snake/snake_decorator.h"

#include <cstdint>
#include <memory>
#include <typeinfo>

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

/// A decoration that leaves every moment as it inherits them.
template <class Card>
concept Idle = requires {
    { &Card::onOffer } -> std::same_as<decltype(&SnakeDecorator::onOffer)>;
    { &Card::onMeal } -> std::same_as<decltype(&SnakeDecorator::onMeal)>;
    { &Card::beforeStarving } -> std::same_as<decltype(&SnakeDecorator::beforeStarving)>;
    { &Card::beforeCrash } -> std::same_as<decltype(&SnakeDecorator::beforeCrash)>;
    { &Card::afterStep } -> std::same_as<decltype(&SnakeDecorator::afterStep)>;
};

/// The snakes and decorations that exist. Nothing else in the program names one.
class Catalogue {
public:
    static constexpr int kLongestStart = 24;

    /// The rows that the program ships with.
    static Catalogue standard();

    /// Throws Error for a bad or duplicate id, a multiplier that is not positive, or a length that cannot
    /// start.
    template <class NewSpecies>
    void addSpecies(OfferedIn rules) {
        addSpeciesRow({.rules = rules,
                       .make = [](SnakePointer) -> SnakePointer { return std::make_unique<NewSpecies>(); },
                       .type = &typeid(NewSpecies)});
    }

    /// Throws Error for a bad or duplicate id, or a multiplier that is not positive or ignores the wrapped
    /// one.
    template <class NewDecoration>
    void addDecoration(OfferedIn rules, CardNotes notes = {}) {
        notes.hasOwnRule = notes.hasOwnRule || !Idle<NewDecoration>;
        addDecorationRow({.rules = rules,
                          .make = makeCard<NewDecoration>,
                          .type = &typeid(NewDecoration),
                          .acts = !Idle<NewDecoration>,
                          .notes = notes});
    }

    /// A card that one species begins the ladder with. It is in no hand.
    template <class Owner, class NewDecoration>
    void addSignature(CardNotes notes = {}) {
        addDecoration<NewDecoration>(OfferedIn::Retired, notes);
        decorations_.back().owner = Owner().label().id;
    }

    /// Gives a row another class, for the records of an older rules version. An unknown id changes nothing.
    void replaceDecoration(std::string_view id, CardMaker make);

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
    [[nodiscard]] SnakePointer decorate(SnakePointer snake, std::string_view decorationId) const;

    /// A decoration on a snake with a multiplier of 1 and usual traits, which shows what it does by itself.
    [[nodiscard]] SnakePointer sample(std::string_view decorationId) const;
    /// Whether a decoration has a moment of its own.
    [[nodiscard]] bool acts(std::string_view decorationId) const {
        return rowOf(decorations_, decorationId).acts;
    }
    /// After how many acts a decoration is used up; 0 if it never is.
    [[nodiscard]] int uses(std::string_view decorationId) const {
        return rowOf(decorations_, decorationId).notes.uses;
    }
    /// Whether a decoration that has acted so often never will again.
    [[nodiscard]] bool isUsedUp(std::string_view decorationId, int timesActed) const {
        return uses(decorationId) > 0 && timesActed >= uses(decorationId);
    }

private:
    struct Row {
        std::string id{};
        OfferedIn rules;
        CardMaker make;
        const std::type_info* type;
        bool acts = false;
        CardNotes notes{};
        bool changesTiming = false;
        std::string owner{};
    };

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
