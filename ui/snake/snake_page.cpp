#include "ui/snake/snake_page.h"

#include "core/snake/autopilot.h"
#include "ui/board/board_scene.h"
#include "ui/look/theme.h"
#include "ui/snake/decoration_dialog.h"
#include "ui/snake/snake_texts.h"
#include "ui/snake/snake_view.h"

namespace jobhunt::ui {

using namespace std::chrono_literals;

namespace {

constexpr snake::Time kSaveInterval = 2s;
constexpr snake::Time kHintTime = 5s; // One step's advice would be gone before it was read.

} // namespace

SnakePage::SnakePage(const Services& services, std::unique_ptr<Session>&& session)
    : GamePage(services, std::move(session), viewOf<SnakeView>), view_(static_cast<SnakeView*>(&view())),
      savedAt_(game().elapsed()) {
    setLegend({{tr("Job offer: points"), {}, "offer"}, {tr("Food: stamina"), {}, "food"}}, tr("Steer"));
    view().legend().say(tr("Catch %1 job offers to finish a round. Eat to keep going, and don't crash.")
                            .arg(game().rules().offersPerRound));
    if (game().over())
        enter(Phase::Over);
    else if (game().status() == snake::Status::Choosing)
        enter(Phase::Choosing);
    else
        enter(game().elapsed() == 0s ? Phase::Ready : Phase::Paused);
}

void SnakePage::enter(Phase phase) {
    phase_ = phase;
    hidePanel();
    view_->setBanner({});
    const auto showWaiting = [&](const QString& title, const QString& button) {
        turns_.clear();
        panel().display(
            {title, {}, {{button, [this] { proceed(); }}}, awayFrom(game().body().head()), false});
        emit checkpoint();
    };
    switch (phase) {
    case Phase::Ready: view_->setBanner(tr("Press an arrow key to start")); break;
    case Phase::Paused: showWaiting(tr("Paused"), tr("Resume (Enter)")); break;
    case Phase::Choosing:
        showWaiting(tr("Round %1 complete").arg(game().round()), tr("Choose a decoration (Enter)"));
        break;
    case Phase::Over: showGameOver(); break;
    case Phase::Countdown:
        countdown_ = 3 * kCountdownBeat;
        view_->setBanner("3");
        [[fallthrough]];
    case Phase::Running:
    case Phase::Arriving: wake(); break;
    }
    showIntent();
    emit changed();
}

void SnakePage::perform(Command command) {
    if (const auto direction = directionOf(command)) {
        steer(*direction);
    } else if (command == Command::Pause) {
        togglePause();
    } else if (command == Command::Hint && !game().over()) {
        play({Input::Action::Hint});
        hintUntil_ = game().elapsed() + kHintTime;
        if (const auto hint = snake::hintFor(game()); hint && hint->action == Input::Action::Choose) {
            const QString advice = hint->choice == Input::kNoChoice
                                       ? tr("No decoration")
                                       : nameOf(services().catalogue.sample(hint->choice)->label());
            view().legend().say(tr("Hint: %1.").arg(advice), Legend::Tone::Good);
        }
        showIntent();
    }
}

void SnakePage::steer(Direction direction) {
    if (phase_ == Phase::Ready)
        enter(Phase::Running);
    if (phase_ == Phase::Running || phase_ == Phase::Countdown) {
        turns_.push(direction, game().heading());
        showIntent();
    }
}

void SnakePage::togglePause() {
    if (phase_ == Phase::Paused)
        enter(Phase::Countdown);
    else
        interrupt();
}

void SnakePage::interrupt() {
    if (phase_ == Phase::Running || phase_ == Phase::Countdown) {
        enter(Phase::Paused);
    } else if (phase_ == Phase::Arriving && !game().over()) {
        view_->setProgress(1);
        enter(Phase::Choosing);
    }
}

void SnakePage::focusOutEvent(QFocusEvent*) {
    interrupt();
}

void SnakePage::proceed() {
    if (phase_ == Phase::Ready)
        enter(Phase::Running);
    else if (phase_ == Phase::Paused)
        enter(Phase::Countdown);
    else if (phase_ == Phase::Choosing)
        askForChoice();
    else if (phase_ == Phase::Over)
        emit requested(Request::NewGame);
}

bool SnakePage::advance(Time passed) {
    if (passed > kLongestGap)
        interrupt();
    if (phase_ == Phase::Countdown) {
        countdown_ -= passed;
        if (countdown_ > 0s)
            view_->setBanner(QString::number((countdown_ - 1us) / kCountdownBeat + 1));
        else
            enter(Phase::Running);
        return true;
    }
    if (phase_ != Phase::Running && phase_ != Phase::Arriving)
        return false;

    const bool due = pacer_.advance(passed, game().stepTime() / snake::rateOf(session().options().pace));
    if (due && phase_ == Phase::Arriving) {
        view_->setProgress(1);
        enter(game().over() ? Phase::Over : Phase::Choosing);
        if (phase_ == Phase::Choosing)
            askForChoice();
        return false;
    }
    if (due)
        step();
    view_->setProgress(pacer_.progress());
    return true;
}

void SnakePage::step() {
    const std::optional<Direction> turn = turns_.pop();
    play(turn ? Input::move(*turn) : Input{Input::Action::Straight});
    if (game().status() != snake::Status::Playing) {
        turns_.clear();
        enter(Phase::Arriving);
    } else if (game().elapsed() - savedAt_ >= kSaveInterval) {
        savedAt_ = game().elapsed();
        emit checkpoint();
    }
    showIntent();
}

/// Shows where she will go next: by her eyes always, and by an arrow during the countdown or a hint.
void SnakePage::showIntent() {
    const Direction next = turns_.next().value_or(game().heading());
    view_->lookToward(next);
    view().scene().clearArrows();
    if (game().elapsed() <= hintUntil_)
        if (const auto hint = snake::hintFor(game()).value_or(Input{}).direction())
            view().scene().addArrow(game().body().head(), *hint, colours().accent);
    if (phase_ == Phase::Countdown)
        view().scene().addArrow(game().body().head(), next, colours().text);
}

void SnakePage::askForChoice() {
    auto* dialog = new DecorationDialog(game(), services().clock, this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &DecorationDialog::chosen, this, [this](const std::string& id) {
        if (!play(Input::choose(id)))
            return;
        emit checkpoint();
        view().legend().say(tr("Round %1: each offer is worth %2 points.")
                                .arg(game().round())
                                .arg(shortened(game().offerPoints().text())));
        pacer_.makeDue();
        enter(Phase::Countdown);
    });
    dialog->open();
}

void SnakePage::showGameOver() {
    QString title = tr("Hired! She fills the whole board");
    if (const auto loss = game().loss())
        title =
            QStringList{tr("She hit the border"), tr("She ran into herself"), tr("She ran out of stamina")}
                .at(static_cast<int>(*loss));
    const QString text = tr("Score %1 · round %2 · multiplier %3")
                             .arg(shortened(game().score().text()))
                             .arg(game().round())
                             .arg(times(game().traits().multiplier));
    showEnding({title, text, {}, awayFrom(game().body().head())}, tr("Play again"));
}

} // namespace jobhunt::ui
