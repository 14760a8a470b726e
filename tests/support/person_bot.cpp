#include "tests/support/person_bot.h"

#include "core/snake/bots/autopilot.h"
#include "core/snake/bots/pathfinder.h"
#include "core/snake/ladder/ladder.h"
#include "core/snake/ladder/outlook.h"

namespace jobhunt::test {

using namespace snake;
using namespace std::chrono_literals;

namespace {

void keepNearestOffer(const Game& game, std::vector<Item>& items) {
    const Ways ways = waysFrom(game.floor(), game.body().head(), game.heading(), game.traits().wraps,
                               game.arena().bodies());
    const auto stepsTo = [&](const Item& item) {
        const int steps = ways[item.at].steps;
        const bool inTime = steps > 0 && (steps - 1) * game.stepTime() < item.left;
        return game.arena().isCatchable(item) && inTime ? steps : std::numeric_limits<int>::max();
    };
    if (items.empty())
        return;
    const int nearest = std::ranges::min(items, {}, stepsTo).id;
    std::erase_if(items,
                  [&](const Item& item) { return game.arena().isCatchable(item) && item.id != nearest; });
}

/// What a player gets who points at each card of the hand, and takes the one with the best line under it.
std::vector<Input> highestForecast(const Game& game) {
    std::vector<Input> inputs{Input::choose(Input::kNoChoice)};
    Score most = forecast(game, game.player(), game.cv());
    for (const std::string& id : game.choices()) {
        if (const auto best = bestPlacement(game, game.player(), game.cv(), id);
            best && best->points > most) {
            most = best->points;
            inputs = {Input::choose(id, best->at)};
            if (best->drop)
                inputs.insert(inputs.begin(), Input::drop(*best->drop));
        }
    }
    // She spends a favour as soon as she has one: on a second card, or on a new hand if none gains.
    if (asLadder(game)->favours() > 0 && inputs.back().choice == Input::kNoChoice &&
        game.choices().size() > 2)
        return {{Input::Action::NewHand}};
    if (asLadder(game)->favours() > 0 && game.choices().size() > 2)
        inputs.back() = inputs.back().bought();
    return inputs;
}

} // namespace

Input PersonBot::step(const Game& game) {
    if (const std::optional<Direction> turn = std::exchange(late_, std::nullopt))
        return Input::move(*turn);
    std::vector<Item> seen = game.items();
    std::erase_if(seen, [](const Item& item) { return item.lifetime - item.left < 300ms; });
    for (Item& item : seen)
        if (item.kind == ItemKind::Scam && Random(seed_, item.id).between(1, 8) == 1)
            item.kind = ItemKind::Offer;
    if (ignoresTags_)
        keepNearestOffer(game, seen);
    const Direction wanted = findSafeMove(game, seen);
    // Four even draws make a bell with a mean of 70 ms and a deviation of 20.
    Time delay{};
    for (int draw = 0; draw < 4; ++draw)
        delay += Time(random_.between(0, 35'000));
    if (wanted == game.heading() || delay < game.stepTime())
        return Input::move(wanted);
    late_ = wanted;
    return {};
}

std::vector<Input> choose(Chooser chooser, const Game& game, Random& random) {
    const Appraisal careful = carefulAppraisal(game);
    switch (chooser) {
    case Chooser::Thoughtful: break;
    case Chooser::NeverReorders: return adviseChoice(game, careful, false);
    case Chooser::HighestMultiplier:
        return adviseChoice(game,
                            [](const Snake& snake, const Cv&) { return snake.multiplier().logarithm(); });
    case Chooser::HighestForecast: return highestForecast(game);
    case Chooser::Safest:
        return adviseChoice(game, [&](const Snake& snake, const Cv& cv) {
            constexpr double tieBreak = 0.001;
            return safetyOf(snake, cv, game.rules()) + tieBreak * snake.multiplier().logarithm();
        });
    case Chooser::AtRandom: {
        const Input card = Input::choose(random.pick(game.choices()));
        if (game.hasRoomFor(game.cv(), card.choice))
            return {card};
        return {Input::drop(random.between(1, game.cv().placesTaken())), card};
    }
    }
    return adviseChoice(game, careful);
}

void playAsPerson(Session& session, Chooser chooser, Steerer steerer) {
    const auto& game = gameOf<Game>(session);
    PersonBot bot(session.options().seed, steerer == Steerer::PersonToTheNearest);
    const auto step = [&] {
        return steerer == Steerer::Hints ? hintFor(game).value_or(Input()) : bot.step(game);
    };
    Random random(session.options().seed, 98);
    while (!game.over()) {
        const bool choosing = game.status() == Status::Choosing;
        for (const Input& input : choosing ? choose(chooser, game, random) : std::vector{step()})
            if (const Refusal refusal = session.play(input))
                throw Error(*refusal);
        // She waits for a direction here, so no key is late.
        if (game.status() == Status::Playing && (choosing || game.justRescued())) {
            bot.forgetKeys();
            session.play(Input::move(findSafeMove(game, game.items())));
        }
    }
}

} // namespace jobhunt::test
