#include "ui/snake/cv/choice_dialog.h"

#include "ui/command.h"
#include "ui/settings/key.h"
#include "ui/snake/drawing/snake_look.h"
#include "ui/snake/texts/families.h"
#include "ui/snake/texts/multiplier_texts.h"
#include "ui/widgets/announce.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/key_guard.h"

#include <QGridLayout>
#include <QPainter>

namespace jobhunt::ui {

namespace {

constexpr int kCardsInARow = 5;
constexpr int kWidthInEms = 56;

} // namespace

ChoiceDialog::ChoiceDialog(const snake::Game& game, const snake::Player& chooser, const QString& heading,
                           const FrameClock& clock, QWidget* page)
    : QDialog(page), game_(game), chooser_(chooser), hand_(new QWidget),
      column_(newBox(kColumn, {newParagraph(heading, Type::Title), hand_})),
      buttons_(newBox(kRow, {nullptr})),
      skip_(newButton(tr("Skip (0)"), this, [this] { finish({Input::choose(Input::kNoChoice)}); })),
      guard_(new KeyGuard(clock, this)), advice_(newParagraph({}, Type::Muted)) {
    setWindowFlags(Qt::Widget);
    setAttribute(Qt::WA_DeleteOnClose);
    setFocusPolicy(Qt::StrongFocus); // No card has the focus until the player says so.
    setAccessibleName(heading);
    setPalette(paletteOf(stageColours(0x4F7398)));
    (new QGridLayout(hand_))->setContentsMargins({});
    skip_->setObjectName(QString::fromUtf8(Input::kNoChoice));
    buttons_->addWidget(skip_);

    // With a large font or very many cards, the middle scrolls, and the buttons stay in reach.
    auto* middle = new QWidget;
    QBoxLayout* centred = newBox(kColumn, {nullptr, advice_, nullptr}, middle);
    centred->insertLayout(1, column_);
    QBoxLayout* all = newBox(kColumn, {newScrollArea(middle)}, this);
    all->setStretch(0, 1);
    all->addLayout(buttons_);
    all->setSizeConstraint(QLayout::SetNoConstraint);
    advise(tr("Click a card, press its number, or use the arrows and Enter."));
    page->installEventFilter(this);
}

Card* ChoiceDialog::addCard(const std::string& id, Card::Content content) {
    const snake::Label label = game_.catalogue().sample(id)->label();
    const Family family = Family::of(game_.catalogue(), id);
    const auto index = static_cast<int>(cards_.size());
    const int level = chooser_.cv().levelIfTaken(id);
    content.picture = badgeOf(label, level);
    content.title = withLevel(nameOf(label), level);
    content.colour = family.colour;
    content.key = index < 9 ? QString::number(index + 1) : QString();
    content.foot = level == 1                            ? family.name
                   : chooser_.cv().placeRaisedBy(id) > 0 ? tr("All this once more")
                                                         : tr("All this twice");

    Card* card = cards_.emplace_back(new Card(content));
    card->setObjectName(QString::fromStdString(id));
    card->setPalette(paletteOf(colours()));
    connect(card, &Card::clicked, this, [this, id] { take(id); });
    static_cast<QGridLayout*>(hand_->layout())->addWidget(card, index / kCardsInARow, index % kCardsInARow);
    return card;
}

void ChoiceDialog::addLine(const QString& text) {
    if (!text.isEmpty())
        column_->insertWidget(column_->indexOf(hand_), newParagraph(text, Type::Muted));
    setAccessibleDescription((accessibleDescription() + ' ' + text).trimmed());
}

void ChoiceDialog::advise(const QString& text, QPalette::ColorRole colour) {
    if (colour != QPalette::PlaceholderText && text != advice_->text())
        announce(*this, text);
    setWords(*advice_, text, colour);
}

void ChoiceDialog::finish(const std::vector<Input>& inputs) {
    try {
        snake::Cv cv = chooser_.cv();
        for (const Input& input : inputs)
            cv = input.action == Input::Action::NewHand ? cv : cv.after(input);
        checkAnswers(*cv.build(game_.catalogue()));
    } catch (const Error& error) {
        advise(sentence(error.message()), QPalette::BrightText);
        return;
    }
    accept();
    emit chosen(inputs);
}

void ChoiceDialog::recommend(const std::vector<Input>& advice, const QString& text) {
    findChild<QAbstractButton*>(QString::fromStdString(advice.back().choice))->setFocus();
    advise(text, QPalette::Link);
}

void ChoiceDialog::moveFocus(Direction direction) {
    const auto count = static_cast<int>(cards_.size());
    const auto from = static_cast<int>(std::ranges::find(cards_, focusWidget()) - cards_.begin());
    const Position step = Position{}.moved(direction);
    if (count > 0)
        cards_[from == count ? 0 : std::clamp(from + step.x + step.y * kCardsInARow, 0, count - 1)]
            ->setFocus();
}

bool ChoiceDialog::takeKey(const QKeyEvent& press) {
    const int digit = digitOf(press).value_or(-1);
    const int key = Key::of(press).code;
    if (digit == 0)
        skip_->click();
    else if (digit > 0 && digit <= std::ssize(cards_))
        cards_[digit - 1]->click();
    else if (const Move* move = moveWith(&Move::arrow, key))
        moveFocus(move->direction);
    else if (auto* button = qobject_cast<QAbstractButton*>(focusWidget()); button && key == Qt::Key_Return)
        button->click();
    else
        return key == Qt::Key_Return; // Qt would press the first button for it.
    return true;
}

void ChoiceDialog::showEvent(QShowEvent*) {
    guard_->arm();
    // The last filter gets a key first.
    for (QWidget* control : findChildren<QWidget*>() + QWidgetList{this})
        for (QObject* filter : std::array<QObject*, 2>{this, guard_})
            if (control->focusPolicy() != Qt::NoFocus)
                control->installEventFilter(filter);
    coverPage();
    raise();
}

void ChoiceDialog::coverPage() {
    setGeometry(parentWidget()->rect());
    const int em = emOf(font());
    const int side = std::max(8, (width() - kWidthInEms * em) / 2);
    layout()->setContentsMargins(side, 4, side, std::max(6, (height() - 38 * em) / 3));
    hand_->layout()->setSpacing(em);
    column_->setSpacing(std::clamp(height() / em - 30, 1, em / 2));
    hand_->setMinimumHeight(height() * 2 / 5);
}

bool ChoiceDialog::eventFilter(QObject* watched, QEvent* event) {
    if (watched != parent())
        return event->type() == QEvent::KeyPress && takeKey(*static_cast<QKeyEvent*>(event));
    if (event->type() == QEvent::Resize)
        coverPage();
    return false;
}

bool ChoiceDialog::focusNextPrevChild(bool next) {
    return cycleFocus(*this, next);
}

void ChoiceDialog::paintEvent(QPaintEvent*) {
    QPainter(this).fillRect(rect(), QColor(12, 18, 30, 226));
}

} // namespace jobhunt::ui
