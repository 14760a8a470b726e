#include "core/snake/game.h"

#include <algorithm>

namespace jobhunt::snake {

Game::Game(Catalogue catalogue, Setup setup)
    : catalogue_(std::move(catalogue)), setup_(std::move(setup)), floor_({rules().width, rules().height}),
      items_(setup_.seed) {
    players_.emplace_back(catalogue_, setup_.species, rules(), floor_);
    // An unknown id is refused now, not in the round that first draws it.
    for (const std::string& id : setup_.decorations)
        static_cast<void>(catalogue_.sample(id));
    placeItems();
}

Game::Game(Catalogue catalogue, Setup setup, const Layout& layout)
    : Game(std::move(catalogue), std::move(setup)) {
    players_.front().place(Body(size(), layout.body), layout.heading, layout.stamina, layout.offers);
    items_ = Items(setup_.seed, layout.items);
    for (const std::string& id : layout.cards)
        players_.front().wear(catalogue_, cv().after(Input::choose(id)));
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
    return Time(rules().stepFloorUs + rules().stepScaleUs / (round_ + rules().stepRoundOffset)) * 100 /
           traits().speed;
}

std::optional<Loss> Game::crashAt(Position square) const {
    if (floor_.blocks(square))
        return Loss::Border;
    return body().blocks(square) ? std::optional(Loss::Self) : std::nullopt;
}

Game::Events Game::step(Direction wanted) {
    Player& player = players_.front();
    Events events;
    if (!move(player, wanted, events))
        return events;
    passTime();
    happen(Occasion::Step, player.moment(floor_), player, events);
    if (!judge(player, events))
        return events;
    placeItems();
    if (player.offers() == rules().offersPerRound)
        endRound(events);
    return events;
}

/// False if she crashes, and so stays where she was.
bool Game::move(Player& player, Direction wanted, Events& events) {
    const Position square = floor_.next(player.body().head(), player.steered(wanted), player.traits().wraps);
    const std::optional<Loss> crash = crashAt(square);
    if (crash && happen(Occasion::Crash, player.moment(floor_), player, events).rescued())
        return false;
    player.turn(wanted);
    if (crash) {
        lose(*crash);
        events.push_back({Event::Kind::Crashed, square});
        return false;
    }
    const std::optional<Item> item = items_.at(square);
    player.moveTo(square, item && rowOf(item->kind).isOffer());
    events.push_back({Event::Kind::Stepped, square});
    if (item)
        eat(player, *item, events);
    return true;
}

void Game::eat(Player& player, const Item& item, Events& events) {
    const ItemRow row = rowOf(item.kind);
    items_.take(item.at);
    if (!row.isOffer()) {
        player.eat(rules().*row.stamina);
        events.push_back({Event::Kind::AteFood, item.at});
        return;
    }
    player.catchOffer();
    Moment now = player.moment(floor_);
    now.offerAge = std::chrono::duration_cast<std::chrono::milliseconds>(item.lifetime - item.left);
    const Multiplier bonus = happen(Occasion::Offer, now, player, events).bonus();
    const Score points = (player.traits().multiplier * bonus).appliedTo(rules().*row.points);
    player.earn(points);
    events.push_back({Event::Kind::AteOffer, item.at, points});
}

void Game::passTime() {
    const Time passed = stepTime();
    elapsed_ += passed;
    for (Player& player : players_)
        player.tire(passed);
    items_.age(passed);
}

/// False if that was the game's last step.
bool Game::judge(const Player& player, Events& events) {
    const bool hired = round_ == rules().lastRound && player.offers() == rules().offersPerRound;
    if (hired || player.body().length() == size().area()) {
        status_ = Status::Won;
        events.push_back({Event::Kind::Won, player.body().head()});
    } else if (player.stamina() == 0) {
        lose(Loss::Stamina);
        events.push_back({Event::Kind::Starved, player.body().head()});
    }
    return !over();
}

void Game::placeItems() {
    items_.placeDue(surroundings());
}

void Game::lose(Loss loss) {
    status_ = Status::Lost;
    loss_ = loss;
}

void Game::endRound(Events& events) {
    events.push_back({Event::Kind::RoundOver, body().head()});
    status_ = Status::Choosing;
    choices_ = dealHand();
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
