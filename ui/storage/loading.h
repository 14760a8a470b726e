#pragma once

#include "core/games.h"
#include "ui/storage/files.h"

// Games from people's files. Everything here throws Error, with the file's name and the cause.
namespace jobhunt::ui {

inline constexpr const char* kRecordSuffix = ".jobhunt";
inline constexpr std::size_t kMaxBoardBytes = std::size_t{1} << 20U;

/// A game, played through the rules as far as its record goes.
struct LoadedGame {
    Record record;
    std::unique_ptr<Session> session;

    static LoadedGame of(Record record, const Games& games);

    /// Whether it was dealt or read from a board file, and not from a record.
    [[nodiscard]] bool isNew() const { return record.result.empty(); }
};

/// The UTF-8 text of a file's bytes, which are UTF-8 unless a byte-order mark says otherwise.
std::string decoded(std::string_view bytes);

/// Not yet checked against the rules.
Record loadRecord(const QString& path);
LoadedGame loadGame(const QString& path, const Games& games);

/// A file's text, which may or may not hold a board.
std::string readBoardText(const QString& path);
/// A new game of `options.game` on the board in a file.
LoadedGame loadBoard(const QString& path, const Options& options, const Games& games);

/// A record that the player has opened. It can be retried, so it is no longer ranked.
LoadedGame loadToPlayOn(const QString& path, const Games& games, GameKind expected);

/// Whichever the file holds. A board's game is told by its squares, and takes the rest of `options`.
LoadedGame loadRecordOrBoard(const QString& path, const Games& games, const Options& options);

} // namespace jobhunt::ui
