#include "ui/snake/texts/pay_texts.h"

#include "core/snake/cards/rehearsal.h"
#include "ui/snake/texts/snake_texts.h"
#include "ui/texts.h"

#include <QObject>

#include <map>

namespace jobhunt::ui {
namespace {

/// What a CV's cards do beside paying, in words, and how often in a usual round. A harm counts below 0.
std::map<QString, int> helpFrom(const snake::Snake& snake, const snake::Cv& cv) {
    std::map<QString, int> help;
    for (const snake::Act& act : rehearse(snake, cv).acts)
        if (act.effect->worth() != 0)
            help[textOf(act)] += act.effect->worth() > 0 ? 1 : -1;
    return help;
}

} // namespace

std::span<const snake::Catch> catchesIn(const std::vector<snake::Event>& events,
                                        const snake::Player& player) {
    return std::span(player.catches()).last(std::ranges::count_if(events, [&](const snake::Event& event) {
        return event.kind == snake::Event::Kind::AteOffer && event.seat == player.seat();
    }));
}

QString withSign(const snake::Score& points) {
    return points < snake::Score() ? "−" + shortened((snake::Score() - points).text())
                                   : '+' + shortened(points.text());
}

QString nameOf(const snake::Payslip::Line& line) {
    using Kind = snake::Payslip::Line::Kind;
    return line.kind == Kind::Offer    ? QObject::tr("Offer")
           : line.kind == Kind::Streak ? QObject::tr("Streak")
                                       : nameOf(line.step.label);
}

QString totalOf(const snake::Payslip::Line& line) {
    return shortened(line.step.total.appliedTo(1).text());
}

QString textOf(const snake::Payslip& payslip) {
    QStringList parts;
    for (const snake::Payslip::Line& line : payslip.lines)
        parts << nameOf(line) + (parts.isEmpty() ? " " : ' ' + stepOf(line.step) + ": ") + totalOf(line);
    return parts.join(" → ");
}

CvChange CvChange::of(const snake::Game& game, const snake::Player& player, const snake::Cv& proposed) {
    const snake::Catalogue& catalogue = game.catalogue();
    try {
        const snake::Score points = forecast(game, player, proposed);
        const snake::Score gain = points - forecast(game, player, player.cv());
        const snake::SnakePointer snake = proposed.build(catalogue);
        CvChange change{
            shortened(points.text()),
            {},
            traitChanges({}, player.traits(), snake::Traits::of(*snake, game.rules()), game.rules())};
        change.figure = change.points + " (" + withSign(gain) + ')';

        const std::map<QString, int> help = helpFrom(*snake, proposed);
        std::map<QString, int> helpGained = help;
        for (const auto& [words, times] : helpFrom(player.snake(), player.cv()))
            helpGained[words] -= times;
        for (const auto& [words, times] : helpGained)
            if (times < 0)
                change.otherChanges.push_back(
                    {(help.contains(words) && help.at(words) < 0 ? words
                                                                 : QObject::tr("No more “%1”").arg(words)),
                     Note::Tone::Cost});

        if (gain < snake::Score())
            change.tone = Note::Tone::Cost;
        else if (gain > snake::Score() &&
                 std::ranges::count(change.otherChanges, Note::Tone::Cost, &Note::tone) == 0)
            change.tone = Note::Tone::Benefit;
        return change;
    } catch (const Error& error) {
        return {{}, "?", {{sentence(error.message()), Note::Tone::Cost}}, Note::Tone::Cost};
    }
}

} // namespace jobhunt::ui
