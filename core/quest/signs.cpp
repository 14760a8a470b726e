#include "core/quest/signs.h"

#include "core/routes.h"

namespace jobhunt::quest {

Signage Signage::on(const Board& board, std::vector<Position> doors, const std::vector<Position>& signs) {
    const auto isOff = [&](Position square) { return !board.size().contains(square); };
    if (std::ranges::any_of(doors, isOff) || std::ranges::any_of(signs, isOff))
        throw Error(Message::tr("a door or a sign is off the board"));
    Grid<bool> isDoor(board.size());
    for (const Position door : doors)
        isDoor[door] = true;
    Signage signage{std::move(doors)};
    for (const Position at : signs) {
        const Routes room(board.size(), at,
                          [&](Position square) { return !board.isWall(square) && !isDoor[square]; });
        Sign sign{.at = at, .room = room.reached()};
        for (int index = 0; const Position door : signage.doors) {
            if (std::ranges::any_of(kDirections, [&](Direction side) {
                    return !isOff(door.moved(side)) && room.reaches(door.moved(side));
                })) {
                sign.doors.push_back(index);
                sign.hidden += board.isWall(door) ? 1 : 0;
            }
            ++index;
        }
        signage.signs.push_back(std::move(sign));
    }
    return signage;
}

std::optional<int> Signage::doorAt(Position square) const {
    const auto door = std::ranges::find(doors, square);
    return door == doors.end() ? std::nullopt : std::optional(static_cast<int>(door - doors.begin()));
}

const Sign* Signage::signFor(Position square) const {
    const auto sign = std::ranges::find_if(
        signs, [&](const Sign& known) { return std::ranges::count(known.room, square) > 0; });
    return sign == signs.end() ? nullptr : &*sign;
}

} // namespace jobhunt::quest
