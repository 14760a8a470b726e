#pragma once

#include "ui/storage/score_folder.h"

namespace jobhunt::ui {

/// How each daily game went, in a small file of its own. The file outlives the game's score, so that what was
/// earned on a day stays earned.
class DayFolder {
public:
    explicit DayFolder(QString path) : path_(std::move(path)) {}

    /// Gives a daily game its file, and passes over any other game. Throws Error.
    void keep(const ScoreEntry& score) const;

    /// Keeps those of `scores.entries` that have no file yet, and lists all in `scores.dailyGames`. Safe on
    /// any thread. Throws Stopped.
    void addTo(ScoreFolder& scores, const StopToken& stop) const;

private:
    /// Without the players' names, and with its file in this folder.
    [[nodiscard]] ScoreEntry dayEntryOf(ScoreEntry score) const;

    QString path_;
};

} // namespace jobhunt::ui
