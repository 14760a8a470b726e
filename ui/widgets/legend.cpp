#include "ui/widgets/legend.h"

#include "ui/widgets/announce.h"
#include "ui/widgets/controls.h"

namespace jobhunt::ui {

Legend::Legend(int lines) : lines_(lines), notice_(newParagraph()), keys_(newParagraph({}, Type::Muted)) {
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    newBox(kColumn, {notice_, keys_}, this)->setSpacing(0);
}

void Legend::setKeys(const QStringList& entries) {
    setAccessibleDescription(entries.join(". "));
    keys_->setText(entries.join("   ·   "));
    fit();
}

void Legend::say(const QString& notice, Tone tone) {
    if (tone != Tone::Plain)
        announce(*this, notice);
    setAccessibleName(notice);
    setWords(*notice_, notice,
             tone == Tone::Good  ? QPalette::Link
             : tone == Tone::Bad ? QPalette::BrightText
                                 : QPalette::WindowText);
    fit();
}

void Legend::fit() {
    const int taken = notice().isEmpty() ? 0 : notice_->heightForWidth(width());
    keys_->setHidden(keys_->text().isEmpty() || taken + keys_->heightForWidth(width()) > sizeHint().height());
}

} // namespace jobhunt::ui
