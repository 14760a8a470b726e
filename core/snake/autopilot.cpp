#include "core/snake/autopilot.h"

#include "core/snake/adviser.h"
#include "core/snake/circuit.h"

#include <algorithm>
#include <tuple>

namespace jobhunt::snake {
namespace {

using Ways = Grid<Circuit::Way>;

/// She prefers food once she has room for this share of a meal.
constexpr double kWorthEating = 2.0 / 3;

/// The first moves toward the items that can be reached in their time, the most wanted first.
std::vector<Direction> errands(const Game& game, const Ways& ways) {
    const Rules& rules = game.rules();
    const bool hungry = game.stamina() < rules.fullStamina - rules.foodStamina * kWorthEating;
    const ItemKind wanted = hungry ? ItemKind::Food : ItemKind::Offer;

    std::vector<Item> items = game.items();
    std::erase_if(items, [&](const Item& item) {
        return ways[item.at].steps == 0 || (ways[item.at].steps - 1) * game.stepTime() >= item.left;
    });
    std::ranges::sort(items, {}, [&](const Item& item) {
        return std::tuple(item.kind != wanted, ways[item.at].steps, item.left);
    });
    std::vector<Direction> moves(items.size());
    std::ranges::transform(items, moves.begin(), [&](const Item& item) { return ways[item.at].first; });
    return moves;
}

/// Shortest ways in any direction, through squares that the body will have left by then.
Ways openWays(const Game& game, const Body& body, Direction heading) {
    Grid<int> freeAfter(game.size());
    int left = body.length();
    for (const Position square : body.squares())
        freeAfter[square] = left--;

    Ways ways(game.size());
    std::vector<Position> queue{body.head()};
    for (std::size_t next = 0; next < queue.size(); ++next) {
        const Position from = queue[next];
        const int steps = next == 0 ? 1 : ways[from].steps + 1;
        for (const Direction direction : kDirections) {
            const Position to = game.next(from, direction);
            if (game.floor().blocks(to) || ways[to].steps > 0 || freeAfter[to] > steps ||
                (next == 0 && direction == opposite(heading)))
                continue;
            ways[to] = {next == 0 ? direction : ways[from].first, steps};
            queue.push_back(to);
        }
    }
    return ways;
}

/// How she would stand after one move. The greater is the better, member by member.
struct Prospect {
    bool survives = false;
    bool reachesTail = false;   ///< Then she can go round for ever.
    std::ptrdiff_t room = 0;    ///< The squares in reach, which matter only if her tail is not.
    std::ptrdiff_t urgency = 0; ///< Highest for the move toward the most wanted item.

    auto operator<=>(const Prospect&) const = default;
};

Prospect prospectOf(const Game& game, Direction move, const std::vector<Direction>& wanted) {
    if (move == opposite(game.heading()) || game.wouldCrash(move))
        return {};
    const Position to = game.next(game.body().head(), move);
    const auto item = std::ranges::find(game.items(), to, &Item::at);
    Body after = game.body();
    after.moveTo(to, item != game.items().end() && rowOf(item->kind).isOffer());

    const Ways ways = openWays(game, after, move);
    const auto inReach = [&](Position square) { return ways[square].steps > 0; };
    const bool reachesTail = inReach(after.tail());
    return {.survives = true,
            .reachesTail = reachesTail,
            .room = reachesTail ? 0 : std::ranges::count_if(game.size().squares(), inReach),
            .urgency = wanted.end() - std::ranges::find(wanted, move)};
}

/// For a body that lies on no circuit.
Direction improvise(const Game& game) {
    const std::vector<Direction> wanted = errands(game, openWays(game, game.body(), game.heading()));
    return std::ranges::max(kDirections, {}, [&](Direction move) { return prospectOf(game, move, wanted); });
}

} // namespace

std::optional<Input> hintFor(const Game& game) {
    if (game.over())
        return std::nullopt;
    if (game.status() == Status::Choosing)
        return adviseChoice(game, carefulAppraisal(game.rules())).front();
    const std::optional<Circuit> circuit = Circuit::around(game.body(), game.heading(), game.size());
    if (!circuit)
        return Input::move(improvise(game));
    const std::vector<Direction> moves = errands(game, circuit->ways());
    return Input::move(moves.empty() ? circuit->safeMoves().front() : moves.front());
}

} // namespace jobhunt::snake
