#include "core/snake/game.h"

#include "core/snake/ways.h"

#include <algorithm>

namespace jobhunt::snake {

Game::Game(Catalogue catalogue, Setup setup)
    : catalogue_(std::move(catalogue)), setup_(std::move(setup)),
      itinerary_(rules(), setup_.floors, setup_.twists), items_(setup_.seed) {
    players_.emplace_back(catalogue_, setup_.species, rules(), floor());
    // An unknown id or a cramped floor is refused now, not in the round that first comes to it.
    for (const Floor& later : itinerary_.floors())
        static_cast<void>(Player(catalogue_, setup_.species, rules(), later));
    for (const std::string& id : setup_.decorations)
        static_cast<void>(catalogue_.sample(id));
    items_.placeDue(situation());
}

Game::Game(Catalogue catalogue, Setup setup, const Layout& layout)
    : Game(std::move(catalogue), std::move(setup)) {
    players_.front().place(Body(size(), layout.body), layout.heading, layout.stamina, layout.offers);
    items_ = Items(setup_.seed, layout.items);
    for (const std::string& id : layout.cards)
        players_.front().wear(catalogue_, cv().after(Input::choose(id)));
    players_.front().wear(catalogue_, cv(), twist());
}

Outcome<Game::Event> Game::apply(const Input& input) {
    if (over())
        return Outcome<Event>::refused(Message::tr("the game is over"));
    if (input.isAboutCv())
        return changeCv(input);
    if (!input.direction() && input.action != Input::Action::Straight)
        return Outcome<Event>::refused(Message::tr("this game has no \"%1\"").arg(input.command()));
    if (status_ == Status::Choosing)
        return Outcome<Event>::refused(
            Message::tr("the round is over: first choose one of %1, none").arg(joined(choices_)));
    return {.events = step(input.direction().value_or(heading()))};
}

Time Game::stepTime() const {
    return rules().stepTimeIn(round_) * 100 / traits().speed;
}

std::optional<Loss> Game::crashAt(Position square) const {
    if (floor().blocks(square))
        return size().contains(square) ? Loss::Desk : Loss::Border;
    return body().blocks(square) ? std::optional(Loss::Self) : std::nullopt;
}

Game::Events Game::step(Direction wanted) {
    Player& player = players_.front();
    Events events;
    if (!move(player, wanted, events))
        return events;
    passTime(events);
    happen(Occasion::Step, moment(player), player, events);
    player.growIfOwed(items_);
    if (player.stamina() == 0)
        happen(Occasion::Starving, moment(player), player, events);
    if (!judge(player, events))
        return events;
    placeItems(events);
    if (roundIsDone())
        endRound(events);
    return events;
}

/// False if she crashes, and so stays where she was.
bool Game::move(Player& player, Direction wanted, Events& events) {
    const Position square = floor().next(player.body().head(), player.steered(wanted), player.traits().wraps);
    const std::optional<Loss> crash = crashAt(square);
    justRescued_ = crash && happen(Occasion::Crash, moment(player), player, events).rescued();
    if (justRescued_)
        return false;
    player.turn(wanted);
    if (crash) {
        lose(*crash);
        events.push_back({Event::Kind::Crashed, square});
        return false;
    }
    const std::optional<Item> item = items_.at(square);
    player.moveTo(square, item && rowOf(item->kind).isOffer() && turnOf(*item) <= 1);
    events.push_back({Event::Kind::Stepped, square});
    if (item)
        eat(player, *item, events);
    return true;
}

void Game::eat(Player& player, const Item& item, Events& events) {
    const ItemRow row = rowOf(item.kind);
    const bool early = turnOf(item) > 1;
    items_.take(item.at);
    if (row.harms) {
        player.feed(-(rules().*row.stamina));
        events.push_back({Event::Kind::Scammed, item.at});
    } else if (early) {
        player.endStreak();
        events.push_back({Event::Kind::OutOfOrder, item.at});
    } else if (row.isOffer()) {
        catchOffer(player, item, events);
    } else {
        player.eat(rules().*row.stamina);
        events.push_back({Event::Kind::AteFood, item.at});
        happen(Occasion::Meal, moment(player), player, events);
    }
}

void Game::catchOffer(Player& player, const Item& item, Events& events) {
    player.catchOffer();
    const Multiplier streak = player.streakBonus();
    const auto pointsAfter = [&](const Moment& acted) {
        return (player.traits().multiplier * acted.bonus() * streak)
            .appliedTo(rules().*rowOf(item.kind).points);
    };
    Moment now = player.momentOf(item, floor());
    if (overtime() && !rules().faults().overtimeHasNoLast) {
        // An offer is the round's last if, paid as the last, it brings her the salary.
        now.offersToGo = 0;
        Score earned = player.earned();
        earned += pointsAfter(tried(now, player));
        now.offersToGo = earned < itinerary_.salary(round_) ? 1 : 0;
    }
    const Score points = pointsAfter(happen(Occasion::Offer, now, player, events));
    player.earn(points);
    events.push_back({.kind = Event::Kind::AteOffer,
                      .at = item.at,
                      .points = points,
                      .item = item.kind,
                      .streak = streak});
    if (overtime() && player.offers() == rules().offersPerRound)
        events.push_back({Event::Kind::Overtime, item.at});
}

void Game::passTime(Events& events) {
    const Time passed = stepTime();
    elapsed_ += passed;
    const bool offerLost = items_.age(passed);
    for (Player& player : players_) {
        player.tire(passed);
        if (offerLost && player.streakBonus() > 1_x)
            events.push_back({Event::Kind::StreakEnded, player.body().head()});
        if (offerLost)
            player.endStreak();
    }
}

/// False if that was the game's last step.
bool Game::judge(const Player& player, Events& events) {
    if (hired() || player.body().length() == floor().room()) {
        status_ = Status::Won;
        events.push_back({Event::Kind::Won, player.body().head()});
    } else if (player.stamina() == 0) {
        lose(Loss::Stamina);
        events.push_back({Event::Kind::Starved, player.body().head()});
    }
    return !over();
}

void Game::placeItems(Events& events) {
    items_.placeDue(situation());
    for (const Item& item : items())
        if (kindsSeen_.insert(item.kind).second)
            events.push_back({.kind = Event::Kind::FirstOfItsKind, .at = item.at, .item = item.kind});
}

Items::Situation Game::situation() const {
    return {rules(),     floor(),
            round_,      traits().offerTime,
            stepTime(),  [this] { return stepsToSquares(); },
            !overtime(), twist() && twist()->inOrder};
}

/// On the open board it is rows plus columns. On a floor it is the real way, round desks and her body.
Grid<int> Game::stepsToSquares() const {
    if (floor().isOpenBoard())
        return stepsOnOpenBoard(size(), body());
    Grid<int> steps(size());
    markBody(steps, body());
    const Ways ways = waysFrom(floor(), body().head(), heading(), traits().wraps, steps);
    for (const Position square : size().squares())
        steps[square] = body().covers(square) ? 0 : ways[square].steps;
    return steps;
}

void Game::lose(Loss loss) {
    status_ = Status::Lost;
    loss_ = loss;
}

void Game::endRound(Events& events) {
    events.push_back({Event::Kind::RoundOver, body().head()});
    const bool wasInterview = twist() != nullptr;
    status_ = Status::Choosing;
    choices_ = dealHand();
    if (wasInterview)
        players_.front().wear(catalogue_, cv());
}

void Game::beginRound() {
    Player& player = players_.front();
    choices_.clear();
    ++round_;
    status_ = Status::Playing;
    player.startRound();
    if (twist())
        player.wear(catalogue_, cv(), twist());
    if (itinerary_.enters(round_)) {
        player.enter(floor());
        items_.clear();
        items_.placeDue(situation());
    }
}

Result Game::result() const {
    Result result{{"status", wordFor(status_)},
                  {"score", score().text()},
                  {"multiplier", traits().multiplier.text()},
                  {"round", round_},
                  {"length", body().length()},
                  {"head_x", body().head().x},
                  {"head_y", body().head().y},
                  {"time_ms", elapsed_ / std::chrono::milliseconds(1)}};
    if (loss_)
        result["reason"] = wordFor(*loss_);
    return result;
}

} // namespace jobhunt::snake
