#include "ui/scores/score_chart.h"

#include "ui/look/style.h"
#include "ui/widgets/fitted_text.h"

#include <algorithm>

namespace jobhunt::ui {
namespace {

constexpr std::ptrdiff_t kMostPoints = 60;

} // namespace

ScoreChart::ScoreChart() {
    setFixedHeight(64);
    hide();
}

void ScoreChart::display(const QString& title, std::vector<double> heights) {
    heights_ = std::move(heights);
    heights_.erase(heights_.begin(), heights_.end() - std::min(kMostPoints, std::ssize(heights_)));
    setAccessibleName(
        tr("%1: the last %2 games, oldest first. The best are filled in.").arg(title).arg(heights_.size()));
    setVisible(heights_.size() > 1);
    update();
}

void ScoreChart::paintEvent(QPaintEvent*) {
    if (heights_.size() < 2)
        return;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    Plate{}.paint(painter, rect());
    painter.setPen(colours().muted);
    drawFitted(painter, QRectF(10, 3, width() - 20, 14), Qt::AlignVCenter, accessibleName(), 11);

    const QRectF plot = QRectF(rect()).adjusted(14, 22, -14, -9);
    const auto [lowest, highest] = std::ranges::minmax(heights_);
    QPolygonF line;
    for (const double height : heights_)
        line << QPointF(plot.left() + plot.width() * static_cast<double>(line.size()) /
                                          static_cast<double>(heights_.size() - 1),
                        plot.bottom() -
                            plot.height() *
                                (highest > lowest ? (height - lowest) / (highest - lowest) : 0.5));
    painter.setPen(QPen(colours().accent, 1.5));
    painter.drawPolyline(line);
    for (qsizetype index = 0; index < line.size(); ++index) {
        painter.setBrush(heights_[index] == highest ? colours().accent : colours().surface);
        painter.drawEllipse(line[index], 3, 3);
    }
}

} // namespace jobhunt::ui
