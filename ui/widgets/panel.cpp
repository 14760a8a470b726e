#include "ui/widgets/panel.h"

#include "ui/command.h"
#include "ui/widgets/announce.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/key_guard.h"

#include <QGridLayout>
#include <QStyle>

namespace jobhunt::ui {

Panel::Panel(const FrameClock& clock, QWidget* parent)
    : guard_(new KeyGuard(clock, this)), picture_(new PictureBox(4)), title_(newParagraph({}, Type::Heading)),
      figure_(newParagraph({}, Type::Title)), text_(newParagraph()), standing_(newParagraph()),
      goal_(newParagraph({}, Type::Muted)), words_(new QWidget), buttons_(new QGridLayout) {
    setParent(parent);
    QBoxLayout* head = newBox(kRow, {picture_});
    head->addWidget(title_, 1);
    newBox(kColumn, {figure_, text_, standing_, goal_}, words_)->insertLayout(0, head);
    QBoxLayout* column = newBox(kColumn, {newScrollArea(words_)}, this);
    column->addLayout(buttons_);
    column->setContentsMargins(10, 8, 10, 10);
    parent->installEventFilter(this);
    hide();
}

void Panel::display(const Content& content) {
    dismiss();
    content_ = content;
    setAccessibleName(content.title);
    title_->setText(content.title);
    picture_->setPicture(content.picture);
    picture_->setHidden(!content.picture);
    setWords(*figure_, content.figure, QPalette::Link);
    setWords(*text_, content.text);
    if (content.exhibit) {
        static_cast<QBoxLayout*>(words_->layout())->insertWidget(1, content.exhibit);
        content.exhibit->show();
    }
    browsing_ = false;
    guard_->arm();
    for (const Choice& choice : content.choices)
        addChoice(choice);
    labelFirst(true);
    fit();
    show();
    raise();
    takeFocus();
    announce(*this, text());
}

bool Panel::takeFocus() {
    if (hasKeys())
        first_->setFocus();
    return hasKeys();
}

void Panel::dismiss() {
    delete std::exchange(content_.exhibit, nullptr);
    first_ = nullptr;
    while (const std::unique_ptr<QLayoutItem> item{buttons_->takeAt(0)}) {
        item->widget()->hide();
        item->widget()->deleteLater(); // It may be the very button whose click led here.
    }
    setWords(*standing_, {});
    setWords(*goal_, {});
    hide();
}

// The first button has a row to itself, and so has an odd one at the end. The others share theirs.
void Panel::addChoice(const Choice& choice) {
    QPushButton* button = newButton(choice.text, this, choice.action);
    button->setFocusPolicy(content_.takesKeys ? Qt::StrongFocus : Qt::TabFocus);
    button->installEventFilter(this);
    button->installEventFilter(guard_);
    const int place = buttons_->count() + (first_ ? 1 : 0);
    buttons_->addWidget(button, place / 2, place % 2, 1,
                        !first_ || (place % 2 == 0 && place == std::ssize(content_.choices)) ? 2 : 1);
    button->show();
    first_ = first_ ? first_ : button;
}

void Panel::labelFirst(bool enterTakesIt) {
    first_->setText(enterTakesIt ? tr("%1 (Enter)").arg(content_.choices.front().text)
                                 : content_.choices.front().text);
}

void Panel::setText(const QString& text, const QString& figure) {
    setWords(*figure_, figure);
    setWords(*text_, text);
    fit();
    announce(*this, (figure + ' ' + text).trimmed());
}

void Panel::setStanding(const QString& text, bool celebrated) {
    setWords(*standing_, text, celebrated ? QPalette::Link : QPalette::PlaceholderText);
    fit();
    announce(*this, text);
}

void Panel::setGoal(const QString& goal) {
    setWords(*goal_, tr("Nearest goal: %1").arg(goal));
    fit();
    announce(*this, goal_->text());
}

QString Panel::text() const {
    QStringList lines{title_->text(),
                      figure_->text(),
                      content_.exhibit ? content_.exhibit->accessibleDescription() : QString(),
                      text_->text(),
                      standing_->text(),
                      goal_->text()};
    lines.removeAll(QString());
    return lines.join('\n');
}

void Panel::fit() {
    const QRect room = parentWidget()->rect();
    words_->layout()->invalidate();
    const QSize frame =
        buttons_->sizeHint().grownBy(layout()->contentsMargins()) + QSize(0, layout()->spacing());
    const int width = std::min(room.width(), std::max(content_.widthInEms * emOf(font()), frame.width()));
    const int height =
        std::min(room.height(),
                 frame.height() + words_->heightForWidth(width - 2 * layout()->contentsMargins().left()));
    const Qt::Alignment place = width == room.width() ? Qt::AlignTop : content_.place; // It fills a column.
    setGeometry(QStyle::alignedRect(Qt::LeftToRight, place, {width, height}, room));
}

// The focus goes round the panel's own buttons. Anywhere else it would be lost from sight.
bool Panel::focusNextPrevChild(bool next) {
    return cycleFocus(*this, next);
}

bool Panel::eventFilter(QObject* watched, QEvent* event) {
    if (watched == parent() && event->type() == QEvent::Resize && !isHidden())
        fit();
    if (!qobject_cast<QPushButton*>(watched))
        return false;
    if (event->type() == QEvent::FocusIn && first_)
        labelFirst(watched == first_);
    if (event->type() != QEvent::KeyPress)
        return false;
    // Steering goes on for a while after an ending, and must not change what Enter does.
    const int key = static_cast<QKeyEvent*>(event)->key();
    browsing_ = browsing_ || key == Qt::Key_Tab || key == Qt::Key_Backtab || PadPress::in(*event);
    return !browsing_ && moveWith(&Move::arrow, key);
}

} // namespace jobhunt::ui
