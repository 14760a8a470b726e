#include "ui/daily.h"

#include "core/share_code.h"

namespace jobhunt::ui {
namespace {

std::chrono::year_month_day calendarDate(QDate day) {
    return std::chrono::year(day.year()) / day.month() / day.day();
}

/// The day whose game this is, in the twenty years up to `today`. Invalid if there is none.
QDate dayOf(const Record& record, QDate today, const Games& games) {
    constexpr int daysSearched = 20 * 366;
    if (!record.hasCode() || !today.isValid())
        return {};
    const Options& options = record.options;
    const std::chrono::sys_days start = calendarDate(today);
    for (int back = -kMostDaysAhead; back < daysSearched; ++back) {
        if (dailySeed(options.game, start - std::chrono::days(back)) != options.seed)
            continue;
        const QDate day = today.addDays(-back);
        if (isSameChallenge(games[options.game].completed(challengeOf(options, day, games).normalised()),
                            options))
            return day;
    }
    return {};
}

std::string isoDate(QDate day) {
    return day.toString(Qt::ISODate).toStdString();
}

std::string isoTimeWithOffset(const QDateTime& time) {
    return time.toOffsetFromUtc(time.offsetFromUtc()).toString(Qt::ISODate).toStdString();
}

} // namespace

Options challengeOf(const Options& wanted, QDate day, const Games& games) {
    return dailyChallenge(wanted, calendarDate(day), games);
}

bool isSameChallenge(const Options& challenge, Options played) {
    if (typeOf(played.game).isOldEdition(played))
        played.edition = challenge.edition;
    return played == challenge;
}

Record withItsDay(Record record, const QDateTime& now, const Games& games) {
    if (record.day.empty())
        record.day = isoDate(dayOf(record, now.date(), games));
    if (record.onTheDay.empty() && record.day == isoDate(now.date()))
        record.onTheDay = isoTimeWithOffset(now);
    return record;
}

Record withDayOfOldScore(Record record, const Games& games) {
    constexpr int westernmostOffset = -12 * 3600;
    constexpr int easternmostOffset = 14 * 3600;
    if (!record.day.empty())
        return record;
    const QDateTime end = QDateTime::fromString(QString::fromStdString(record.date), Qt::ISODate);
    const QDate day = dayOf(record, end.date(), games);
    record.day = isoDate(day);
    if (day.isValid() && end.toOffsetFromUtc(westernmostOffset).date() <= day &&
        day <= end.toOffsetFromUtc(easternmostOffset).date())
        record.onTheDay = isoTimeWithOffset(end.toLocalTime());
    return record;
}

} // namespace jobhunt::ui
