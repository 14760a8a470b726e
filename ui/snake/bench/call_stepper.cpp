#include "ui/snake/bench/call_stepper.h"

#include "core/snake/cards/rehearsal.h"
#include "ui/snake/bench/call_words.h"
#include "ui/snake/bench/chain_diagram.h"
#include "ui/snake/bench/code_view.h"
#include "ui/texts.h"
#include "ui/widgets/announce.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/number_box.h"
#include "ui/widgets/zoom_view.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QSpinBox>
#include <cmath>
#include <span>

namespace jobhunt::ui {

CallStepper::CallStepper(const snake::Catalogue& catalogue)
    : catalogue_(catalogue), view_(new ZoomView),
      expression_(new CodeView("expression", tr("The C++ that makes this chain"))),
      source_(new CodeView("source", tr("The source of the selected class"))), call_(new QComboBox),
      offer_(new NumberBox), words_(newLabel()) {
    view_->setAccessibleName(tr("Object diagram"));
    view_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    view_->setMinimumWidth(15 * emOf(font()));
    expression_->setLineWrapMode(QPlainTextEdit::NoWrap);
    words_->setObjectName("stepWords");
    words_->setWordWrap(true);
    words_->setAlignment(Qt::AlignTop);
    auto* twoLines = new QWidget; // The words may take more, but what is below them seldom moves.
    keepSize(*twoLines, 0, 2.9);
    connect(source_, &CodeView::zoomWanted, this, &CallStepper::zoomBy);

    auto* layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addLayout(newControls(), 0, 0, 1, 2);
    layout->addWidget(twoLines, 1, 0);
    layout->addWidget(words_, 1, 0, 1, 2);
    layout->addWidget(view_, 2, 0, 2, 1);
    layout->addWidget(expression_, 2, 1);
    layout->addWidget(source_, 3, 1);
    layout->setColumnStretch(0, 1);
    layout->setColumnStretch(1, 2);
    layout->setRowStretch(2, 1);
    layout->setRowStretch(3, 3);
}

QLayout* CallStepper::newControls() {
    call_->setObjectName("call");
    call_->setAccessibleName(tr("The call to step through"));
    call_->addItem("multiplier()");
    for (const snake::Occasion occasion : snake::kOccasions)
        call_->addItem(callText(wordOf(occasion)));
    offer_->setObjectName("offer");
    offer_->setAccessibleName(tr("Which offer of a round"));
    offer_->setPrefix(tr("Offer") + ' ');
    offer_->setRange(1, snake::Rehearsal::kCatches);
    connect(call_, &QComboBox::currentIndexChanged, this, &CallStepper::trace);
    connect(offer_, &QSpinBox::valueChanged, this, &CallStepper::trace);
    connect(call_, &QComboBox::activated, this, &CallStepper::trace); // The same call starts again.
    // At either end the button stays enabled, so that it never loses the focus.
    const auto stepBy = [this](int by) {
        goTo(std::clamp(step_ + by, 0, static_cast<int>(steps_.size())));
        announce(*this, words_->text());
    };
    back_ = newButton(tr("Back (F7)"), this, [stepBy] { stepBy(-1); });
    back_->setObjectName("stepBack");
    forward_ = newButton(tr("Step (F8)"), this, [stepBy] { stepBy(1); });
    forward_->setObjectName("step");
    // Not the buttons' own shortcuts, which click after a delay and lose quick presses.
    back_->addAction(QString(), Qt::Key_F7, back_, &QPushButton::click);
    forward_->addAction(QString(), Qt::Key_F8, forward_, &QPushButton::click);

    QAbstractButton* smaller = newSignButton("−", tr("Smaller code (Ctrl+-)"), this, [this] { zoomBy(-1); });
    QAbstractButton* larger = newSignButton("+", tr("Larger code (Ctrl++)"), this, [this] { zoomBy(1); });
    addAction(QString(), QKeySequence("Ctrl+-"), this, [this] { zoomBy(-1); });
    addAction(QString(), this, [this] {
        zoomBy(1);
    })->setShortcuts({QKeySequence("Ctrl++"), QKeySequence("Ctrl+=")});
    addAction(QString(), QKeySequence("Ctrl+0"), this, [this] { zoomBy(-zoomSteps_); });
    return newBox(kRow, {call_, offer_, back_, forward_, nullptr, smaller, larger});
}

void CallStepper::zoomBy(double steps) {
    zoomSteps_ = std::clamp(zoomSteps_ + steps, -3.0, 8.0);
    source_->setZoom(std::pow(1.15, zoomSteps_));
}

std::optional<snake::Occasion> CallStepper::occasion() const {
    return call_->currentIndex() == 0 ? std::nullopt
                                      : std::optional(snake::kOccasions.at(call_->currentIndex() - 1));
}

void CallStepper::setHidesValues(bool hides) {
    hidesValues_ = hides;
    if (diagram_)
        showCalls();
}

void CallStepper::display(const snake::Cv& cv) {
    if (cv == cv_)
        return;
    cv_ = cv;
    showClassOf(cv.cards.empty() ? cv.species : cv.cards.back().id);
    trace();
}

void CallStepper::showClassOf(const std::string& id) {
    source_->display(sourceOf(QString::fromStdString(catalogue_.className(id))));
}

void CallStepper::trace() {
    chain_.clear();
    steps_.clear();
    step_ = 0;
    try {
        chain_ = objectsOf(catalogue_, cv_);
        steps_ = occasion()
                     ? traceMoment(catalogue_, cv_, *occasion(), usualFacts(*occasion(), offer_->value()))
                     : traceMultiplier(catalogue_, cv_);
    } catch (const Error& error) {
        setWords(*words_, sentence(error.message()), QPalette::BrightText);
    }
    diagram_ = new ChainDiagram(chain_);
    view_->display(diagram_, ZoomView::Fit::Legible);
    expression_->display(expressionOf(chain_));
    offer_->setVisible(occasion() == snake::Occasion::Offer);
    for (QPushButton* button : {back_, forward_})
        button->setEnabled(!steps_.empty());
    steps_.empty() ? showCalls() : goTo(0);
}

void CallStepper::showCalls() {
    QStringList messages(std::ssize(chain_));
    QStringList values(std::ssize(chain_), "?");
    std::set<int> hidden;
    for (int layer = 0; hidesValues_ && layer < std::ssize(chain_); ++layer)
        hidden.insert(layer);
    for (const snake::CallStep& past : std::span(steps_).first(step_)) {
        messages[past.layer] = messageOf(past);
        if (past.skippedInside)
            messages[past.layer - 1] = "✕ " + tr("not called");
        if (past.returns && (past.function == "multiplier" || past.function == "layers"))
            hidden.erase(past.layer);
        else if (past.returns && callText(past.function) == call_->currentText())
            values[past.layer] = outcomeOf(past);
    }
    for (int layer = 0; !occasion() && layer < std::ssize(chain_); ++layer)
        if (!hidden.contains(layer))
            values[layer] = chain_[layer].multiplier;
    diagram_->showCall(step_ == 0 ? std::nullopt : std::optional(steps_[step_ - 1].layer),
                       call_->currentText() + (occasion() ? ":" : " ="), messages, values);
    view_->setAccessibleDescription(diagram_->inWords());
    emit valuesHidden(hidden);
}

void CallStepper::goTo(int step) {
    step_ = step;
    showCalls();
    if (step == 0) {
        setWords(*words_, introductionTo(occasion(), offer_->value()), QPalette::WindowText);
        return;
    }
    const snake::CallStep& now = steps_[step - 1];
    view_->ensureVisible(diagram_->boxOf(now.layer), 0, 40);
    const QString source = sourceOf(chain_[now.layer].className);
    const QString head = ' ' + callText(now.function).chopped(1);
    source_->display(source, head);
    QString words =
        QString("%1/%2  ").arg(step).arg(steps_.size()) + wordsFor(std::span(steps_).first(step), chain_);
    if (!now.returns && now.layer > 0 && !source.contains(head))
        words += ' ' + tr("The function comes from its base class.");
    setWords(*words_, words, now.skippedInside ? QPalette::BrightText : QPalette::WindowText);
}

} // namespace jobhunt::ui
