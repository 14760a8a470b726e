#include "core/snake/game.h"

#include <algorithm>

namespace jobhunt::snake {

Game::Game(Catalogue catalogue, Setup setup)
    : catalogue_(std::move(catalogue)), setup_(std::move(setup)), floor_({rules().width, rules().height}),
      items_(setup_.seed) {
    players_.emplace_back(catalogue_.hatch(setup_.species), rules(), floor_);
    // An unknown id is refused now, not in the round that first draws it.
    for (const std::string& id : setup_.decorations)
        static_cast<void>(catalogue_.sample(id));
    placeItems();
}

Game::Game(Catalogue catalogue, Setup setup, const Layout& layout)
    : Game(std::move(catalogue), std::move(setup)) {
    players_.front().place(Body(size(), layout.body), layout.heading, layout.stamina, layout.offers);
    items_ = Items(setup_.seed, layout.items);
}

Outcome<Game::Event> Game::apply(const Input& input) {
    if (over())
        return Outcome<Event>::refused(Message::tr("the game is over"));
    if (input.action == Input::Action::Choose)
        return choose(input.choice);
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
    player.turn(wanted);
    if (!move(player, events))
        return events;
    passTime();
    if (!judge(player, events))
        return events;
    placeItems();
    if (player.offers() == rules().offersPerRound)
        endRound(events);
    return events;
}

/// False if she crashes, and so stays where she was.
bool Game::move(Player& player, Events& events) {
    const Position square = floor_.next(player.body().head(), player.heading(), player.traits().wraps);
    if (const std::optional<Loss> crash = crashAt(square)) {
        lose(*crash);
        events.push_back({Event::Kind::Crashed, square});
        return false;
    }
    const std::optional<ItemKind> item = items_.take(square);
    player.moveTo(square, item && rowOf(*item).isOffer());
    events.push_back({Event::Kind::Stepped, square});
    if (item)
        eat(player, *item, events);
    return true;
}

void Game::eat(Player& player, ItemKind kind, Events& events) {
    const ItemRow row = rowOf(kind);
    if (row.isOffer())
        player.catchOffer(player.traits().multiplier.appliedTo(rules().*row.points));
    if (row.stamina)
        player.feed(rules().*row.stamina);
    events.push_back({row.isOffer() ? Event::Kind::AteOffer : Event::Kind::AteFood, player.body().head()});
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
    if (player.body().length() == size().area()) {
        status_ = Status::Won;
        events.push_back({Event::Kind::Won, player.body().head()});
    } else if (player.stamina() == 0) {
        lose(Loss::Stamina);
        events.push_back({Event::Kind::Starved, player.body().head()});
    }
    return !over();
}

void Game::placeItems() {
    items_.placeDue({rules(), traits(), body(), stepTime()});
}

void Game::lose(Loss loss) {
    status_ = Status::Lost;
    loss_ = loss;
}

void Game::endRound(Events& events) {
    events.push_back({Event::Kind::RoundOver, body().head()});
    status_ = Status::Choosing;
    choices_ = setup_.decorations;
    if (setup_.ruleSet == RuleSet::Career) {
        // A stream for each round: two players of one seed meet the same cards, however they steer.
        Random(setup_.seed, round_).shuffle(choices_);
        choices_.resize(std::min<std::size_t>(choices_.size(), rules().careerChoices));
    }
}

Outcome<Game::Event> Game::choose(const std::string& id) {
    if (status_ != Status::Choosing)
        return Outcome<Event>::refused(Message::tr("there is nothing to choose until the round is over"));
    Outcome<Event> outcome;
    if (id != Input::kNoChoice) {
        if (std::ranges::count(choices_, id) == 0)
            return Outcome<Event>::refused(Message::tr("%1 is not on offer: choose one of %2, none")
                                               .arg(inQuotes(id))
                                               .arg(joined(choices_)));
        players_.front().decorate(catalogue_, id);
        outcome.events.push_back({Event::Kind::Decorated, body().head()});
    }
    choices_.clear();
    ++round_;
    players_.front().startRound();
    status_ = Status::Playing;
    return outcome;
}

Catalogue::SnakePointer Game::preview(std::string_view decorationId) const {
    Catalogue::SnakePointer twin;
    for (const Layer& layer : snake().layers())
        twin = twin ? catalogue_.decorate(std::move(twin), layer.label.id) : catalogue_.hatch(layer.label.id);
    return catalogue_.decorate(std::move(twin), decorationId);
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
