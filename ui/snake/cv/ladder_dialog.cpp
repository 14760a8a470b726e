#include "ui/snake/cv/ladder_dialog.h"

#include "core/snake/cards/rehearsal.h"
#include "ui/settings/key.h"
#include "ui/snake/cv/chain_view.h"
#include "ui/snake/cv/cv_editor.h"
#include "ui/snake/texts/ladder_texts.h"
#include "ui/snake/texts/pay_texts.h"
#include "ui/snake/texts/snake_texts.h"
#include "ui/widgets/announce.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/pictures.h"

#include <QKeyEvent>

#include <cmath>

namespace jobhunt::ui {

namespace {

QString headingOf(const snake::Ladder& game) {
    const QString paid = shortened(game.player().earnedInRound().text());
    return game.inInterview() ? LadderDialog::tr("Passed! The interview paid %1").arg(paid)
                              : LadderDialog::tr("This round paid %1").arg(paid);
}

/// Such as "2.35".
QString timesAsMuch(const snake::Score& points, const snake::Score& now) {
    const double ratio = points.roughly() / std::max(1.0, now.roughly());
    return std::isfinite(ratio)
               ? shortened(
                     snake::Multiplier(QString::number(ratio, 'f', ratio < 10 ? 2 : 0).toStdString()).text())
               : "?";
}

/// A warning if a card of this CV will use up another; or empty.
QString victimIn(const snake::Game& game, const snake::Cv& cv) {
    const snake::Cv left = afterUsingUp(cv, rehearse(*cv.build(game.catalogue()), cv));
    const auto victim = std::ranges::mismatch(cv.cards, left.cards).in1;
    return victim == cv.cards.end() ? QString()
                                    : LadderDialog::tr("This will cost her %1, or one of its levels.")
                                          .arg(nameOfChoice(game.catalogue(), victim->id));
}

} // namespace

LadderDialog::LadderDialog(const snake::Ladder& game, const FrameClock& clock, QWidget* page)
    : ChoiceDialog(game, game.player(), headingOf(game), clock, page), ladder_(game),
      editor_(new CvEditor(game, game.cv(), game.places())), forecast_(newParagraph()) {
    if (!game.inInterview())
        addSalary();
    addLine(outlookOf(game));
    for (const std::string& id : game.choices()) {
        CardText text = decorationText(game.catalogue(), id);
        const QString rule = descriptionOf(game.catalogue().sample(id)->label());
        if (!rule.isEmpty())
            text.notes.erase(text.notes.begin());
        // A card whose rule gives its factor, or that has none, needs no line for it.
        if (!rule.isEmpty() && text.whole.startsWith(text.points()))
            text.notes.insert(text.notes.begin(), {tr("Always %1").arg(text.factor), Note::Tone::Benefit});
        addCard(id, {.picture = {},
                     .title = {},
                     .headline = rule.isEmpty() ? text.points() : rule,
                     .notes = text.notes});
    }
    if (game.passingEarnsAFavour())
        skip_->setText(tr("Pass (0): earns a favour"));
    forecast_->setObjectName("forecast");
    column_->addWidget(editor_);
    static_cast<QBoxLayout*>(layout())->insertWidget(1, forecast_); // It stays in view when the cards scroll.
    addButtons();

    connect(editor_, &CvEditor::changed, this, &LadderDialog::showForecast);
    connect(editor_, &CvEditor::cardClicked, this, [this] {
        // The player has picked another card to go. The new one finds its best place without it.
        if (const std::string id = editor_->draft().newCard();
            editor_->overfull() && editor_->selected() != editor_->draft().newPlace()) {
            editor_->dropSelected();
            editor_->tryOn(id);
            confirm();
        }
    });
    showForecast();
}

void LadderDialog::addSalary() {
    const snake::Score& earned = ladder_.earned();
    const snake::Score salary = ladder_.salary();
    auto* bar = new Meter("salary", Meter::Shape::Bar);
    keepSize(*bar, 28, 0.8);
    bar->display(salaryReading(earned, salary), outOf(tr("Salary: %1 of %2"), earned, salary));
    column_->insertWidget(1, bar, 0, Qt::AlignHCenter);
    setAccessibleDescription(bar->accessibleName() + '.');
    if (earned < salary)
        addLine((ladder_.rules().interviewPay > 1
                     ? tr("She must still earn %1 here. Most of it usually comes in the interview.")
                     : tr("She must still earn %1 here."))
                    .arg(shortened((salary - earned).text())));
}

void LadderDialog::addButtons() {
    int place = 0;
    const auto add = [&](const char* name, const QString& text, const QString& tip, auto action) {
        QPushButton* button = newButton(text, this, action);
        button->setObjectName(name);
        setPlainToolTip(*button, tip);
        buttons_->insertWidget(place++, button);
        return button;
    };
    if (const int favours = ladder_.favours(); favours > 0) {
        buttons_->insertWidget(place++, newLabel(tr("Favours: %1").arg(favours), Type::Strong));
        setAccessibleDescription(accessibleDescription() + ' ' + tr("Favours: %1").arg(favours));
        newHand_ = add("new-hand", tr("New hand (N)"), tr("Spends a favour on three other cards."),
                       [this] { finish({{Input::Action::NewHand}}); });
        takeTwo_ = add("take-two", tr("Take two (T)"),
                       tr("Spends a favour on the card that you take next, and then lets you take another."),
                       [this] { showAdvice(); });
        takeTwo_->setCheckable(true);
        takeTwo_->setEnabled(cards_.size() > 1);
    }
    QWidget* payslip = newPayslip();
    column_->insertWidget(column_->indexOf(hand_), payslip);
    payslip->hide();
    payslip_ = add("payslip", tr("Payslip"), tr("Shows what each card earned, in place of the hand."),
                   [this, payslip](bool shown) {
                       hand_->setHidden(shown);
                       payslip->setVisible(shown);
                       announce(*this, shown ? payslip->accessibleDescription() : QString());
                       showAdvice();
                   });
    payslip_->setCheckable(true);
    done_ = add("done", {}, tr("Move or drop her cards, and place the new one yourself (Down)."),
                [this] { arranging_ ? confirm() : arrange(); });
}

QWidget* LadderDialog::newPayslip() const {
    auto* cards = new ChainView(ChainView::Form::List);
    cards->display(linksAtWork(game_, chooser_));
    const auto best = std::ranges::max_element(chooser_.catches(), {}, &snake::Catch::paid);
    const QString offer = best == chooser_.catches().end()
                              ? QString()
                              : tr("Best offer") + ": " + textOf(payslipOf(game_.catalogue(), *best));
    auto* payslip = new Tray;
    newBox(kColumn, {cards, newParagraph(offer, Type::Muted, Qt::AlignLeft)}, payslip)
        ->setContentsMargins(10, 6, 10, 6);
    payslip->setAccessibleName(tr("Payslip"));
    payslip->setAccessibleDescription(cards->accessibleDescription() + '\n' + offer);
    return payslip;
}

// ---- Choosing

void LadderDialog::take(const std::string& id) {
    const bool isSecondPress = arranging_ && editor_->draft().newCard() == id;
    if (!isSecondPress)
        editor_->tryOn(id);
    isSecondPress || (!arranging_ && !editor_->overfull()) ? confirm() : arrange();
}

void LadderDialog::arrange() {
    arranging_ = true;
    editor_->setFocus();
    showForecast();
    announce(*this, forecast_->text());
}

void LadderDialog::confirm() {
    if (editor_->overfull())
        editor_->dropSelected();
    if (editor_->draft().untouched()) {
        advise(tr("Choose a card, or press 0 for none."), QPalette::BrightText);
        return;
    }
    std::vector<Input> inputs = editor_->draft().inputs();
    if (takeTwo_ && takeTwo_->isChecked() && inputs.back().choice != Input::kNoChoice)
        inputs.back() = inputs.back().bought();
    finish(inputs);
}

bool LadderDialog::takeKey(const QKeyEvent& press) {
    const int key = Key::of(press).latin().code;
    if (newHand_ && (key == Qt::Key_N || key == Qt::Key_T))
        (key == Qt::Key_N ? newHand_ : takeTwo_)->click();
    else if (key == Qt::Key_Down)
        arrange();
    else if (editor_->hasFocus() && key == Qt::Key_Return)
        confirm();
    else if (editor_->hasFocus() && (key == Qt::Key_Left || key == Qt::Key_Right))
        return false;
    else
        return ChoiceDialog::takeKey(press);
    return true;
}

bool LadderDialog::eventFilter(QObject* watched, QEvent* event) {
    const QEvent::Type type = event->type();
    if (watched == editor_ && type == QEvent::FocusIn) {
        arranging_ = true;
    } else if (!arranging_ && qobject_cast<Card*>(watched)) {
        if (type == QEvent::Enter || type == QEvent::FocusIn) {
            editor_->tryOn(watched->objectName().toStdString());
            announce(*this, type == QEvent::FocusIn ? forecast_->text() : QString());
        } else if (type == QEvent::Leave && !qobject_cast<Card*>(focusWidget())) {
            editor_->wear(CvDraft(game_.cv()));
        }
    }
    return ChoiceDialog::eventFilter(watched, event);
}

void LadderDialog::recommend(const std::vector<Input>& advice, const QString& text) {
    if (advice.back().action == Input::Action::NewHand) {
        newHand_->setFocus();
        advise(text, QPalette::Link);
        return;
    }
    if (takeTwo_)
        takeTwo_->setChecked(advice.back().action == Input::Action::Buy);
    CvDraft draft(game_.cv());
    for (const Input& input : advice)
        draft.apply(input);
    hinted_ = draft.cv();
    editor_->wear(draft, draft.newPlace().value_or(-1));
    if (draft.untouched())
        ChoiceDialog::recommend(advice, text);
    else
        arrange();
    advise((text + ' ' + doomedCardOf(ladder_, draft.cv())).trimmed(), QPalette::Link);
}

// ---- The two lines under the row

void LadderDialog::showForecast() {
    const CvDraft& draft = editor_->draft();
    snake::Cv proposed = draft.cv();
    QString text = tr("With this CV, a round like the last pays %1 times as much.");
    QString goes;
    if (editor_->overfull()) {
        goes = nameOfChoice(game_.catalogue(), proposed.ids().at(editor_->selected()));
        proposed = proposed.after(Input::drop(editor_->selected() + 1));
        text = tr("With the new card in place of %2, a round like the last pays %1 times as much.");
    }
    try {
        const snake::Score points = forecast(game_, chooser_, proposed);
        const snake::Score now = forecast(game_, chooser_, game_.cv());
        text = text.replace("%2", goes).arg(timesAsMuch(points, now));
        warning_ = victimIn(game_, proposed);
        if (draft.untouched())
            setWords(*forecast_, tr("Each card wraps all that is to its left, so their order counts."),
                     QPalette::WindowText);
        else
            setWords(*forecast_,
                     (points > now   ? "▲ "
                      : points < now ? "▼ "
                                     : "") +
                         text,
                     points > now   ? QPalette::Link
                     : points < now ? QPalette::BrightText
                                    : QPalette::WindowText);
    } catch (const Error& error) {
        setWords(*forecast_, sentence(error.message()), QPalette::BrightText);
    }
    done_->setText(arranging_ ? tr("Done") : tr("Arrange"));
    showAdvice();
}

void LadderDialog::showAdvice() {
    if (hinted_ == editor_->draft().cv())
        return;
    if (const QString doomed = doomedCardOf(ladder_, editor_->draft().cv());
        arranging_ && editor_->overfull())
        advise(tr("Her CV is full. Enter drops the marked card, or click another."), QPalette::BrightText);
    else if (payslip_->isChecked())
        advise(tr("Each amount is what the round would have lost without that card."));
    else if (!(doomed + warning_).isEmpty())
        advise((doomed + ' ' + warning_).trimmed(), QPalette::BrightText);
    else if (takeTwo_ && takeTwo_->isChecked())
        advise(tr("Take the first of the two cards."), QPalette::Link);
    else if (arranging_)
        advise(tr("Drag a card, or move it with Shift and the arrows. Enter is done."));
    else
        advise(tr("Click a card or press its number. It goes where it pays most."));
}

} // namespace jobhunt::ui
