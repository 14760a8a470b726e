#include "core/snake/arena/game.h"

namespace jobhunt::snake {

Outcome<Event> Game::apply(const Input& input) {
    const Refusal refusal = take(input);
    std::vector<Event> events = arena_.takeEvents();
    return refusal ? Outcome<Event>::refused(*refusal) : Outcome<Event>{std::move(events)};
}

Refusal Game::take(const Input& input) {
    if (over())
        return Message::tr("the game is over");
    if (input.isAboutCv())
        return takeChoice(input);
    if (input.isStep() && status_ == Status::Choosing)
        return Message::tr("the round is over: first choose one of %1, none").arg(joined(choices_));
    if (!input.isStep() || (!input.moves.empty() && players().size() == 1))
        return Message::tr("this game has no \"%1\"").arg(input.command());
    std::array<Direction, kMostRivals + 1> turns{};
    for (const Player& player : players()) {
        const Input move{input.moves.empty() ? input.action : input.moves[player.seat()]};
        turns.at(player.seat()) = move.direction().value_or(player.heading());
    }
    step(turns);
    return std::nullopt;
}

Refusal Game::checkChoice(const Player& player, const Input& input) const {
    const bool chooses = input.takesCard();
    if (!cvIsEditable() && (!chooses || input.to))
        return Message::tr("only on the career ladder can cards be placed, moved or dropped");
    if (status_ != Status::Choosing)
        return Message::tr("there is nothing to choose until the round is over");
    if (chooses && (input.choice != Input::kNoChoice || input.to)) {
        if (std::ranges::count(choices_, input.choice) == 0)
            return Message::tr("%1 is not on offer: choose one of %2, none")
                .arg(inQuotes(input.choice))
                .arg(joined(choices_));
        if (!hasRoomFor(player.cv(), input.choice))
            return Message::tr("the CV is full: first drop a card, or choose none");
    }
    try {
        checkAnswers(*player.cv().after(input).build(catalogue()));
    } catch (const Error& error) {
        return error.message();
    }
    return std::nullopt;
}

Quote Game::quote(const Player& player, const Item& offer) const {
    if (!arena_.isCatchable(offer))
        return {};
    Catch caught = arena_.catchOf(player, offer);
    Facts& facts = caught.facts;
    for (int* count : {&facts.steps, &facts.offers, &facts.length})
        ++*count;
    --facts.offersToGo;
    facts.justAte = facts.justScammed = facts.justTurned = false;
    caught.dice.allLost = true;
    caught = withTerms(std::move(caught), offer, player.offers() + 1);
    const Multiplier bonus =
        askCards(player.snake(), player.cv(), Occasion::Offer, caught.facts, caught.dice).bonus;
    return {caught.paidAt(player.traits().multiplier, bonus), bonus * Multiplier(caught.facts.offerWorth)};
}

void Game::enterFloor(int number) {
    const int length = snake().startLength();
    if (round() == 1 && !std::ranges::all_of(arena_.floors(), [&](const Floor& floor) {
            return floor.opening(length).has_value();
        }))
        throw Error(Message::tr("a snake of %n square(s) has no room to start here", nullptr, length));
    arena_.useFloor(number);
    // A card may have made her too long for the start since then.
    arena_.place(0, floor().opening(length).value_or(floor().opening(1).value()));
    arena_.stock().restart();
}

void Game::win() {
    status_ = Status::Won;
    arena_.report({.kind = Event::Kind::Won, .at = body().head()});
}

void Game::lose(Loss loss) {
    status_ = Status::Lost;
    loss_ = loss;
    if (loss == Loss::Stamina)
        arena_.report({.kind = Event::Kind::Starved, .at = body().head()});
}

void Game::askForCard(std::vector<std::string> hand) {
    status_ = Status::Choosing;
    choices_ = std::move(hand);
    arena_.report({.kind = Event::Kind::RoundOver, .at = body().head()});
}

void Game::startNextRound() {
    status_ = Status::Playing;
    choices_.clear();
    arena_.startRound(round() + 1);
}

Result Game::result() const {
    Result result{{"status", wordFor(status_)},
                  {"score", score().text()},
                  {"multiplier", traits().multiplier.text()},
                  {"round", round()},
                  {"length", body().length()},
                  {"head_x", body().head().x},
                  {"head_y", body().head().y},
                  {"time_ms", elapsed() / std::chrono::milliseconds(1)}};
    if (loss_)
        result["reason"] = wordFor(*loss_);
    return result;
}

} // namespace jobhunt::snake
