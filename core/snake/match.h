#pragma once

#include "core/input.h"
#include "core/outcome.h"
#include "core/snake/items.h"
#include "core/snake/player.h"
#include "core/snake/status.h"

#include <cstdint>

namespace jobhunt::snake {

/// The rivals rules: two to four snakes on one board, who all step at once. Seats count from 0.
class Match {
public:
    struct Seat {
        Driver driver;
        Player player;
        bool out = false;
        Time backIn{};                        ///< While she is out.
        std::optional<Floor::Opening> mark{}; ///< Where she will come back; none while there is no room.
    };

    struct Event {
        enum class Kind : std::uint8_t {
            Stepped,
            AteOffer,
            AteFood,
            Acted,
            CardFailed,
            WentOut,
            CameBack,
            RoundOver,
            Drafted,
            RoundBegan
        };
        Kind kind;
        int seat = 0;
        Position at{};
        Score points{};                   ///< With AteOffer.
        std::optional<Act> act{};         ///< With Acted.
        std::optional<Message> failure{}; ///< With CardFailed.
        std::optional<Loss> loss{};       ///< With WentOut.
        std::string card{};               ///< The id of one that was lost with WentOut, or Drafted.
    };

    struct Setup {
        Rules rules{};
        std::uint32_t seed = 0;
        std::vector<Rival> seats{}; ///< All of them, each with her species.
        std::vector<std::string> decorations{};
        std::vector<Floor> floors{}; ///< One for each round. The last serves for any after it.
    };

    /// A snake somewhere other than at her start, for tests.
    struct Pose {
        Floor::Opening place;
        int stamina = 100;
        int offers = 0;
        std::vector<std::string> cards{};
    };

    /// Throws Error for an unknown id, or a floor without room for all.
    Match(Catalogue catalogue, Setup setup);
    Match(Catalogue catalogue, Setup setup, const std::vector<Pose>& poses, std::vector<Item> items);

    /// A step with the people's moves, with the computers' added. Any other input stays as it is.
    [[nodiscard]] Input completed(const Input& input) const;
    /// A step must have been completed.
    Outcome<Event> apply(const Input& input);

    [[nodiscard]] const Catalogue& catalogue() const { return catalogue_; }
    [[nodiscard]] const Rules& rules() const { return setup_.rules; }
    [[nodiscard]] std::uint32_t seed() const { return setup_.seed; }
    [[nodiscard]] const Floor& floor() const {
        return setup_.floors[std::min<std::size_t>(round_, setup_.floors.size()) - 1];
    }
    [[nodiscard]] const std::vector<Seat>& seats() const { return seats_; }
    [[nodiscard]] int seatCount() const { return static_cast<int>(seats_.size()); }
    [[nodiscard]] int people() const;
    [[nodiscard]] const std::vector<Item>& items() const { return items_.all(); }
    [[nodiscard]] int round() const { return round_; }
    [[nodiscard]] int stepsMade() const { return steps_; }
    [[nodiscard]] Time elapsed() const { return elapsed_; }
    [[nodiscard]] Time stepTime() const { return rules().stepTimeIn(round_); }
    /// For each square, how many steps some snake will be in the way for.
    [[nodiscard]] Grid<int> bodies() const;
    /// Whether a step straight on would crash, wherever the others go.
    [[nodiscard]] bool isBlockedAhead(int seat) const;

    [[nodiscard]] Status status() const { return status_; }
    [[nodiscard]] bool over() const { return status_ == Status::Finished; }
    /// The seats with the highest score.
    [[nodiscard]] std::vector<int> leaders() const;
    [[nodiscard]] Result result() const;

    /// What is left of the hand; empty unless the status is Choosing.
    [[nodiscard]] const std::vector<std::string>& choices() const { return choices_; }
    [[nodiscard]] std::optional<int> chooser() const {
        return toChoose_.empty() ? std::nullopt : std::optional(toChoose_.front());
    }

private:
    using Events = std::vector<Event>;

    // A step, and its stages in order.
    Events step(const std::vector<Input::Action>& moves);
    void moveAll(const std::vector<Input::Action>& moves, Events& events);
    void eat(int seat, Events& events);
    void passTime(Events& events);
    void bringBack(Events& events);
    void placeItems();

    /// Hands a moment to her cards, and returns what they pay.
    Multiplier happen(Occasion occasion, Moment now, int seat, Events& events);
    void takeOut(int seat, Loss loss, Position at, Events& events);
    /// The squares of snakes, and of the places that are marked for all but one seat.
    [[nodiscard]] Grid<bool> taken(int butFor) const;
    /// Where the others' heads are, or are marked to be.
    [[nodiscard]] std::vector<Position> headsBut(int seat) const;

    // Between the rounds (match_rounds.cpp).
    void takePlaces();
    void beginRound();
    void endRound(Events& events);
    Outcome<Event> draft(const Input& input);

    Catalogue catalogue_;
    Setup setup_;
    std::vector<Seat> seats_;
    Items items_;
    int round_ = 1;
    int steps_ = 0;
    Time elapsed_{};
    Status status_ = Status::Playing;
    std::vector<std::string> choices_;
    std::vector<int> toChoose_;
};

} // namespace jobhunt::snake
