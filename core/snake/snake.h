#pragma once

#include "core/snake/layer.h"
#include "core/snake/moment.h"

#include <memory>
#include <vector>

namespace jobhunt::snake {

/// A share of the usual amount: 100 is no change.
using Percent = int;

/// What the game may ask of a snake, with or without cards: the Component of the Decorator pattern.
///
/// A Snake only answers questions, and never changes. Her body, stamina and score are in the Player, so a
/// card can wrap her without copying anything.
class Snake {
public:
    Snake() = default;
    Snake(const Snake&) = delete;
    Snake& operator=(const Snake&) = delete;
    virtual ~Snake() = default;

    // Her traits. A card asks the snake inside it, and may change the answer.
    [[nodiscard]] virtual Multiplier multiplier() const = 0;
    [[nodiscard]] virtual int startLength() const = 0;
    /// How fast her stamina falls.
    [[nodiscard]] virtual Percent hunger() const = 0;
    [[nodiscard]] virtual Percent speed() const = 0;
    /// How long job offers stay.
    [[nodiscard]] virtual Percent offerTime() const = 0;
    /// Whether the board wraps round: she leaves it at one border, and comes back at the opposite one. This
    /// has nothing to do with SnakeDecorator::wrapped().
    [[nodiscard]] virtual bool wraps() const = 0;

    // The moments at which a card may act. The classic cards only pass them inward.
    virtual void onOffer(Moment&) const {}
    virtual void onMeal(Moment&) const {}
    virtual void beforeCrash(Moment&) const {}
    virtual void afterStep(Moment&) const {}
    virtual void beforeStarving(Moment&) const {}

    /// One entry for the species, and then one for each card from the inside out.
    [[nodiscard]] virtual std::vector<Layer> layers() const = 0;

    // These are about this one object, so a card does not pass them inward.
    [[nodiscard]] virtual Label label() const = 0;
    /// The snake that this card wraps. Null for a species.
    [[nodiscard]] virtual const Snake* inside() const = 0;
    /// What this object would do to the multiplier `inside`. With this, one card can repeat another.
    [[nodiscard]] virtual Formula formulaFor(const Multiplier& inside) const = 0;
    /// How often the card can act in a game. After that its effects are ignored. 0 means no limit.
    [[nodiscard]] virtual int uses() const { return 0; }
    /// A few words for the player on how soon the card will act.
    [[nodiscard]] virtual std::optional<Message> progress(const Facts&) const { return std::nullopt; }
};

using SnakePointer = std::unique_ptr<const Snake>;

} // namespace jobhunt::snake
