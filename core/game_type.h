#pragma once

#include "core/session.h"
#include "core/solution.h"
#include "core/stop.h"

#include <algorithm>
#include <chrono>
#include <functional>
#include <memory>

namespace jobhunt {

/// The search for a hint. It holds all that it needs, so that another thread can run it.
using HintSearch = std::function<std::optional<Input>(const StopToken& stop)>;

/// All that the shared code knows of one kind of game. Each game's folder has one.
class GameType {
public:
    virtual ~GameType() = default;

    /// The options that it reads, by their names in forEachOption().
    [[nodiscard]] virtual std::vector<std::string_view> options() const = 0;
    [[nodiscard]] bool takes(std::string_view option) const {
        return std::ranges::count(options(), option) > 0;
    }
    /// Whether it is dealt from content that can grow. See Options::edition.
    [[nodiscard]] virtual bool hasEditions() const { return false; }
    /// Whether these options name a released edition that a later one has replaced.
    [[nodiscard]] virtual bool isOldEdition(const Options&) const { return false; }
    /// With those at their defaults that its other options leave without a meaning.
    [[nodiscard]] virtual Options tidied(const Options& options) const { return options; }
    /// With what was left open filled in. Throws Error for a value that the game does not have.
    [[nodiscard]] virtual Options completed(const Options& options) const { return options; }

    /// A new game with today's numbers. Throws Error.
    [[nodiscard]] virtual Record deal(const Options& options) const = 0;
    /// The same, on the board in the text of a board file. Throws Error.
    [[nodiscard]] virtual Record onBoard(const Options& options, std::string_view boardFile) const = 0;
    /// See jobhunt::likeness().
    [[nodiscard]] virtual int likeness(std::string_view boardFile) const = 0;

    /// The record's game before its first input. Throws Error.
    [[nodiscard]] virtual std::unique_ptr<Session> start(const Record& record) const = 0;
    [[nodiscard]] virtual HintSearch hintSearch(const Session& session) const = 0;
    [[nodiscard]] virtual std::optional<Input> computerReply(const Session&) const { return std::nullopt; }

    /// Plays a finished game through, and returns what the score tables need of it. One that goes on from
    /// another
    /// finished game has a figure "continues", which is the other's "ending". Throws Error.
    [[nodiscard]] virtual Result standing(const Record& record, const StopToken& stop) const = 0;
    /// For two standings of one table. An equal one is not better.
    [[nodiscard]] virtual bool isBetter(const Result& first, const Result& second) const = 0;

    /// Adds to the options of a day's game what else everyone must have alike.
    [[nodiscard]] virtual Options ofTheDay(const Options& options, std::chrono::sys_days) const {
        return options;
    }

    /// What a share code begins with.
    [[nodiscard]] virtual std::string codeWord(const Options& options) const { return wordFor(options.game); }
    /// Adds to a code's options what its first word says. Throws Error.
    [[nodiscard]] virtual Options withCodeWord(const Options& options, std::string_view) const {
        return options;
    }

protected:
    [[nodiscard]] std::unique_ptr<Session> playedOut(const Record& record, const StopToken& stop,
                                                     const Session::Watcher& watcher = {}) const {
        std::unique_ptr<Session> session = start(record);
        session->playThrough(record, stop, watcher);
        if (!session->over())
            throw Error(Message::tr("the game is not finished"));
        return session;
    }
};

/// A game whose board can be dealt to a file, and solved.
class BoardGameType : public GameType {
public:
    /// The best play from the start of the record's board.
    [[nodiscard]] virtual Solution solve(const Record& record, const StopToken& stop) const = 0;

protected:
    template <class Board>
    static Board boardOf(const Record& record) {
        try {
            return Board::ofRows(record.board);
        } catch (const Error& error) {
            throw error.about("\"board\"");
        }
    }
};

} // namespace jobhunt
