#pragma once

#include "ui/storage/score_entry.h"

#include <QStringList>

namespace jobhunt::ui {

/// The finished games in a folder.
struct ScoreFolder {
    std::vector<ScoreEntry> entries;
    std::multimap<QString, ScoreEntry> beginnings; ///< What hideContinued() took out, by its sequel's file.
    std::vector<ScoreEntry> dailyGames; ///< With those whose score was deleted. The DayFolder adds them.
    QStringList problems; ///< A message for each file that cannot be opened. Such files are left as they are.

    /// A line for each record: a digest of its name, size and time, and then what playing it gave. So each is
    /// played only once.
    static constexpr const char* kCacheName = "index-5.cache";

    /// Plays through the rules each record that the cache lacks. Safe on any thread. Throws Stopped.
    static ScoreFolder read(const QString& folder, const Games& games, const StopToken& stop = {});
    /// Takes out each game that another has gone on from, so that one run has one row. Its file stays.
    void hideContinued();

    /// The ranked entries of one table, best first; of equals, the earlier.
    [[nodiscard]] std::vector<ScoreEntry> table(const Options& options) const;
    /// Assisted, retried and typed games, newest first.
    [[nodiscard]] std::vector<ScoreEntry> unranked() const;
};

} // namespace jobhunt::ui
