#include "core/snake/match.h"

#include "core/snake/collisions.h"
#include "core/snake/places.h"
#include "core/snake/rival_bot.h"
#include "core/snake/ways.h"

#include <numeric>

namespace jobhunt::snake {
namespace {

constexpr std::uint32_t kPlaceStreams = 0x40000000;

} // namespace

int Match::people() const {
    return static_cast<int>(std::ranges::count(seats_, Driver::Human, &Seat::driver));
}

Input Match::completed(const Input& input) const {
    const std::vector<Input::Action> given =
        input.action == Input::Action::Together ? input.moves : std::vector{input.action};
    if (!input.isStep() || input.action == Input::Action::AllSeats || status_ != Status::Playing ||
        std::ssize(given) != people())
        return input;
    Input all{Input::Action::AllSeats};
    auto next = given.begin();
    for (int seat = 0; seat < seatCount(); ++seat)
        all.moves.push_back(seats_[seat].driver == Driver::Human
                                ? *next++
                                : Input::move(rivalMove(*this, seat, seats_[seat].driver)).action);
    return all;
}

Outcome<Match::Event> Match::apply(const Input& input) {
    if (over())
        return Outcome<Event>::refused(Message::tr("the game is over"));
    if (input.isAboutCv())
        return draft(input);
    if (!input.isStep())
        return Outcome<Event>::refused(Message::tr("this game has no \"%1\"").arg(input.command()));
    if (status_ == Status::Choosing)
        return Outcome<Event>::refused(
            Message::tr("the round is over: first choose one of %1, none").arg(joined(choices_)));
    if (input.action != Input::Action::AllSeats || input.moves.size() != seats_.size())
        return Outcome<Event>::refused(
            Message::tr("a step takes one move for each person, joined by commas: %1 in this game")
                .arg(people()));
    return {.events = step(input.moves)};
}

Match::Events Match::step(const std::vector<Input::Action>& moves) {
    Events events;
    ++steps_;
    moveAll(moves, events);
    for (int seat = 0; seat < seatCount(); ++seat)
        eat(seat, events);
    passTime(events);
    if (std::ranges::any_of(
            seats_, [&](const Seat& seat) { return seat.player.offers() >= rules().offersPerRound; })) {
        endRound(events);
        return events;
    }
    bringBack(events);
    placeItems();
    return events;
}

void Match::moveAll(const std::vector<Input::Action>& moves, Events& events) {
    std::vector<Stride> strides(seats_.size());
    for (int seat = 0; seat < seatCount(); ++seat) {
        if (seats_[seat].out)
            continue;
        Player& player = seats_[seat].player;
        player.turn(Input{moves[seat]}.direction().value_or(player.heading()));
        const Position to = floor().next(player.body().head(), player.heading(), player.traits().wraps);
        const std::optional<Item> item = items_.at(to);
        strides[seat] = {&player.body(), to, item && rowOf(item->kind).isOffer()};
    }
    const std::vector<std::optional<Loss>> crashes = collisionsOf(floor(), strides);
    for (int seat = 0; seat < seatCount(); ++seat) {
        if (const std::optional<Loss> crash = crashes[seat]) {
            takeOut(seat, *crash, seats_[seat].player.body().head(), events);
        } else if (strides[seat].body) {
            seats_[seat].player.moveTo(strides[seat].to, strides[seat].tailStays);
            events.push_back({Event::Kind::Stepped, seat, strides[seat].to});
        }
    }
}

void Match::eat(int seat, Events& events) {
    Player& player = seats_[seat].player;
    const std::optional<Item> item = seats_[seat].out ? std::nullopt : items_.at(player.body().head());
    if (!item)
        return;
    items_.take(item->at);
    if (!rowOf(item->kind).isOffer()) {
        player.eat(rules().foodStamina);
        events.push_back({Event::Kind::AteFood, seat, item->at});
        happen(Occasion::Meal, player.moment(), seat, events);
        return;
    }
    player.catchOffer();
    const Moment now = player.momentOf(*item, floor());
    const Score points = (player.traits().multiplier * happen(Occasion::Offer, now, seat, events))
                             .appliedTo(rules().offerPoints);
    player.earn(points);
    events.push_back({Event::Kind::AteOffer, seat, item->at, points});
}

void Match::passTime(Events& events) {
    elapsed_ += stepTime();
    items_.age(stepTime());
    for (int seat = 0; seat < seatCount(); ++seat) {
        Player& player = seats_[seat].player;
        if (seats_[seat].out) {
            seats_[seat].backIn -= stepTime();
            continue;
        }
        player.tire(stepTime());
        happen(Occasion::Step, player.moment(), seat, events);
        if (player.stamina() == 0)
            happen(Occasion::Starving, player.moment(), seat, events);
        if (player.stamina() == 0)
            takeOut(seat, Loss::Stamina, player.body().head(), events);
    }
}

Multiplier Match::happen(Occasion occasion, Moment now, int seat, Events& events) {
    Player& player = seats_[seat].player;
    try {
        now.handTo(player.snake(), occasion);
    } catch (const Error& error) {
        events.push_back({.kind = Event::Kind::CardFailed, .seat = seat, .failure = error.message()});
        return {};
    }
    for (const Act& act : now.acts()) {
        if (act.kind == Act::Kind::Feed)
            player.feed(act.amount);
        else if (act.kind != Act::Kind::Pay)
            continue; // Nothing that reaches beyond herself.
        player.noteAct(act);
        events.push_back({.kind = Event::Kind::Acted, .seat = seat, .at = player.body().head(), .act = act});
    }
    return now.bonus();
}

void Match::takeOut(int seat, Loss loss, Position at, Events& events) {
    Seat& fallen = seats_[seat];
    fallen.out = true;
    fallen.backIn = Time(rules().outUs);
    fallen.mark.reset();
    const Cv cv = fallen.player.cv();
    events.push_back({.kind = Event::Kind::WentOut,
                      .seat = seat,
                      .at = at,
                      .loss = loss,
                      .card = cv.cards.empty() ? "" : cv.cards.back().id});
    if (cv.size() > 0)
        fallen.player.wear(catalogue_, cv.after(Input::drop(cv.size())));
}

void Match::bringBack(Events& events) {
    // In the order of where and when they fell, so that the seat decides nothing.
    std::vector<int> order(seats_.size());
    std::iota(order.begin(), order.end(), 0);
    std::erase_if(order, [&](int seat) { return !seats_[seat].out; });
    std::ranges::stable_sort(order, {}, [&](int seat) {
        return std::pair(floor().size().indexOf(seats_[seat].player.body().head()), seats_[seat].backIn);
    });
    for (const int index : order) {
        Seat& seat = seats_[index];
        const bool due = seat.backIn <= Time::zero();
        if (due && seat.mark && isClear(floor(), *seat.mark, taken(index))) {
            for (const Position square : seat.mark->body)
                items_.take(square);
            seat.player.place(Body(floor().size(), seat.mark->body), seat.mark->heading, rules().fullStamina,
                              seat.player.offers());
            seat.out = false;
            seat.mark.reset();
            events.push_back({Event::Kind::CameBack, index, seat.player.body().head()});
        } else if (due || !seat.mark) {
            // Someone is lying on her mark: she gets another, and time to see it.
            Grid<bool> unusable = taken(index);
            for (const Item& item : items())
                unusable[item.at] = true;
            seat.mark = clearPlace(floor(), seat.player.snake().startLength(), unusable, headsBut(index),
                                   Random(seed(), kPlaceStreams + steps_));
            if (!seat.mark && !rules().faults().rivalsLieStraight)
                seat.mark =
                    foldedPlace(floor(), seat.player.snake().startLength(), unusable, headsBut(index));
            seat.backIn = std::max(seat.backIn, Time(rules().outUs / 2));
        }
    }
}

std::vector<Position> Match::headsBut(int seat) const {
    std::vector<Position> heads;
    for (const Seat& other : seats_)
        if (&other != &seats_[seat] && (!other.out || other.mark))
            heads.push_back(other.mark ? other.mark->body.front() : other.player.body().head());
    return heads;
}

Grid<int> Match::bodies() const {
    Grid<int> freeAfter(floor().size());
    for (const Seat& seat : seats_)
        if (!seat.out)
            markBody(freeAfter, seat.player.body());
    return freeAfter;
}

bool Match::isBlockedAhead(int seat) const {
    const Player& player = seats_[seat].player;
    const Position ahead = floor().next(player.body().head(), player.heading(), player.traits().wraps);
    return !seats_[seat].out && (floor().blocks(ahead) || bodies()[ahead] > 1);
}

Grid<bool> Match::taken(int butFor) const {
    Grid<bool> squares(floor().size());
    for (int index = 0; const Seat& seat : seats_) {
        if (!seat.out)
            for (const Position square : seat.player.body().squares())
                squares[square] = true;
        if (index++ != butFor && seat.mark)
            for (const Position square : seat.mark->body)
                squares[square] = true;
    }
    return squares;
}

void Match::placeItems() {
    // From whoever is nearest.
    const auto stepsTo = [this] {
        const Grid<int> inTheWay = bodies();
        const Grid<bool> unusable = taken(-1);
        Grid<int> steps(floor().size());
        for (const Seat& seat : seats_) {
            if (seat.out)
                continue;
            const Ways ways = waysFrom(floor(), seat.player.body().head(), seat.player.heading(),
                                       seat.player.traits().wraps, inTheWay);
            for (const Position square : floor().size().squares())
                if (ways[square].steps > 0 && !unusable[square] &&
                    (steps[square] == 0 || ways[square].steps < steps[square]))
                    steps[square] = ways[square].steps;
        }
        return steps;
    };
    items_.placeDue({rules(), floor(), round_, 100, stepTime(), stepsTo});
}

} // namespace jobhunt::snake
