// The part of Game that only the ladder's interviews need.
#include "core/snake/game.h"

#include <algorithm>

namespace jobhunt::snake {

const Twist* Game::twist() const {
    return round_ == itinerary_.interviewRound(round_) && status_ != Status::Choosing
               ? itinerary_.interviewTwist(round_)
               : nullptr;
}

bool Game::overtime() const {
    return round_ == itinerary_.interviewRound(round_) && offers() >= rules().offersPerRound &&
           first().earned() < itinerary_.salary(round_);
}

bool Game::canSee(Position square) const {
    const int sight = twist() && !over() ? twist()->sight : 0;
    const int across = square.x - body().head().x;
    const int down = square.y - body().head().y;
    return sight == 0 || across * across + down * down <= sight * sight;
}

int Game::turnOf(const Item& item) const {
    if (item.kind != ItemKind::Offer || !twist() || !twist()->inOrder)
        return 0;
    return static_cast<int>(std::ranges::count_if(
        items(), [&](const Item& other) { return other.kind == item.kind && other.id <= item.id; }));
}

bool Game::scare(int reach, const Player& player) {
    const Position head = player.body().head();
    bool any = false;
    for (const Item& item : std::vector(items())) {
        // One that she is about to catch stays, and none flees to a wall, where the chase would end in a
        // crash.
        if (!rowOf(item.kind).isOffer() || distance(item.at, head) > reach || distance(item.at, head) < 2)
            continue;
        const auto isRefuge = [&](Direction way) {
            const Position to = item.at.moved(way);
            return distance(to, head) > distance(item.at, head) && !floor().blocks(to) &&
                   !floor().isLift(to) && floor().wallsAround(to) == 0 && !player.body().covers(to) &&
                   !items_.at(to);
        };
        const std::array ways = directionsFrom(kDirections[item.id % kDirections.size()]);
        if (const auto way = std::ranges::find_if(ways, isRefuge); way != ways.end()) {
            items_.move(item.at, item.at.moved(*way));
            any = true;
        }
    }
    return any;
}

} // namespace jobhunt::snake
