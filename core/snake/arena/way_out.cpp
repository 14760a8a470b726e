#include "core/snake/arena/way_out.h"

#include "core/snake/floor/ways.h"

#include <algorithm>
#include <utility>

namespace jobhunt::snake {
namespace {

/// A way counts once it has outlasted her whole body by so many steps.
constexpr int kStepsToSpare = 12;
/// A pocket has very many ways that almost fit. After so many tries, she sheds another square instead.
constexpr int kMostStepsTried = 5000;

/// A depth-first search for a way on which she does not crash.
class WaySearch {
public:
    WaySearch(const Player& player, const Arena& arena)
        : player_(player), arena_(arena), freeAfter_(arena.bodies()) {}

    bool lasts(int steps) { return goesOn(player_.body().head(), player_.heading(), 0, 0, steps); }

private:
    bool goesOn(Position head, Direction heading, int made, int grown, int wanted) {
        if (made == wanted)
            return true;
        return std::ranges::any_of(directionsFrom(heading), [&](Direction way) {
            const Position to = arena_.floor().next(head, way, player_.traits().wraps);
            if (way == opposite(heading) || arena_.floor().blocks(to) || --tries_ < 0 ||
                (freeAfter_[to] > 0 && freeAfter_[to] + grown > made + 1))
                return false;
            const bool grows =
                freeAfter_[to] == 0 && std::ranges::any_of(arena_.items(), [&](const Item& item) {
                    return item.at == to && isOffer(item.kind);
                });
            const int before = std::exchange(freeAfter_[to], made + 1 + player_.body().length());
            const bool found = goesOn(to, way, made + 1, grown + (grows ? 1 : 0), wanted);
            freeAfter_[to] = before;
            return found;
        });
    }

    const Player& player_;
    const Arena& arena_;
    Grid<int> freeAfter_;
    int tries_ = kMostStepsTried;
};

} // namespace

bool canGoOn(const Player& player, const Arena& arena, int steps) {
    return WaySearch(player, arena).lasts(steps);
}

void makeWayOut(Player& player, const Arena& arena) {
    const auto hasWayOut = [&] { return canGoOn(player, arena, player.body().length() + kStepsToSpare); };
    while (!hasWayOut() && player.body().length() > 1)
        player.dropTail();
    if (player.body().length() == 1 && !hasWayOut())
        player.turnRound();
}

std::optional<Direction> roomierSide(const Player& player, const Arena& arena) {
    const Grid<int> bodies = arena.bodies();
    std::optional<Direction> best;
    std::ptrdiff_t most = -1;
    for (const Direction way : kDirections) {
        const Position square = arena.squareAhead(player, way);
        const bool aside =
            way != player.course() && way != opposite(player.course()) && way == player.steered(way);
        if (!aside || arena.floor().blocks(square) || bodies[square] > 1)
            continue;
        if (const auto room =
                std::ssize(arrivalsFrom(arena.floor(), square, way, player.traits().wraps, bodies));
            room > most) {
            most = room;
            best = way;
        }
    }
    return best;
}

} // namespace jobhunt::snake
