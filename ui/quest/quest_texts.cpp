#include "ui/quest/quest_texts.h"

#include "ui/texts.h"

#include <QObject>

namespace jobhunt::ui {
namespace {

QString reasonFor(const quest::Game& game, const quest::Deduction& found, Placer place) {
    const quest::Signage& signage = game.signage();
    const quest::Sign& sign = signage.signs[found.signs.front()];
    const bool open = found.mark == DoorMark::Open;
    if (found.signs.size() > 1) {
        const QString text =
            open
                ? QObject::tr(
                      "The door at %1 is open. Suppose it walled, and follow the signs at %2 and at %3: the one at %4 is then wrong.")
                : QObject::tr(
                      "The door at %1 is walled. Suppose it open, and follow the signs at %2 and at %3: the one at %4 is then wrong.");
        return text.arg(place(signage.doors[found.doors.front()]), place(sign.at),
                        place(signage.signs[found.signs[1]].at), place(signage.signs[found.signs.back()].at));
    }
    QString text = QObject::tr(
        "The sign at %1 says %2. To make up that number, all its remaining doors must be walled.");
    if (open)
        text =
            sign.hidden == 0
                ? QObject::tr("The sign at %1 says %2, so all its doors are open.")
                : QObject::tr(
                      "The sign at %1 says %2, and that many are known to be walled. Its other doors are open.");
    return text.arg(place(sign.at)).arg(sign.hidden);
}

} // namespace

QString nameOf(DoorMark mark) {
    switch (mark) {
    case DoorMark::None: return QObject::tr("door, not marked");
    case DoorMark::Open: return QObject::tr("door, marked open");
    case DoorMark::Walled: return QObject::tr("door, marked walled");
    }
    return {};
}

QString textOf(const quest::Sign& sign) {
    return QObject::tr("doors walled up: %1 of %2").arg(sign.hidden).arg(sign.doors.size());
}

QString textOf(const quest::Game& game, const quest::Advice& advice, Placer place) {
    if (advice.deduction)
        return reasonFor(game, *advice.deduction, place);
    if (!advice.endsWith)
        return QObject::tr("The queen can no longer be reached: undo.");
    if (!advice.wall)
        return QObject::tr("No more walls are worth breaking. Take what is in reach, and end with %1.")
            .arg(*advice.endsWith);
    QString gain = advice.opensQueen ? QObject::tr("the queen") : QObject::tr("a later wall");
    if (advice.rewardsBehind > 0)
        gain = (advice.opensQueen ? QObject::tr("$%1 and the queen") : "$%1").arg(advice.rewardsBehind);
    return translated(Message::tr("Break the wall at %1: it leads to %2, on the way to %n point(s).", nullptr,
                                  *advice.endsWith)
                          .arg(place(*advice.wall).toStdString())
                          .arg(gain.toStdString()));
}

QStringList costsOf(const quest::Review& review, Placer place) {
    QStringList lines;
    for (const auto& [wall, cost] : review.costlyBreaks)
        lines << QObject::tr("Break %1 (%2): −%3").arg(lines.size() + 1).arg(place(wall)).arg(cost);
    if (review.leftBehind > 0)
        lines << QObject::tr("Rewards left behind: −%1").arg(review.leftBehind);
    return lines;
}

} // namespace jobhunt::ui
