#include "ui/snake/texts/pay_texts.h"

#include "ui/snake/texts/multiplier_texts.h"

#include <QObject>

namespace jobhunt::ui {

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

QString textOf(const snake::Payslip& payslip) {
    using Kind = snake::Payslip::Line::Kind;
    QStringList parts;
    for (const auto& [kind, serial, step] : payslip.lines) {
        const QString name = kind == Kind::Streak ? QObject::tr("Streak") : nameOf(step.label);
        parts << (kind == Kind::Offer ? QObject::tr("Offer") : name + ' ' + stepOf(step) + ':') + ' ' +
                     shortened(step.total.appliedTo(1).text());
    }
    return parts.join(" → ");
}

} // namespace jobhunt::ui
