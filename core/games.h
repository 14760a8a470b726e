#pragma once

#include "core/session.h"
#include "core/snake/catalogue.h"
#include "core/solution.h"
#include "core/stop.h"

#include <functional>
#include <memory>

// The one place in the core that knows all three games. What takes a stop token throws Stopped when asked.
namespace jobhunt {

/// The record of a game about to start, with today's numbers and a dealt board. Throws Error.
Record newRecord(const Options& options, const snake::Catalogue& catalogue);

/// The same, on the board of a board file. Throws Error.
Record newRecordOnBoard(const Options& options, std::string_view boardFile);

/// Whether a board file is meant for Quest or for Gem Hunters.
GameKind gameOfBoard(std::string_view boardFile);

/// Which reading was taken, wherever a board file has two. Throws Error if it has none.
std::vector<Message> notesOnBoard(GameKind game, std::string_view boardFile);

/// The record's game before its first input. Throws Error.
std::unique_ptr<Session> startSession(const Record& record, const snake::Catalogue& catalogue);

/// The record's game after its last input. Throws Error if an input is illegal or the result differs.
/// A record that was never written, such as a new one, has no result to check.
std::unique_ptr<Session> resumeSession(const Record& record, const snake::Catalogue& catalogue,
                                       const std::stop_token& stop = {});

/// The input to give next, or none if there is no good one. To take the hint, play Input::Action::Hint.
std::optional<Input> hintFor(const Session& session);

/// The search for a turn-based game's hint, on a copy of the game, so that another thread can run it.
using HintSearch = std::function<std::optional<Input>(const std::stop_token& stop)>;
HintSearch hintSearch(const Session& session);

/// The move that a computer opponent is due to make, if any.
std::optional<Input> computerReply(const Session& session);

/// The best play on the board of a Quest or Gem Hunters record, from its start.
Solution solveBoard(const Record& record, const std::stop_token& stop = {});

/// The record's game with other inputs in place of its own, such as a solution's.
Record withInputs(const Record& record, const std::vector<Input>& inputs);

} // namespace jobhunt
