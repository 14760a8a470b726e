#include "ui/editor/brush_list.h"

#include "ui/look/art.h"
#include "ui/look/theme.h"
#include "ui/texts.h"

namespace jobhunt::ui {

BrushList::BrushList() {
    setAccessibleName(tr("What to paint"));
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

void BrushList::display(const BoardKit& kit) {
    clear();
    brushes_ = kit.brushes();
    for (const Brush& brush : brushes_) {
        auto* item =
            new QListWidgetItem(iconOf(kit.pictureOf(brush.symbols.front()), colours().floorAlternate),
                                QString("%1  ( %2 )").arg(brush.name, brush.key()), this);
        item->setToolTip(plainToolTip(brush.tip + '\n' + tr("Typing %1 paints it.").arg(brush.key())));
        item->setData(Qt::AccessibleDescriptionRole, brush.tip);
    }
    setCurrentRow(1);
}

bool BrushList::pick(QChar key) {
    const auto brush = std::ranges::find(brushes_, key, &Brush::key);
    if (brush != brushes_.end())
        setCurrentRow(static_cast<int>(brush - brushes_.begin()));
    return brush != brushes_.end();
}

} // namespace jobhunt::ui
