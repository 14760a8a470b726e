#pragma once

#include "ui/game_ui.h"
#include "ui/storage/game_keeper.h"

namespace jobhunt::ui {

/// The name of JobHunt's rules, or of another game.
QString modeOf(const GameUis& uis, const Options& options);
/// The game, and the options that have a score table of their own. A `typed` board has none.
QString summaryOf(const GameUis& uis, const Options& options, bool typed = false);
/// All that tells one saved game from another, in a few lines.
QString descriptionOf(const GameUis& uis, const SavedGame& game);

QString whyUnranked(const Record& record, bool solutionShown);

struct Standing {
    QString text;
    bool newBest = false;
};
/// `others` is the rest of the entry's table, best first.
Standing standingOf(const GameUi& game, const ScoreEntry& entry, std::vector<ScoreEntry> others);

} // namespace jobhunt::ui
