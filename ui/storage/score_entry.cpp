#include "ui/storage/score_entry.h"

#include "core/gems/game.h"
#include "core/quest/game.h"
#include "core/snake/game.h"

#include <QJsonObject>

namespace jobhunt::ui {
namespace {

/// Calls `visit(name, member)` for each field of the index, so that reading and writing share one list.
template <class SomeEntry, class Visit>
void forEachField(SomeEntry& entry, Visit visit) {
    visit("game", entry.options.game);
    visit("seed", entry.options.seed);
    visit("size", entry.options.size);
    visit("rules", entry.options.rules);
    visit("pace", entry.options.pace);
    visit("opponent", entry.options.opponent);
    visit("snake", entry.options.snake);
    visit("ranked", entry.ranked);
    visit("player", entry.player);
    visit("date", entry.date);
    visit("score", entry.score);
    visit("multiplier", entry.multiplier);
    visit("round", entry.round);
    visit("below_par", entry.belowPar);
    visit("steps", entry.steps);
    visit("rival_gems", entry.rivalGems);
}

} // namespace

QJsonObject ScoreEntry::toJson() const {
    QJsonObject json;
    forEachField(*this, [&]<class T>(const char* name, const T& value) {
        if constexpr (std::is_enum_v<T>)
            json[name] = QString::fromStdString(wordFor(value));
        else if constexpr (std::is_same_v<T, std::string>)
            json[name] = QString::fromStdString(value);
        else
            json[name] = QJsonValue::fromVariant(value);
    });
    return json;
}

std::optional<ScoreEntry> ScoreEntry::fromJson(const QJsonObject& json) {
    ScoreEntry entry;
    bool whole = true;
    forEachField(entry, [&]<class T>(const char* name, T& value) {
        const QJsonValue found = json[QLatin1String(name)];
        whole = whole && !found.isUndefined();
        if constexpr (std::is_enum_v<T>) {
            const std::optional<T> known = fromWord<T>(found.toString().toStdString());
            whole = whole && known;
            value = known.value_or(value);
        } else if constexpr (std::is_same_v<T, std::string>) {
            value = found.toString().toStdString();
        } else {
            value = found.toVariant().value<T>();
        }
    });
    return whole ? std::optional(entry) : std::nullopt;
}

ScoreEntry ScoreEntry::of(const QString& file, const Record& record, const Session& session,
                          const std::stop_token& stop) {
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
        entry.belowPar =
            entry.ranked ? solveBoard(record, stop).value.value_or(hero.points) - hero.points : 0;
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
