#include "ui/storage/score_entry.h"

#include "core/gems/game.h"
#include "core/quest/game.h"
#include "core/snake/game.h"

namespace jobhunt::ui {

ScoreEntry ScoreEntry::of(const QString& file, const Record& record, const Session& session) {
    ScoreEntry entry{file, record.options, record.ranked(), QString::fromStdString(record.player),
                     QString::fromStdString(record.date)};
    if (record.options.game == GameKind::Snake) {
        const auto& game = gameOf<snake::Game>(session);
        entry.score = QString::fromStdString(game.score().text());
        entry.multiplier = QString::fromStdString(game.traits().multiplier.text());
        entry.round = game.round();
    } else if (record.options.game == GameKind::Quest) {
        const quest::Hero& hero = gameOf<quest::Game>(session).hero();
        entry.score = QString::number(hero.points);
        entry.steps = hero.steps;
        // A typed board is never ranked, and may take seconds to solve.
        entry.belowPar = entry.ranked ? solveBoard(record).value.value_or(hero.points) - hero.points : 0;
    } else {
        const auto& players = gameOf<gems::Game>(session).players();
        entry.score = QString::number(players[0].gems);
        entry.rivalGems = players[1].gems;
    }
    return entry;
}

Options ScoreEntry::tableOf(Options options) {
    options.seed = 0;
    options.snake.clear();
    return options.normalised();
}

bool ScoreEntry::betterThan(const ScoreEntry& other) const {
    if (options.game == GameKind::Quest)
        return std::pair(belowPar, steps) < std::pair(other.belowPar, other.steps);
    if (options.game == GameKind::Gems)
        return lead() > other.lead();
    return score.size() != other.score.size() ? score.size() > other.score.size() : score > other.score;
}

} // namespace jobhunt::ui
