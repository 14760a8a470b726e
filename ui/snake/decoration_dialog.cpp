#include "ui/snake/decoration_dialog.h"

#include "ui/look/theme.h"
#include "ui/snake/snake_look.h"
#include "ui/snake/snake_texts.h"
#include "ui/widgets/card.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/key_guard.h"

#include <QGridLayout>

namespace jobhunt::ui {
namespace {

constexpr int kCardsInARow = 4;

Card* cardFor(const snake::Game& game, const std::string& id, int number) {
    const CardText text = decorationText(game, id);
    const Picture badge = [label = game.catalogue().sample(id)->label()](QPainter& painter,
                                                                         const QRectF& area) {
        drawBadge(painter, area.adjusted(4, 4, -4, -4), label);
    };
    auto* card = new Card(
        {badge, text.name, text.change, text.details(), number <= 9 ? QString::number(number) : QString()});
    card->setToolTip(plainToolTip(text.exact));
    return card;
}

} // namespace

DecorationDialog::DecorationDialog(const snake::Game& game, const KeyMap& keys, const FrameClock& clock,
                                   QWidget* parent)
    : QDialog(parent), keys_(keys),
      advice_(newLabel(tr("Click, press a number, or use the arrows and Enter."))) {
    setWindowTitle(tr("Round %1 complete").arg(game.round()));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(16, 14, 16, 14);
    layout->setSpacing(12);
    QLabel* title = newLabel(tr("How will she improve her CV?"));
    title->setFont(fontOf(20, true));
    layout->addWidget(title, 0, Qt::AlignHCenter);

    auto* cards = new QGridLayout;
    layout->addLayout(cards, 1);
    for (int index = 0; const std::string& id : game.choices()) {
        Card* card = cardFor(game, id, index + 1);
        cards->addWidget(card, index / kCardsInARow, index % kCardsInARow);
        offer(card, id);
        ++index;
    }

    auto* footer = new QHBoxLayout;
    layout->addLayout(footer);
    advice_->setForegroundRole(QPalette::PlaceholderText);
    footer->addWidget(advice_, 1);
    auto* none = new QPushButton(tr("No decoration (0)"));
    none->setAutoDefault(false);
    footer->addWidget(none);
    offer(none, std::string(Input::kNoChoice));

    // The main window's own shortcuts are blocked while a dialog is up.
    addAction(QString(), QKeySequence("Ctrl+Q"), this, [this, parent] {
        reject();
        parent->window()->close();
    });

    auto* guard = new KeyGuard(clock, this);
    guard->arm();
    installEventFilter(guard);
    for (QAbstractButton* button : buttons_)
        button->installEventFilter(guard);
    // The dialog itself takes the focus, so that no card has it until the player says so.
    setFocus();
}

void DecorationDialog::offer(QAbstractButton* button, const std::string& id) {
    button->setObjectName(QString::fromStdString(id));
    buttons_.push_back(button);
    connect(button, &QAbstractButton::clicked, this, [this, id] {
        accept();
        emit chosen(id);
    });
}

void DecorationDialog::recommend(const std::string& id, const QString& advice) {
    advice_->setText(advice);
    advice_->setForegroundRole(QPalette::Link);
    findChild<QAbstractButton*>(QString::fromStdString(id))->setFocus();
}

void DecorationDialog::keyPressEvent(QKeyEvent* event) {
    const int digit = digitOf(*event).value_or(-1);
    const int key = Key::of(*event).code;
    if (digit >= 0 && digit < std::ssize(buttons_))
        buttons_[digit == 0 ? buttons_.size() - 1 : digit - 1]->click();
    else if (key >= Qt::Key_Left && key <= Qt::Key_Down)
        buttons_.front()->setFocus();
    else if (key == Qt::Key_Return && buttons_.back()->hasFocus())
        buttons_.back()->click();
    else if (const auto command = keys_.commandFor(*event);
             command == Command::Hint || command == Command::Mute)
        emit commanded(*command);
    else
        QDialog::keyPressEvent(event);
}

} // namespace jobhunt::ui
