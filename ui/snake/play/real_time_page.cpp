#include "ui/snake/play/real_time_page.h"

#include "ui/board/board_view.h"
#include "ui/board/game_view.h"
#include "ui/snake/cv/payslip_header.h"
#include "ui/sound/speaker.h"
#include "ui/widgets/announce.h"
#include "ui/widgets/key_guard.h"
#include "ui/widgets/prompts.h"

namespace jobhunt::ui {

using namespace std::chrono_literals;

namespace {

constexpr Time kCountdownBeat = 500ms;
/// A longer gap between two frames pauses the game.
constexpr Time kLongestGap = 500ms;
/// After a round's last catch, so that its value can run through her chain before anything covers it.
constexpr Time kLandingTime = 900ms;
constexpr snake::Time kSaveInterval = 2s;
/// One step's advice would be gone before it was read.
constexpr snake::Time kHintTime = 5s;

} // namespace

RealTimePage::RealTimePage(const Services& services, std::unique_ptr<Session>&& session)
    : GamePage(services, std::move(session)) {
    connect(&view().board(), &BoardView::squareClicked, this, &RealTimePage::skipScene);
}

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
    inPhase_ = {};
    delete std::exchange(sceneSprite_, nullptr);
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
    case Phase::Arriving:
    case Phase::Celebrating: wake(); break;
    }
    showIntent();
    showKeys();
    emit changed();
}

void RealTimePage::setBanner(const QString& text) {
    if (text == banner_.text()) // The countdown comes here in every frame.
        return;
    auto [keepClear, spare] = occupied();
    std::vector<Position> heads(arena().players().size());
    std::ranges::transform(arena().players(), heads.begin(),
                           [](const snake::Player& player) { return player.body().head(); });
    banner_.display(text, {std::move(heads), std::move(keepClear), std::move(spare)});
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
    if (phase_ == Phase::Celebrating && command != Command::Mute)
        skipScene();
    else if (const Move* move = moveWith(&Move::command, command))
        steer(move->direction);
    else if (command == Command::Pause)
        togglePause();
    else if (command == Command::Hint && !session().over())
        askForHint();
    else if (command == Command::Mute)
        emit requested(Request::ToggleMute);
}

// The question pauses the game. A line under the board could not be read at this speed.
void RealTimePage::askForHint() {
    if (!session().ranked()) {
        giveHint();
        return;
    }
    confirm(dialog_ ? static_cast<QWidget*>(dialog_) : this, tr("Hint"),
            tr("A hint takes this game out of the ranking."),
            {{tr("Show the hint"), [this] { giveHint(); }}});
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
    } else if (phase_ == Phase::Celebrating) {
        start(Phase::Ready);
    }
}

void RealTimePage::proceed() {
    if (phase_ == Phase::Celebrating)
        skipScene();
    else if (phase_ == Phase::Ready)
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
    if (phase_ == Phase::Celebrating) {
        playScene(passed);
        return true;
    }
    if (phase_ == Phase::Arriving && inPhase_ > 0s) {
        land(passed);
        return true;
    }
    if (phase_ != Phase::Running && phase_ != Phase::Arriving)
        return false;

    const bool due = pacer_.advance(passed, arena().stepTime() / snake::rateOf(session().options().pace),
                                    phase_ == Phase::Running && facesACrash());
    if (due && phase_ == Phase::Arriving) {
        view().setProgress(1);
        land(passed);
        return true;
    }
    if (due)
        makeStep();
    view().setProgress(pacer_.progress());
    return true;
}

void RealTimePage::land(Time passed) {
    inPhase_ += passed;
    if (inPhase_ >= kLandingTime || arena().status() == snake::Status::Lost)
        arrive();
}

void RealTimePage::arrive() {
    if (session().over())
        enter(Phase::Over);
    else
        askForChoice();
}

void RealTimePage::celebrate(const Celebration& scene, std::function<void()> next) {
    scene_ = scene;
    afterScene_ = std::move(next);
    enter(Phase::Celebrating);
    emit checkpoint();
    services().speaker.play(scene.sound);
    announce(*this, scene.words);
    showFrame(scene, view().scene().reducesMotion() ? 1 : 0);
}

void RealTimePage::showFrame(const Celebration& scene, double progress) {
    BoardScene& board = view().scene();
    if (!sceneSprite_)
        sceneSprite_ = board.addSprite({}, board.sceneRect().center(), BoardScene::kEffects,
                                       {1.0 * board.boardSize().width, 1.0 * board.boardSize().height});
    sceneSprite_->setPicture([paint = scene.paint, progress](QPainter& painter, const QRectF& area) {
        painter.save();
        paint(painter, area, progress);
        painter.restore();
    });
}

void RealTimePage::playScene(Time passed) {
    inPhase_ += passed;
    if (inPhase_ >= scene_->duration)
        skipScene();
    else if (!view().scene().reducesMotion())
        showFrame(*scene_, 1.0 * inPhase_ / scene_->duration);
}

// A key that was still meant for the game does not end a scene that has just begun.
void RealTimePage::skipScene() {
    if (phase_ == Phase::Celebrating && inPhase_ >= KeyGuard::kDeafTime)
        std::exchange(afterScene_, {})();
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
    if (const QPointer payslip = dialog_->payslip()) {
        view().scene().animate(payslip, PayslipHeader::kCountingTime, [payslip](double progress) {
            if (payslip)
                payslip->countTo(progress);
        });
        wake();
    }
    dialog_->open();
}

} // namespace jobhunt::ui
