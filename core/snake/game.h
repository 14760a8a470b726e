#pragma once

#include "core/input.h"
#include "core/outcome.h"
#include "core/snake/items.h"
#include "core/snake/itinerary.h"
#include "core/snake/player.h"
#include "core/snake/status.h"

#include <cstdint>
#include <set>

namespace jobhunt::snake {

/// JobHunt's rules. A game knows no clock: time passes only in steps.
class Game {
public:
    struct Event {
        enum class Kind : std::uint8_t {
            Stepped,
            AteOffer,
            AteFood,
            RoundOver,
            Decorated,
            Crashed,
            Starved,
            Won,
            Acted,
            CardFailed, ///< It threw. The step went on without the cards.
            // The ladder's.
            Scammed,
            OutOfOrder, ///< She ran over an offer whose turn it was not.
            StreakEnded,
            Overtime,
            FirstOfItsKind ///< A rare kind of item has appeared for the first time.
        };
        Kind kind;
        Position at;
        Score points{};                   ///< With AteOffer.
        std::optional<Act> act{};         ///< With Acted. A payment comes before its offer.
        std::optional<Message> failure{}; ///< With CardFailed.
        ItemKind item = ItemKind::Offer;  ///< With AteOffer and FirstOfItsKind.
        Multiplier streak{};              ///< With AteOffer.
    };

    struct Setup {
        Rules rules{};
        RuleSet ruleSet = RuleSet::Classic;
        std::uint32_t seed = 0;
        std::string species{};
        std::vector<std::string> decorations{}; ///< The ids that may be offered.
        std::vector<Floor> floors{};            ///< See Itinerary.
        std::vector<std::string> twists{};
    };

    /// A position other than the opening one, for tests and benchmarks.
    struct Layout {
        std::vector<Position> body;
        Direction heading = Direction::Right;
        std::vector<Item> items{};
        int stamina = 100;
        int offers = 0;
        std::vector<std::string> cards{};
    };

    /// Throws Error if the catalogue lacks an id of the setup.
    Game(Catalogue catalogue, Setup setup);
    Game(Catalogue catalogue, Setup setup, const Layout& layout);

    Outcome<Event> apply(const Input& input);

    [[nodiscard]] const Catalogue& catalogue() const { return catalogue_; }
    [[nodiscard]] const Rules& rules() const { return setup_.rules; }
    [[nodiscard]] const Floor& floor() const { return itinerary_.floor(round_); }
    [[nodiscard]] Size size() const { return floor().size(); }
    [[nodiscard]] const std::vector<Player>& players() const { return players_; }
    [[nodiscard]] const std::vector<Item>& items() const { return items_.all(); }
    [[nodiscard]] int round() const { return round_; }
    [[nodiscard]] Time elapsed() const { return elapsed_; }
    [[nodiscard]] Time stepTime() const;
    /// How long a step takes on the player's clock.
    [[nodiscard]] RealTime stepTimeAt(Pace pace) const { return stepTime() / rateOf(pace); }

    // These speak of the first player.
    [[nodiscard]] const Cv& cv() const { return first().cv(); }
    [[nodiscard]] const Snake& snake() const { return first().snake(); }
    [[nodiscard]] const Traits& traits() const { return first().traits(); }
    [[nodiscard]] const Body& body() const { return first().body(); }
    [[nodiscard]] Direction heading() const { return first().heading(); }
    [[nodiscard]] int offers() const { return first().offers(); }
    [[nodiscard]] const Score& score() const { return first().score(); }
    [[nodiscard]] double stamina() const { return first().stamina(); }
    [[nodiscard]] Score offerPoints() const { return traits().multiplier.appliedTo(rules().offerPoints); }

    [[nodiscard]] Status status() const { return status_; }
    [[nodiscard]] std::optional<Loss> loss() const { return loss_; }
    [[nodiscard]] bool over() const { return status_ == Status::Won || status_ == Status::Lost; }
    [[nodiscard]] Result result() const;

    // The ladder's (game_ladder.cpp).
    [[nodiscard]] const Itinerary& itinerary() const { return itinerary_; }
    /// Whether she has finished the last round. Filling a small floor wins the game too, but not the job.
    [[nodiscard]] bool hired() const { return round_ == rules().lastRound && roundIsDone(); }
    /// The one in force; null outside an interview.
    [[nodiscard]] const Twist* twist() const;
    /// Whether the interview's offers have left her short of the salary.
    [[nodiscard]] bool overtime() const;
    /// False for a square that the interview's twist leaves in the dark.
    [[nodiscard]] bool canSee(Position square) const;
    /// An offer's place in the order in which they must be caught, from 1; or 0 if any order will do.
    [[nodiscard]] int turnOf(const Item& item) const;

    /// Whether a card saved her from a crash in the last step.
    [[nodiscard]] bool justRescued() const { return justRescued_; }
    /// The decorations on offer; empty unless the status is Choosing.
    [[nodiscard]] const std::vector<std::string>& choices() const { return choices_; }
    /// Whether cards can be placed, moved and dropped.
    [[nodiscard]] bool hasCv() const { return rules().cvSize > 0; }
    /// The snake as she would be with one more decoration. Her questions throw Error if a card fails.
    [[nodiscard]] SnakePointer preview(std::string_view decorationId) const;

    /// Where her step from `square` leads.
    [[nodiscard]] Position next(Position square, Direction direction) const {
        return floor().next(square, direction, traits().wraps);
    }
    /// Whether her next step would crash, if it went this way.
    [[nodiscard]] bool wouldCrash(Direction direction) const {
        return crashAt(next(body().head(), direction)).has_value();
    }

private:
    using Events = std::vector<Event>;

    [[nodiscard]] const Player& first() const { return players_.front(); }
    [[nodiscard]] std::optional<Loss> crashAt(Position square) const;

    // A step, and its stages in order.
    Events step(Direction wanted);
    bool move(Player& player, Direction wanted, Events& events);
    void eat(Player& player, const Item& item, Events& events);
    void catchOffer(Player& player, const Item& item, Events& events);
    void passTime(Events& events);
    bool judge(const Player& player, Events& events);
    void placeItems(Events& events);
    [[nodiscard]] bool roundIsDone() const { return offers() >= rules().offersPerRound && !overtime(); }
    void endRound(Events& events);
    void beginRound();

    void lose(Loss loss);
    [[nodiscard]] Items::Situation situation() const;
    [[nodiscard]] Grid<int> stepsToSquares() const;

    // The cards' part in a step (game_cards.cpp). Under the classic rules none of them ever acts.
    /// Hands a moment down the chain, and carries out what the cards ask for. Returns it with their acts.
    Moment happen(Occasion occasion, Moment now, Player& player, Events& events);
    [[nodiscard]] Moment moment(const Player& player) const;
    /// An offer's moment with the acts that her cards would ask for.
    [[nodiscard]] static Moment tried(Moment now, const Player& player);
    /// False if it came to nothing.
    bool carryOut(const Act& act, Player& player, Events& events);
    bool drawIn(int reach, Player& player, Events& events);
    bool scare(int reach, const Player& player);
    [[nodiscard]] std::vector<std::string> dealHand() const;
    Outcome<Event> changeCv(const Input& input);
    [[nodiscard]] Refusal refusalOf(const Input& cvInput) const;

    Catalogue catalogue_;
    Setup setup_;
    Itinerary itinerary_;
    std::vector<Player> players_;
    Items items_;
    std::set<ItemKind> kindsSeen_{ItemKind::Offer, ItemKind::Food};
    int round_ = 1;
    Time elapsed_{};
    Status status_ = Status::Playing;
    std::optional<Loss> loss_;
    bool justRescued_ = false;
    std::vector<std::string> choices_;
};

} // namespace jobhunt::snake
