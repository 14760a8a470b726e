#pragma once

#include "core/grid.h"
#include "core/snake/effect.h"
#include "core/snake/status.h"

#include <chrono>
#include <functional>
#include <optional>
#include <vector>

namespace jobhunt::snake {

class Snake;
struct Cv;

/// What a card may know. The game keeps the counts, so that cards need no state. Facts do not change while
/// the cards are asked.
struct Facts {
    int round = 1;
    int steps = 0;       ///< Made in this game.
    int offers = 0;      ///< Caught in this game, one that is just being caught included.
    int offersToGo = 0;  ///< The fewest until the round ends. It is 0 for the round's last offer alone.
    int mealsEaten = 0;  ///< In this game, one that is just being eaten included.
    int meals = 0;       ///< Since the offer before.
    int turns = 0;       ///< Since the offer before.
    int stamina = 0;     ///< Rounded up.
    int mealStamina = 0; ///< What a meal gives.
    int length = 0;
    Direction heading = Direction::Right; ///< In beforeCrash(), the way that she is about to go.
    bool justAte = false;                 ///< This step took her onto food.
    bool justTurned = false;
    bool hadLastOffer = false; ///< The round's last offer has earned her overtime, which has no second last.
    std::optional<Loss> obstacle{};       ///< In beforeCrash(): what she is about to hit.
    bool besideWall = false;              ///< In onOffer(): the offer lay next to a desk or the border.
    std::chrono::milliseconds offerAge{}; ///< In onOffer(): how long the offer was on the board.

    [[nodiscard]] bool hitsWall() const { return obstacle == Loss::Border || obstacle == Loss::Desk; }
};

/// What a card is handed when something happens: the facts, and a list of the effects that cards ask for.
/// Each card names itself, so that the player can be shown which one acted. The game applies the effects
/// afterwards.
class Moment : public Facts {
public:
    /// `cv` has the counts of the cards' earlier acts, and must outlive the moment.
    Moment(Occasion occasion, const Facts& facts, const Cv& cv)
        : Facts(facts), occasion_(occasion), cv_(&cv) {}

    /// Whoever shows the calls hears here of each that enters a link of the chain, and of each return.
    std::function<void(const Snake& link, bool returns)> watcher;

    /// Calls the snake's function for the occasion. Throws Error if a card fails.
    void handTo(const Snake& snake);

    /// In earlier moments. The count stays with the card when it is moved.
    [[nodiscard]] int timesActed(const Snake& card) const;
    [[nodiscard]] int timesActedThisRound(const Snake& card) const;
    /// Whether a card further in has asked for a rescue, or to give her stamina.
    [[nodiscard]] bool rescued() const { return rescued_; }
    [[nodiscard]] bool fed() const { return fed_; }
    /// The product of all that was paid.
    [[nodiscard]] Multiplier bonus() const;
    [[nodiscard]] const std::vector<Act>& acts() const { return acts_; }

    /// Asks for any effect, which is made from the `arguments`. Throws Error if it does not fit the occasion.
    template <class SomeEffect, class... Arguments>
    void act(const Snake& card, const Arguments&... arguments) {
        static_assert(std::is_constructible_v<SomeEffect, const Arguments&...>,
                      "An effect needs applyTo(), words() and a constructor for these arguments.");
        add(card, std::make_shared<const SomeEffect>(arguments...));
    }

    // Short forms of act(), for the effects in cards/effects.cpp.
    /// In onOffer(): multiplies this offer's points. Throws Error unless `bonus` is positive.
    void pay(const Snake& card, const Multiplier& bonus);
    /// In beforeCrash(): she stays where she is, unhurt.
    void rescue(const Snake& card);
    /// In beforeCrash(): she goes to her left or right instead, if either is free.
    void turnAside(const Snake& card);
    /// Gives her stamina, or takes some if `points` are negative.
    void feed(const Snake& card, int points);
    /// Shortens her tail, down to her starting length.
    void shed(const Snake& card, int squares);
    /// In afterStep(): she catches the offers within so many rows and columns of her head, without growing.
    void drawIn(const Snake& card, int reach);
    /// A new offer appears within so many steps of her head.
    void callOffer(const Snake& card, int reach);
    /// The offers on the board get all their time back.
    void renewOffers(const Snake& card);
    /// In afterStep(): she grows by a square, as soon as her tail can stay where it was.
    void grow(const Snake& card);
    /// The offers within so many steps of her head move a square away from it.
    void scare(const Snake& card, int reach);
    /// On the ladder, a scam appears within so many steps of her head.
    void callScam(const Snake& card, int reach);

private:
    void add(const Snake& card, std::shared_ptr<const Effect> effect);

    Occasion occasion_;
    const Cv* cv_;
    std::vector<Act> acts_;
    bool rescued_ = false;
    bool fed_ = false;
};

} // namespace jobhunt::snake
