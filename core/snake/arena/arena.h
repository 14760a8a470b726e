#pragma once

#include "core/input.h"
#include "core/outcome.h"
#include "core/snake/arena/event.h"
#include "core/snake/arena/items.h"
#include "core/snake/arena/player.h"

#include <span>

namespace jobhunt::snake {

/// The engine: a floor with items and any number of snakes on it. It has the stages of a step. A derived
/// class calls them in order, and decides the rounds and the endings. There is no clock: time passes only in
/// steps.
class Arena {
public:
    using Event = snake::Event;
    using Engine = Arena; ///< A session holds any derived class as an Arena.

    struct Setup {
        Rules rules{};
        RuleSet ruleSet = RuleSet::Classic;
        std::uint32_t seed = 0;
        std::string species{};                  ///< Of the first seat.
        std::vector<std::string> decorations{}; ///< The ids that may be offered.
        std::vector<Floor> floors{};            ///< None for the open board.
        std::vector<std::string> cards{};       ///< The ids that the first seat starts in.
    };

    Arena(const Arena&) = delete;
    Arena& operator=(const Arena&) = delete;
    virtual ~Arena() = default;

    /// An input with whatever its record must hold beside it.
    [[nodiscard]] virtual Input completed(const Input& input) const { return input; }
    Outcome<Event> apply(const Input& input);

    [[nodiscard]] const Catalogue& catalogue() const { return catalogue_; }
    [[nodiscard]] const Rules& rules() const { return setup_.rules; }
    [[nodiscard]] std::uint32_t seed() const { return setup_.seed; }
    [[nodiscard]] const Floor& floor() const { return setup_.floors[floorIndex_]; }
    [[nodiscard]] const std::vector<Player>& players() const { return players_; }
    [[nodiscard]] const std::vector<Item>& items() const { return items_.all(); }
    [[nodiscard]] int round() const { return round_; }
    [[nodiscard]] Time elapsed() const { return elapsed_; }
    [[nodiscard]] virtual Time stepTime() const { return rules().stepTimeIn(round_); }
    [[nodiscard]] Status status() const { return status_; }
    [[nodiscard]] bool over() const { return status_ != Status::Playing && status_ != Status::Choosing; }
    /// Whether the game is won, and can go on all the same.
    [[nodiscard]] virtual bool canStayOn() const { return false; }
    [[nodiscard]] virtual Result result() const = 0;
    /// The decorations on offer; empty unless the status is Choosing.
    [[nodiscard]] const std::vector<std::string>& choices() const { return choices_; }
    /// Whether cards can be placed, moved and dropped.
    [[nodiscard]] bool cvIsEditable() const { return rules().cvSize > 0; }

    /// What her cards would be told just now.
    [[nodiscard]] virtual Facts factsOf(const Player& player) const;
    /// Whether an item is an offer that pays if it is taken now.
    [[nodiscard]] virtual bool isCatchable(const Item& item) const { return isOffer(item.kind); }
    [[nodiscard]] virtual bool roundIsDone() const;
    [[nodiscard]] Position squareAhead(const Player& player, Direction way) const {
        return floor().next(player.body().head(), way, player.traits().wraps);
    }
    /// What she would hit if she went this way, other snakes aside.
    [[nodiscard]] std::optional<Loss> obstacleAhead(const Player& player, Direction way) const;
    /// Whether a square is floor with no item and no snake on it.
    [[nodiscard]] bool isFree(Position square) const;
    /// For each square, how many steps some snake will be in the way for.
    [[nodiscard]] Grid<int> bodies() const;

    // For the cards' effects.
    virtual void eat(Player& player, const Item& item);
    void updateItem(const Item& item) { items_.update(item); }
    /// Adds an item at most `reach` steps from her head, due or not. Returns false if it finds no square.
    bool spawnNear(const Player& player, ItemKind kind, int reach);

protected:
    /// With one player, who is not yet on the board. Throws Error if the catalogue lacks an id of the setup.
    Arena(Catalogue catalogue, Setup setup);

    virtual Refusal take(const Input& input);
    virtual Refusal takeStep(const Input& input) = 0;
    virtual Refusal takeChoice(const Input& input) = 0;

    // The stages of a step.
    /// All at once, so that no seat has priority. A snake that crashes stays where she was.
    void moveSnakes(std::span<const Direction> turns);
    void eatItems();
    void passTime();
    virtual void spawnItems();

    // What a derived class may vary in them.
    [[nodiscard]] virtual Supply supplyOf(ItemKind kind) const;
    [[nodiscard]] virtual Catch describeCatch(const Player& player, const Item& offer) const;
    /// Returns the offer's points.
    virtual Score catchOffer(Player& player, const Item& offer);
    virtual void itemExpired(const Item&) {}
    /// How far each square is from the nearest of these heads; 0 where no item may appear.
    [[nodiscard]] virtual Grid<int> stepsToSquares(std::span<const Player> from) const;

    /// Changes her CV as the input says, and so wraps her in the chosen card.
    Refusal decorate(Player& player, const Input& input);
    /// Counts from 1. The last floor serves for any number after it.
    void useFloor(int number);
    void report(Event event) { events_.push_back(std::move(event)); }

    Catalogue catalogue_;
    Setup setup_;
    std::vector<Player> players_;
    Items items_;
    int round_ = 1;
    Status status_ = Status::Playing;
    std::vector<std::string> choices_;

private:
    [[nodiscard]] bool growsAt(Position square) const;
    void findCrashes();
    [[nodiscard]] std::optional<Loss> collisionWithOthers(const Player& player) const;
    [[nodiscard]] std::vector<Position> squaresFor(const Supply& supply, std::span<const Player> from,
                                                   int reach) const;

    /// Hands a moment down her chain, and applies the effects that her cards ask for. Returns what they pay.
    Multiplier triggerCards(Player& player, Occasion occasion, const Facts& facts);
    void triggerCardsBeforeCrashes();
    void triggerCardsAfterStep(Player& player);

    std::size_t floorIndex_ = 0;
    Time elapsed_{};
    std::vector<Event> events_; ///< Of the input that is being applied.
};

} // namespace jobhunt::snake
