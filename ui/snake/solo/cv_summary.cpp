#include "ui/snake/solo/cv_summary.h"

#include "ui/snake/drawing/snake_look.h"
#include "ui/snake/texts/ladder_texts.h"
#include "ui/snake/texts/multiplier_texts.h"
#include "ui/texts.h"
#include "ui/widgets/fitted_text.h"

namespace jobhunt::ui {
namespace {

/// In lines of the panel's text.
constexpr double kHeight = 6.4;
constexpr double kCardsHeight = 1.9;

} // namespace

CvSummary::CvSummary(const snake::Ladder& game)
    : title_(game.hired() ? jobTitle(game)
                          : tr("%1 (job %2 of %3)")
                                .arg(jobTitle(game))
                                .arg(game.itinerary().workplace(game.round()))
                                .arg(snake::kWorkplaces.size() + 1)),
      salary_(game.score()), bestCatch_(tr("Best catch: %1").arg(shortened(game.bestCatch().text()))) {
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    QStringList names;
    for (const snake::Cv::Card& card : game.cv().cards)
        names << nameOf(cards_.emplace_back(game.catalogue().sample(card.id)->label()));
    setAccessibleName(QStringList{title_, salaryShown(), names.join(", "), bestCatch_}.join('\n'));
    setToolTip(plainToolTip((QStringList{QString::fromStdString(salary_.text())} + names).join('\n')));
}

void CvSummary::setCounted(double share) {
    counted_ = share;
    update();
}

QString CvSummary::salaryShown() const {
    const snake::Score shown = counted_ < 1 ? snake::Score(mpz_class(salary_.roughly() * counted_)) : salary_;
    return tr("Earned in all: %1").arg(shortened(shown.text()));
}

double CvSummary::lines() const {
    return cards_.empty() ? kHeight - kCardsHeight : kHeight;
}

QSize CvSummary::sizeHint() const {
    return {1, qRound(lines() * fontMetrics().height())};
}

void CvSummary::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const double line = height() / lines();
    painter.setPen(colours().line);
    painter.setBrush(colours().window);
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), line / 2, line / 2);

    QRectF row(line / 2, line / 4, width() - line, 0);
    const auto next = [&](double lines) {
        return row = {row.bottomLeft(), QSizeF(row.width(), lines * line)};
    };
    painter.setPen(colours().text);
    drawFitted(painter, next(1.5), Qt::AlignCenter, title_, qRound(1.2 * line), true);
    painter.setPen(colours().accent);
    drawFitted(painter, next(1.4), Qt::AlignCenter, salaryShown(), qRound(1.05 * line), true);
    if (!cards_.empty()) {
        const auto count = static_cast<double>(cards_.size());
        const double side = std::min(next(kCardsHeight).height(), row.width() / count);
        for (double x = row.center().x() - side * (count - 1) / 2; const snake::Label& card : cards_)
            drawBadge(painter, around({std::exchange(x, x + side), row.center().y()}, 0.92 * side), card);
    }
    painter.setPen(colours().muted);
    drawFitted(painter, next(1.1), Qt::AlignCenter, bestCatch_, qRound(0.8 * line));
}

} // namespace jobhunt::ui
