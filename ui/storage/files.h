#pragma once

#include "core/games.h"

#include <QString>

// Reading and writing files, for the window and the console alike. Everything here throws Error, with the
// file's name and the cause.
namespace jobhunt::ui {

inline constexpr const char* kRecordSuffix = ".jobhunt";

std::string readFile(const QString& path, std::size_t limit);

/// Replaces the file whole, or leaves it as it was. Once this returns, the bytes outlive a power cut.
void writeFile(const QString& path, std::string_view bytes);

/// Fails as writeFile() would for want of a folder or of permission, but changes nothing.
void checkWritable(const QString& path);

/// The game in a record file, played through the rules and checked.
struct LoadedGame {
    Record record;
    std::unique_ptr<Session> session;
};
LoadedGame loadGame(const QString& path, const snake::Catalogue& catalogue);

/// A new game of `options.game` on the board in a file.
Record loadBoard(const QString& path, const Options& options);

/// A record that the player has opened. It can be retried, so it is no longer ranked.
Record loadToPlayOn(const QString& path, const snake::Catalogue& catalogue, GameKind expected);

/// Whichever the file holds. A board's game is told by its squares, and takes the rest of `options`.
Record loadRecordOrBoard(const QString& path, const snake::Catalogue& catalogue, Options options);

} // namespace jobhunt::ui
