#pragma once

#include "core/snake/layer.h"
#include "core/snake/moment.h"

#include <vector>

namespace jobhunt::snake {

/// A share of the usual amount: 100 is no change.
using Percent = int;

/// What the game may ask of a snake, decorated or not: the Component of the Decorator pattern.
///
/// A snake is her traits alone. Body, stamina and score belong to the Player, so wrapping copies no state.
class Snake {
public:
    Snake() = default;
    Snake(const Snake&) = delete;
    Snake& operator=(const Snake&) = delete;
    virtual ~Snake() = default;

    [[nodiscard]] virtual Label label() const = 0;
    [[nodiscard]] virtual Multiplier multiplier() const = 0;
    [[nodiscard]] virtual int startLength() const = 0;
    /// How fast stamina falls.
    [[nodiscard]] virtual Percent hunger() const = 0;
    [[nodiscard]] virtual Percent speed() const = 0;
    /// How long job offers stay.
    [[nodiscard]] virtual Percent offerTime() const = 0;
    /// Whether she passes through a border and comes back at the opposite one.
    [[nodiscard]] virtual bool wraps() const = 0;

    // The moments at which a card may act. No classic one does.
    virtual void onOffer(Moment&) const {}
    virtual void onMeal(Moment&) const {}
    virtual void beforeCrash(Moment&) const {}
    virtual void afterStep(Moment&) const {}
    virtual void beforeStarving(Moment&) const {}

    /// How near this link is to acting, in a few words, if it can say. Like label(), it is not forwarded.
    [[nodiscard]] virtual std::optional<Message> progress(const Facts&) const { return std::nullopt; }

    /// The species, then each decoration from the inside out.
    [[nodiscard]] virtual std::vector<Layer> layers() const = 0;
    /// The outermost card's result if the snake inside it had the multiplier `other`. With this, one card can
    /// repeat another.
    [[nodiscard]] virtual Multiplier repeatOn(const Multiplier& other) const {
        return layers().back().appliedTo(other);
    }
};

} // namespace jobhunt::snake
