#include "ui/snake/solo/chain_panel.h"

#include "ui/snake/drawing/snake_look.h"
#include "ui/snake/texts/multiplier_texts.h"
#include "ui/snake/texts/pay_texts.h"
#include "ui/texts.h"
#include "ui/widgets/fitted_text.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace jobhunt::ui {

using namespace std::chrono_literals;
using Line = snake::Payslip::Line;

namespace {

constexpr auto kTimeForALine = 110ms;
constexpr auto kLongestRun = 1000ms;
// In pixels, at a zoom of 1.
constexpr double kEndHeight = 28;
constexpr double kTallestRow = 84;
constexpr double kLeastRowWithRule = 48;
constexpr QRgb kInkOnGold = 0x33291F;

} // namespace

ChainPanel::ChainPanel(const snake::Game& game)
    : places_(game.places()), offerPoints_(game.rules().offerPoints) {
    setObjectName("chain");
    setAccessibleName(tr("Her CV, from the inside out"));
    setAttribute(Qt::WA_OpaquePaintEvent);
}

// ---- What it shows

void ChainPanel::display(const snake::Game& game) {
    const bool jumpedBack = game.player().catches().size() < catchesCounted_;
    if (round_ != game.round() || jumpedBack || !shown_.buildsLike(cvOnShow(game)))
        takeChain(game);
    if (game.player().catches().size() > catchesCounted_)
        takeCatches(game);
    for (int index = 0; ChainRow & row : rows_) {
        if (const QString progress = progressOf(row, game); std::exchange(row.progress, progress) != progress)
            updateRow(index);
        ++index;
    }
}

void ChainPanel::takeChain(const snake::Game& game) {
    round_ = game.round();
    shown_ = cvOnShow(game);
    rows_ = chainRowsOf(game);
    earnings_ = {};
    catchesCounted_ = 0;
    lastOffer_.reset();
    runningLine_ = -1;
    boxes_ = {};
    update();
    describe();
}

void ChainPanel::takeCatches(const snake::Game& game) {
    setRun(1);
    for (const snake::Catch& caught : std::span(game.player().catches()).subspan(catchesCounted_))
        earnings_.add(lastOffer_.emplace(payslipOf(game.catalogue(), caught)));
    catchesCounted_ = game.player().catches().size();
    for (ChainRow& row : rows_) {
        snake::Score earned;
        for (const int serial : row.serials)
            earned += earnings_.of(serial);
        row.earned = earned == snake::Score() ? QString() : withSign(earned);
    }
    update();
    describe();
}

void ChainPanel::markActs(const std::vector<snake::Event>& events) {
    const auto mark = [this](int row, bool acted) {
        if (std::exchange(rows_[row].acted, acted) != acted)
            updateRow(row);
    };
    if (std::ranges::count(events, snake::Event::Kind::AteOffer, &snake::Event::kind) > 0)
        for (int row = 0; row < std::ssize(rows_); ++row)
            mark(row, false);
    for (const snake::Event& event : events)
        if (event.act && event.act->serial != 0) // An item's act belongs to no card.
            mark(rowOf(event.act->serial), true);
        else if (event.kind == snake::Event::Kind::AteOffer && lastOffer_)
            for (const Line& line : lastOffer_->lines)
                if (line.kind == Line::Kind::Payment)
                    mark(rowOf(line.serial), true);
}

void ChainPanel::describe() {
    QStringList lines;
    for (const ChainRow& row : rows_)
        lines << (row.name + ' ' + row.step + ". " + row.rule + ' ' +
                  (row.earned.isEmpty() ? QString() : tr("This round: %1").arg(row.earned)))
                     .simplified();
    setAccessibleDescription(lines.join('\n'));
}

int ChainPanel::rowOf(int serial) const {
    const auto row = std::ranges::find_if(
        rows_, [&](const ChainRow& each) { return std::ranges::count(each.serials, serial) > 0; });
    return row == rows_.end() ? 0 : static_cast<int>(row - rows_.begin());
}

// ---- The run of an offer's value

std::chrono::milliseconds ChainPanel::runTime() const {
    return lastOffer_ ? std::min<std::chrono::milliseconds>(kLongestRun,
                                                            kTimeForALine * std::ssize(lastOffer_->lines))
                      : 0ms;
}

void ChainPanel::setRun(double progress) {
    const int line = lastOffer_ && progress < 1
                         ? static_cast<int>(progress * static_cast<double>(lastOffer_->lines.size()))
                         : -1;
    if (line == runningLine_)
        return;
    const std::optional<int> before = litRow();
    runningLine_ = line;
    for (const std::optional<int> row : {before, litRow(), std::optional(-1), std::optional(rowCount())})
        if (row)
            updateRow(*row);
}

const Line* ChainPanel::runningLine() const {
    return runningLine_ >= 0 ? &lastOffer_->lines[runningLine_] : nullptr;
}

std::optional<int> ChainPanel::litRow() const {
    const Line* line = runningLine();
    return line && (line->kind == Line::Kind::Layer || line->kind == Line::Kind::Payment)
               ? std::optional(rowOf(line->serial))
               : std::nullopt;
}

// ---- Painting

double ChainPanel::zoom() const {
    return isFolded() ? 1.0 * width() / kFoldedWidth
                      : std::clamp(std::min(1.0 * width() / kUsualWidth, height() / 520.0), 0.85, 3.0);
}

double ChainPanel::inset() const {
    return std::min(3.0, (isFolded() ? 7.0 : 17.0) / rowCount()) * zoom();
}

QRectF ChainPanel::rowArea(int row) const {
    const double end = kEndHeight * zoom();
    const double margin = rowCount() * inset() + 2;
    const double pitch = std::min((height() - 2 * end - margin) / rowCount(),
                                  (isFolded() ? kFoldedWidth : kTallestRow) * zoom());
    const double top = (height() - 2 * end - margin - rowCount() * pitch) / 2;
    if (row < 0 || row == rowCount())
        return {0, row < 0 ? top : top + end + margin + rowCount() * pitch, 1.0 * width(), end};
    return {margin, top + end + margin + row * pitch + 1, width() - 2 * margin, pitch - 3};
}

QRectF ChainPanel::figuresArea(int row) const {
    const QRectF area = rowArea(row);
    return {area.left() + 40 * zoom(), area.bottom() - 17 * zoom(), area.width() - 44 * zoom(), 16 * zoom()};
}

void ChainPanel::paintEvent(QPaintEvent* event) {
    if (boxes_.isNull() || boxes_.devicePixelRatio() != devicePixelRatioF()) {
        boxes_ = QPixmap(size() * devicePixelRatioF());
        boxes_.setDevicePixelRatio(devicePixelRatioF());
        boxes_.fill(colours().window);
        QPainter into(&boxes_);
        into.setRenderHint(QPainter::Antialiasing);
        paintBoxes(into);
    }
    QPainter painter(this);
    painter.drawPixmap(0, 0, boxes_);
    painter.setRenderHint(QPainter::Antialiasing);
    for (int row = 0; row < std::ssize(rows_); ++row)
        if (event->region().intersects(rowArea(row).toAlignedRect()))
            paintFigures(painter, row);
    paintEnds(painter, event->rect());
}

void ChainPanel::paintBoxes(QPainter& painter) const {
    for (int row = rowCount() - 1; row >= 0; --row) {
        const double out = (row + 1) * inset();
        const QRectF box(rowArea(0).topLeft() - QPointF(out, out),
                         rowArea(row).bottomRight() + QPointF(out, 1));
        const bool worn = row < std::ssize(rows_);
        painter.setPen(QPen(worn ? colours().frame : colours().line, 1, worn ? Qt::SolidLine : Qt::DashLine));
        painter.setBrush(worn ? blend(colours().surface, colours().line, row % 2 == 0 ? 0 : 0.3F)
                              : colours().window);
        painter.drawRoundedRect(box, 9 * zoom(), 9 * zoom());
        if (worn)
            paintLabels(painter, row);
    }
}

void ChainPanel::paintLabels(QPainter& painter, int row) const {
    const ChainRow& shown = rows_[row];
    const QRectF area = rowArea(row);
    const double zoom = this->zoom();
    if (isFolded()) {
        shown.picture(painter, around(area.center(), std::min(area.width(), area.height())));
        return;
    }
    shown.picture(painter,
                  around({area.left() + 19 * zoom, area.center().y()}, std::min(32 * zoom, area.height())));
    const QRectF figures = figuresArea(row);
    const QRectF title(figures.left(), area.top(), figures.width(), 17 * zoom);
    const double stepWidth =
        QFontMetricsF(fontOf(qRound(13 * zoom), true)).horizontalAdvance(shown.step) + 4 * zoom;
    painter.setPen(colours().text);
    drawFitted(painter, title.adjusted(0, 0, -stepWidth, 0), Qt::AlignVCenter, shown.name, qRound(12 * zoom),
               true);
    drawFitted(painter, title, Qt::AlignVCenter | Qt::AlignRight, shown.step, qRound(13 * zoom), true);
    painter.setPen(colours().muted);
    if (area.height() >= kLeastRowWithRule * zoom) {
        painter.setClipRect(area);
        drawFitted(painter, {title.bottomLeft(), figures.topRight()}, Qt::TextWordWrap, shown.rule,
                   qRound(11 * zoom));
        painter.setClipping(false);
    }
}

void ChainPanel::paintFigures(QPainter& painter, int row) const {
    const ChainRow& shown = rows_[row];
    const double zoom = this->zoom();
    const bool lit = litRow() == row;
    if (lit || shown.acted) {
        QColor glow(kGold);
        glow.setAlpha(lit ? 110 : 0);
        painter.setPen(QPen(QColor(kGold), 2 * zoom));
        painter.setBrush(glow);
        painter.drawRoundedRect(rowArea(row).adjusted(zoom, zoom, -zoom, -zoom), 7 * zoom, 7 * zoom);
    }
    if (isFolded())
        return;
    const QRectF figures = figuresArea(row);
    if (lit) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(QColor(kGold));
        painter.drawRoundedRect(figures, 8 * zoom, 8 * zoom);
        painter.setPen(QColor(kInkOnGold));
        drawFitted(painter, figures, Qt::AlignCenter,
                   stepOf(runningLine()->step) + "  →  " + totalOf(*runningLine()), qRound(13 * zoom), true);
        return;
    }
    painter.setPen(colours().text);
    drawFitted(painter, figures.adjusted(0, 0, -figures.width() / 2, 0), Qt::AlignVCenter, shown.progress,
               qRound(11 * zoom), true);
    painter.setPen(colours().accent);
    drawFitted(painter, figures.adjusted(figures.width() / 2, 0, 0, 0), Qt::AlignVCenter | Qt::AlignRight,
               shown.earned, qRound(12 * zoom), true);
}

// The offer goes in above the boxes, and its points come out below them.
void ChainPanel::paintEnds(QPainter& painter, const QRect& exposed) const {
    const double zoom = this->zoom();
    const Line* line = runningLine();
    if (const QRectF top = rowArea(-1); top.intersects(exposed)) {
        const bool lit = line && !litRow();
        drawArt(painter,
                around({isFolded() ? top.center().x() : 20 * zoom, top.center().y()}, (lit ? 28 : 23) * zoom),
                "offer");
        QStringList parts{
            tr("Offer %1")
                .arg(lastOffer_ ? totalOf(lastOffer_->lines.front()) : QString::number(offerPoints_))};
        if (lastOffer_ && lastOffer_->lines[1].kind == Line::Kind::Streak)
            parts << nameOf(lastOffer_->lines[1]) + ' ' + stepOf(lastOffer_->lines[1].step);
        painter.setPen(lit ? colours().text : colours().muted);
        if (!isFolded())
            drawFitted(painter, top.adjusted(40 * zoom, 0, 0, 0), Qt::AlignVCenter, parts.join(" · "),
                       qRound(12 * zoom), lit);
    }
    if (const QRectF bottom = rowArea(rowCount()); lastOffer_ && !isFolded() && bottom.intersects(exposed)) {
        const QRectF text = bottom.adjusted(6 * zoom, 0, -6 * zoom, 0);
        painter.setPen(colours().muted);
        drawFitted(painter, text.adjusted(0, 0, -0.6 * text.width(), 0), Qt::AlignVCenter, tr("Last offer"),
                   qRound(12 * zoom));
        painter.setPen(line ? colours().text : colours().accent);
        drawFitted(painter, text.adjusted(0.4 * text.width(), 0, 0, 0), Qt::AlignVCenter | Qt::AlignRight,
                   '+' + totalOf(line ? *line : lastOffer_->lines.back()), qRound(20 * zoom), true);
    }
}

// A folded or crowded row has no room for its words.
bool ChainPanel::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto& help = *static_cast<QHelpEvent*>(event);
    const QStringList lines = accessibleDescription().split('\n');
    for (int row = 0; row < lines.size(); ++row)
        if (rowArea(row).contains(help.pos()))
            QToolTip::showText(help.globalPos(), plainToolTip(lines[row] + '\n' + rows_[row].progress), this);
    return true;
}

} // namespace jobhunt::ui
