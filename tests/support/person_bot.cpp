#include "tests/support/person_bot.h"

#include "core/snake/bots/pathfinder.h"

namespace jobhunt::test {

using namespace snake;
using namespace std::chrono_literals;

Input PersonBot::step(const Game& game) {
    if (const std::optional<Direction> turn = std::exchange(late_, std::nullopt))
        return Input::move(*turn);
    std::vector<Item> seen = game.items();
    std::erase_if(seen, [](const Item& item) { return item.lifetime - item.left < 300ms; });
    for (Item& item : seen)
        if (item.kind == ItemKind::Scam && Random(seed_, item.id).between(1, 8) == 1)
            item = {ItemKind::Offer, item.at, item.left, item.lifetime};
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
    case Chooser::Safest:
        return adviseChoice(game, [&](const Snake& snake, const Cv& cv) {
            constexpr double tieBreak = 0.001;
            return safetyOf(snake, cv, game.rules()) + tieBreak * snake.multiplier().logarithm();
        });
    case Chooser::AtRandom: {
        const Input card = Input::choose(random.pick(game.choices()));
        if (game.cv().size() < game.places())
            return {card};
        return {Input::drop(random.between(1, game.cv().size())), card};
    }
    }
    return adviseChoice(game, careful);
}

void playAsPerson(Session& session, Chooser chooser) {
    const auto& game = gameOf<Game>(session);
    PersonBot bot(session.options().seed);
    Random random(session.options().seed, 98);
    while (!game.over()) {
        const bool choosing = game.status() == Status::Choosing;
        for (const Input& input : choosing ? choose(chooser, game, random) : std::vector{bot.step(game)})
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
