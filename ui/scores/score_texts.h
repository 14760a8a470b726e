#pragma once

#include "ui/storage/score_entry.h"

namespace jobhunt::ui {

/// An entry's result in a few words.
QString resultOf(const ScoreEntry& entry);

/// Wins, ties and losses of a Gem Hunters table.
QString tallyOf(const std::vector<ScoreEntry>& table);

QString whyUnranked(const Record& record);

struct Standing {
    QString text;
    bool newBest = false;
};
/// `others` is the rest of the entry's table, best first.
Standing standingOf(const ScoreEntry& entry, std::vector<ScoreEntry> others);

} // namespace jobhunt::ui
