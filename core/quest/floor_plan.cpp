#include "core/quest/floor_plan.h"

#include <algorithm>
#include <set>

namespace jobhunt::quest {
namespace {

constexpr int kNarrowestRoom = 3;
constexpr int kLargestRoomArea = 30;
constexpr int kShortestCorridor = 7;
constexpr int kCorridorPercent = 55;

} // namespace

std::vector<Position> FloorPlan::Room::squares() const {
    std::vector<Position> all = size.squares();
    for (Position& square : all)
        square = {corner.x + square.x, corner.y + square.y};
    return all;
}

FloorPlan::FloorPlan(Size size, Random& random) {
    divide({{0, 0}, size}, random);
    findDoorways(size, random);
}

// Rooms begin and end on even squares and walls stand on odd ones, so walls line up across the board.
void FloorPlan::divide(Room room, Random& random) {
    const bool sideBySide = room.size.width > room.size.height;
    const int length = sideBySide ? room.size.width : room.size.height;
    const int breadth = sideBySide ? room.size.height : room.size.width;
    if (length <= 2 * kNarrowestRoom || room.size.area() <= kLargestRoomArea) {
        rooms_.push_back(room);
        return;
    }
    const auto slice = [&](int from, int extent) -> Room {
        if (sideBySide)
            return {{room.corner.x + from, room.corner.y}, {extent, breadth}};
        return {{room.corner.x, room.corner.y + from}, {breadth, extent}};
    };
    const bool corridor =
        length >= 2 * kNarrowestRoom + 3 && breadth >= kShortestCorridor && random.chance(kCorridorPercent);
    const int gap = corridor ? 3 : 1;
    const int first = kNarrowestRoom + 2 * random.between(0, (length - gap - 2 * kNarrowestRoom) / 2);
    divide(slice(0, first), random);
    if (corridor)
        rooms_.push_back(slice(first + 1, 1));
    divide(slice(first + gap, length - first - gap), random);
}

void FloorPlan::findDoorways(Size size, Random& random) {
    Grid<int> roomAt(size, -1);
    for (std::size_t index = 0; index < rooms_.size(); ++index)
        for (const Position square : rooms_[index].squares())
            roomAt[square] = static_cast<int>(index);

    std::vector<Doorway> all;
    for (const Position square : size.squares()) {
        for (const Direction direction : {Direction::Right, Direction::Down}) {
            const Position beyond = square.moved(direction).moved(direction);
            if (square.x % 2 == 0 && square.y % 2 == 0 && size.contains(beyond) &&
                roomAt[square] != roomAt[beyond])
                all.push_back({square.moved(direction), roomAt[square], roomAt[beyond]});
        }
    }
    random.shuffle(all);
    std::set<std::pair<int, int>> joinedRooms;
    for (const Doorway& doorway : all)
        if (joinedRooms.insert(std::minmax(doorway.first, doorway.second)).second)
            doorways_.push_back(doorway);
}

} // namespace jobhunt::quest
