#include "ui/snake/cv/payslip_header.h"

#include "core/snake/ladder/ladder.h"
#include "ui/look/style.h"
#include "ui/snake/drawing/snake_look.h"
#include "ui/snake/texts/multiplier_texts.h"
#include "ui/snake/texts/pay_texts.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/fitted_text.h"

#include <QPainter>

#include <cmath>

namespace jobhunt::ui {
namespace {

constexpr std::size_t kMostEarners = 5;
constexpr std::size_t kMostLines = 11;

snake::Score shareOf(const snake::Score& points, double share) {
    constexpr int parts = 1000;
    return (snake::Multiplier(points.text()) * snake::Multiplier(qRound(parts * share)) *
            snake::Multiplier("0.001"))
        .appliedTo(1);
}

} // namespace

PayslipHeader::PayslipHeader(const snake::Game& game) : round_(game.round()) {
    snake::Earnings earnings;
    std::optional<snake::Payslip> best;
    for (const snake::Catch& caught : game.player().catches()) {
        snake::Payslip payslip = payslipOf(game.catalogue(), caught);
        earnings.add(payslip);
        if (!best || payslip.points > best->points)
            best = std::move(payslip);
    }
    paid_ = earnings.total;
    QStringList words{tr("Round %1 paid %2").arg(round_).arg(shortened(paid_.text()))};
    if (const snake::Ladder* ladder = asLadder(game)) {
        salary_ = {ladder->earned(), ladder->salary()};
        words << outOf(tr("Salary: %1 of %2"), ladder->earned(), ladder->salary());
    }
    if (best) {
        addEarners(earnings);
        addBestOffer(*best);
        for (const Chip& chip : earners_)
            words << chip.upper + ' ' + chip.lower;
        words << tr("Best offer") + ": " + textOf(*best);
    }
    setAccessibleName(words.join(". "));
    setPlainToolTip(*this, words.join('\n'));
}

// Cards of one id are taken together, and the largest earners come first.
void PayslipHeader::addEarners(const snake::Earnings& earnings) {
    std::vector<snake::Earnings::Part> earners;
    for (const snake::Earnings::Part& part : earnings.parts) {
        const auto known =
            std::ranges::find(earners, part.label.id, [](const auto& earner) { return earner.label.id; });
        (known == earners.end() ? earners.emplace_back(snake::Earnings::Part{part.serial, part.label})
                                : *known)
            .points += part.points;
    }
    std::ranges::stable_sort(earners, std::greater(), &snake::Earnings::Part::points);
    for (const auto& [serial, label, points] : earners)
        if (points > snake::Score() && earners_.size() < kMostEarners)
            earners_.push_back({serial > 0 ? std::optional(label) : std::nullopt,
                                serial == snake::Earnings::kStreak ? tr("Streak") : nameOf(label),
                                withSign(points)});
}

// A long chain is shown by its ends.
void PayslipHeader::addBestOffer(const snake::Payslip& best) {
    using Kind = snake::Payslip::Line::Kind;
    for (const snake::Payslip::Line& line : best.lines) {
        if (line.kind == Kind::Offer)
            bestOffer_.push_back({{}, nameOf(line), totalOf(line)});
        else if (line.kind == Kind::Streak || line.serial == snake::Cv::Card::kSpecies)
            bestOffer_.push_back({{}, nameOf(line) + ' ' + stepOf(line.step), totalOf(line)});
        else if (line.step.operation == snake::Operation::Plus) // It adds to the multiplier, not the points.
            bestOffer_.push_back({line.step.label,
                                  "→ " + times(line.step.total.decimalOver(best.goingIn).value()),
                                  totalOf(line)});
        else if (line.step.operation != snake::Operation::Times || line.step.factor != snake::Multiplier())
            bestOffer_.push_back(
                {line.step.label, stepOf(line.step), totalOf(line), line.kind == Kind::Payment});
    }
    if (bestOffer_.size() > kMostLines) {
        bestOffer_.erase(bestOffer_.begin() + 1, bestOffer_.end() - (kMostLines - 1));
        bestOffer_[1] = {{}, "…", bestOffer_[1].lower};
    }
}

void PayslipHeader::countTo(double share) {
    if (share <= counted_)
        return;
    counted_ = share;
    update();
}

QString PayslipHeader::headline() const {
    return tr("Round %1 paid %2").arg(round_).arg(shortened(shareOf(paid_, counted_).text()));
}

void PayslipHeader::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const double zoom = 1.0 * height() / kUsualHeight;
    Plate{12 * zoom}.paint(painter, rect());
    const QRectF inner = QRectF(rect()).adjusted(12 * zoom, 6 * zoom, -12 * zoom, -6 * zoom);
    const QRectF top(inner.topLeft(), QSizeF(inner.width(), 32 * zoom));
    painter.setPen(colours().text);
    drawFitted(painter, salary_ ? top.adjusted(0, 0, -top.width() / 2, 0) : top, Qt::AlignVCenter, headline(),
               qRound(23 * zoom), true);
    if (salary_)
        paintSalary(painter, top.adjusted(0.53 * top.width(), 0, 0, 0), zoom);
    const QRectF row(inner.left(), top.bottom() + 3 * zoom, inner.width(), 38 * zoom);
    paintChips(painter, row, tr("Earned by"), earners_, false);
    paintChips(painter, row.translated(0, 42 * zoom), tr("Best offer"), bestOffer_, true);
}

void PayslipHeader::paintSalary(QPainter& painter, const QRectF& area, double zoom) const {
    const snake::Score shown = salary_->earned - shareOf(paid_, 1 - counted_);
    const bool reached = shown >= salary_->target;
    QRectF bar(area.left(), area.bottom() - 12 * zoom, area.width(), 10 * zoom);
    painter.setPen(colours().text);
    drawFitted(painter, {area.topLeft(), bar.topRight()}, Qt::AlignVCenter,
               outOf(tr("Salary: %1 of %2"), shown, salary_->target) +
                   (reached ? " ✓" : " · " + tr("%1 to go").arg(shortened((salary_->target - shown).text()))),
               qRound(14 * zoom), reached);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colours().line);
    painter.drawRoundedRect(bar, 4 * zoom, 4 * zoom);
    bar.setWidth(bar.width() * (reached ? 1 : shown.roughly() / salary_->target.roughly()));
    painter.setBrush(reached ? QColor(kGold) : colours().accent);
    painter.drawRoundedRect(bar, 4 * zoom, 4 * zoom);
}

// They appear one after the other, as the counting goes on.
void PayslipHeader::paintChips(QPainter& painter, QRectF row, const QString& caption,
                               const std::vector<Chip>& chips, bool joined) const {
    const double zoom = row.height() / 38;
    painter.setPen(colours().muted);
    drawFitted(painter, {row.topLeft(), QSizeF(50 * zoom, row.height())}, Qt::AlignVCenter | Qt::TextWordWrap,
               caption, qRound(12 * zoom));
    row.setLeft(row.left() + 56 * zoom);
    const double gap = (joined ? 9 : 5) * zoom;
    const auto count = static_cast<double>(chips.size());
    const double width = std::min((row.width() + gap) / count, (joined ? 120 : 170) * zoom) - gap;
    for (int index = 0; index < std::ceil(counted_ * count); ++index) {
        const Chip& chip = chips[index];
        const QRectF area(row.left() + index * (width + gap), row.top(), width, row.height());
        painter.setPen(Qt::NoPen);
        painter.setBrush(chip.isPayment ? blend(colours().surface, kGold, 0.35F) : colours().window);
        painter.drawRoundedRect(area, 7 * zoom, 7 * zoom);
        painter.setPen(colours().muted);
        if (joined && index > 0)
            drawFitted(painter, {area.left() - gap, area.top(), gap, area.height()}, Qt::AlignCenter, "›",
                       qRound(14 * zoom), true);
        QRectF upper(area.left() + 3 * zoom, area.top() + 2 * zoom, area.width() - 6 * zoom, 17 * zoom);
        const QRectF lower = upper.translated(0, 17 * zoom);
        if (chip.badge) {
            // The badge and its words are centred together.
            const double words =
                QFontMetricsF(fontOf(qRound(12 * zoom))).horizontalAdvance(chip.upper) + 4 * zoom;
            const double spare = std::max(0.0, upper.width() - upper.height() - words) / 2;
            drawBadge(painter, {upper.left() + spare, upper.top(), upper.height(), upper.height()},
                      *chip.badge);
            upper.adjust(spare + upper.height(), 0, -spare, 0);
        }
        painter.setPen(colours().text);
        drawFitted(painter, upper, Qt::AlignCenter,
                   QFontMetricsF(fontOf(kSmallestType)).elidedText(chip.upper, Qt::ElideRight, upper.width()),
                   qRound(12 * zoom));
        drawFitted(painter, lower, Qt::AlignCenter, chip.lower, qRound(14 * zoom), true);
    }
}

} // namespace jobhunt::ui
