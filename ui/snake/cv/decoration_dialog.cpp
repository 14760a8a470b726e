#include "ui/snake/cv/decoration_dialog.h"

#include "core/snake/ladder/ladder.h"
#include "ui/snake/cv/cv_editor.h"
#include "ui/snake/cv/favour_bar.h"
#include "ui/snake/cv/payslip_header.h"
#include "ui/snake/drawing/snake_look.h"
#include "ui/snake/texts/ladder_texts.h"
#include "ui/snake/texts/pay_texts.h"
#include "ui/snake/texts/snake_texts.h"
#include "ui/widgets/announce.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/fitted_text.h"
#include "ui/widgets/key_guard.h"

#include <QGridLayout>
#include <QToolButton>

namespace jobhunt::ui {
namespace {

constexpr int kCardsInARow = 4;
constexpr QSize kWithCv(820, 690);
constexpr QSize kCardSize(196, 228);
constexpr QSize kRoundTheCards(32, 124);

/// More than a row's worth make two even rows.
int columnsFor(int cards) {
    return cards <= kCardsInARow ? std::max(1, cards) : std::min(kCardsInARow, (cards + 1) / 2);
}

} // namespace

DecorationDialog::DecorationDialog(Hand hand, KeyMap keys, const FrameClock& clock, QWidget* parent)
    : QDialog(parent), hand_(std::move(hand)), keys_(std::move(keys)), title_(newLabel(hand_.heading)),
      advice_(newLabel()), none_(new QPushButton(tr("No decoration (0)"))) {
    setWindowTitle(tr("Round %1 complete").arg(hand_.game.round()));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(14, 8, 14, 8);
    layout->setSpacing(5);
    if (!hand_.seat) {
        payslip_ = new PayslipHeader(hand_.game);
        layout->addWidget(payslip_);
        setAccessibleDescription(payslip_->accessibleName() + ". ");
    }
    layout->addWidget(title_, 0, Qt::AlignHCenter);
    if (!hand_.outlook.isEmpty()) {
        QLabel* outlook = newLabel(hand_.outlook);
        outlook->setAlignment(Qt::AlignCenter);
        outlook->setWordWrap(true);
        outlook->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        layout->addWidget(outlook);
        setAccessibleDescription(accessibleDescription() + outlook->text());
    }
    if (const snake::Ladder* ladder = asLadder(hand_.game); ladder && ladder->favours() > 0) {
        favours_ = new FavourBar(ladder->favours(), static_cast<int>(ladder->choices().size()));
        connect(favours_, &FavourBar::newHandWanted, this, [this] {
            accept();
            emit chosen({{Input::Action::NewHand}});
        });
        connect(favours_, &FavourBar::toggled, this, &DecorationDialog::showAdvice);
        setAccessibleDescription(accessibleDescription() + ' ' + favours_->accessibleName());
    }
    layout->addLayout(newHand(), 8);
    if (hand_.game.cvIsEditable()) {
        addEditor();
        layout->addWidget(editor_, 7);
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
    // The last filter gets a key first.
    installEventFilter(guard);
    installEventFilter(this);
    for (QAbstractButton* button : findChildren<QAbstractButton*>())
        for (QObject* filter : std::array<QObject*, 2>{this, guard})
            button->installEventFilter(filter);
    // The dialog itself takes the focus, so that no card has it until the player says so.
    setFocus();
}

QLayout* DecorationDialog::newHand() {
    auto* grid = new QGridLayout;
    const int columns = columnsFor(static_cast<int>(hand_.game.choices().size()));
    for (int index = 0; const std::string& id : hand_.game.choices()) {
        Card* card = cards_.emplace_back(new Card({}));
        card->setObjectName(QString::fromStdString(id));
        if (!hand_.game.cvIsEditable())
            card->setToolTip(plainToolTip(decorationText(hand_.game, hand_.chooser.cv(), {id}).exact));
        grid->addWidget(card, index / columns, index % columns);
        connect(card, &Card::clicked, this, [this, id] { take(id); });
        ++index;
    }
    return grid;
}

void DecorationDialog::addEditor() {
    editor_ = new CvEditor(hand_.game, hand_.game.cv(), hand_.game.places(), this);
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
        card->setCornerButton(tryOn);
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
    auto* line = new QHBoxLayout;
    line->addWidget(advice_, 1);
    if (favours_)
        line->addWidget(favours_);
    footer->addLayout(line);
    footer->addLayout(buttons);
    return footer;
}

void DecorationDialog::fitToWindow() {
    const QSize room = parentWidget()->window()->size();
    const int cards = std::max(3, static_cast<int>(cards_.size()));
    const int columns = columnsFor(cards);
    const QSize hand(
        columns * kCardSize.width(),
        (cards + columns - 1) / columns * kCardSize.height() + (payslip_ ? PayslipHeader::kUsualHeight : 0) +
            (hand_.outlook.isEmpty() ? 0 : 20 * static_cast<int>(hand_.outlook.count('\n') + 1)));
    resize(((editor_ ? kWithCv : hand + kRoundTheCards) * zoomFor(room)).boundedTo(room - QSize(12, 16)));
}

void DecorationDialog::resizeEvent(QResizeEvent*) {
    const double zoom = editor_ ? std::min(1.0 * width() / kWithCv.width(), 1.0 * height() / kWithCv.height())
                                : zoomFor(parentWidget()->window()->size());
    setFont(fontOf(std::max(11, qRound(13 * zoom))));
    title_->setFont(fontOf(qRound((payslip_ ? 16 : 20) * zoom), true));
    title_->setVisible(!editor_ || zoom > 0.85); // The smallest window has no room for it.
    if (payslip_)
        payslip_->setFixedHeight(
            qRound(PayslipHeader::kUsualHeight * std::clamp(height() / 600.0, 0.78, std::max(zoom, 0.78))));
}

void DecorationDialog::showHand() {
    const bool overfull = editor_ && editor_->overfull();
    for (int index = 0; const std::string& id : hand_.game.choices()) {
        Card::Content face = faceOf(id);
        Card* card = cards_[index++];
        face.key = index <= 9 && !overfull ? QString::number(index) : QString();
        card->display(std::move(face));
    }
    showAdvice();
}

// A card is shown where it is being tried on, and otherwise where it would pay most.
Card::Content DecorationDialog::faceOf(const std::string& id) {
    const snake::Game& game = hand_.game;
    const snake::Cv kept = editor_ ? editor_->draft().kept() : hand_.chooser.cv();
    if (std::exchange(placedIn_, kept) != kept)
        placements_.clear();
    if (!placements_.contains(id))
        placements_[id] = bestPlacement(game, hand_.chooser, kept, id);
    const std::optional<snake::Placement>& best = placements_[id];
    const bool triedOn = editor_ && editor_->draft().newCard() == id;
    const bool placedByHand = triedOn && !editor_->overfull();
    const CvChange change = CvChange::of(game, hand_.chooser,
                                         placedByHand ? editor_->draft().cv()
                                         : best       ? best->appliedTo(kept, id)
                                                      : kept.after(Input::choose(id)));

    const snake::Label label = game.catalogue().sample(id)->label();
    Card::Content face{.picture = badgeOf(label), .title = nameOf(label), .taken = triedOn};
    if (editor_) {
        face.caption = tr("Last round would have paid");
        face.headline = change.figure;
        face.notes = {{decorationText(game.catalogue(), id).rule}};
        if (best && best->drop && !placedByHand)
            face.notes.push_back(
                {tr("In place of %1").arg(nameOfChoice(game.catalogue(), kept.cards[*best->drop - 1].id))});
        face.notes.insert(face.notes.end(), change.otherChanges.begin(), change.otherChanges.end());
    } else {
        const CardText text = decorationText(game, kept, {id});
        face.headline = text.change;
        face.notes = text.notes;
        face.notes.insert(face.notes.begin(), {text.points()});
        if (!hand_.chooser.catches().empty() && !change.points.isEmpty())
            face.notes.push_back({tr("Last round would have paid %1").arg(change.figure)});
    }
    // A rival who caught nothing has no forecast to go by.
    face.headlineTone = hand_.chooser.catches().empty() ? Note::Tone::Plain : change.tone;
    return face;
}

void DecorationDialog::showAdvice() {
    const bool overfull = editor_ && editor_->overfull();
    const bool trying = editor_ && editor_->draft().newPlace();
    const snake::Ladder* ladder = asLadder(hand_.game);
    if (done_)
        done_->setEnabled(!editor_->draft().untouched() && !overfull);
    if (overfull)
        advise(
            tr("Her CV is full. Enter drops the marked card. To drop another, click it or press its number."),
            QPalette::BrightText);
    else if (const QString doomed =
                 ladder && editor_ ? doomedCardOf(*ladder, editor_->draft().cv()) : QString();
             !doomed.isEmpty())
        advise(doomed, QPalette::BrightText);
    else if (favours_ && favours_->takesTwo() && !trying)
        advise(tr("Take the first of the two cards."), QPalette::Link);
    else if (trying)
        advise(tr("Drag a card, or move it with Shift and the arrows. Delete drops it. Enter is done."),
               QPalette::PlaceholderText);
    else if (editor_)
        advise(
            tr("A click or a number puts a card where it pays most. To place it yourself, drag it down or press Down."),
            QPalette::PlaceholderText);
    else if (hand_.seat && hand_.seat->seating.people.size() > 1)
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

void DecorationDialog::finish(std::vector<Input> inputs) {
    if (favours_ && favours_->takesTwo() && inputs.back().choice != Input::kNoChoice)
        inputs.back() = inputs.back().bought();
    try {
        snake::Cv cv = hand_.chooser.cv();
        for (const Input& input : inputs)
            cv = cv.after(input);
        checkAnswers(*cv.build(hand_.game.catalogue()));
    } catch (const Error& error) {
        advise(sentence(error.message()), QPalette::BrightText);
        return;
    }
    accept();
    emit chosen(inputs);
}

void DecorationDialog::recommend(const std::vector<Input>& advice, const QString& text) {
    if (favours_ && favours_->recommend(advice.back())) {
        advise(text, QPalette::Link);
        return;
    }
    if (editor_)
        editor_->arrange(advice);
    if (editor_ && !editor_->draft().untouched() && !editor_->draft().newPlace())
        done_->setFocus();
    else if (!editor_ || editor_->draft().untouched())
        findChild<QAbstractButton*>(QString::fromStdString(advice.back().choice))->setFocus();
    const snake::Ladder* ladder = asLadder(hand_.game);
    advise((text + ' ' + (ladder ? doomedCardOf(*ladder, editor_->draft().cv()) : QString())).trimmed(),
           QPalette::Link);
}

void DecorationDialog::moveFocus(Direction direction) {
    const int count = static_cast<int>(cards_.size());
    const int from = static_cast<int>(std::ranges::find(cards_, focusWidget()) - cards_.begin());
    const Position step = Position{}.moved(direction);
    if (count > 0)
        cards_[from == count ? 0 : std::clamp(from + step.x + step.y * columnsFor(count), 0, count - 1)]
            ->setFocus();
}

// A button with the focus gets each press before the dialog does.
bool DecorationDialog::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() != QEvent::KeyPress)
        return QDialog::eventFilter(watched, event);
    const auto& press = *static_cast<QKeyEvent*>(event);
    if (payslip_ && !press.isAutoRepeat())
        payslip_->countTo(1);
    if (const std::optional<Seat>& seat = hand_.seat;
        seat && seat->seating.people.size() > 1 &&
        seat->seating.ownerOf(press).value_or(seat->index) != seat->index)
        return true;
    if (!editor_ || !qobject_cast<Card*>(watched))
        return false;
    const bool down = Key::of(press).code == Qt::Key_Down;
    if (down)
        editor_->tryOn(watched->objectName().toStdString());
    // A move was meant for a card in the CV, and must not take the focus to a button.
    return down || (press.modifiers().testFlag(Qt::ShiftModifier) && moveWith(&Move::arrow, press.key()));
}

void DecorationDialog::keyPressEvent(QKeyEvent* event) {
    if (!act(*event))
        QDialog::keyPressEvent(event);
}

bool DecorationDialog::act(const QKeyEvent& press) {
    const int digit = digitOf(press).value_or(-1);
    const int key = Key::of(press).latin().code;
    const std::optional<Command> command = keys_.commandFor(press);
    const auto steering = hand_.seat ? hand_.seat->seating.steeringOf(press) : std::nullopt;
    auto* const focused = qobject_cast<QPushButton*>(focusWidget());
    if (steering && steering->seat == hand_.seat->index)
        moveFocus(steering->direction);
    else if (digit == 0)
        none_->click();
    else if (key == Qt::Key_Return && focused)
        focused->click();
    else if (digit > 0 && editor_ && editor_->overfull())
        editor_->drop(digit - 1);
    else if (digit > 0 && digit <= std::ssize(cards_))
        cards_[digit - 1]->click();
    else if (key == Qt::Key_Down && editor_ && !cards_.empty())
        editor_->tryOn(hand_.game.choices().front());
    else if (moveWith(&Move::arrow, key) && !cards_.empty())
        cards_.front()->setFocus();
    else if (command == Command::Hint || command == Command::Mute)
        emit commanded(*command);
    else
        return favours_ && !press.isAutoRepeat() && favours_->take(key);
    return true;
}

} // namespace jobhunt::ui
