#include "ui/snake/rivals/podium.h"

#include "ui/snake/texts/rivals_texts.h"
#include "ui/widgets/fitted_text.h"

namespace jobhunt::ui {

Podium::Podium(const snake::Match& match) {
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    for (int seat = 0; seat < match.seatCount(); ++seat) {
        const snake::Player& player = match.players()[seat];
        const Step step{match.placeOf(seat), seatName(match, seat), standingOf(match, seat),
                        SnakeLook::inSeat(seat, player.cv().species)};
        steps_.insert(std::ranges::upper_bound(steps_, step.rank, {}, &Step::rank), step);
    }
    QStringList lines;
    for (const Step& step : steps_)
        lines << QString("%1. %2: %3").arg(step.rank).arg(step.name, step.score);
    setAccessibleName(lines.join('\n'));
    std::swap(steps_[0], steps_[1]); // The winner stands to the right of the second.
}

void Podium::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const double line = height() / 7.0;
    const double column = width() / static_cast<double>(steps_.size());
    for (double left = 0; const Step& step : steps_) {
        const QRectF block(QPointF(left + 1, (1.4 + 0.62 * step.rank) * line),
                           QPointF(left + column - 1, height()));
        left += column;
        painter.save();
        painter.translate(block.center().x(), block.top() - 0.85 * line);
        painter.scale(1.45 * line, 1.45 * line);
        drawHead(painter, {}, step.look, {90, {0, 1}, step.rank == 1 ? Face::Mood::Keen : Face::Mood::Tired});
        painter.restore();
        painter.setPen(Qt::NoPen);
        painter.setBrush(step.rank == 1 ? colours().accent : colours().line);
        painter.drawRoundedRect(block, line / 4, line / 4);
        painter.setPen(step.rank == 1 ? colours().onAccent : colours().text);
        const auto write = [&](double fromBottom, const QString& text, bool bold) {
            drawFitted(painter, {block.left() + 2, height() - fromBottom * line, block.width() - 4, line},
                       Qt::AlignCenter, text, qRound(0.85 * line), bold);
        };
        write(3.05, QString::number(step.rank), true);
        write(2.05, step.name, false);
        write(1.1, step.score, true);
    }
}

} // namespace jobhunt::ui
