#include "ui/snake/play/real_time_page.h"

#include "ui/board/board_view.h"
#include "ui/board/game_view.h"

namespace jobhunt::ui {

using namespace std::chrono_literals;

namespace {

constexpr Time kCountdownBeat = 500ms;
/// A longer gap between two frames pauses the game.
constexpr Time kLongestGap = 500ms;
constexpr snake::Time kSaveInterval = 2s;
/// One step's advice would be gone before it was read.
constexpr snake::Time kHintTime = 5s;

} // namespace

void RealTimePage::start(Phase inARound) {
    savedAt_ = arena().elapsed();
    if (session().over())
        enter(Phase::Over);
    else if (arena().status() == snake::Status::Choosing)
        enter(Phase::Choosing);
    else
        enter(inARound);
}

bool RealTimePage::offers(Command command) const {
    return phase_ != Phase::Over && (phase_ != Phase::Choosing || command == Command::Hint);
}

void RealTimePage::enter(Phase phase) {
    pausedWhileReady_ = phase == Phase::Paused && pausedWhileReady_;
    phase_ = phase;
    hidePanel();
    setBanner({});
    switch (phase) {
    case Phase::Ready: setBanner(readyText()); break;
    case Phase::Paused: showWaiting(tr("Paused"), pauseChoices()); break;
    case Phase::Choosing:
        if (!dialog_)
            showWaiting(tr("Round %1 complete").arg(arena().round()),
                        {{tr("Choose a decoration"), [this] { proceed(); }}});
        break;
    case Phase::Over: showGameOver(); break;
    case Phase::Countdown:
        countdown_ = 3 * kCountdownBeat;
        setBanner("3");
        [[fallthrough]];
    case Phase::Running:
    case Phase::Arriving: wake(); break;
    }
    showIntent();
    showKeys();
    emit changed();
}

void RealTimePage::setBanner(const QString& text) {
    if (text == banner_.text()) // The countdown comes here in every frame.
        return;
    const auto [keepClear, spare] = occupied();
    banner_.display(text, keepClear, spare);
}

void RealTimePage::getReady() {
    forgetTurns();
    pacer_.makeDue();
    enter(Phase::Ready);
    emit checkpoint();
}

void RealTimePage::showWaiting(const QString& title, const std::vector<Choice>& choices) {
    forgetTurns();
    auto [keepClear, spare] = occupied();
    view().board().allowOverlay(std::move(keepClear), std::move(spare));
    panel().display({title, {}, choices, false});
    emit checkpoint();
}

void RealTimePage::perform(Command command) {
    if (const auto direction = directionOf(command))
        steer(*direction);
    else if (command == Command::Pause)
        togglePause();
    else if (command == Command::Hint && !session().over())
        giveHint();
    else if (command == Command::Mute)
        emit requested(Request::ToggleMute);
}

void RealTimePage::giveHint() {
    play({Input::Action::Hint});
    emit checkpoint();
    hintUntil_ = arena().elapsed() + kHintTime;
    showIntent();
    tellHint();
}

void RealTimePage::togglePause() {
    if (phase_ == Phase::Paused) {
        proceed();
    } else if (phase_ == Phase::Ready) {
        pausedWhileReady_ = true;
        enter(Phase::Paused);
    } else {
        interrupt();
    }
}

void RealTimePage::interrupt() {
    if (phase_ == Phase::Running || phase_ == Phase::Countdown) {
        enter(Phase::Paused);
    } else if (phase_ == Phase::Arriving && !session().over()) {
        view().setProgress(1);
        enter(Phase::Choosing);
    }
}

void RealTimePage::proceed() {
    if (phase_ == Phase::Ready)
        setOff();
    else if (pausedWhileReady_)
        enter(Phase::Ready);
    else if (phase_ == Phase::Paused)
        resume();
    else if (phase_ == Phase::Choosing)
        askForChoice();
    else if (phase_ == Phase::Over && !session().typed())
        emit requested(Request::NewGame);
}

bool RealTimePage::advance(Time passed) {
    if (passed > kLongestGap)
        interrupt();
    if (phase_ == Phase::Countdown) {
        countDown(passed);
        return true;
    }
    if (phase_ != Phase::Running && phase_ != Phase::Arriving)
        return false;

    const bool due = pacer_.advance(passed, arena().stepTime() / snake::rateOf(session().options().pace),
                                    phase_ == Phase::Running && facesACrash());
    if (due && phase_ == Phase::Arriving) {
        view().setProgress(1);
        if (session().over())
            enter(Phase::Over);
        else
            askForChoice();
        return false;
    }
    if (due)
        makeStep();
    view().setProgress(pacer_.progress());
    return true;
}

void RealTimePage::countDown(Time passed) {
    countdown_ -= passed;
    if (countdown_ > 0s)
        setBanner(QString::number((countdown_ - 1us) / kCountdownBeat + 1));
    else
        enter(Phase::Running);
}

void RealTimePage::makeStep() {
    step();
    if (arena().status() != snake::Status::Playing) {
        forgetTurns();
        enter(Phase::Arriving);
    } else if (arena().elapsed() - savedAt_ >= kSaveInterval) {
        savedAt_ = arena().elapsed();
        emit checkpoint();
    }
    showIntent();
}

void RealTimePage::openDialog(DecorationDialog::Hand hand) {
    dialog_ = new DecorationDialog(std::move(hand), keys(), services().clock, this);
    dialog_->setAttribute(Qt::WA_DeleteOnClose);
    enter(Phase::Choosing);
    emit checkpoint();
    connect(dialog_, &DecorationDialog::commanded, this, &RealTimePage::perform);
    connect(dialog_, &QDialog::rejected, this, [this] {
        dialog_.clear();
        enter(Phase::Choosing);
    });
    connect(dialog_, &DecorationDialog::chosen, this, [this](const std::vector<Input>& inputs) {
        dialog_.clear();
        takeChoice(inputs);
    });
    dialog_->open();
}

} // namespace jobhunt::ui
