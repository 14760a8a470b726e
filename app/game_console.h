#pragma once

#include "core/games.h"

#include <nlohmann/json_fwd.hpp>

#include <iosfwd>

namespace jobhunt::app {

using Json = nlohmann::ordered_json;
using SquareLists = std::map<std::string_view, std::vector<Position>>;

/// All that the terminal's shared code knows of one game. Each game's folder has one.
class GameConsole {
public:
    virtual ~GameConsole() = default;

    /// The goal, and what the characters mean.
    [[nodiscard]] virtual std::string goal(const Session& session) const = 0;
    /// Its commands, beyond those of every game.
    [[nodiscard]] virtual std::string commands(const Session& session) const = 0;

    virtual void draw(std::ostream& out, const Session& session) const = 0;
    /// What the last input caused that the board does not show.
    virtual void tellEvents(std::ostream&, const Session&) const {}
    /// The thinking behind the hint, for a game that can tell it.
    [[nodiscard]] virtual std::string reasonForHint(const Session&) const { return {}; }
    /// The command that Enter gives on an empty line of a terminal, if any.
    [[nodiscard]] virtual std::string emptyLine() const { return {}; }
    /// A sentence on the best result of a board, for a game that has boards.
    [[nodiscard]] virtual std::string verdict(const Solution&) const { return {}; }

    /// What `jobhunt cards` prints, for a game that has cards.
    [[nodiscard]] virtual std::string cards(const Games&, [[maybe_unused]] bool json) const { return {}; }

    // Programs are written against these fields: add to them, but change none.
    virtual void addState(Json& json, const Session& session) const = 0;
    /// Adds what the last input caused to the next state's `events`, for a game that has them.
    virtual void addEvents(Json&, const Session&) const {}
    /// The fields that are long lists of squares. As JSON values, they would take most of a state's time.
    [[nodiscard]] virtual SquareLists squareLists(const Session&) const { return {}; }
};

Json jsonOf(Position square);
/// Squares are two characters wide, which makes them about square. An `open` frame can be crossed.
void drawFramed(std::ostream& out, const std::vector<std::string>& rows, bool open = false,
                bool withRulers = false);

} // namespace jobhunt::app
