#include "ui/scores/score_texts.h"

#include "core/share_code.h"
#include "ui/dates.h"
#include "ui/texts.h"

#include <QObject>

namespace jobhunt::ui {

QString modeOf(const GameUis& uis, const Options& options) {
    return typeOf(options.game).takes("rules") ? nameOf(options.rules) : uis[options.game].name();
}

QString summaryOf(const GameUis& uis, const Options& options, bool typed) {
    QStringList parts{uis[options.game].name()};
    const auto add = [&](const char* option, auto value) {
        if (!typed && typeOf(options.game).takes(option))
            parts << nameOf(value);
    };
    add("rules", options.rules);
    if (options.level)
        add("level", *options.level);
    if (options.rules != RuleSet::Ladder && options.rules != RuleSet::Rivals) // Their floors have their own.
        add("size", options.size);
    add("pace", options.pace);
    add("opponent", options.opponent);
    if (typeOf(options.game).isOldEdition(options))
        parts << QObject::tr("Edition %1").arg(options.edition.value_or(kFirstEdition));
    return parts.join(" · ");
}

QString descriptionOf(const GameUis& uis, const SavedGame& game) {
    const Record& record = game.record;
    const QString source =
        record.typed        ? QObject::tr("A board from a file")
        : !record.hasCode() ? QObject::tr("With cards picked at the start")
                            : QObject::tr("Code: %1").arg(QString::fromStdString(shareCode(record.options)));
    return QStringList{summaryOf(uis, record.options, record.typed),
                       uis[record.options.game].progress(record.result), source,
                       QObject::tr("Last played: %1").arg(dateAndTimeText(game.played))}
        .join('\n');
}

QString whyUnranked(const Record& record, bool solutionShown) {
    if (record.assisted)
        return QObject::tr("Not ranked: a hint or undo was used");
    if (record.typed)
        return QObject::tr("Not ranked: a board from a file");
    if (!record.hasCode())
        return QObject::tr("Not ranked: her cards were picked at the start");
    return solutionShown ? QObject::tr("Not ranked: this board's solution was shown before")
                         : QObject::tr("Not ranked: continued from a file");
}

Standing standingOf(const GameUi& game, const ScoreEntry& entry, std::vector<ScoreEntry> others) {
    const bool isFirst = others.empty();
    others.push_back(entry);
    if (const std::optional<QString> tally = game.tally(entry.options, others))
        return {*tally};
    const QString best = game.inWords(others.front());
    const bool hadBest = !isFirst && game.isWorthBeating(others.front());
    if (!hadBest && !game.isWorthBeating(entry))
        return {};
    if (!hadBest)
        return {QObject::tr("New personal best!"), true};
    if (entry.betterThan(others.front()))
        return {QObject::tr("New personal best! Your previous best: %1").arg(best), true};
    const auto better =
        std::ranges::count_if(others, [&](const ScoreEntry& other) { return other.betterThan(entry); });
    return {QObject::tr("Place %1 of %2").arg(better + 1).arg(others.size()) + " · " +
            QObject::tr("Your best so far: %1").arg(best)};
}

} // namespace jobhunt::ui
