#include "ui/snake/rivals/rivals_page.h"

#include "core/games.h"
#include "core/snake/rivals/rival_bot.h"
#include "ui/look/theme.h"
#include "ui/settings/gamepads.h"
#include "ui/settings/settings.h"
#include "ui/snake/rivals/podium.h"
#include "ui/snake/rivals/rivals_view.h"
#include "ui/snake/texts/rivals_texts.h"
#include "ui/snake/texts/snake_texts.h"
#include "ui/texts.h"
#include "ui/widgets/announce.h"

namespace jobhunt::ui {

RivalsPage::RivalsPage(const Services& services, std::unique_ptr<Session>&& session)
    : RealTimePage(services, std::move(session)), view_(static_cast<RivalsView*>(&view())),
      seatKeys_(SeatKeys::fromSetting(services.settings.seatKeys)), turns_(match().seats().size()) {
    view().legend().say(translated(
        (match().countsPoints()
             ? Message::tr(
                   "The first to %1 offers ends a round. The most match points (★) after %n round(s) win.",
                   nullptr, match().rules().lastRound)
             : Message::tr("The first to %1 offers ends a round. The highest score after %n round(s) wins.",
                           nullptr, match().rules().lastRound))
            .arg(match().rules().offersPerRound)));
    start(match().stepsMade() == 0 ? Phase::Ready : Phase::Paused);
}

GamePage::LegendHead RivalsPage::legendHead() const {
    LegendHead head;
    for (int seat = 0; seat < match().seatCount() && offers(Command::Up); ++seat)
        if (match().seats()[seat].driver == Driver::Human)
            head.entries.push_back({seatName(match(), seat), controlsOf(seat)});
    return head;
}

QString RivalsPage::readyText() const {
    return tr("Round %1 of %2").arg(match().round()).arg(match().rules().lastRound) + '\n' +
           (match().countsPoints() ? stakeOf(match()) + '\n' : QString()) +
           (match().people() > 1 ? tr("Press Enter when all are ready")
                                 : tr("Press Enter or an arrow key to start"));
}

RealTimePage::Occupied RivalsPage::occupied() const {
    return {view_->squaresOfNote(), match().floor().desks()};
}

void RivalsPage::showGameOver() {
    showEnding({.title = verdictOf(match()),
                .choices = {{tr("Rematch"), asking(session().typed() ? Request::Restart : Request::NewGame)}},
                .exhibit = new Podium(match())});
}

Seating RivalsPage::seating() const {
    Seating seating{.keys = seatKeys_, .pads = services().pads.count()};
    for (int seat = 0; seat < match().seatCount(); ++seat)
        if (match().seats()[seat].driver == Driver::Human)
            seating.people.push_back(seat);
    return seating;
}

QStringList RivalsPage::controlsOf(int seat) const {
    QStringList names{seatKeys_.namesOf(seat)};
    for (int pad = 0; pad < services().pads.count(); ++pad)
        if (seating().seatOfPad(pad) == seat)
            names << tr("Pad %1").arg(pad + 1);
    return names;
}

// A seat's keys come before the game's own. Alone against computers, a person may use any of them.
void RivalsPage::keyPressEvent(QKeyEvent* event) {
    const std::optional<SeatKeys::Use> use = seating().steeringOf(*event);
    if (!use)
        GamePage::keyPressEvent(event);
    else if (!event->isAutoRepeat())
        steerSeat(match().people() == 1 ? 0 : use->seat, use->direction);
}

void RivalsPage::steer(Direction direction) {
    if (match().people() == 1)
        steerSeat(0, direction);
}

void RivalsPage::steerSeat(int seat, Direction direction) {
    if (seat >= match().seatCount() || match().seats()[seat].driver != Driver::Human ||
        match().players()[seat].isOut())
        return;
    if (phase() == Phase::Ready && match().people() == 1)
        enter(Phase::Countdown);
    if (phase() == Phase::Countdown) // A later thought replaces an earlier one.
        turns_[seat].clear();
    if (phase() == Phase::Running || phase() == Phase::Countdown) {
        turns_[seat].push(direction, match().players()[seat].heading());
        showIntent();
    }
}

void RivalsPage::tellHint() {
    if (!match().chooser()) { // The arrows say it to the eye.
        QStringList moves;
        for (int seat = 0; seat < match().seatCount(); ++seat)
            if (match().seats()[seat].driver == Driver::Human && !match().players()[seat].isOut())
                moves << (match().people() > 1 ? seatName(match(), seat) + ' ' : QString()) +
                             nameOf(snake::rivalMove(match(), seat, Driver::Hard));
        if (!moves.isEmpty())
            announce(*this, tr("Hint: %1.").arg(moves.join(", ")));
        return;
    }
    if (!dialog()) // The computers before her must choose first.
        askForChoice();
    if (!dialog())
        return;
    const Input choice = snake::rivalChoice(match(), Driver::Hard);
    dialog()->recommend({choice}, tr("Hint: %1.").arg(nameOfChoice(match().catalogue(), choice.choice)));
}

void RivalsPage::showIntent() {
    view().scene().clearArrows();
    for (int seat = 0; seat < match().seatCount(); ++seat) {
        const snake::Match::Seat& state = match().seats()[seat];
        const snake::Player& player = match().players()[seat];
        if (state.driver != Driver::Human || match().status() != snake::Status::Playing)
            continue;
        if (player.isOut()) {
            if (state.mark)
                view().scene().addArrow(state.mark->body.front(), state.mark->heading, colours().text);
            continue;
        }
        const Direction next = turns_[seat].next().value_or(player.heading());
        view_->lookToward(seat, next);
        if (showsHint())
            view().scene().addArrow(player.body().head(), snake::rivalMove(match(), seat, Driver::Hard),
                                    colours().accent);
        if (phase() == Phase::Countdown)
            view().scene().addArrow(player.body().head(), next, colours().text);
    }
}

bool RivalsPage::facesACrash() const {
    for (int seat = 0; seat < match().seatCount(); ++seat)
        if (match().seats()[seat].driver == Driver::Human && !turns_[seat].next() &&
            match().isBlockedAhead(seat))
            return true;
    return false;
}

void RivalsPage::step() {
    picks_.clear();
    std::vector<Input::Action> moves;
    for (int seat = 0; seat < match().seatCount(); ++seat)
        if (const std::optional<Direction> turn = turns_[seat].pop();
            match().seats()[seat].driver == Driver::Human)
            moves.push_back(turn ? Input::move(*turn).action : Input::Action::Straight);
    play(Input::together(moves));
    for (int seat = 0; seat < match().seatCount(); ++seat)
        if (match().players()[seat].isOut())
            turns_[seat].clear();
}

void RivalsPage::draft(const Input& choice) {
    if (play(choice))
        picks_ << newsOf(match(), eventsOf<snake::Game>(session()).front());
}

// The computers take their cards, up to the next person or the next round.
void RivalsPage::askForChoice() {
    while (const std::optional<Input> reply = computerReply(session()))
        draft(*reply);
    const std::optional<int> chooser = match().chooser();
    view().legend().say(chooser ? QString() : picks_.join(' '), Legend::Tone::Good);
    if (!chooser) {
        getReady();
        return;
    }
    const QString picked =
        picks_.isEmpty() ? tr("Whoever trails chooses first, and each card goes once.") : picks_.join(' ');
    const DecorationDialog::Seat seat{*chooser, controlsOf(*chooser).join(", "), seating()};
    openDialog(
        {.game = match(),
         .chooser = match().players()[*chooser],
         .heading = tr("%1 chooses a card").arg(seatName(match(), *chooser)),
         .outlook = standingsOf(match()) + '\n' + (picked + ' ' + cardsOf(match(), *chooser)).trimmed(),
         .seat = seat});
}

void RivalsPage::takeChoice(const std::vector<Input>& inputs) {
    draft(inputs.back());
    askForChoice();
}

} // namespace jobhunt::ui
