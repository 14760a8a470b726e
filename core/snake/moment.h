#pragma once

#include "core/grid.h"
#include "core/snake/effect.h"
#include "core/snake/values/status.h"

#include <chrono>
#include <optional>
#include <span>
#include <vector>

namespace jobhunt::snake {

class Snake;
/// What a card may know. The game counts these, so that a card needs no members of its own.
struct Facts {
    int round = 1;
    int steps = 0;        ///< Made in this game.
    int offers = 0;       ///< Caught in this game, one that is just being caught included.
    int offersToGo = 0;   ///< The fewest until the round ends. It is 0 for the round's last offer alone.
    int mealsEaten = 0;   ///< In this game, one that is just being eaten included.
    int meals = 0;        ///< Since the offer before.
    int turns = 0;        ///< Since the offer before.
    int scams = 0;        ///< Eaten since the offer before.
    int offersMissed = 0; ///< On the ladder: those that have run out since the offer before.
    int stamina = 0;      ///< Rounded up.
    int mealStamina = 0;  ///< What a meal gives.
    int length = 0;
    Direction heading = Direction::Right; ///< In beforeCrash(), the way that she is about to go.
    bool justAte = false;                 ///< This step took her onto food.
    bool justScammed = false;             ///< This step took her onto a scam.
    bool justTurned = false;
    bool hadLastOffer = false; ///< The round's last offer has earned her overtime, which has no second last.
    std::optional<Loss> obstacle{};       ///< In beforeCrash(): what she is about to hit.
    bool besideWall = false;              ///< In onOffer(): the offer lay next to a desk or the border.
    std::chrono::milliseconds offerAge{}; ///< In onOffer(): how long the offer was on the board.
    int offerWorth = 1;     ///< In onOffer(): as how many plain offers it counts, before any card.
    bool encircled = false; ///< In onOffer() on the ladder: the offer lay inside a ring of her body.

    [[nodiscard]] bool hitsWall() const { return obstacle == Loss::Border || obstacle == Loss::Desk; }
};

/// What the game remembers of a card that she wears. It stays with the card when the player moves that.
struct WornCard {
    static constexpr int kSpecies = -1;
    static constexpr int kTwist = -2;

    std::string id;
    int serial = 0; ///< 1 for the first card that she took, and so on. 0 if it is only tried on.
    int count = 0;  ///< See SnakeDecorator::count().
    int timesActed = 0;
    int timesActedThisRound = 0;
    int level = 1; ///< Above 1, it shares one place of her CV with the card just inside it, which has its id.

    bool operator==(const WornCard&) const = default;
};

/// All that the rolls of one moment depend on, so that a replay and a payslip roll the same.
struct Dice {
    std::uint32_t seed;
    int seat;
    int moment;           ///< How many moments this seat has had.
    bool allLost = false; ///< For an offer's price tag, which must not give a roll away.
};

/// What a card is handed when something happens: the facts, and a list on which cards ask for effects. Each
/// card passes `*this`, so that the player can be shown which card acted. The game applies the effects after
/// the whole chain has been asked.
class Happening : public Facts {
public:
    /// `cards` must outlive the moment. Without `dice` the rolls are made up, as in a rehearsal.
    Happening(Occasion occasion, const Facts& facts, std::span<const WornCard> cards = {},
              std::optional<Dice> dice = {})
        : Facts(facts), occasion_(occasion), cards_(cards), dice_(dice) {}

    /// Calls the snake's function for the occasion.
    void handTo(const Snake& snake) const;

    /// How often the card has acted in earlier moments.
    [[nodiscard]] int timesActed(const Snake& card) const { return memoryOf(card).timesActed; }
    [[nodiscard]] int timesActedThisRound(const Snake& card) const {
        return memoryOf(card).timesActedThisRound;
    }
    /// Whether a card further in has asked for a rescue, or to give her stamina.
    [[nodiscard]] bool rescued() const;
    [[nodiscard]] bool fed() const;
    /// Whether that card has paid for this offer so far.
    [[nodiscard]] bool hasPaid(const Snake& card) const;
    /// The product of all that the cards have paid so far.
    [[nodiscard]] Multiplier bonus() const;
    /// Where the card is in her chain: 1 for the innermost. Each level of a card counts.
    [[nodiscard]] static int placeOf(const Snake& card);

    /// True `percent` times in a hundred. Each card and each call rolls apart. Use this in place of rand().
    [[nodiscard]] bool chance(const Snake& card, int percent) const;
    template <std::floating_point Share>
    bool chance(const Snake&, Share) const {
        static_assert(!std::floating_point<Share>,
                      "A chance is a whole percentage: write 25 for one in four.");
        return false;
    }
    /// Changes the card's count() once this moment is over. This does not count as an act.
    void addToCount(const Snake& card, int amount) const { counts_.emplace_back(placeOf(card), amount); }

    /// Asks for any effect, which is made from the `arguments`.
    template <class SomeEffect, class... Arguments>
    void act(const Snake& card, const Arguments&... arguments) const {
        static_assert(std::is_constructible_v<SomeEffect, const Arguments&...>,
                      "An effect needs applyTo(), words() and a constructor for these arguments.");
        ask(card, Request::Own, 0, std::make_shared<const SomeEffect>(arguments...));
    }
    /// An item of the card's own kind appears within so many steps of her head.
    template <class SomeItem>
    void drop(const Snake& card, int reach) const {
        static_assert(std::derived_from<SomeItem, CardItem> && std::default_initializable<SomeItem>,
                      "An item derives from CardItem, and needs label(), applyTo() and words().");
        ask(card, Request::Drop, reach, std::make_shared<const SomeItem>());
    }

    /// In onOffer(): multiplies this offer's points. Throws Error unless `bonus` is positive.
    void pay(const Snake& card, const Multiplier& bonus) const;
    /// In beforeCrash(): she stays where she is, unhurt.
    void rescue(const Snake& card) const { ask(card, Request::Rescue); }
    /// In beforeCrash(): she goes to her left or right instead, if either is free.
    void turnAside(const Snake& card) const { ask(card, Request::TurnAside); }
    /// Gives her stamina, or takes some if `points` are negative.
    void feed(const Snake& card, int points) const { ask(card, Request::Feed, points); }
    /// Shortens her tail, down to her starting length.
    void shed(const Snake& card, int squares) const { ask(card, Request::Shed, squares); }
    /// In afterStep(): she catches the offers within so many rows and columns of her head, without growing.
    void drawIn(const Snake& card, int reach) const { ask(card, Request::DrawIn, reach); }
    /// A new offer appears within so many steps of her head.
    void callOffer(const Snake& card, int reach) const { ask(card, Request::CallOffer, reach); }
    /// The offers on the board get all their time back.
    void renewOffers(const Snake& card) const { ask(card, Request::RenewOffers); }
    /// In afterStep(): she grows by a square, as soon as her tail can stay where it was.
    void grow(const Snake& card) const { ask(card, Request::Grow); }
    /// The offers within so many steps of her head move a square away from it.
    void scare(const Snake& card, int reach) const { ask(card, Request::Scare, reach); }
    /// On the ladder, a scam appears within so many steps of her head.
    void callScam(const Snake& card, int reach) const { ask(card, Request::CallScam, reach); }
    /// In beforeCrash(): she crosses her own body, if that is what she was about to hit.
    void crossHerself(const Snake& card) const { ask(card, Request::CrossHerself); }
    /// In afterStep(): she catches the offers inside a ring of her body, without growing.
    void catchEncircled(const Snake& card) const { ask(card, Request::CatchEncircled); }
    /// The card just inside this one is gone, or loses a level.
    void useUpInside(const Snake& card) const { ask(card, Request::UseUpInside); }

    [[nodiscard]] const std::vector<Act>& acts() const { return acts_; }
    /// For each call of addToCount(), the card's place and the amount.
    [[nodiscard]] const std::vector<std::pair<int, int>>& counts() const { return counts_; }

private:
    [[nodiscard]] WornCard memoryOf(const Snake& card) const;
    void ask(const Snake& card, Request request, int amount = 0, std::shared_ptr<const Effect> effect = {},
             const Multiplier& bonus = {}) const;

    Occasion occasion_;
    std::span<const WornCard> cards_;
    std::optional<Dice> dice_;
    // A card may add to these lists, though it may change nothing else.
    mutable std::vector<Act> acts_;
    mutable std::vector<std::pair<int, int>> counts_;
    mutable std::vector<int> rolls_; ///< The serial of each card that has rolled.
};

/// Cards get it as const, so that none can change the facts that the next card reads.
using Moment = const Happening;

} // namespace jobhunt::snake
