#include "ui/scores/score_texts.h"

#include "core/share_code.h"
#include "ui/snake/snake_texts.h"
#include "ui/texts.h"

#include <QLocale>
#include <QObject>

#include <algorithm>

namespace jobhunt::ui {

QString resultOf(const ScoreEntry& entry) {
    if (entry.options.game == GameKind::Gems)
        return QObject::tr("%1 to %2").arg(entry.score).arg(entry.rivalGems);
    return shortened(entry.score.toStdString());
}

QString tallyOf(const std::vector<ScoreEntry>& table) {
    const auto count = [&](int sign) {
        return std::ranges::count(table, sign,
                                  [](const ScoreEntry& entry) { return std::clamp(entry.lead(), -1, 1); });
    };
    const bool twoPeople = !table.empty() && table.front().options.opponent == Opponent::Human;
    const QString text = twoPeople ? QObject::tr("Player 1 wins: %1 · Ties: %2 · Player 2 wins: %3")
                                   : QObject::tr("Wins: %1 · Ties: %2 · Losses: %3");
    return text.arg(count(1)).arg(count(0)).arg(count(-1));
}

QString progressOf(const Record& record) {
    const auto figure = [&](const char* name) { return std::get<std::int64_t>(record.result.at(name)); };
    if (record.options.game == GameKind::Snake)
        return QObject::tr("Round %1").arg(figure("round"));
    if (record.options.game == GameKind::Quest)
        return QObject::tr("Points: %1 · Steps: %2").arg(figure("points")).arg(figure("steps"));
    return QObject::tr("Gems: %1 to %2").arg(figure("gems_1")).arg(figure("gems_2"));
}

QString descriptionOf(const SavedGame& game) {
    const Record& record = game.record;
    return QStringList{
        record.typed ? nameOf(record.options.game) : summaryOf(record.options), progressOf(record),
        record.typed ? QObject::tr("A board from a file")
                     : QObject::tr("Code: %1").arg(QString::fromStdString(shareCode(record.options))),
        QObject::tr("Last played: %1").arg(QLocale().toString(game.played, QLocale::ShortFormat))}
        .join('\n');
}

QString whyUnranked(const Record& record) {
    if (record.assisted)
        return QObject::tr("Not ranked: a hint or undo was used");
    return record.typed ? QObject::tr("Not ranked: a board from a file")
                        : QObject::tr("Not ranked: continued from a file, or its solution was shown before");
}

Standing standingOf(const ScoreEntry& entry, std::vector<ScoreEntry> others) {
    if (entry.options.game == GameKind::Gems) {
        others.push_back(entry);
        return {tallyOf(others)};
    }
    const auto inWords = [](const ScoreEntry& some) {
        if (some.options.game == GameKind::Snake)
            return resultOf(some);
        return some.belowPar == 0
                   ? QObject::tr("par in %1 steps").arg(some.steps)
                   : QObject::tr("%1 below par in %2 steps").arg(some.belowPar).arg(some.steps);
    };
    if (others.empty() && entry.score == "0")
        return {QObject::tr("Your best so far: %1").arg(inWords(entry))};
    if (others.empty())
        return {QObject::tr("New personal best!"), true};
    if (entry.betterThan(others.front()))
        return {QObject::tr("New personal best! Your previous best: %1").arg(inWords(others.front())), true};
    return {QObject::tr("Your best so far: %1").arg(inWords(others.front()))};
}

} // namespace jobhunt::ui
