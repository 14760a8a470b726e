#pragma once

#include "core/game_type.h"
#include "core/snake/catalogue.h"

// The front door of the core, for any kind of game. What takes a stop token throws Stopped when asked.
namespace jobhunt {

/// The one list of the games.
class Games {
public:
    explicit Games(const snake::Catalogue& catalogue);
    /// With the catalogue that the program ships with.
    static Games standard() { return Games(snake::Catalogue::standard()); }

    const GameType& operator[](GameKind game) const { return *types_.at(game); }
    [[nodiscard]] const snake::Catalogue& catalogue() const { return catalogue_; }

private:
    snake::Catalogue catalogue_;
    std::map<GameKind, std::shared_ptr<const GameType>> types_;
};

/// For what depends on no catalogue.
const GameType& typeOf(GameKind game);
/// Null for a game that cannot be solved.
const BoardGameType* boardTypeOf(GameKind game);

/// The record of a game about to start, with today's numbers and a dealt board. Throws Error.
Record newRecord(const Options& options, const Games& games);

/// The same, on the board of a board file. Throws Error.
Record newRecordOnBoard(const Options& options, std::string_view boardFile,
                        const Games& games = Games::standard());

/// Which game a board file is meant for.
GameKind gameOfBoard(std::string_view boardFile);

/// A new game of whichever kind the board is, with the rest of `options`. Throws Error.
Record newRecordOnAnyBoard(Options options, std::string_view boardFile, const Games& games);

/// The record's game before its first input. Throws Error.
std::unique_ptr<Session> startSession(const Record& record, const Games& games);

/// The record's game after its last input. Throws Error if an input is illegal or the result differs.
/// A record that was never written, such as a new one, has no result to check.
std::unique_ptr<Session> resumeSession(const Record& record, const Games& games, const StopToken& stop = {});

/// The input to give next, or none if there is no good one. To take the hint, play Input::Action::Hint.
std::optional<Input> hintFor(const Session& session);

/// The move that a computer opponent is due to make, if any.
std::optional<Input> computerReply(const Session& session);

/// The best play on a record's board, from its start.
Solution solveBoard(const Record& record, const StopToken& stop = {});

/// The record's game with other inputs in place of its own, such as a solution's.
Record withInputs(const Record& record, const std::vector<Input>& inputs);

} // namespace jobhunt
