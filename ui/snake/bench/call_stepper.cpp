#include "ui/snake/bench/call_stepper.h"

#include "core/snake/cards/rehearsal.h"
#include "ui/snake/bench/chain_diagram.h"
#include "ui/snake/bench/code_view.h"
#include "ui/snake/texts/multiplier_texts.h"
#include "ui/snake/texts/snake_texts.h"
#include "ui/texts.h"
#include "ui/widgets/announce.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/number_box.h"
#include "ui/widgets/zoom_view.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QSpinBox>
#include <span>

namespace jobhunt::ui {

CallStepper::CallStepper(const snake::Catalogue& catalogue)
    : catalogue_(catalogue), view_(new ZoomView),
      expression_(new CodeView("expression", tr("The C++ that makes this chain"))),
      source_(new CodeView("source", tr("The source of the selected class"))), call_(new QComboBox),
      offer_(new NumberBox), words_(newLabel()) {
    view_->setAccessibleName(tr("Object diagram"));
    view_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    expression_->setLineWrapMode(QPlainTextEdit::NoWrap);
    words_->setObjectName("stepWords");
    words_->setWordWrap(true);
    words_->setAlignment(Qt::AlignTop);
    keepSize(*words_, 0, 2.9);

    auto* layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addLayout(newControls(), 0, 0, 1, 2);
    layout->addWidget(words_, 1, 0, 1, 2);
    layout->addWidget(view_, 2, 0, 2, 1);
    layout->addWidget(expression_, 2, 1);
    layout->addWidget(source_, 3, 1);
    layout->setColumnStretch(0, 3);
    layout->setColumnStretch(1, 5);
    layout->setRowStretch(2, 3);
    layout->setRowStretch(3, 8);
}

QLayout* CallStepper::newControls() {
    call_->setObjectName("call");
    call_->setAccessibleName(tr("The call to step through"));
    call_->addItems({"multiplier()", "onOffer()"});
    offer_->setObjectName("offer");
    offer_->setAccessibleName(tr("Which offer of a round"));
    offer_->setPrefix(tr("Offer") + ' ');
    offer_->setRange(1, snake::Rehearsal::kCatches);
    connect(call_, &QComboBox::currentIndexChanged, this, &CallStepper::trace);
    connect(offer_, &QSpinBox::valueChanged, this, &CallStepper::trace);
    // Past either end is the other end, so that a button never loses the focus by being disabled.
    const auto stepBy = [this](int by) {
        const int stops = static_cast<int>(steps_.size()) + 1;
        goTo((step_ + by + stops) % stops);
        announce(*this, words_->text());
    };
    back_ = newButton(tr("Back (F7)"), this, [stepBy] { stepBy(-1); });
    back_->setObjectName("stepBack");
    forward_ = newButton(tr("Step (F8)"), this, [stepBy] { stepBy(1); });
    forward_->setObjectName("step");
    // Not the buttons' own shortcuts, which click after a delay and lose quick presses.
    back_->addAction(QString(), Qt::Key_F7, back_, &QPushButton::click);
    forward_->addAction(QString(), Qt::Key_F8, forward_, &QPushButton::click);

    auto* row = new QHBoxLayout;
    for (QWidget* control : std::initializer_list<QWidget*>{call_, offer_, back_, forward_})
        row->addWidget(control);
    row->addStretch();
    return row;
}

bool CallStepper::followsOffer() const {
    return call_->currentIndex() == 1;
}

QString CallStepper::function() const {
    return call_->currentText();
}

void CallStepper::display(const snake::Cv& cv) {
    if (cv == cv_)
        return;
    cv_ = cv;
    trace();
}

void CallStepper::showClassOf(const std::string& id) {
    source_->display(sourceOf(QString::fromStdString(catalogue_.className(id))));
}

void CallStepper::trace() {
    chain_.clear();
    steps_.clear();
    try {
        chain_ = objectsOf(catalogue_, cv_);
        steps_ = followsOffer() ? traceOffer(catalogue_, cv_, snake::usualCatch(offer_->value()))
                                : traceMultiplier(*cv_.build(catalogue_));
    } catch (const Error& error) {
        words_->setText(sentence(error.message()));
    }
    diagram_ = new ChainDiagram(chain_);
    view_->display(diagram_, ZoomView::Fit::Legible);
    QStringList objects;
    for (const ChainObject& object : chain_)
        objects.prepend(object.className + ": " + object.multiplier);
    view_->setAccessibleDescription(objects.join('\n'));
    expression_->display(expressionOf(chain_));
    offer_->setVisible(followsOffer());
    for (QPushButton* button : {back_, forward_})
        button->setEnabled(!steps_.empty());
    if (!steps_.empty())
        goTo(0);
}

void CallStepper::goTo(int step) {
    step_ = step;
    QStringList messages(std::ssize(chain_));
    for (const snake::CallStep& past : std::span(steps_).first(step))
        messages[past.layer] = !past.returns    ? "↓ " + function()
                               : followsOffer() ? "↑ " + tr("pays %1").arg(times(past.value))
                                                : "↑ " + shortened(past.value.text());
    if (step == 0) {
        diagram_->showCall({}, messages);
        words_->setText(introduction());
        return;
    }
    const int layer = steps_[step - 1].layer;
    diagram_->showCall(layer, messages);
    view_->ensureVisible(diagram_->boxOf(layer), 0, 40);
    source_->display(sourceOf(chain_[layer].className),
                     followsOffer() ? "void onOffer(" : "Multiplier multiplier(");
    words_->setText(QString("%1/%2  ").arg(step).arg(steps_.size()) + wordsFor(step - 1));
}

QString CallStepper::introduction() const {
    if (!followsOffer())
        return tr(
            "The player knows only the outermost object. Step to see the call go in and the value come out.");
    const snake::Facts facts = snake::usualCatch(offer_->value());
    return tr("She catches offer %1 of %2. Turns since the last: %3. Meals: %4. Stamina: %5. Length: %6. Seconds that it waited: %7.")
               .arg(facts.offers)
               .arg(snake::Rehearsal::kCatches)
               .arg(facts.turns)
               .arg(facts.meals)
               .arg(facts.stamina)
               .arg(facts.length)
               .arg(std::chrono::duration<double>(facts.offerAge).count()) +
           (facts.besideWall ? ' ' + tr("It lay beside a wall.") : QString());
}

QString CallStepper::wordsFor(int step) const {
    const snake::CallStep& now = steps_[step];
    const auto nameAt = [this](int layer) {
        return layer < std::ssize(chain_) ? chain_[layer].className : "Player";
    };
    const QString name = nameAt(now.layer);
    if (!now.returns)
        return tr("%1 calls %2 on %3.").arg(nameAt(now.layer + 1), function(), name) +
               (now.layer == 0 ? ' ' + tr("She wraps nothing, so the call turns back here.") : QString());
    if (followsOffer()) {
        QStringList acts;
        for (const snake::Act& act : now.acts)
            acts << textOf(act);
        return (acts.isEmpty() ? tr("%1 returns without acting.").arg(name)
                               : tr("%1 acts, and returns: %2.").arg(name, acts.join(", "))) +
               ' ' + tr("So far the offer's points are multiplied by %1.").arg(shortened(now.value.text()));
    }
    const QString value = shortened(now.value.text());
    if (now.layer == 0)
        return tr("%1 returns her own multiplier, %2.").arg(name, value);
    return tr("%1 gets %2 from the snake that it wraps, and returns %3 to %4.")
        .arg(name, shortened(steps_[step - 1].value.text()), value, nameAt(now.layer + 1));
}

} // namespace jobhunt::ui
