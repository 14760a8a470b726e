#pragma once

#include "core/games.h"
#include "ui/storage/files.h"

// Games from people's files. Everything here throws Error, with the file's name and the cause.
namespace jobhunt::ui {

inline constexpr const char* kRecordSuffix = ".jobhunt";

/// The game in a record file, played through the rules and checked.
struct LoadedGame {
    Record record;
    std::unique_ptr<Session> session;
};
LoadedGame loadGame(const QString& path, const Games& games);

/// A game to play, and what the player should know about how its file was read.
struct Opening {
    Record record;
    std::vector<Message> notes{};
};

/// A new game of `options.game` on the board in a file.
Opening loadBoard(const QString& path, const Options& options, const Games& games);

/// A record that the player has opened. It can be retried, so it is no longer ranked.
Record loadToPlayOn(const QString& path, const Games& games, GameKind expected);

/// Whichever the file holds. A board's game is told by its squares, and takes the rest of `options`.
Opening loadRecordOrBoard(const QString& path, const Games& games, Options options);

} // namespace jobhunt::ui
