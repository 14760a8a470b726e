#include "ui/snake/rivals/rivals_page.h"

#include "core/games.h"
#include "ui/settings/gamepads.h"
#include "ui/settings/settings.h"
#include "ui/snake/cv/classic_dialog.h"
#include "ui/snake/play/arena_view.h"
#include "ui/snake/rivals/seat_plate.h"
#include "ui/snake/texts/rivals_texts.h"

namespace jobhunt::ui {

namespace {

std::vector<int> peopleIn(const Options& options) {
    std::vector<int> seats{0};
    for (int seat = 1; const Rival& rival : options.rivals)
        if (const int number = seat++; rival.driver == Driver::Human)
            seats.push_back(number);
    return seats;
}

/// The chooser's own keys and pad serve as the arrows do, and other people's do nothing.
class DraftDialog final : public ClassicDialog {
public:
    DraftDialog(const snake::Match& match, int seat, Seating seating, const QStringList& lines,
                const FrameClock& clock, QWidget* page)
        : ClassicDialog(match, match.players()[seat],
                        RivalsPage::tr("%1 chooses a card").arg(seatName(match, seat)), clock, page),
          seating_(std::move(seating)) {
        for (const QString& line : lines)
            addLine(line);
        if (seating_.people.size() > 1)
            advise(RivalsPage::tr("Click, press a number, or use %1 and Enter.")
                       .arg(seating_.keys.namesOf(seat)));
    }

private:
    bool takeKey(const QKeyEvent& press) override {
        if (seating_.people.size() > 1 &&
            seating_.ownerOf(press).value_or(chooser_.seat()) != chooser_.seat())
            return true;
        const std::optional<SeatKeys::Use> steering = seating_.steeringOf(press);
        if (!steering)
            return ClassicDialog::takeKey(press);
        moveFocus(steering->direction);
        return true;
    }

    Seating seating_;
};

} // namespace

RivalsPage::RivalsPage(const Services& services, std::unique_ptr<Session>&& session)
    : RealTimePage(services, std::move(session), peopleIn(session->options())) {
    start(match().stepsMade() == 0 ? Phase::Ready : Phase::Paused);
}

Seating RivalsPage::seating() const {
    return {SeatKeys::fromSetting(services().settings.seatKeys), peopleIn(session().options()),
            services().pads.count()};
}

QString RivalsPage::controlsOf(int seat) const {
    QStringList names{seating().keys.namesOf(seat)};
    for (int pad = 0; pad < services().pads.count(); ++pad)
        if (seating().seatOfPad(pad) == seat)
            names << tr("Pad %1").arg(pad + 1);
    return names.join(", ");
}

QStringList RivalsPage::waysToMove() const {
    QStringList ways;
    for (const auto& [seat, queue] : turns_)
        ways << seatName(match(), seat) + ": " + controlsOf(seat);
    return ways;
}

void RivalsPage::showReady() {
    const snake::MatchRules& rules = match().rules();
    if (match().round() == 1)
        arenaView().brief(art("rivals"), tr("The first to %1 offers ends a round.").arg(rules.offersPerRound),
                          match().countsPoints() ? stakeOf(match()) + ' ' + tr("The most match points win.")
                                                 : tr("The highest score wins."));
    else
        view().legend().say((picks_ << stakeOf(match())).join(' ').trimmed(), Legend::Tone::Good);
    picks_.clear();
    setPrompt(match().people() > 1 ? tr("Press Enter when all are ready")
                                   : tr("Press Enter or an arrow key to start"));
}

// A seat's keys come before the game's own. Alone against computers, a person may use any of them.
void RivalsPage::keyPressEvent(QKeyEvent* event) {
    const std::optional<SeatKeys::Use> use = seating().steeringOf(*event);
    if (!use)
        GamePage::keyPressEvent(event);
    else if (!event->isAutoRepeat())
        steerSeat(match().people() == 1 ? 0 : use->seat, use->direction);
}

void RivalsPage::steer(std::optional<Direction> direction) {
    if (!direction)
        phases_.enter(Phase::Countdown);
    else if (match().people() == 1)
        steerSeat(0, *direction);
}

void RivalsPage::steerSeat(int seat, Direction direction) {
    if (!turns_.contains(seat) || match().players()[seat].isOut())
        return;
    if (phase() == Phase::Ready && match().people() == 1)
        phases_.enter(Phase::Countdown);
    if (phase() == Phase::Countdown) // A later thought replaces an earlier one.
        turns_.at(seat).clear();
    turn(seat, direction);
}

void RivalsPage::draft(const Input& choice) {
    if (play(choice))
        picks_ << newsOf(match(), eventsOf<snake::Game>(session()).front());
}

// The computers take their cards, up to the next person or the next round.
void RivalsPage::askForChoice() {
    while (const std::optional<Input> reply = computerReply(session()))
        draft(*reply);
    view().legend().say({});
    if (const std::optional<int> chooser = match().chooser()) {
        const QString picked = picks_.isEmpty() ? tr("Whoever trails chooses first, and each card goes once.")
                                                : picks_.join(' ');
        open(new DraftDialog(match(), *chooser, seating(),
                             {standingsOf(match()), (picked + ' ' + cardsOf(match(), *chooser)).trimmed()},
                             services().clock, this));
    } else {
        phases_.enter(Phase::Ready);
    }
}

void RivalsPage::takeChoice(const std::vector<Input>& inputs) {
    draft(inputs.back());
    askForChoice();
}

void RivalsPage::showGameOver() {
    showEnding({.title = verdictOf(match()),
                .choices = {{tr("Rematch"), asking(session().typed() ? Request::Restart : Request::NewGame)}},
                .exhibit = newPodium(match())});
    panel().setGoal(match().leaders() == std::vector{0} && match().people() == 1
                        ? tr("a win against stronger rivals, or more of them")
                        : tr("a win in the rematch"));
}

// A square for each round, in the colour of the seat that earned most in it.
QString RivalsPage::strip() const {
    QString squares;
    const Record played = record();
    startSession(played, services().games)
        ->playThrough(played, {}, [&](const Session& replayed, const Input&) {
            if (std::ranges::count(eventsOf<snake::Game>(replayed), snake::Event::Kind::RoundOver,
                                   &snake::Event::kind) > 0)
                squares += QStringList{"🟦", "🟧", "🟩", "🟪"}.at(
                    std::ranges::max_element(gameOf<snake::Game>(replayed).players(), {},
                                             &snake::Player::earnedInRound)
                        ->seat());
        });
    return squares + ' ' + standingsOf(match());
}

} // namespace jobhunt::ui
