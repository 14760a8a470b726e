#include "ui/scores/day_book.h"

#include "ui/daily.h"
#include "ui/settings/settings.h"
#include "ui/texts.h"

#include <QDateTime>
#include <QLocale>

#include <set>

namespace jobhunt::ui {

Options DayBook::gameOf(GameKind game, QDate day) const {
    Options options{.game = game, .pace = services_.settings.pace};
    services_.uis[game].adjustForToday(options);
    return challengeOf(options, day, services_.games).normalised();
}

QString DayBook::nameOf(GameKind game) const {
    const RuleSet rules = gameOf(game, QDate::currentDate()).rules;
    return rules == RuleSet::Classic ? services_.uis[game].name() : ui::nameOf(rules);
}

bool DayBook::isOf(const ScoreEntry& entry, QDate day) const {
    Options played = entry.options;
    played.pace = services_.settings.pace;
    // The seed alone rules nearly all of them out, and costs nothing.
    return played.level && played.seed == challengeOf({played.game}, day, services_.games).seed &&
           played.normalised() == gameOf(played.game, day);
}

std::optional<QString> DayBook::firstAttempt(GameKind game, QDate day) const {
    const ScoreEntry* first = nullptr;
    for (const ScoreEntry& entry : entries_)
        if (entry.options.game == game && isOf(entry, day) &&
            (!first || std::tie(entry.date, entry.file) < std::tie(first->date, first->file)))
            first = &entry;
    if (!first)
        return std::nullopt;
    const QString outcome = services_.uis[game].outcomeOf(*first);
    return first->ranked ? outcome : QObject::tr("%1, with help").arg(outcome);
}

int DayBook::streak(QDate today) const {
    std::set<QDate> days;
    for (const ScoreEntry& entry : entries_)
        if (const QDate day = entry.options.level
                                  ? QDateTime::fromString(entry.date, Qt::ISODate).toLocalTime().date()
                                  : QDate();
            day.isValid() && isOf(entry, day))
            days.insert(day);
    int count = 0;
    for (QDate day = days.contains(today) ? today : today.addDays(-1); days.contains(day);
         day = day.addDays(-1))
        ++count;
    return count;
}

QString DayBook::textToShare(QDate day, QDate today) const {
    QStringList lines{"JobHunt · " + day.toString(Qt::ISODate)};
    for (const GameKind game : allOf<GameKind>())
        if (const std::optional<QString> outcome = firstAttempt(game, day))
            lines << nameOf(game) + ": " + *outcome + " · " +
                         QString::fromStdString(shareCode(gameOf(game, day)));
    if (const int days = streak(today); day == today && days > 1)
        lines << QObject::tr("Days in a row: %1").arg(days);
    return lines.join('\n');
}

} // namespace jobhunt::ui
