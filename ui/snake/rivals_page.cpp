#include "ui/snake/rivals_page.h"

#include "core/games.h"
#include "core/snake/rival_bot.h"
#include "ui/board/board_view.h"
#include "ui/look/theme.h"
#include "ui/settings/keyboard.h"
#include "ui/settings/settings.h"
#include "ui/snake/decoration_dialog.h"
#include "ui/snake/podium.h"
#include "ui/snake/rivals_texts.h"
#include "ui/snake/rivals_view.h"
#include "ui/snake/timing.h"
#include "ui/snake/working_text.h"
#include "ui/texts.h"
#include "ui/widgets/announce.h"

#include <QKeyEvent>

namespace jobhunt::ui {

using namespace std::chrono_literals;

RivalsPage::RivalsPage(const Services& services, std::unique_ptr<Session>&& session)
    : GamePage(services, std::move(session)), view_(static_cast<RivalsView*>(&view())),
      seatKeys_(SeatKeys::fromSetting(services.settings.seatKeys)), turns_(match().seats().size()),
      savedAt_(match().elapsed()) {
    view().legend().say(tr("The first to %1 offers ends a round. The highest score after %2 rounds wins.")
                            .arg(match().rules().offersPerRound)
                            .arg(match().rules().lastRound));
    if (match().over())
        enter(Phase::Over);
    else if (match().chooser())
        enter(Phase::Drafting);
    else
        enter(match().stepsMade() == 0 ? Phase::Ready : Phase::Paused);
}

GamePage::LegendHead RivalsPage::legendHead() const {
    LegendHead head;
    for (int seat = 0; seat < match().seatCount() && offers(Command::Up); ++seat)
        if (match().seats()[seat].driver == Driver::Human)
            head.entries.push_back(
                {seatName(match(), seat), {seatKeys_.namesOf(seat, services().keyboard.layout())}});
    return head;
}

bool RivalsPage::offers(Command command) const {
    return phase_ != Phase::Over && (phase_ != Phase::Drafting || command == Command::Hint);
}

void RivalsPage::enter(Phase phase) {
    phase_ = phase;
    hidePanel();
    view_->setBanner({});
    const auto wait = [this](const QString& title, const std::vector<Choice>& choices) {
        std::ranges::fill(turns_, TurnQueue());
        view().board().allowOverlay(view_->squaresOfNote());
        panel().display({title, {}, choices, false});
        emit checkpoint();
    };
    switch (phase) {
    case Phase::Ready:
        view_->setBanner(
            (QStringList{tr("Round %1 of %2").arg(match().round()).arg(match().rules().lastRound)} +
                 std::exchange(picks_, {})
             << (match().people() > 1 ? tr("Press Enter when all are ready")
                                      : tr("Press Enter or an arrow key to start")))
                .join('\n'));
        break;
    case Phase::Paused: wait(tr("Paused"), pauseChoices()); break;
    case Phase::Drafting:
        if (!dialog_)
            wait(tr("Round %1 complete").arg(match().round()),
                 {{tr("Choose a decoration"), [this] { proceed(); }}});
        break;
    case Phase::Over:
        showEnding(
            {.title = verdictOf(match()),
             .choices = {{tr("Rematch"), asking(session().typed() ? Request::Restart : Request::NewGame)}},
             .exhibit = new Podium(match())});
        break;
    case Phase::Countdown:
        countdown_ = 3 * kCountdownBeat;
        view_->setBanner("3");
        [[fallthrough]];
    case Phase::Running:
    case Phase::Arriving: wake(); break;
    }
    showIntents();
    showKeys();
    emit changed();
}

// A seat's keys come before the game's own. Alone against computers, a person may use any of them.
void RivalsPage::keyPressEvent(QKeyEvent* event) {
    const bool plain =
        !event->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier);
    const std::optional<SeatKeys::Use> use = plain ? seatKeys_.useOf(Key::exactlyOf(*event)) : std::nullopt;
    if (!use)
        GamePage::keyPressEvent(event);
    else if (!event->isAutoRepeat())
        steer(match().people() == 1 ? 0 : use->seat, use->direction);
}

void RivalsPage::perform(Command command) {
    if (const auto direction = directionOf(command); direction && match().people() == 1)
        steer(0, *direction);
    else if (command == Command::Pause)
        togglePause();
    else if (command == Command::Hint && !match().over())
        giveHint();
    else if (command == Command::Mute)
        emit requested(Request::ToggleMute);
}

void RivalsPage::steer(int seat, Direction direction) {
    if (seat >= match().seatCount() || match().seats()[seat].driver != Driver::Human ||
        match().seats()[seat].out)
        return;
    if (phase_ == Phase::Ready && match().people() == 1)
        enter(Phase::Countdown);
    if (phase_ == Phase::Countdown) // A later thought replaces an earlier one.
        turns_[seat].clear();
    if (phase_ == Phase::Running || phase_ == Phase::Countdown) {
        turns_[seat].push(direction, match().seats()[seat].player.heading());
        showIntents();
    }
}

void RivalsPage::giveHint() {
    play({Input::Action::Hint});
    emit checkpoint();
    hintUntil_ = match().elapsed() + kHintTime;
    showIntents();
    if (!match().chooser()) {
        announce(*this, tr("Hint: %1.").arg(nameOf(snake::rivalMove(match(), 0, Driver::Hard))));
    } else if (const Input choice = snake::rivalChoice(match(), Driver::Hard);
               dialog_ && choice.choice != Input::kNoChoice) {
        dialog_->recommend({choice},
                           tr("Hint: %1.").arg(nameOf(match().catalogue().sample(choice.choice)->label())));
    }
}

void RivalsPage::showIntents() {
    view().scene().clearArrows();
    for (int seat = 0; seat < match().seatCount(); ++seat) {
        const snake::Match::Seat& state = match().seats()[seat];
        if (state.driver != Driver::Human || match().status() != snake::Status::Playing)
            continue;
        if (state.out) {
            if (state.mark)
                view().scene().addArrow(state.mark->body.front(), state.mark->heading, colours().text);
            continue;
        }
        const Direction next = turns_[seat].next().value_or(state.player.heading());
        view_->lookToward(seat, next);
        if (match().elapsed() <= hintUntil_)
            view().scene().addArrow(state.player.body().head(), snake::rivalMove(match(), seat, Driver::Hard),
                                    colours().accent);
        if (phase_ == Phase::Countdown)
            view().scene().addArrow(state.player.body().head(), next, colours().text);
    }
}

void RivalsPage::togglePause() {
    if (phase_ == Phase::Paused)
        enter(Phase::Countdown);
    else
        interrupt();
}

void RivalsPage::interrupt() {
    if (phase_ == Phase::Running || phase_ == Phase::Countdown) {
        enter(Phase::Paused);
    } else if (phase_ == Phase::Arriving && !match().over()) {
        view_->setProgress(1);
        enter(Phase::Drafting);
    }
}

void RivalsPage::proceed() {
    if (phase_ == Phase::Ready || phase_ == Phase::Paused)
        enter(Phase::Countdown);
    else if (phase_ == Phase::Drafting)
        draft();
}

bool RivalsPage::advance(Time passed) {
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
    const bool due = pacer_.advance(passed, match().stepTime() / snake::rateOf(session().options().pace),
                                    phase_ == Phase::Running && someoneFacesACrash());
    if (due && phase_ == Phase::Arriving) {
        view_->setProgress(1);
        if (match().over())
            enter(Phase::Over);
        else
            draft();
        return false;
    }
    if (due)
        step();
    view_->setProgress(pacer_.progress());
    return true;
}

bool RivalsPage::someoneFacesACrash() const {
    for (int index = 0; const snake::Match::Seat& seat : match().seats()) {
        if (turns_[index++].next() || seat.driver != Driver::Human || seat.out)
            continue;
        const Position ahead = match().floor().next(seat.player.body().head(), seat.player.heading(),
                                                    seat.player.traits().wraps);
        if (match().floor().blocks(ahead) || std::ranges::any_of(match().seats(), [&](const auto& other) {
                return !other.out && other.player.body().blocks(ahead);
            }))
            return true;
    }
    return false;
}

void RivalsPage::step() {
    std::vector<Input::Action> moves;
    for (int seat = 0; seat < match().seatCount(); ++seat)
        if (const std::optional<Direction> turn = turns_[seat].pop();
            match().seats()[seat].driver == Driver::Human)
            moves.push_back(turn ? Input::move(*turn).action : Input::Action::Straight);
    play(Input::together(moves));
    for (int seat = 0; seat < match().seatCount(); ++seat)
        if (match().seats()[seat].out || match().status() != snake::Status::Playing)
            turns_[seat].clear();
    if (match().status() != snake::Status::Playing) {
        enter(Phase::Arriving);
    } else if (match().elapsed() - savedAt_ >= kSaveInterval) {
        savedAt_ = match().elapsed();
        emit checkpoint();
    }
    showIntents();
}

void RivalsPage::take(const Input& choice) {
    if (play(choice))
        picks_ << newsOf(match(), eventsOf<snake::Match>(session()).front());
}

void RivalsPage::draft() {
    while (const std::optional<Input> reply = computerReply(session()))
        take(*reply);
    emit checkpoint();
    const std::optional<int> chooser = match().chooser();
    if (!chooser) {
        pacer_.makeDue();
        view().legend().say({});
        enter(Phase::Ready);
        return;
    }
    dialog_ = new DecorationDialog(
        {match().catalogue(), match().rules(), match().seats()[*chooser].player.cv(), match().choices(),
         match().round(), tr("%1 chooses a card").arg(seatName(match(), *chooser)),
         picks_.isEmpty() ? tr("The lowest score chooses first, and each card goes once.")
                          : picks_.join(' ')},
        keys(), services().clock, this);
    dialog_->setAttribute(Qt::WA_DeleteOnClose);
    enter(Phase::Drafting);
    connect(dialog_, &DecorationDialog::commanded, this, &RivalsPage::perform);
    connect(dialog_, &QDialog::rejected, this, [this] {
        dialog_.clear();
        enter(Phase::Drafting);
    });
    connect(dialog_, &DecorationDialog::chosen, this, [this](const std::vector<Input>& inputs) {
        dialog_.clear();
        take(inputs.back());
        draft();
    });
    dialog_->open();
}

} // namespace jobhunt::ui
