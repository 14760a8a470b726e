#pragma once

#include "ui/storage/score_entry.h"

#include <QStringList>

namespace jobhunt::ui {

/// The finished games in a folder.
struct ScoreFolder {
    std::vector<ScoreEntry> entries;
    QStringList problems; ///< A message for each file that cannot be opened. Such files are left as they are.

    /// Every record is played through the rules once. What that gave is kept in an index beside the records,
    /// which may be deleted at any time. Safe on any thread.
    static ScoreFolder read(const QString& folder, const snake::Catalogue& catalogue);

    /// The ranked entries of one table, best first; of equals, the earlier.
    [[nodiscard]] std::vector<ScoreEntry> table(const Options& options) const;
    /// Assisted, retried and typed games, newest first.
    [[nodiscard]] std::vector<ScoreEntry> unranked() const;
};

} // namespace jobhunt::ui
