#include "core/snake/classic/game.h"

#include <algorithm>

namespace jobhunt::snake {

// The numbers are those of "One step, in order" in the manual.
void Game::step(Direction turn) {
    moveSnakes(std::array{turn}); // 1 and 2
    if (const std::optional<Loss> crash = player().crash()) {
        lose(*crash);
        return;
    }
    if (justRescued())
        return;
    eatItems();     // 3
    passTime();     // 4
    if (hasWon()) { // 5
        win();
    } else if (stamina() == 0) {
        lose(Loss::Stamina);
    } else {
        spawnItems(); // 6
        if (roundIsDone())
            endRound(); // 7
    }
}

Refusal Game::takeStep(const Input& input) {
    if (!input.moves.empty())
        return Message::tr("this game has no \"%1\"").arg(input.command());
    step(input.direction().value_or(heading()));
    return std::nullopt;
}

bool Game::hasWon() const {
    return body().length() == floor().room();
}

void Game::win() {
    status_ = Status::Won;
    report({.kind = Event::Kind::Won, .at = body().head()});
}

void Game::lose(Loss loss) {
    status_ = Status::Lost;
    loss_ = loss;
    if (loss == Loss::Stamina)
        report({.kind = Event::Kind::Starved, .at = body().head()});
}

void Game::endRound() {
    status_ = Status::Choosing;
    // A stream for each round: two players of one seed meet the same cards, however they steer.
    choices_ = dealHand(Random(seed(), round_));
    report({.kind = Event::Kind::RoundOver, .at = body().head()});
}

std::vector<std::string> Game::dealHand(Random random) const {
    std::vector<std::string> hand = setup_.decorations;
    if (setup_.ruleSet == RuleSet::Career) {
        random.shuffle(hand);
        hand.resize(std::min<std::size_t>(hand.size(), rules().careerChoices));
    }
    return hand;
}

Refusal Game::takeChoice(const Input& input) {
    if (Refusal refusal = decorate(players_.front(), input))
        return refusal;
    if (input.action == Input::Action::Choose)
        beginRound();
    return std::nullopt;
}

void Game::beginRound() {
    ++round_;
    status_ = Status::Playing;
    choices_.clear();
    players_.front().startRound();
}

Supply Game::supplyOf(ItemKind kind) const {
    Supply supply = Arena::supplyOf(kind);
    if (isOffer(kind))
        supply.lifetime = supply.lifetime * traits().offerTime / 100;
    return supply;
}

Game::Game(Catalogue catalogue, Setup setup) : Arena(std::move(catalogue), std::move(setup)) {
    const int length = snake().startLength();
    if (!std::ranges::all_of(setup_.floors,
                             [&](const Floor& floor) { return floor.opening(length).has_value(); }))
        throw Error(Message::tr("a snake of %n square(s) has no room to start here", nullptr, length));
    enterFloor(1);
}

void Game::enterFloor(int number) {
    useFloor(number);
    players_.front().enter(floor(), floor().opening(snake().startLength()).value());
    items_.restart();
    spawnItems();
}

Result Game::result() const {
    Result result{{"status", wordFor(status_)},
                  {"score", score().text()},
                  {"multiplier", traits().multiplier.text()},
                  {"round", round_},
                  {"length", body().length()},
                  {"head_x", body().head().x},
                  {"head_y", body().head().y},
                  {"time_ms", elapsed() / std::chrono::milliseconds(1)}};
    if (loss_)
        result["reason"] = wordFor(*loss_);
    return result;
}

} // namespace jobhunt::snake
