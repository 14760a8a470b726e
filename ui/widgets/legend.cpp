#include "ui/widgets/legend.h"

#include "ui/look/art.h"
#include "ui/look/style.h"
#include "ui/widgets/announce.h"
#include "ui/widgets/fitted_text.h"

#include <cmath>

namespace jobhunt::ui {
namespace {

constexpr double kNoticeHeight = 24;
constexpr double kRowHeight = 24;
constexpr double kPartGap = 4;
constexpr int kTextPixels = 12;
/// With more, each entry shows its first key alone, and leaves the room to the board.
constexpr int kMostRows = 2;

QColor colourOf(Legend::Tone tone) {
    switch (tone) {
    case Legend::Tone::Good: return colours().accent;
    case Legend::Tone::Bad: return colours().warning;
    case Legend::Tone::Plain: break;
    }
    return colours().text;
}

double capWidth(const QString& key) {
    return QFontMetricsF(fontOf(kTextPixels)).horizontalAdvance(key) + 12;
}

} // namespace

Legend::Legend() {
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

void Legend::setEntries(std::vector<Entry> entries, bool mayShrink) {
    entries_ = std::move(entries);
    QStringList described;
    for (const Entry& entry : entries_)
        described << (entry.keys.isEmpty() ? entry.text : entry.text + ": " + entry.keys.join(", "));
    setAccessibleDescription(described.join(". "));
    const int before = minimumHeight();
    fitTo(width(), zoom_);
    if (!mayShrink && before > minimumHeight() && isVisible())
        setFixedHeight(before);
}

void Legend::say(const QString& notice, Tone tone) {
    if (tone != Tone::Plain)
        announce(*this, notice);
    if (notice == notice_ && tone == tone_)
        return;
    notice_ = notice;
    tone_ = tone;
    setAccessibleName(notice);
    update();
}

QStringList Legend::keysShown(const Entry& entry) const {
    return brief_ ? entry.keys.mid(0, 1) : entry.keys;
}

double Legend::widthOf(const Entry& entry) const {
    double width = QFontMetricsF(fontOf(kTextPixels)).horizontalAdvance(entry.text) +
                   (entry.picture.isEmpty() ? 0 : kRowHeight + kPartGap);
    for (const QString& key : keysShown(entry))
        width += capWidth(key) + kPartGap;
    return width;
}

void Legend::fitTo(int width, double zoom) {
    zoom_ = zoom;
    brief_ = false;
    int rows = layOut(width / zoom);
    if (rows > kMostRows) {
        brief_ = true;
        rows = layOut(width / zoom);
    }
    setFixedHeight(qRound((kNoticeHeight + rows * kRowHeight) * zoom));
    update();
}

int Legend::layOut(double room) {
    places_.clear();
    const double gap = brief_ ? 9 : 16;
    double total = 0;
    for (const Entry& entry : entries_)
        total += widthOf(entry) + gap;
    const double fewestRows = std::ceil(total / std::max(room, 1.0));
    int rows = 0;
    for (std::size_t first = 0; first < entries_.size(); ++rows) {
        // A row takes its share of the entries, if they fit, and is centred. The last takes all that fit.
        const double share = rows + 1 < fewestRows ? total / fewestRows : room;
        std::size_t end = first;
        double used = -gap;
        for (; end < entries_.size() &&
               (end == first || (used < share && used + gap + widthOf(entries_[end]) <= room));
             ++end)
            used += gap + widthOf(entries_[end]);
        for (double x = (room - used) / 2; first < end; x += widthOf(entries_[first++]) + gap)
            places_.emplace_back(x, kNoticeHeight + rows * kRowHeight);
    }
    return rows;
}

void Legend::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.scale(zoom_, zoom_);
    painter.setPen(colourOf(tone_));
    drawFitted(painter, {0, 0, width() / zoom_, kNoticeHeight}, Qt::AlignCenter | Qt::TextWordWrap, notice_,
               14, tone_ != Tone::Plain);

    painter.setFont(fontOf(kTextPixels));
    for (std::size_t index = 0; index < entries_.size(); ++index)
        paintEntry(painter, entries_[index], places_[index]);
}

void Legend::paintEntry(QPainter& painter, const Entry& entry, QPointF at) const {
    if (!entry.picture.isEmpty()) {
        drawArt(painter, {at, QSizeF(kRowHeight, kRowHeight)}, entry.picture);
        at.rx() += kRowHeight + kPartGap;
    }
    painter.setPen(colours().text);
    for (const QString& key : keysShown(entry)) {
        const QRectF cap(at.x(), at.y() + 2, capWidth(key), kRowHeight - 4);
        Plate{5}.paint(painter, cap);
        painter.drawText(cap, Qt::AlignCenter, key);
        at.rx() += cap.width() + kPartGap;
    }
    painter.setPen(colours().muted);
    painter.drawText(QRectF(at, QSizeF(widthOf(entry), kRowHeight)), Qt::AlignVCenter, entry.text);
}

} // namespace jobhunt::ui
