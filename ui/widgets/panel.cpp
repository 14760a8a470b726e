#include "ui/widgets/panel.h"

#include "ui/command.h"
#include "ui/look/style.h"
#include "ui/widgets/announce.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/fitted_text.h"
#include "ui/widgets/key_guard.h"

#include <QGridLayout>

namespace jobhunt::ui {
namespace {

constexpr int kColumns = 2;
constexpr int kPlayerRow = 0;
constexpr int kFirstRow = 1;

/// A row of figures wraps between them, never inside one.
QString withFiguresWhole(const QString& text) {
    QStringList lines = text.split('\n');
    for (QString& line : lines)
        if (QStringList figures = line.split(" · "); figures.size() > 1)
            line = figures.replaceInStrings(" ", QChar(QChar::Nbsp)).join(" · ");
    return lines.join('\n');
}

} // namespace

Panel::Panel(const FrameClock& clock, QWidget* board)
    : QWidget(board), guard_(new KeyGuard(clock, this)), title_(newLabel()), stars_(newLabel()),
      text_(newLabel()), standing_(newLabel()), buttons_(new QGridLayout) {
    auto* layout = new QVBoxLayout(this);
    layout->setSizeConstraint(QLayout::SetNoConstraint);
    for (QLabel* label : {title_, stars_, text_, standing_}) {
        label->setAlignment(Qt::AlignCenter);
        label->setWordWrap(true);
        layout->addWidget(label);
    }
    stars_->setForegroundRole(QPalette::Link);
    layout->addLayout(buttons_);
    board->installEventFilter(this);
    hide();
}

void Panel::display(const Content& content) {
    dismiss();
    title_->setText(content.title);
    setAccessibleName(content.title);
    text_->setText(withFiguresWhole(content.text));
    text_->setVisible(!content.text.isEmpty());
    exhibit_ = content.exhibit;
    if (exhibit_) {
        static_cast<QBoxLayout*>(layout())->insertWidget(1, exhibit_);
        exhibit_->show();
    }
    takesKeys_ = content.takesKeys;
    browsing_ = false;
    guard_->arm();

    first_ = newChoice(content.choices.front(), takesKeys_);
    firstText_ = content.choices.front().text;
    labelFirst(true);
    buttons_->addWidget(first_, kFirstRow, 0, 1, kColumns);
    const int others = static_cast<int>(content.choices.size()) - 1;
    for (int index = 0; index < others; ++index)
        buttons_->addWidget(newChoice(content.choices[index + 1], takesKeys_),
                            kFirstRow + 1 + index / kColumns, index % kColumns, 1,
                            index == others - 1 ? kColumns - index % kColumns : 1);
    fit();
    show();
    takeFocus();
    announce(*this, text());
}

bool Panel::takeFocus() {
    if (hasKeys())
        first_->setFocus();
    return hasKeys();
}

void Panel::dismiss() {
    delete std::exchange(exhibit_, nullptr);
    first_ = nullptr;
    player_ = nullptr;
    for (QPushButton* button : findChildren<QPushButton*>()) {
        button->hide();
        buttons_->removeWidget(button);
        button->deleteLater(); // It may be the very button whose click led here.
    }
    stars_->hide();
    standing_->hide();
    hide();
}

QPushButton* Panel::newChoice(const Choice& choice, bool takesKeys) {
    QPushButton* button = newButton(choice.text, this, choice.action);
    button->setParent(this);
    button->setFocusPolicy(takesKeys ? Qt::StrongFocus : Qt::TabFocus);
    button->installEventFilter(this);
    button->installEventFilter(guard_);
    button->show();
    return button;
}

void Panel::labelFirst(bool enterTakesIt) {
    first_->setText(enterTakesIt ? tr("%1 (Enter)").arg(firstText_) : firstText_);
}

void Panel::setText(const QString& text) {
    text_->setText(withFiguresWhole(text));
    fit();
    announce(*this, text);
}

void Panel::setStars(int stars) {
    stars_->setText(QString(stars, u'★') + QString(3 - stars, u'☆'));
    stars_->setAccessibleName(tr("Stars: %1 of 3").arg(stars));
    stars_->show();
    announce(*this, stars_->accessibleName());
    fit();
}

void Panel::setStanding(const QString& text, bool celebrated) {
    standing_->setText(withFiguresWhole(text));
    standing_->setForegroundRole(celebrated ? QPalette::Link : QPalette::PlaceholderText);
    standing_->show();
    fit();
    announce(*this, text);
}

void Panel::setPlayer(const QString& text, const std::function<void()>& rename) {
    if (!player_) {
        player_ = newChoice({{}, rename}, true);
        buttons_->addWidget(player_, kPlayerRow, 0, 1, kColumns);
    }
    player_->setText(QString(text).replace('&', "&&"));
    fit();
}

QString Panel::text() const {
    QStringList lines;
    for (const QLabel* label : {title_, stars_, text_, standing_})
        if (!label->isHidden())
            lines << label->text();
    if (exhibit_)
        lines.insert(1, exhibit_->accessibleName());
    return lines.join('\n').replace(QChar::Nbsp, ' ');
}

// In a low window it is set tighter, then wider, and then smaller, until it is no higher than the board.
void Panel::fit() {
    const double zoom = zoomFor(window()->size());
    for (const auto& [scale, wanted] : {std::pair(1.0, 264), std::pair(0.86, 250), std::pair(0.86, 330),
                                        std::pair(0.78, 330), std::pair(0.78, 400), std::pair(0.7, 400)}) {
        const auto sized = [&, scale = scale](int pixels) { return qRound(pixels * scale * zoom); };
        setFont(fontOf(sized(14)));
        title_->setFont(fontOf(sized(20), true));
        stars_->setFont(fontOf(sized(28)));
        const int spacing = scale < 1 ? 3 : sized(7);
        layout()->setContentsMargins(sized(14), spacing + sized(5), sized(14), spacing + sized(7));
        layout()->setSpacing(spacing);
        buttons_->setSpacing(spacing);
        layout()->invalidate();
        buttons_->invalidate();
        const int width = std::max(buttons_->minimumSize().width() + 2 * sized(14),
                                   qRound((text_->isHidden() && !exhibit_ ? 220 : wanted) * zoom));
        resize(width, layout()->totalHeightForWidth(width));
        if (height() <= parentWidget()->height())
            return;
    }
}

void Panel::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    Plate{16}.paint(painter, rect());
}

// The focus goes round the panel's own buttons. Anywhere else it would be lost from sight.
bool Panel::focusNextPrevChild(bool next) {
    QList<QPushButton*> buttons = findChildren<QPushButton*>();
    buttons.removeIf([](const QPushButton* button) { return button->isHidden(); });
    const qsizetype current = buttons.indexOf(focusWidget());
    if (current < 0 || !first_)
        return false;
    buttons[(current + (next ? 1 : buttons.size() - 1)) % buttons.size()]->setFocus(Qt::TabFocusReason);
    return true;
}

// Steering goes on for a while after an ending, and must not change what Enter does.
bool Panel::takeKey(const QKeyEvent& event) {
    browsing_ =
        browsing_ || event.key() == Qt::Key_Tab || event.key() == Qt::Key_Backtab || PadPress::in(event);
    return !browsing_ && moveWith(&Move::arrow, event.key());
}

bool Panel::eventFilter(QObject* watched, QEvent* event) {
    if (watched == parent()) {
        if (event->type() == QEvent::Resize && !isHidden())
            fit();
        return false;
    }
    if (event->type() == QEvent::FocusIn && first_)
        labelFirst(watched == first_);
    return event->type() == QEvent::KeyPress && takeKey(*static_cast<QKeyEvent*>(event));
}

} // namespace jobhunt::ui
