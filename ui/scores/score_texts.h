#pragma once

#include "ui/storage/game_keeper.h"

namespace jobhunt::ui {

/// An entry's result in a few words.
QString resultOf(const ScoreEntry& entry);

/// Wins, ties and losses of a Gem Hunters table.
QString tallyOf(const std::vector<ScoreEntry>& table);

/// How far a game in progress has come.
QString progressOf(const Record& record);
/// All that tells one saved game from another, in a few lines.
QString descriptionOf(const SavedGame& game);

QString whyUnranked(const Record& record);

struct Standing {
    QString text;
    bool newBest = false;
};
/// `others` is the rest of the entry's table, best first.
Standing standingOf(const ScoreEntry& entry, std::vector<ScoreEntry> others);

} // namespace jobhunt::ui
