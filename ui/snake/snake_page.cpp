#include "ui/snake/snake_page.h"

#include "core/snake/adviser.h"
#include "core/snake/autopilot.h"
#include "ui/board/board_scene.h"
#include "ui/board/board_view.h"
#include "ui/daily.h"
#include "ui/look/theme.h"
#include "ui/snake/cv_summary.h"
#include "ui/snake/decoration_dialog.h"
#include "ui/snake/ladder_texts.h"
#include "ui/snake/snake_texts.h"
#include "ui/snake/snake_view.h"
#include "ui/snake/timing.h"
#include "ui/storage/score_book.h"
#include "ui/texts.h"
#include "ui/widgets/announce.h"

namespace jobhunt::ui {

using namespace std::chrono_literals;

namespace {

constexpr Time kCountingTime = 1500ms;

/// Whether she has yet to make the first step of a round.
bool atRoundStart(const InputLog& inputs) {
    bool atStart = true;
    for (const Input& input : inputs)
        if (input.action != Input::Action::Hint)
            atStart = input.action == Input::Action::Choose;
    return atStart;
}

bool wasRescued(const Session& session) {
    return std::ranges::any_of(eventsOf<snake::Game>(session), [](const snake::Game::Event& event) {
        return event.act && event.act->kind == snake::Act::Kind::Rescue;
    });
}

} // namespace

SnakePage::SnakePage(const Services& services, std::unique_ptr<Session>&& session)
    : GamePage(services, std::move(session)), view_(static_cast<SnakeView*>(&view())),
      savedAt_(game().elapsed()), rescued_(wasRescued(this->session())) {
    view().legend().say(tr("Catch %1 job offers to finish a round. Eat to keep going, and don't crash.")
                            .arg(game().rules().offersPerRound));
    connect(&services.scores, &ScoreBook::changed, this, &SnakePage::showBest);
    showBest();
    if (game().over())
        enter(Phase::Over);
    else if (game().status() == snake::Status::Choosing)
        enter(Phase::Choosing);
    else
        enter(rescued_ || atRoundStart(record().inputs) ? Phase::Ready : Phase::Paused);
}

void SnakePage::showBest() {
    if (const std::vector<ScoreEntry> table = services().scores.folder().table(session().options());
        !table.empty() && session().ranked() && !game().over())
        view_->setBest(game(), snake::Multiplier(textIn(table.front().figures, "score")).appliedTo(1));
}

GamePage::LegendHead SnakePage::legendHead() const {
    LegendHead head{{{tr("Job offer: points"), {}, "offer"}, {tr("Food: stamina"), {}, "food"}}, tr("Steer")};
    if (const snake::Twist* twist = game().itinerary().interviewTwist(game().round());
        twist && !game().over())
        head.entries.push_back(
            {interviewOf(game(), game().round()), {}, QString::fromStdString("badges/" + twist->label().id)});
    return head;
}

bool SnakePage::offers(Command command) const {
    return phase_ != Phase::Over && (phase_ != Phase::Choosing || command == Command::Hint);
}

void SnakePage::enter(Phase phase) {
    phase_ = phase;
    hidePanel();
    view_->setBanner({});
    switch (phase) {
    case Phase::Ready:
        view_->setBanner(((rescued_ || !atRoundStart(record().inputs) ? QStringList() : briefingOf(game()))
                          << (game().elapsed() == 0s ? tr("Press an arrow key to start")
                                                     : tr("Press an arrow key to go on")))
                             .join('\n'));
        break;
    case Phase::Paused: showWaiting(tr("Paused"), pauseChoices()); break;
    case Phase::Choosing:
        if (!dialog_)
            showWaiting(tr("Round %1 complete").arg(game().round()),
                        {{tr("Choose a decoration"), [this] { proceed(); }}});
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
    showKeys();
    emit changed();
}

void SnakePage::showWaiting(const QString& title, const std::vector<Choice>& choices) {
    turns_.clear();
    view().board().allowOverlay(view_->squaresOfNote(), view_->bodySquares());
    panel().display({title, {}, choices, false});
    emit checkpoint();
}

// She never sets off into a crash by herself.
void SnakePage::resume() {
    enter(game().wouldCrash(game().heading()) ? Phase::Ready : Phase::Countdown);
}

void SnakePage::perform(Command command) {
    if (const auto direction = directionOf(command)) {
        steer(*direction);
    } else if (command == Command::Pause) {
        togglePause();
    } else if (command == Command::Hint && !game().over()) {
        giveHint();
    } else if (command == Command::Mute) {
        emit requested(Request::ToggleMute);
    }
}

void SnakePage::giveHint() {
    play({Input::Action::Hint});
    emit checkpoint();
    hintUntil_ = game().elapsed() + kHintTime;
    showIntent();
    if (const auto direction = snake::hintFor(game()).value().direction()) {
        announce(*this, tr("Hint: %1.").arg(nameOf(*direction))); // The arrow says it to the eye.
        return;
    }
    const std::vector<Input> advice = snake::adviseChoice(game(), snake::ownAppraisal(game().rules()));
    const QString text = tr("Hint: %1.").arg(adviceText(game(), advice));
    if (dialog_)
        dialog_->recommend(advice, text);
    view().legend().say(text, Legend::Tone::Good);
}

void SnakePage::steer(Direction direction) {
    if (phase_ == Phase::Ready && direction == opposite(game().heading())) {
        view_->setBanner(tr("She cannot turn back: press another arrow"));
        return;
    }
    if (phase_ == Phase::Ready && rescued_ && game().wouldCrash(direction)) {
        view_->setBanner(tr("That way is blocked: press another arrow"));
        return;
    }
    if (phase_ == Phase::Ready)
        enter(Phase::Running);
    if (phase_ == Phase::Running || phase_ == Phase::Countdown) {
        turns_.push(direction, game().heading());
        showIntent();
    }
}

void SnakePage::togglePause() {
    if (phase_ == Phase::Paused)
        resume();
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
    if (phase_ == Phase::Ready && game().elapsed() == 0s)
        enter(Phase::Running);
    else if (phase_ == Phase::Paused)
        resume();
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

    const bool fatal = phase_ == Phase::Running && !turns_.next() && game().wouldCrash(game().heading());
    const bool due = pacer_.advance(passed, game().stepTimeAt(session().options().pace), fatal);
    if (due && phase_ == Phase::Arriving) {
        view_->setProgress(1);
        if (game().over())
            enter(Phase::Over);
        else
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
    rescued_ = wasRescued(session());
    if (rescued_) {
        turns_.clear();
        pacer_.makeDue();
        enter(Phase::Ready);
        emit checkpoint();
    } else if (game().status() != snake::Status::Playing) {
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
    dialog_ = new DecorationDialog({game().catalogue(), game().rules(), game().cv(), game().choices(),
                                    game().round(), tr("How will she improve her CV?"),
                                    game().itinerary().hasWorkplaces() ? outlookOf(game()) : QString(),
                                    game().hasCv() ? &game() : nullptr},
                                   keys(), services().clock, this);
    dialog_->setAttribute(Qt::WA_DeleteOnClose);
    enter(Phase::Choosing);
    emit checkpoint();
    connect(dialog_, &DecorationDialog::commanded, this, &SnakePage::perform);
    connect(dialog_, &QDialog::rejected, this, [this] {
        dialog_.clear();
        enter(Phase::Choosing);
    });
    connect(dialog_, &DecorationDialog::chosen, this, [this](const std::vector<Input>& inputs) {
        dialog_.clear();
        if (!std::ranges::all_of(inputs, [this](const Input& input) { return play(input); })) {
            enter(Phase::Choosing);
            return;
        }
        emit checkpoint();
        view().legend().say(tr("Round %1: each offer is worth %2 points.")
                                .arg(game().round())
                                .arg(shortened(game().offerPoints().text())));
        pacer_.makeDue();
        enter(Phase::Ready);
    });
    dialog_->open();
}

void SnakePage::showGameOver() {
    Panel::Content ending{game().loss() ? nameOf(*game().loss()) : tr("Hired! She fills the whole board")};
    if (game().itinerary().hasWorkplaces()) {
        if (!game().loss())
            ending.title = tr("Hired!");
        const QPointer summary = new CvSummary(game());
        ending.exhibit = summary;
        view().scene().animate(summary, kCountingTime, [summary](double progress) {
            if (summary)
                summary->setCounted(progress);
        });
        wake();
    } else {
        ending.text = tr("Score %1 · round %2 · multiplier %3")
                          .arg(shortened(game().score().text()))
                          .arg(game().round())
                          .arg(times(game().traits().multiplier));
    }
    if (session().typed() || isTodaysChallenge(session().options(), services().games))
        ending.choices = {{tr("Play again"), asking(Request::Restart)},
                          {tr("New board"), asking(Request::NewGame)}};
    else
        ending.choices = {{tr("Play again"), asking(Request::NewGame)}};
    showEnding(ending);
}

} // namespace jobhunt::ui
