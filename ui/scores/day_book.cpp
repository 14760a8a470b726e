#include "ui/scores/day_book.h"

#include "core/share_code.h"
#include "ui/calendar.h"
#include "ui/daily.h"
#include "ui/scores/score_texts.h"
#include "ui/settings/settings.h"
#include "ui/storage/score_book.h"
#include "ui/texts.h"

#include <map>
#include <set>

namespace jobhunt::ui {

Options DayBook::gameOf(GameKind game, QDate day) const {
    Options options{.game = game, .pace = services_.settings.pace};
    services_.uis[game].adjustForToday(options);
    return challengeOf(options, day, services_.games).normalised();
}

QString DayBook::nameOf(GameKind game) const {
    return modeOf(services_.uis, gameOf(game, services_.calendar.today()));
}

bool DayBook::isOfTodayRow(const ScoreEntry& entry) const {
    Options played = entry.options;
    played.pace = services_.settings.pace;
    return isSameChallenge(gameOf(played.game, entry.day), played.normalised());
}

bool DayBook::earnsTick(const ScoreEntry& entry) const {
    return services_.uis[entry.options.game].isWorthBeating(entry);
}

std::optional<QString> DayBook::firstAttempt(GameKind game, QDate day) const {
    const ScoreEntry* first = nullptr;
    for (const ScoreEntry& entry : services_.scores.folder().dailyGames)
        if (entry.options.game == game && entry.day == day && isOfTodayRow(entry) && earnsTick(entry) &&
            (!first || std::tie(entry.date, entry.file) < std::tie(first->date, first->file)))
            first = &entry;
    if (!first)
        return std::nullopt;
    const QString outcome = services_.uis[game].outcomeOf(*first);
    return first->ranked ? outcome : QObject::tr("%1, with help").arg(outcome);
}

int DayBook::streak() const {
    constexpr int daylightSaving =
        3600; // A clock that moved on by more seconds than this has travelled east.
    const QDateTime now = services_.calendar.now();

    // The latest first. After a journey west, that may be later than today.
    std::map<QDate, std::set<int>, std::greater<>> utcOffsetsOfEarnedDays;
    for (const ScoreEntry& entry : services_.scores.folder().dailyGames)
        if (!entry.onTheDay.isEmpty() && entry.day <= now.date().addDays(kMostDaysAhead) &&
            isOfTodayRow(entry) &&
            // In the first edition any ending earned its day, and no streak is taken away.
            (earnsTick(entry) || entry.options.edition == kFirstEdition))
            utcOffsetsOfEarnedDays[entry.day].insert(
                QDateTime::fromString(entry.onTheDay, Qt::ISODate).offsetFromUtc());

    int count = 0;
    QDate laterDay = now.date();
    int laterOffset = now.offsetFromUtc();
    for (const auto& [day, offsets] : utcOffsetsOfEarnedDays) {
        const qint64 daysMissed = day.daysTo(laterDay) - 1;
        const bool travelledEast = laterOffset - *offsets.begin() > daylightSaving;
        if (daysMissed > (travelledEast ? 1 : 0))
            break;
        ++count;
        laterDay = day;
        laterOffset = *offsets.rbegin();
    }
    return count;
}

QString DayBook::textToShare(QDate day) const {
    QStringList lines{"JobHunt · " + day.toString(Qt::ISODate)};
    for (const GameKind game : allOf<GameKind>())
        if (const std::optional<QString> outcome = firstAttempt(game, day))
            lines << nameOf(game) + ": " + *outcome + " · " +
                         QString::fromStdString(shareCode(gameOf(game, day)));
    if (const int days = streak(); day == services_.calendar.today() && days > 1)
        lines << QObject::tr("Days in a row: %1").arg(days);
    return lines.join('\n');
}

} // namespace jobhunt::ui
