#pragma once

#include "core/input.h"
#include "core/outcome.h"
#include "core/snake/arena/arena.h"

namespace jobhunt::snake {

/// What a game starts from. `Numbers` is Rules, or a mode's own rules.
template <class Numbers>
struct SetupWith {
    Numbers rules{};
    RuleSet ruleSet = RuleSet::Classic;
    std::uint32_t seed = 0;
    std::string species{};                  ///< Of the first seat.
    std::vector<std::string> decorations{}; ///< The ids of the cards that may be offered.
    std::vector<Floor> floors{};            ///< None for the open board.
    std::vector<std::string> cards{};       ///< The ids of the cards that the first seat starts in.
    int version = kRulesVersion;
};

/// A game of JobHunt in any mode, as the window, the console and the bots see it. It has an Arena. Each mode
/// derives from it, and has its own step.
class Game {
public:
    using Event = snake::Event;
    using Engine = Game; ///< A session holds every mode as a Game.

    virtual ~Game() = default;

    /// An input with whatever its record must hold beside it.
    [[nodiscard]] virtual Input completed(const Input& input) const { return input; }
    Outcome<Event> apply(const Input& input);

    [[nodiscard]] Status status() const { return status_; }
    [[nodiscard]] bool over() const { return status_ != Status::Playing && status_ != Status::Choosing; }
    [[nodiscard]] std::optional<Loss> loss() const { return loss_; }
    /// Whether the game is won, and can go on all the same.
    [[nodiscard]] virtual bool canStayOn() const { return false; }
    [[nodiscard]] virtual Result result() const;
    /// The cards on offer. Empty unless the status is Choosing.
    [[nodiscard]] const std::vector<std::string>& choices() const { return choices_; }
    /// How many cards her CV holds, where the player can place, move and drop them. Otherwise 0.
    [[nodiscard]] virtual int places() const { return 0; }
    [[nodiscard]] bool cvIsEditable() const { return places() > 0; }
    [[nodiscard]] bool hasRoomFor(const Cv& cv, const std::string& id) const {
        return !cvIsEditable() || cv.placesTaken() < places() || cv.placeRaisedBy(id) > 0;
    }

    [[nodiscard]] const Arena& arena() const { return arena_; }
    [[nodiscard]] const Catalogue& catalogue() const { return arena_.catalogue(); }
    [[nodiscard]] virtual const Rules& rules() const { return arena_.rules(); }
    [[nodiscard]] std::uint32_t seed() const { return arena_.seed(); }
    [[nodiscard]] const Floor& floor() const { return arena_.floor(); }
    [[nodiscard]] Size size() const { return floor().size(); }
    [[nodiscard]] const std::vector<Player>& players() const { return arena_.players(); }
    [[nodiscard]] const std::vector<Item>& items() const { return arena_.items(); }
    [[nodiscard]] int round() const { return arena_.round(); }
    [[nodiscard]] Time elapsed() const { return arena_.elapsed(); }
    [[nodiscard]] Time stepTime() const { return arena_.stepTime(); }

    // These are about the first seat, which is the only one in a game of one snake.
    [[nodiscard]] const Player& player() const { return players().front(); }
    [[nodiscard]] const Cv& cv() const { return player().cv(); }
    [[nodiscard]] const Snake& snake() const { return player().snake(); }
    [[nodiscard]] const Traits& traits() const { return player().traits(); }
    [[nodiscard]] const Body& body() const { return player().body(); }
    [[nodiscard]] Direction heading() const { return player().heading(); }
    [[nodiscard]] int offers() const { return player().offers(); }
    [[nodiscard]] const Score& score() const { return player().score(); }
    [[nodiscard]] double stamina() const { return player().stamina(); }
    [[nodiscard]] virtual Facts facts() const { return arena_.factsOf(player()); }
    /// What an offer pays if a snake reaches it with her next step, without a turn, and loses every roll.
    [[nodiscard]] Quote quote(const Player& player, const Item& offer) const;
    /// Where her step from `square` leads.
    [[nodiscard]] Position next(Position square, Direction direction) const {
        return floor().next(square, direction, traits().wraps);
    }
    [[nodiscard]] bool wouldCrash(Direction direction) const {
        return arena_.obstacleAhead(player(), direction).has_value();
    }
    /// Whether a card saved her from a crash in the last step.
    [[nodiscard]] bool justRescued() const { return player().isHalted(); }

protected:
    /// The arena as its owner sees it. A card's effect gets a plain Arena, and so cannot call these.
    struct OwnArena : Arena {
        using Arena::addPlayer, Arena::player, Arena::place, Arena::takeOut, Arena::wrap, Arena::wear,
            Arena::startRound, Arena::extendRound, Arena::useFloor, Arena::stock, Arena::reserve,
            Arena::report, Arena::takeEvents;
        using Arena::Arena;
        using Arena::moveSnakes, Arena::eatItems, Arena::passTime, Arena::letCardsAct, Arena::spawnItems,
            Arena::eatAsUsual, Arena::countCatch, Arena::payFor;
    };

    /// With one player, who is not yet on the board. Throws Error if the catalogue lacks an id of the setup.
    template <class Numbers>
    Game(Catalogue catalogue, const SetupWith<Numbers>& setup, int places = 0, Arena::Eating eating = {})
        : arena_(std::move(catalogue), setup.rules, setup.seed, setup.floors, std::move(eating)),
          deck_(setup.decorations), version_(setup.version) {
        arena_.addPlayer(Cv::of(setup.species, setup.cards, places));
        for (const std::string& id : deck_) // An unknown id is refused now, not in the round that offers it.
            static_cast<void>(arena_.catalogue().rowOf(id));
    }

    virtual Refusal take(const Input& input); ///< Checks an input, and hands it to step() or takeChoice().
    /// One turn for each snake.
    virtual void step(std::span<const Direction> turns) = 0;
    virtual Refusal takeChoice(const Input& input) = 0;
    /// The catch with what this mode adds to it, such as a streak. It is the round's offer number `count`.
    [[nodiscard]] virtual Catch withTerms(Catch caught, const Item& /*offer*/, int /*count*/) const {
        return caught;
    }
    /// Why a player cannot change her CV as the input says.
    [[nodiscard]] Refusal checkChoice(const Player& player, const Input& input) const;

    // For the modes with one snake.
    /// Lays her at the start of a floor, and clears its items. Throws Error if any floor has no room for her.
    void enterFloor(int number);
    [[nodiscard]] bool fillsTheFloor() const { return body().length() >= floor().room(); }
    void win();
    void lose(Loss loss);
    void askForCard(std::vector<std::string> hand);
    void startNextRound();

    OwnArena arena_;
    std::vector<std::string> deck_; ///< The ids of the cards that may be offered.
    int version_;                   ///< Of the rules that the record was played under.
    Status status_ = Status::Playing;
    std::vector<std::string> choices_;

private:
    std::optional<Loss> loss_;
};

} // namespace jobhunt::snake
