#pragma once

#include "core/message.h"
#include "core/snake/layer.h"

#include <cstdint>
#include <memory>

namespace jobhunt::snake {

class Arena;
class Player;

/// When a card may act: one for each of the functions onOffer() to beforeStarving() of a Snake.
enum class Occasion : std::uint8_t { Offer, Meal, Crash, Step, Starving };

/// One kind of thing that a card can do, with its rule and its words.
class Effect {
public:
    virtual ~Effect() = default;

    /// Returns false if the effect changed nothing, such as food at full stamina. The card has then not
    /// acted.
    virtual bool applyTo(Player& player, Arena& arena) const = 0;
    /// What the player is told, with the card's name in it.
    [[nodiscard]] virtual Message words(const std::string& card) const = 0;
    /// Whether a card may ask for the effect on this occasion.
    [[nodiscard]] virtual bool fits(Occasion) const { return true; }
    /// How much the autopilot values the effect, from about -1 for a great harm to 1 for a great help.
    [[nodiscard]] virtual double worth() const { return 0.25; }
};

/// An effect, and the card that asked for it.
struct Act {
    int layer; ///< The card's index in Snake::layers().
    Label card;
    std::shared_ptr<const Effect> effect;
    Multiplier bonus{}; ///< What a payment multiplies the offer by.
    Occasion occasion = Occasion::Offer;
};

} // namespace jobhunt::snake
