#pragma once

#include "core/input.h"
#include "core/numbers.h"
#include "core/options.h"
#include "core/outcome.h"
#include "core/quest/signs.h"
#include "core/routes.h"

#include <cstdint>
#include <memory>

namespace jobhunt::quest {

/// Every number of Queen's Quest. The defaults are today's; a record brings its own.
struct Rules {
    int startPoints = 15;
    int wallPrice = 5;
    int queenPoints = 100;

    static const std::vector<NumberField<Rules>>& fields();
};

struct Hero {
    Position at;
    int points = 0;
    int steps = 0;
    std::optional<Position> facedWall{}; ///< The wall that he bumped last, if he has not moved since.

    bool operator==(const Hero&) const = default;
};

enum class Status : std::uint8_t { Playing, Won, Stuck };

constexpr std::string_view wordOf(Status value) {
    switch (value) {
    case Status::Playing: return "playing";
    case Status::Won: return "won";
    case Status::Stuck: return "stuck";
    }
    return {};
}

/// The rules of Queen's Quest. A copy is cheap, which is what undo relies on.
class Game {
public:
    struct Event {
        enum class Kind : std::uint8_t { Moved, Bumped, Revealed, Broke, Collected, Won, GotStuck };
        Kind kind;
        Position at;
        int points = 0; ///< Gained, or spent if negative.
    };

    static constexpr bool kHasRedo = true;

    explicit Game(Board board, Rules rules = {}, Signage signage = {});

    Outcome<Event> apply(const Input& input);

    [[nodiscard]] const Rules& rules() const { return rules_; }
    [[nodiscard]] const Board& board() const { return *board_; }
    /// Without doors for a plain board.
    [[nodiscard]] const Signage& signage() const { return start_->signage; }
    /// For each door: the player's mark, or the truth once the hero has tried it.
    [[nodiscard]] const std::vector<DoorMark>& marks() const { return *marks_; }
    /// Whether a square held a wall at the start.
    [[nodiscard]] bool wasWall(Position square) const { return start_->board.isWall(square); }
    /// Whether the player knows that it did: the wall was in plain view, or the hero has bumped it.
    [[nodiscard]] bool isFoundWalled(Position square) const {
        return wasWall(square) && board()[square] != Tile(Wall{.hidden = true});
    }
    [[nodiscard]] const Hero& hero() const { return hero_; }
    [[nodiscard]] Status status() const { return status_; }
    /// Being stuck is no end: undo goes on from there.
    [[nodiscard]] bool over() const { return status_ == Status::Won; }
    [[nodiscard]] static bool awaitsPerson() { return true; }
    [[nodiscard]] Result result() const;

    /// Where the hero can really walk, hidden walls counted. No way leads over the queen.
    [[nodiscard]] Routes walks() const;

    /// The way to a square as far as the player knows or has marked, so it may run into a hidden wall.
    /// The way to a wall ends by bumping it. Empty where there is none.
    [[nodiscard]] std::vector<Direction> knownWayTo(Position square) const;

private:
    Outcome<Event> move(Direction direction);
    Outcome<Event> breakWall();
    Outcome<Event> mark(Position door, DoorMark mark);
    void note(Position square, DoorMark mark);
    void put(Position square, Tile tile);
    void checkStuck(std::vector<Event>& events);

    struct Start {
        Board board;
        Signage signage;
    };

    Rules rules_;
    std::shared_ptr<const Start> start_;
    std::shared_ptr<const std::vector<DoorMark>> marks_;
    std::shared_ptr<const Board> board_; // Shared by copies, and replaced when a square changes.
    Hero hero_;
    Status status_ = Status::Playing;
};

/// The shortest way to stand beside `target`, and then the move onto or against it. Empty where there is
/// none.
std::vector<Direction> wayInto(const Routes& routes, Size size, Position target);

/// Three for par, two within one wall's price of it, and one for reaching the queen at all.
int starsFor(int points, int par, const Rules& rules);

} // namespace jobhunt::quest
