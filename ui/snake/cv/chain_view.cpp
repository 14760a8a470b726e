#include "ui/snake/cv/chain_view.h"

#include "ui/look/art.h"
#include "ui/look/theme.h"
#include "ui/widgets/controls.h"

#include <QPainter>

namespace jobhunt::ui {

Meter::Reading salaryReading(const snake::Score& earned, const snake::Score& salary) {
    constexpr int parts = 500;
    if (earned >= salary)
        return {parts, parts, kGold};
    return {std::min(parts - 1, static_cast<int>(parts * earned.roughly() / salary.roughly())), parts, kMint};
}

ChainView::ChainView(Form form) : form_(form), tiles_(newBox(form == Form::Row ? kRow : kColumn, {}, this)) {
    setAccessibleName(tr("Her CV, from the inside out"));
    tiles_->setSpacing(form == Form::Row ? 0 : 3);
    if (form == Form::Row)
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

void ChainView::display(std::vector<Link> links, int places) {
    links_ = std::move(links);
    while (const std::unique_ptr<QLayoutItem> item{tiles_->takeAt(0)})
        delete item->widget();
    QStringList lines;
    for (int index = 0; index < std::max<int>(places + 1, static_cast<int>(links_.size())) && !links_.empty();
         ++index) {
        const Link link = index < std::ssize(links_)
                              ? links_[index]
                              : Link{art("empty-place"), tr("An empty place"), {}, " ", {}};
        // A long row has figures enough without the species' own.
        QLabel* label = form_ == Form::List
                            ? newParagraph(link.name + ' ' + link.step + ". " + link.rule + ' ' + link.remark,
                                           Type::Plain, Qt::AlignLeft | Qt::AlignVCenter)
                            : newLabel(form_ == Form::Rail               ? link.step
                                       : index == 0 && links_.size() > 5 ? " "
                                                                         : link.total,
                                       Type::Strong);
        auto* tile = new QWidget;
        QBoxLayout* box = newBox(form_ == Form::Row ? kColumn : kRow,
                                 {new PictureBox(form_ == Form::List ? 2 : 2.7, link.picture)}, tile);
        box->addWidget(label, 1, form_ == Form::List ? Qt::Alignment() : Qt::AlignCenter);
        if (form_ == Form::List && !link.earned.isEmpty())
            box->addWidget(newLabel('+' + link.earned, Type::Strong));
        box->setSpacing(form_ == Form::List ? 6 : 0);
        box->setContentsMargins(form_ == Form::List ? QMargins() : QMargins(2, 3, 2, 3));
        if (form_ == Form::Row)
            tile->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        setPlainToolTip(*tile, link.inWords());
        tiles_->addWidget(tile);
        tile->show();
        if (index < std::ssize(links_))
            lines << link.inWords();
    }
    setAccessibleDescription(lines.join('\n'));
    update();
}

void ChainView::mark(int link, Mark mark) {
    const int before = marked(mark);
    marks_[mark] = link;
    if (before != link)
        update(areaOf(before) | areaOf(link));
}

QRect ChainView::areaOf(int link) const {
    return link >= 0 && link < tiles_->count() ? tiles_->itemAt(link)->geometry() : QRect();
}

int ChainView::linkAt(QPoint point) const {
    return std::clamp(point.x() * tiles_->count() / width(), 0, static_cast<int>(links_.size()) - 1);
}

void ChainView::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const auto plate = [&](const QRectF& area, const QColor& fill, const QPen& pen) {
        const double radius = std::min(area.height() / 2, 1.6 * emOf(font()));
        painter.setPen(pen);
        painter.setBrush(fill);
        if (!area.isEmpty())
            painter.drawRoundedRect(area.adjusted(1, 1, -1, -1), radius, radius);
    };
    // In a row, each plate reaches round all the links inside it, and the innermost is the lightest.
    for (int link = static_cast<int>(links_.size()) - 1; link >= 0 && form_ != Form::List; --link) {
        const float depth =
            form_ == Form::Rail ? 0 : 1 - static_cast<float>(link) / static_cast<float>(links_.size());
        plate(form_ == Form::Row ? areaOf(0) | areaOf(link) : areaOf(link),
              blend(palette().color(QPalette::Base), palette().color(QPalette::Mid), depth), Qt::NoPen);
    }
    QColor glow = palette().color(QPalette::Link);
    glow.setAlpha(70);
    plate(areaOf(marked(Mark::New)), Qt::transparent, QPen(palette().link(), 2, Qt::DashLine));
    plate(areaOf(marked(Mark::Lit)), glow, QPen(palette().link(), 2));
    plate(areaOf(marked(Mark::Going)), Qt::transparent, QPen(palette().brightText(), 2));
    if (const QRect going = areaOf(marked(Mark::Going)); !going.isEmpty())
        painter.drawLine(going.center() + QPoint(-1, 1) * going.height() / 3,
                         going.center() + QPoint(1, -1) * going.height() / 3);
}

} // namespace jobhunt::ui
