#pragma once

#include "core/snake/layer.h"

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <vector>

namespace jobhunt::snake {

class Snake;

enum class Occasion : std::uint8_t { Offer, Meal, Crash, Step, Starving };

/// What a card may know. The game keeps the counts, so that cards need no state.
struct Facts {
    int offers = 0;     ///< Caught in this game, one that is just being caught included.
    int offersToGo = 0; ///< The fewest until the round ends. It is 0 for the round's last offer alone.
    int steps = 0;      ///< Made in this game.
    int turns = 0;      ///< Since the offer before.
    int meals = 0;      ///< Since the offer before.
    int stamina = 0;    ///< Rounded up.
    int length = 0;
    bool justAte = false; ///< This step took her onto food.
    bool justTurned = false;
    bool besideWall = false;              ///< The offer that is being caught is next to a desk or the border.
    std::chrono::milliseconds offerAge{}; ///< How long the offer that is being caught was on the board.
};

/// Something that a card does.
struct Act {
    enum class Kind : std::uint8_t {
        Pay,
        Rescue,
        Feed,
        Shed,
        DrawIn,
        CallOffer,
        RenewOffers,
        Grow,
        Scare,
        CallScam
    };

    Kind kind;
    int place; ///< The card's, in Snake::layers().
    Label card;
    int amount = 0;
    Multiplier bonus{};
};

/// What a card is handed when something happens: the facts, and the little that it may do. Each card names
/// itself, so that the player can be shown which one acted. The game carries the acts out afterwards.
class Moment : public Facts {
public:
    /// `timesActed` has a count for each of the snake's layers.
    explicit Moment(const Facts& facts, std::vector<int> timesActed = {})
        : Facts(facts), timesActed_(std::move(timesActed)) {}

    /// Calls the snake's function for that occasion.
    void handTo(const Snake& snake, Occasion occasion);

    /// In earlier moments. The count stays with the card when it is moved.
    [[nodiscard]] int timesActed(const Snake& card) const;
    [[nodiscard]] bool rescued() const;
    [[nodiscard]] bool fed() const;
    /// The product of all that was paid.
    [[nodiscard]] Multiplier bonus() const;
    [[nodiscard]] const std::vector<Act>& acts() const { return acts_; }

    /// In onOffer(): multiplies this offer's points. Throws Error unless `bonus` is positive.
    void pay(const Snake& card, const Multiplier& bonus);
    /// In beforeCrash(): she stays where she is, unhurt.
    void rescue(const Snake& card) { add(Act::Kind::Rescue, card); }
    /// Gives her stamina, or takes some if `points` are negative.
    void feed(const Snake& card, int points) { add(Act::Kind::Feed, card, points); }
    /// Shortens her tail, down to her starting length.
    void shed(const Snake& card, int squares) { add(Act::Kind::Shed, card, squares); }
    /// In afterStep(): she catches the offers within so many rows and columns of her head, without growing.
    void drawIn(const Snake& card, int reach) { add(Act::Kind::DrawIn, card, reach); }
    /// A new offer appears within so many steps of her head.
    void callOffer(const Snake& card, int reach) { add(Act::Kind::CallOffer, card, reach); }
    /// The offers on the board get all their time back.
    void renewOffers(const Snake& card) { add(Act::Kind::RenewOffers, card); }
    /// In afterStep(): her tail stays where it was.
    void grow(const Snake& card) { add(Act::Kind::Grow, card); }
    /// The offers within so many steps of her head move a square away from it.
    void scare(const Snake& card, int reach) { add(Act::Kind::Scare, card, reach); }
    /// A scam appears within so many steps of her head.
    void callScam(const Snake& card, int reach) { add(Act::Kind::CallScam, card, reach); }

private:
    void add(Act::Kind kind, const Snake& card, int amount = 0);

    std::vector<int> timesActed_;
    std::vector<Act> acts_;
};

} // namespace jobhunt::snake
