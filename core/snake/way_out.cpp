#include "core/snake/way_out.h"

#include "core/snake/ways.h"

#include <algorithm>

namespace jobhunt::snake {
namespace {

/// A way counts once it has outlasted her whole body by so many steps.
constexpr int kStepsToSpare = 12;
/// A pocket has very many ways that almost fit. After so many tries, she sheds another square instead.
constexpr int kMostStepsTried = 5000;

/// A depth-first search for a way on which she does not crash.
class WaySearch {
public:
    WaySearch(const Player& player, const Floor& floor, const Items& items)
        : player_(player), floor_(floor), items_(items), freeAfter_(floor.size()) {
        markBody(freeAfter_, player.body());
    }

    bool lasts(int steps) { return goesOn(player_.body().head(), player_.heading(), 0, 0, steps); }

private:
    bool goesOn(Position head, Direction heading, int made, int grown, int wanted) {
        if (made == wanted)
            return true;
        return std::ranges::any_of(directionsFrom(heading), [&](Direction way) {
            const Position to = floor_.next(head, way, player_.traits().wraps);
            if (way == opposite(heading) || floor_.blocks(to) || --tries_ < 0 ||
                (freeAfter_[to] > 0 && freeAfter_[to] + grown > made + 1))
                return false;
            const std::optional<Item> item = items_.at(to);
            const bool grows = freeAfter_[to] == 0 && item && rowOf(item->kind).isOffer();
            const int before = std::exchange(freeAfter_[to], made + 1 + player_.body().length());
            const bool found = goesOn(to, way, made + 1, grown + (grows ? 1 : 0), wanted);
            freeAfter_[to] = before;
            return found;
        });
    }

    const Player& player_;
    const Floor& floor_;
    const Items& items_;
    Grid<int> freeAfter_;
    int tries_ = kMostStepsTried;
};

} // namespace

void makeWayOut(Player& player, const Floor& floor, const Items& items, const Rules& rules) {
    const bool shallow = rules.faults().rescueIsShallow;
    const auto hasWayOut = [&] {
        return WaySearch(player, floor, items).lasts(shallow ? 1 : player.body().length() + kStepsToSpare);
    };
    while (!hasWayOut() && player.body().length() > 1)
        player.dropTail();
    if (!shallow && player.body().length() == 1 && !hasWayOut())
        player.turnRound();
}

} // namespace jobhunt::snake
