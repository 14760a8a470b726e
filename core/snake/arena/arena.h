#pragma once

#include "core/snake/arena/event.h"
#include "core/snake/arena/items.h"
#include "core/snake/arena/player.h"

#include <span>

namespace jobhunt::snake {

/// A floor with items and snakes on it, and the stages of a step. A Game has one: it calls the stages in
/// order, and decides the rounds and the endings. There is no clock here: time passes only in steps.
///
/// The public functions are safe for a card's effect to call. Only the Game can reach the others.
class Arena {
public:
    /// What happens when a snake eats an item, for a game in which that is more than eatAsUsual().
    using Eating = std::function<void(Player&, const Item&)>;

    /// Without floors, it has the open board of the rules' size.
    Arena(Catalogue catalogue, const Rules& rules, std::uint32_t seed, std::vector<Floor> floors,
          Eating eating);
    Arena(const Arena&) = delete;
    Arena& operator=(const Arena&) = delete;

    [[nodiscard]] const Catalogue& catalogue() const { return catalogue_; }
    [[nodiscard]] const Rules& rules() const { return rules_; }
    [[nodiscard]] std::uint32_t seed() const { return seed_; }
    [[nodiscard]] const std::vector<Floor>& floors() const { return floors_; }
    [[nodiscard]] const Floor& floor() const { return floors_[floorIndex_]; }
    [[nodiscard]] const std::vector<Player>& players() const { return players_; }
    [[nodiscard]] const std::vector<Item>& items() const { return items_.all(); }
    [[nodiscard]] int round() const { return round_; }
    [[nodiscard]] bool roundIsDone() const;
    [[nodiscard]] Time elapsed() const { return elapsed_; }
    [[nodiscard]] Time stepTime() const {
        return rules_.stepTimeIn(round_) * 100 / ofTheOnlySnake(&Traits::speed);
    }

    /// What her cards would be told just now.
    [[nodiscard]] Facts factsOf(const Player& player) const;
    /// All that an offer's points would depend on, if she caught it with the facts of just now.
    [[nodiscard]] Catch catchOf(const Player& player, const Item& offer) const;
    /// See Items::turnOf().
    [[nodiscard]] int turnOf(const Item& item) const { return items_.turnOf(item); }
    /// Whether an item is an offer that pays if it is taken now.
    [[nodiscard]] bool isCatchable(const Item& item) const { return isOffer(item.kind) && turnOf(item) <= 1; }
    [[nodiscard]] Position squareAhead(const Player& player, Direction way) const {
        return floor().next(player.body().head(), way, player.traits().wraps);
    }
    /// What she would hit if she went this way. Other snakes do not count.
    [[nodiscard]] std::optional<Loss> obstacleAhead(const Player& player, Direction way) const;
    /// Whether a square is floor with no item and no snake on it.
    [[nodiscard]] bool isFree(Position square) const;
    /// For each square, how many steps some snake will be in the way for.
    [[nodiscard]] Grid<int> bodies() const;

    // For the cards' effects. Each returns false if it changed nothing.
    /// She eats an item wherever it lies, unless the round is done.
    bool eat(Player& player, const Item& item);
    /// She goes one more square straight on, at once, if nothing is in the way. She eats what is there.
    bool dash(Player& player);
    /// Gives an item of the board another time, or moves it to a free square.
    bool updateItem(const Item& item);
    /// Adds an item at most `reach` steps from her head, whether or not one is due.
    bool spawnNear(const Player& player, ItemKind kind, int reach);
    bool spawnNear(const Player& player, const std::shared_ptr<const CardItem>& item, int reach);

protected:
    // The stages of a step.
    /// All snakes move at once, each by its own turn. A snake that crashes stays where she was.
    void moveSnakes(std::span<const Direction> turns);
    void eatItems();
    /// Returns the items whose time has run out.
    std::vector<Item> passTime();
    /// Gives every card its turn after the step.
    void letCardsAct();
    void spawnItems();

    // The parts of eating.
    void eatAsUsual(Player& player, const Item& item);
    /// Counts the offer, and returns all that its points depend on.
    Catch countCatch(Player& player, const Item& offer);
    /// Takes the offer off the board, and returns its points.
    Score payFor(Player& player, const Item& offer, Catch caught);

    // Setting up, and between the rounds.
    void addPlayer(const Cv& cv) {
        players_.emplace_back(static_cast<int>(players_.size()), catalogue_, cv, rules_);
    }
    [[nodiscard]] Player& player(int seat) { return players_[seat]; }
    void place(int seat, const Floor::Opening& opening) { players_[seat].enter(floor(), opening); }
    void takeOut(int seat) { players_[seat].out_ = true; }
    void wrap(int seat, const std::string& cardId);
    /// See Player::wear().
    void wear(int seat, const Cv& cv) { players_[seat].wear(cv); }
    void startRound(int round);
    /// The round goes on until one more offer is caught.
    void extendRound() { ++offersInRound_; }
    /// Counts from 1. The last floor serves for any number after it.
    void useFloor(int number) { floorIndex_ = std::min<std::size_t>(number, floors_.size()) - 1; }
    [[nodiscard]] Items& stock() { return items_; }
    /// No item appears on these squares.
    void reserve(std::vector<Position> squares) { reserved_ = std::move(squares); }

    void report(Event event) { events_.push_back(std::move(event)); }
    std::vector<Event> takeEvents() { return std::exchange(events_, {}); }

private:
    /// A snake's speed and the offers' time count only if she is alone, since all snakes share one clock.
    [[nodiscard]] Percent ofTheOnlySnake(Percent Traits::* trait) const {
        return players_.size() == 1 ? players_.front().traits().*trait : 100;
    }
    void advance(Player& player);
    void eatUnderHead(Player& player);
    [[nodiscard]] bool growsAt(Position square) const;
    void findCrashes();
    [[nodiscard]] std::optional<Loss> collisionWithOthers(const Player& player) const;

    // In arena_squares.cpp.
    bool spawn(Item item, std::span<const Player> near, int reach);
    [[nodiscard]] Grid<int> stepsToSquares(std::span<const Player> from) const;

    // In arena_cards.cpp.
    /// Hands a moment down her chain, and applies the effects that her cards ask for. Returns what they pay.
    Multiplier triggerCards(Player& player, Occasion occasion, const Facts& facts);
    void triggerCardsBeforeCrashes();
    void apply(Player& player, const Act& act);

    Catalogue catalogue_;
    Rules rules_;
    std::uint32_t seed_;
    std::vector<Floor> floors_;
    std::size_t floorIndex_ = 0;
    Eating eating_;
    std::vector<Player> players_;
    Items items_;
    std::vector<Position> reserved_;
    int round_ = 1;
    int offersInRound_;
    Time elapsed_{};
    int effectsRunning_ = 0;    ///< An effect can lead to another, as when it eats an item.
    std::vector<Event> events_; ///< What has happened since takeEvents().
};

} // namespace jobhunt::snake
