#include "ui/snake/cv/decoration_dialog.h"

#include "ui/snake/cv/cv_editor.h"
#include "ui/snake/cv/cv_tiles.h"
#include "ui/snake/drawing/snake_look.h"
#include "ui/snake/texts/snake_texts.h"
#include "ui/widgets/announce.h"
#include "ui/widgets/card.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/fitted_text.h"
#include "ui/widgets/key_guard.h"

#include <QGridLayout>
#include <QToolButton>

namespace jobhunt::ui {
namespace {

constexpr int kCardsInARow = 4;
constexpr QSize kWithCv(760, 570);
constexpr QSize kCardSize(196, 216);
constexpr QSize kRoundTheCards(32, 124);

/// More than a row's worth make two even rows.
int columnsFor(int cards) {
    return cards <= kCardsInARow ? std::max(1, cards) : std::min(kCardsInARow, (cards + 1) / 2);
}

} // namespace

DecorationDialog::DecorationDialog(Hand hand, const KeyMap& keys, const FrameClock& clock, QWidget* parent)
    : QDialog(parent), hand_(std::move(hand)), keys_(keys), title_(newLabel(hand_.heading)),
      advice_(newLabel()), none_(new QPushButton(tr("No decoration (0)"))) {
    setWindowTitle(tr("Round %1 complete").arg(hand_.round));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(14, 8, 14, 8);
    layout->setSpacing(5);
    layout->addWidget(title_, 0, Qt::AlignHCenter);
    if (!hand_.outlook.isEmpty()) {
        QLabel* outlook = newLabel(hand_.outlook);
        outlook->setAlignment(Qt::AlignCenter);
        outlook->setWordWrap(true);
        outlook->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        layout->addWidget(outlook);
        setAccessibleDescription(outlook->text());
    }
    layout->addLayout(newHand(), 6);
    if (hand_.withCv) {
        addEditor();
        layout->addWidget(editor_, 5);
    }
    layout->addLayout(newFooter());
    showHand();
    fitToWindow();

    // The main window's own shortcuts are blocked while a dialog is up.
    addAction(QString(), QKeySequence("Ctrl+Q"), this, [this, parent] {
        reject();
        parent->window()->close();
    });

    auto* guard = new KeyGuard(clock, this);
    guard->arm();
    installEventFilter(guard);
    for (QAbstractButton* button : findChildren<QAbstractButton*>()) {
        button->installEventFilter(this);
        button->installEventFilter(guard);
    }
    // The dialog itself takes the focus, so that no card has it until the player says so.
    setFocus();
}

QLayout* DecorationDialog::newHand() {
    auto* grid = new QGridLayout;
    const int columns = columnsFor(static_cast<int>(hand_.choices.size()));
    for (int index = 0; const std::string& id : hand_.choices) {
        Card* card = cards_.emplace_back(new Card({}));
        card->setObjectName(QString::fromStdString(id));
        grid->addWidget(card, index / columns, index % columns);
        connect(card, &Card::clicked, this, [this, id] { take(id); });
        ++index;
    }
    return grid;
}

void DecorationDialog::addEditor() {
    editor_ = new CvEditor(*hand_.withCv, this);
    connect(editor_, &CvEditor::changed, this, &DecorationDialog::showHand);
    connect(editor_, &CvEditor::confirmed, this, &DecorationDialog::confirm);
    connect(editor_, &CvEditor::left, this, [this] {
        const auto tried =
            std::ranges::find(cards_, QString::fromStdString(editor_->draft().newCard()), &Card::objectName);
        if (!cards_.empty())
            (tried == cards_.end() ? cards_.front() : *tried)->setFocus();
    });
    for (Card* card : cards_) {
        const std::string id = card->objectName().toStdString();
        editor_->acceptFrom(card, id);
        auto* tryOn = new QToolButton;
        tryOn->setObjectName("try-" + card->objectName());
        tryOn->setText(tr("Try ↓"));
        tryOn->setToolTip(tr("Try the card on, and find its best place (Down)"));
        tryOn->setFocusPolicy(Qt::NoFocus);
        connect(tryOn, &QToolButton::clicked, this, [this, id] { editor_->tryOn(id); });
        (new QHBoxLayout(card))->addWidget(tryOn, 0, Qt::AlignTop | Qt::AlignRight);
    }
}

QLayout* DecorationDialog::newFooter() {
    advice_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    advice_->setWordWrap(true);
    none_->setObjectName(QString::fromUtf8(Input::kNoChoice));
    none_->setAutoDefault(false);
    connect(none_, &QPushButton::clicked, this, [this] { take(std::string(Input::kNoChoice)); });
    auto* buttons = new QHBoxLayout;
    if (!editor_) {
        buttons->addWidget(advice_, 1);
        buttons->addWidget(none_);
        return buttons;
    }
    for (QPushButton* tool : editor_->tools())
        buttons->addWidget(tool);
    done_ = newButton(tr("Done"), this, [this] { confirm(); });
    done_->setObjectName("done");
    buttons->addStretch();
    buttons->addWidget(none_);
    buttons->addWidget(done_);
    auto* footer = new QVBoxLayout;
    footer->addWidget(advice_);
    footer->addLayout(buttons);
    return footer;
}

void DecorationDialog::fitToWindow() {
    const QSize room = parentWidget()->window()->size();
    const int cards = std::max(3, static_cast<int>(cards_.size()));
    const int columns = columnsFor(cards);
    const QSize hand(
        columns * kCardSize.width(),
        (cards + columns - 1) / columns * kCardSize.height() +
            (hand_.outlook.isEmpty() ? 0 : 20 * static_cast<int>(hand_.outlook.count('\n') + 1)));
    resize(((editor_ ? kWithCv : hand + kRoundTheCards) * zoomFor(room)).boundedTo(room - QSize(12, 16)));
}

void DecorationDialog::resizeEvent(QResizeEvent*) {
    const double zoom = editor_ ? std::min(1.0 * width() / kWithCv.width(), 1.0 * height() / kWithCv.height())
                                : zoomFor(parentWidget()->window()->size());
    setFont(fontOf(std::max(11, qRound(13 * zoom))));
    title_->setFont(fontOf(qRound(20 * zoom), true));
}

void DecorationDialog::showHand() {
    const snake::Cv kept = editor_ ? editor_->draft().kept() : hand_.worn;
    // What a card comes to depends on which one makes room for it, and is then shown under the CV.
    const bool full = editor_ && (kept.size() >= hand_.rules.cvSize || kept != hand_.worn);
    const bool overfull = editor_ && editor_->overfull();
    for (int index = 0; const std::string& id : hand_.choices) {
        CardText text = decorationText(hand_.catalogue, hand_.rules, kept, id);
        if (!full)
            text.notes.insert(text.notes.begin(), {text.points()});
        const bool triedOn = editor_ && editor_->draft().newCard() == id;
        if (const auto total = triedOn ? multiplierOf(*hand_.withCv, editor_->draft().cv()) : std::nullopt) {
            text.change = times(hand_.withCv->traits().multiplier) + " → " + times(*total);
            text.exact = 'x' + QString::fromStdString(total->text());
        }
        Card* card = cards_[index++];
        card->display({badgeOf(hand_.catalogue.sample(id)->label()), text.name,
                       full ? text.points() : text.change, text.notes,
                       index <= 9 && !overfull ? QString::number(index) : QString(), triedOn});
        card->setToolTip(full ? QString() : plainToolTip(text.exact));
    }
    const bool trying = editor_ && editor_->draft().newPlace();
    if (done_)
        done_->setEnabled(!editor_->draft().untouched() && !overfull);
    if (overfull)
        advise(tr("Her CV is full. Which card goes? Click it, or press its number."), QPalette::BrightText);
    else if (trying)
        advise(tr("Drag a card, or move it with Shift and the arrows. Delete drops it. Enter is done."),
               QPalette::PlaceholderText);
    else if (editor_)
        advise(tr("Click a card or press its number. To choose its place, drag it down or press Down."),
               QPalette::PlaceholderText);
    else if (hand_.seat && hand_.seat->sharesKeyboard)
        advise(tr("Click, press a number, or use %1 and Enter.").arg(hand_.seat->keyNames),
               QPalette::PlaceholderText);
    else
        advise(tr("Click, press a number, or use the arrows and Enter."), QPalette::PlaceholderText);
}

void DecorationDialog::advise(const QString& text, QPalette::ColorRole colour) {
    if (colour != QPalette::PlaceholderText && text != advice_->text())
        announce(*this, text);
    advice_->setText(text);
    advice_->setForegroundRole(colour);
}

// One click or key is enough, unless the CV is full or the player is comparing cards.
void DecorationDialog::take(const std::string& id) {
    if (!editor_ || id == Input::kNoChoice) {
        finish({Input::choose(id)});
        return;
    }
    const CvDraft& draft = editor_->draft();
    const bool comparing = draft.newPlace() && draft.newCard() != id;
    editor_->tryOn(id);
    if (!comparing)
        confirm();
}

void DecorationDialog::confirm() {
    if (editor_->draft().untouched())
        advise(tr("Choose a card, or press 0 for none."), QPalette::BrightText);
    else if (!editor_->overfull())
        finish(editor_->draft().inputs());
}

void DecorationDialog::finish(const std::vector<Input>& inputs) {
    try {
        snake::Cv cv = hand_.worn;
        for (const Input& input : inputs)
            cv = cv.after(input);
        static_cast<void>(snake::Traits::of(*cv.build(hand_.catalogue)));
    } catch (const Error& error) {
        advise(sentence(error.message()), QPalette::BrightText);
        return;
    }
    accept();
    emit chosen(inputs);
}

void DecorationDialog::recommend(const std::vector<Input>& advice, const QString& text) {
    if (editor_)
        editor_->arrange(advice);
    if (editor_ && !editor_->draft().untouched() && !editor_->draft().newPlace())
        done_->setFocus();
    else if (!editor_ || editor_->draft().untouched())
        findChild<QAbstractButton*>(QString::fromStdString(advice.back().choice))->setFocus();
    advise(text, QPalette::Link);
}

void DecorationDialog::moveFocus(Direction direction) {
    const int count = static_cast<int>(cards_.size());
    const int from = static_cast<int>(std::ranges::find(cards_, focusWidget()) - cards_.begin());
    const Position step = Position{}.moved(direction);
    if (count > 0)
        cards_[from == count ? 0 : std::clamp(from + step.x + step.y * columnsFor(count), 0, count - 1)]
            ->setFocus();
}

bool DecorationDialog::isAnotherSeatsKey(const QKeyEvent& event) const {
    const std::optional<Seat>& seat = hand_.seat;
    return seat && seat->sharesKeyboard && seat->keys.ownerOf(event).value_or(seat->index) != seat->index;
}

std::optional<Direction> DecorationDialog::steeringOf(const QKeyEvent& event) const {
    if (!hand_.seat)
        return std::nullopt;
    const std::optional<SeatKeys::Use> use = hand_.seat->keys.useOf(Key::exactlyOf(event));
    return use && use->seat == hand_.seat->index ? std::optional(use->direction) : std::nullopt;
}

// A button with the focus gets each key before the dialog does.
bool DecorationDialog::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() != QEvent::KeyPress)
        return QDialog::eventFilter(watched, event);
    const auto& press = *static_cast<QKeyEvent*>(event);
    if (isAnotherSeatsKey(press))
        return true;
    if (!editor_ || !qobject_cast<Card*>(watched))
        return false;
    const int key = Key::of(press).code;
    if (key == Qt::Key_Down)
        editor_->tryOn(watched->objectName().toStdString());
    // Shift and an arrow were meant for a card in the CV, and must not take the focus to a button.
    return key == Qt::Key_Down ||
           (press.modifiers().testFlag(Qt::ShiftModifier) && (key == Qt::Key_Left || key == Qt::Key_Right));
}

void DecorationDialog::keyPressEvent(QKeyEvent* event) {
    if (isAnotherSeatsKey(*event))
        return;
    const int digit = digitOf(*event).value_or(-1);
    const int key = Key::of(*event).code;
    if (const std::optional<Direction> way = steeringOf(*event))
        moveFocus(*way);
    else if (digit == 0 || (key == Qt::Key_Return && none_->hasFocus()))
        none_->click();
    else if (digit > 0 && editor_ && editor_->overfull())
        editor_->drop(digit - 1);
    else if (digit > 0 && digit <= std::ssize(cards_))
        cards_[digit - 1]->click();
    else if (key == Qt::Key_Down && editor_ && !cards_.empty())
        editor_->tryOn(hand_.choices.front());
    else if (key >= Qt::Key_Left && key <= Qt::Key_Down && !cards_.empty())
        cards_.front()->setFocus();
    else if (const auto command = keys_.commandFor(*event);
             command == Command::Hint || command == Command::Mute)
        emit commanded(*command);
    else
        QDialog::keyPressEvent(event);
}

} // namespace jobhunt::ui
