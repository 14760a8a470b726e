#include "ui/widgets/panel.h"

#include "ui/look/style.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/fitted_text.h"
#include "ui/widgets/key_guard.h"

#include <QAccessible>
#include <QBoxLayout>

namespace jobhunt::ui {

Panel::Panel(const FrameClock& clock, QWidget* board)
    : QWidget(board), guard_(new KeyGuard(clock, this)), title_(newLabel()), stars_(newLabel()),
      text_(newLabel()), standing_(newLabel()), standingRow_(new QHBoxLayout), buttons_(new QHBoxLayout) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(18, 12, 18, 14);
    for (QLabel* label : {title_, stars_, text_}) {
        label->setAlignment(Qt::AlignCenter);
        layout->addWidget(label);
    }
    text_->setWordWrap(true);
    stars_->setForegroundRole(QPalette::Link);
    standingRow_->setAlignment(Qt::AlignCenter);
    standingRow_->addWidget(standing_);
    buttons_->setAlignment(Qt::AlignCenter);
    layout->addLayout(standingRow_);
    layout->addLayout(buttons_);
    board->installEventFilter(this);
    hide();
}

void Panel::display(const Content& content) {
    dismiss();
    title_->setText(content.title);
    setAccessibleName(content.title);
    setAccessibleDescription(content.text);
    text_->setText(content.text);
    text_->setVisible(!content.text.isEmpty());
    place_ = content.place;
    guard_->arm();

    for (const Choice& choice : content.choices) {
        QPushButton* button = addButton(buttons_, choice, content.takesKeys);
        if (!first_ && content.takesKeys)
            first_ = button;
    }
    show();
    place();
    takeFocus();
    QAccessibleEvent alert(this, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

bool Panel::takeFocus() {
    if (first_)
        first_->setFocus();
    return first_ != nullptr;
}

void Panel::dismiss() {
    for (QPushButton* button : findChildren<QPushButton*>()) {
        button->hide();
        button->deleteLater(); // It may be the very button whose click led here.
    }
    first_ = nullptr;
    player_ = nullptr;
    stars_->hide();
    standing_->hide();
    hide();
}

QPushButton* Panel::addButton(QHBoxLayout* row, const Choice& choice, bool takesKeys) {
    QPushButton* button = newButton(choice.text, this, choice.action);
    button->setFocusPolicy(takesKeys ? Qt::StrongFocus : Qt::NoFocus);
    button->installEventFilter(guard_);
    row->addWidget(button);
    button->show();
    return button;
}

void Panel::setText(const QString& text) {
    text_->setText(text);
    setAccessibleDescription(text);
    place();
}

void Panel::setStars(int stars) {
    stars_->setText(QString(stars, u'★') + QString(3 - stars, u'☆'));
    stars_->setAccessibleName(tr("Stars: %1 of 3").arg(stars));
    stars_->show();
    place();
}

void Panel::setStanding(const QString& text, bool celebrated) {
    standing_->setText(text);
    standing_->setForegroundRole(celebrated ? QPalette::Link : QPalette::PlaceholderText);
    standing_->show();
    place();
}

void Panel::setPlayer(const QString& text, const std::function<void()>& rename) {
    if (!player_)
        player_ = addButton(standingRow_, {{}, rename}, true);
    player_->setText(QString(text).replace('&', "&&"));
    place();
}

QString Panel::text() const {
    QStringList lines;
    for (const QLabel* label : {title_, stars_, text_, standing_})
        if (label->isVisibleTo(parentWidget()))
            lines << label->text();
    return lines.join('\n');
}

void Panel::place() {
    constexpr int margin = 14;
    const QRect board = parentWidget()->rect().adjusted(margin, margin, -margin, -margin);
    const double zoom = zoomFor(window()->size());
    setFont(fontOf(qRound(13 * zoom)));
    text_->setFont(fontOf(qRound(14 * zoom)));
    title_->setFont(fontOf(qRound(22 * zoom), true));
    stars_->setFont(fontOf(qRound(28 * zoom)));
    layout()->invalidate();
    const int width = std::min(board.width(), std::max(layout()->totalMinimumSize().width(),
                                                       qRound((text_->isHidden() ? 240 : 420) * zoom)));
    const int height = layout()->hasHeightForWidth() ? layout()->totalHeightForWidth(width)
                                                     : layout()->totalSizeHint().height();
    setGeometry(QStyle::alignedRect(Qt::LeftToRight, Qt::AlignHCenter | place_, {width, height}, board));
}

void Panel::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    Plate{16}.paint(painter, rect());
}

// The arrows and Tab go round the panel's own buttons. Anywhere else the focus would be lost from sight.
bool Panel::focusNextPrevChild(bool next) {
    QList<QPushButton*> buttons = findChildren<QPushButton*>();
    buttons.removeIf([](const QPushButton* button) { return button->isHidden(); });
    const qsizetype current = buttons.indexOf(focusWidget());
    if (current < 0)
        return false;
    buttons[(current + (next ? 1 : buttons.size() - 1)) % buttons.size()]->setFocus(Qt::TabFocusReason);
    return true;
}

bool Panel::eventFilter(QObject*, QEvent* event) {
    if (event->type() == QEvent::Resize && !isHidden())
        place();
    return false;
}

} // namespace jobhunt::ui
