#pragma once

#include "core/message.h"
#include "core/snake/layer.h"

#include <array>
#include <chrono>
#include <cstdint>
#include <memory>

namespace jobhunt::snake {

class Arena;
class Player;

/// When a card may act: one for each of the functions onOffer() to beforeStarving() of a Snake.
enum class Occasion : std::uint8_t { Offer, Meal, Crash, Step, Starving };
inline constexpr std::array kOccasions{Occasion::Offer, Occasion::Meal, Occasion::Crash, Occasion::Step,
                                       Occasion::Starving};

constexpr std::string_view wordOf(Occasion occasion) {
    return std::array{"onOffer", "onMeal", "beforeCrash", "afterStep", "beforeStarving"}.at(
        static_cast<std::size_t>(occasion));
}

/// One kind of thing that a card can do, with its rule and its words.
class Effect {
public:
    virtual ~Effect() = default;

    /// Returns false if nothing changed, as with food at full stamina. Then the card has not acted.
    virtual bool applyTo(Player& player, Arena& arena) const = 0;
    /// What the player is told, with the card's name in it.
    [[nodiscard]] virtual Message words(const std::string& card) const = 0;
    /// Whether a card may ask for the effect on this occasion.
    [[nodiscard]] virtual bool fits(Occasion) const { return true; }
    /// How much the autopilot values the effect, from about -1 for a great harm to 1 for a great help.
    [[nodiscard]] virtual double worth() const { return 0.25; }
};

/// A kind of item that a card drops on the board. It is an effect that waits there until a snake eats it.
class CardItem : public Effect {
public:
    /// The item is drawn as a badge with this label, and words() gets its name.
    [[nodiscard]] virtual Label label() const = 0;
    [[nodiscard]] virtual std::chrono::milliseconds lifetime() const { return std::chrono::seconds(8); }
};

/// The program's own effects, which a card asks for by name. `Own` stands for an effect that the card brings.
enum class Request : std::uint8_t {
    Own,
    Pay,
    Rescue,
    TurnAside,
    Feed,
    Shed,
    DrawIn,
    CallOffer,
    RenewOffers,
    Grow,
    Scare,
    CallScam,
    Drop,
    CrossHerself,
    CatchEncircled,
    UseUpInside
};

/// An effect, and the card that asked for it.
struct Act {
    Label card;
    int layer = 0;  ///< The card's index in Snake::layers() when it asked.
    int serial = 0; ///< See WornCard::serial.
    Occasion occasion = Occasion::Offer;
    Request request = Request::Own;
    int amount = 0;                         ///< The request's stamina, squares or reach.
    Multiplier bonus{};                     ///< What a payment multiplies the offer by.
    std::shared_ptr<const Effect> effect{}; ///< For a request, the game fills it in after the moment.
};

} // namespace jobhunt::snake
