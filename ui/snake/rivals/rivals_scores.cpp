#include "ui/snake/rivals/rivals_scores.h"

#include "ui/snake/texts/multiplier_texts.h"
#include "ui/snake/texts/rivals_texts.h"
#include "ui/texts.h"

#include <numeric>

namespace jobhunt::ui {

MultiplierBreakdown breakdownOf(const snake::Match& match) {
    QStringList lines;
    QStringList briefs;
    QStringList totals;
    QStringList exact;
    for (int seat = 0; seat < match.seatCount(); ++seat) {
        const snake::Player& player = match.players()[seat];
        const MultiplierText text = MultiplierText::of(player.snake().layers(), true);
        const QString number = QString(QChar(u'①' + seat)) + ' ';
        lines << number + text.line;
        briefs << number + text.brief;
        totals << number + times(player.traits().multiplier);
        exact << seatName(match, seat) + ": " + text.exact;
    }
    const QString gap = "    ";
    return {lines.join(gap), {briefs.join(gap), totals.join(gap)}, exact.join('\n')};
}

std::vector<ScoreColumn> matchColumns() {
    return {{QObject::tr("Score"),
             [](const ScoreEntry& entry) { return shortened(textIn(entry.figures, "score")); },
             figureCell("score")},
            {QObject::tr("Place"),
             [](const ScoreEntry& entry) {
                 return QObject::tr("%1 of %2")
                     .arg(numberIn(entry.figures, "place"))
                     .arg(entry.options.rivals.size() + 1);
             }},
            {QObject::tr("Match points"),
             [](const ScoreEntry& entry) {
                 return entry.figures.contains("match_points") ? figureCell("match_points")(entry) : "–";
             }},
            {QObject::tr("Against"), [](const ScoreEntry& entry) {
                 QStringList names;
                 for (const Rival& rival : entry.options.rivals)
                     names << nameOf(rival.driver);
                 return names.join(", ");
             }}};
}

QString matchTally(const std::vector<ScoreEntry>& table) {
    std::map<Driver, std::pair<int, int>> wonAndPlayed;
    for (const ScoreEntry& entry : table) {
        Driver strongest = Driver::Human;
        for (const Rival& rival : entry.options.rivals)
            strongest = std::max(strongest, rival.driver);
        wonAndPlayed[strongest].first += numberIn(entry.figures, "winner") == 1 ? 1 : 0;
        ++wonAndPlayed[strongest].second;
    }
    const int wins = std::accumulate(wonAndPlayed.begin(), wonAndPlayed.end(), 0,
                                     [](int sum, const auto& row) { return sum + row.second.first; });
    QStringList parts;
    for (const auto& [driver, count] : wonAndPlayed)
        parts << QObject::tr("%1 of %2 against %3")
                     .arg(count.first)
                     .arg(count.second)
                     .arg(driver == Driver::Human ? QObject::tr("people") : nameOf(driver));
    return parts.isEmpty() ? QString()
                           : QObject::tr("Player 1's wins: %1").arg(wins) + " · " + parts.join(" · ");
}

} // namespace jobhunt::ui
