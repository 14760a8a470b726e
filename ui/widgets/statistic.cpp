#include "ui/widgets/statistic.h"

#include "ui/look/art.h"
#include "ui/widgets/controls.h"

namespace jobhunt::ui {

Statistic::Statistic(const char* name, const QString& picture)
    : caption_(newParagraph({}, Type::Muted, Qt::AlignLeft)), value_(newLabel({}, Type::Title)) {
    setObjectName(name);
    QBoxLayout* row = newBox(kRow, {new PictureBox(3, art(picture))}, this);
    row->setContentsMargins(8, 5, 8, 5);
    QBoxLayout* words = newBox(kColumn, {value_, caption_});
    words->setSpacing(0);
    row->addLayout(words, 1);
}

void Statistic::display(const QString& caption, const QString& value, bool warning) {
    caption_->setText(caption);
    setWords(*value_, value, warning ? QPalette::BrightText : QPalette::WindowText);
    setAccessibleName(caption + ": " + value);
}

} // namespace jobhunt::ui
