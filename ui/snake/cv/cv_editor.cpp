#include "ui/snake/cv/cv_editor.h"

#include "ui/snake/cv/cv_tiles.h"
#include "ui/snake/drawing/snake_look.h"
#include "ui/snake/texts/multiplier_texts.h"
#include "ui/snake/texts/pay_texts.h"
#include "ui/widgets/announce.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/drag_watcher.h"

#include <QBoxLayout>
#include <QEvent>

namespace jobhunt::ui {
namespace {

enum Tool : std::uint8_t { kInward, kOutward, kDrop, kStartOver };

} // namespace

CvEditor::CvEditor(const snake::Game& game, snake::Cv start, int places, QWidget* dialog)
    : QWidget(dialog), game_(game), start_(std::move(start)), places_(places), draft_(start_),
      strip_(new CvStrip(places)), about_(newLabel()), change_(newLabel()), costs_(newLabel()),
      drags_(new DragWatcher(dialog)) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(3);
    layout->addWidget(strip_, 1);
    layout->addWidget(about_);
    auto* line = new QHBoxLayout;
    layout->addLayout(line);
    line->addWidget(change_);
    line->addWidget(costs_, 1);
    change_->setObjectName("forecast");
    costs_->setObjectName("costs");
    for (QLabel* label : {about_, costs_})
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

    for (int place = 0; CvTile * tile : strip_->tiles()) {
        tile->installEventFilter(this);
        drags_->watch(tile);
        connect(tile, &CvTile::clicked, this, [this, place] { overfull() ? drop(place) : refresh(place); });
        ++place;
    }
    connect(drags_, &DragWatcher::began, this, &CvEditor::beginDrag);
    connect(drags_, &DragWatcher::moved, this, &CvEditor::dragTo);
    connect(drags_, &DragWatcher::ended, this, &CvEditor::endDrag);
    addTools();
    refresh(-1);
}

void CvEditor::addTools() {
    const auto add = [this](const char* name, const QString& text, const QString& tip, auto action) {
        QPushButton* button = tools_.emplace_back(newButton(text, this, action));
        button->setObjectName(name);
        button->setAutoDefault(false);
        button->setFocusPolicy(Qt::NoFocus); // The card keeps it, and each has a key.
        button->setToolTip(tip);
        button->setAccessibleName(tip);
    };
    add("inward", "◀", tr("Move the card inward (Shift+Left)"), [this] { moveSelected(selected_ - 1); });
    add("outward", "▶", tr("Move the card outward (Shift+Right)"), [this] { moveSelected(selected_ + 1); });
    add("drop", tr("Drop"), tr("Drop the card (Delete)"), [this] { drop(selected_); });
    add("start-over", tr("Start over"), tr("Put the CV back as it was. Ctrl+Z takes back one change."),
        [this] { arrange({}); });
    addAction(QString(), QKeySequence::Undo, this, &CvEditor::undo);
}

void CvEditor::acceptFrom(QAbstractButton* card, const std::string& id) {
    hand_[card] = id;
    drags_->watch(card);
}

void CvEditor::tryOn(const std::string& id) {
    const auto best = bestPlacement(game_, game_.player(), draft_.kept(), id);
    draft_.tryOn(id);
    if (!best) {
        refresh(*draft_.newPlace());
        return;
    }
    // The card that is to go is still there, and counts if it is further in.
    const bool pastDropped = best->drop && *best->drop <= best->at;
    draft_.move(*draft_.newPlace(), best->at - (pastDropped ? 0 : 1));
    refresh(best->drop ? *best->drop - (pastDropped ? 1 : 0) : *draft_.newPlace());
}

void CvEditor::drop(int place) {
    if (place < 0 || place >= draft_.size())
        return;
    announce(*this, tr("Dropped: %1").arg(strip_->tiles()[place]->content().name));
    drags_->cancel();
    draft_.drop(place);
    refresh(draft_.newPlace().value_or(std::min(place, draft_.size() - 1)));
}

void CvEditor::wear(const snake::Cv& cv) {
    drags_->cancel();
    draft_ = CvDraft(cv);
    refresh(-1);
}

void CvEditor::arrange(const std::vector<Input>& inputs) {
    drags_->cancel();
    draft_ = CvDraft(start_);
    for (const Input& input : inputs)
        draft_.apply(input);
    refresh(draft_.newPlace().value_or(-1));
}

void CvEditor::moveSelected(int to) {
    if (selected_ < 0 || to == selected_ || to < 0 || to >= draft_.size())
        return;
    draft_.move(selected_, to);
    refresh(to);
    announce(*this, tr("Place %1.").arg(to + 1) + ' ' + change_->text() + ' ' + costs_->text());
}

void CvEditor::undo() {
    drags_->cancel();
    if (history_.size() > 1 && draft_ == history_.back())
        history_.pop_back();
    draft_ = history_.back();
    refresh(draft_.newPlace().value_or(-1));
}

void CvEditor::refresh(int selected) {
    if (!drags_->isDragging() && (history_.empty() || draft_ != history_.back()))
        history_.push_back(draft_);
    if (selected < 0 && isAncestorOf(window()->focusWidget()))
        emit left();
    strip_->display(tilesOf(game_, draft_.cv(), draft_.newPlace()));
    if (selected >= 0)
        strip_->tiles()[selected]->setFocus();
    selected_ = selected;
    describeSelected();
    showForecast();
    emit changed();
}

// While there is a card too many, it is the forecast without the selected one.
void CvEditor::showForecast() {
    for (QLabel* label : {change_, costs_})
        label->setHidden(game_.player().catches().empty());
    if (game_.player().catches().empty())
        return;
    const snake::Cv proposed =
        overfull() ? draft_.cv().after(Input::drop((selected_ >= 0 ? selected_ : *draft_.newPlace()) + 1))
                   : draft_.cv();
    const CvChange change = CvChange::of(game_, game_.player(), proposed);
    // Her next round's length, a bought card, or one that a workplace kept can each change the figure.
    const bool asInRound =
        change.points == shortened(earningsOf(game_.catalogue(), game_.player().catches()).total.text());
    change_->setText(proposed == start_ && asInRound
                         ? tr("Last round paid %1").arg(change.points)
                         : tr("Last round, at her next length: %1")
                               .arg(proposed == start_ ? change.points : change.figure));
    change_->setForegroundRole(change.tone == Note::Tone::Benefit ? QPalette::Link
                               : change.tone == Note::Tone::Cost  ? QPalette::BrightText
                                                                  : QPalette::WindowText);
    const bool costly = std::ranges::count(change.otherChanges, Note::Tone::Cost, &Note::tone) > 0;
    costs_->setText(textsOf(change.otherChanges).join(" · "));
    costs_->setForegroundRole(costly ? QPalette::BrightText : QPalette::PlaceholderText);
    setPlainToolTip(*costs_, costs_->text());
}

void CvEditor::describeSelected() {
    tools_[kInward]->setEnabled(selected_ > 0);
    tools_[kOutward]->setEnabled(selected_ >= 0 && selected_ + 1 < draft_.size());
    tools_[kDrop]->setEnabled(selected_ >= 0);
    tools_[kStartOver]->setEnabled(draft_.cv() != start_);
    about_->setForegroundRole(QPalette::WindowText);
    if (selected_ < 0) {
        about_->setText(tr("Each card wraps all that is to its left, so their order counts."));
        return;
    }
    const CvTile::Content& card = strip_->tiles()[selected_]->content();
    about_->setText(card.name + ": " + (card.about.isEmpty() ? card.step : card.about));
    emit cardSelected(draft_.cv().cards[selected_].id);
}

bool CvEditor::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::FocusIn) {
        const auto place = std::ranges::find(strip_->tiles(), watched) - strip_->tiles().begin();
        selected_ = place < draft_.size() ? static_cast<int>(place) : -1;
        describeSelected();
        showForecast();
    }
    return event->type() == QEvent::KeyPress && take(*static_cast<QKeyEvent*>(event));
}

bool CvEditor::take(const QKeyEvent& press) {
    const int key = Key::of(press).code;
    const int neighbour =
        std::clamp(selected_ + (key == Qt::Key_Left ? -1 : 1), 0, std::max(0, draft_.size() - 1));
    if ((key == Qt::Key_Left || key == Qt::Key_Right) && press.modifiers().testFlag(Qt::ShiftModifier))
        moveSelected(neighbour);
    else if (key == Qt::Key_Left || key == Qt::Key_Right)
        refresh(neighbour);
    else if (key == Qt::Key_Up)
        emit left();
    else if (key == Qt::Key_Delete || key == Qt::Key_Backspace ||
             (key == Qt::Key_Return && overfull() && selected_ != draft_.newPlace()))
        drop(selected_);
    else if (key == Qt::Key_Return)
        emit confirmed();
    else
        return key == Qt::Key_Down;
    return true;
}

void CvEditor::beginDrag(QAbstractButton* source) {
    const auto card = hand_.find(source);
    draggedIn_ = card == hand_.end() ? std::nullopt : std::optional(card->second);
    if (!draggedIn_)
        refresh(static_cast<int>(std::ranges::find(strip_->tiles(), source) - strip_->tiles().begin()));
    const std::string id = draggedIn_ ? *draggedIn_ : draft_.cv().cards.at(selected_).id;
    drags_->carry(badgeOf(game_.catalogue().sample(id)->label()), strip_->height() / 3);
}

std::optional<int> CvEditor::placeUnder(QPoint at) const {
    const QPoint inStrip = strip_->mapFrom(parentWidget(), at);
    const int slack = strip_->height() / 5;
    const bool over = inStrip.y() >= -slack && inStrip.y() <= strip_->height() + slack;
    return over ? std::optional(strip_->placeAt(inStrip.x())) : std::nullopt;
}

void CvEditor::dragTo(QPoint at) {
    if (draggedIn_ && placeUnder(at) && (draft_.newCard() != *draggedIn_ || draft_.newPlace() != selected_)) {
        draft_.tryOn(*draggedIn_);
        refresh(*draft_.newPlace());
    }
    if (const std::optional<int> place = placeUnder(at))
        moveSelected(*place);
    describeSelected();
    // Tab may have taken the selection away.
    if (!placeUnder(at) && !draggedIn_ && selected_ >= 0) {
        about_->setText(tr("Let go here to drop %1.").arg(strip_->tiles()[selected_]->content().name));
        about_->setForegroundRole(QPalette::BrightText);
    }
}

// A card that is let go outside the strip leaves the CV.
void CvEditor::endDrag(QPoint at) {
    if (!placeUnder(at) && (!draggedIn_ || draft_.newCard() == *draggedIn_))
        drop(draggedIn_ ? draft_.newPlace().value_or(-1) : selected_);
    refresh(selected_);
}

} // namespace jobhunt::ui
