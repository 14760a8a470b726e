#pragma once

#include "core/grid.h"
#include "core/random.h"

namespace jobhunt::quest {

/// A board cut into rectangular rooms and corridors, with a wall of one square between any two.
class FloorPlan {
public:
    struct Room {
        Position corner; ///< Top left.
        Size size;

        [[nodiscard]] bool isCorridor() const { return size.width == 1 || size.height == 1; }
        [[nodiscard]] std::vector<Position> squares() const;
    };

    /// A square of wall that would join two rooms.
    struct Doorway {
        Position at;
        int first = 0;
        int second = 0;
    };

    /// Both sides of `size` are odd.
    FloorPlan(Size size, Random& random);

    [[nodiscard]] const std::vector<Room>& rooms() const { return rooms_; }
    /// One for each pair of neighbouring rooms, in random order.
    [[nodiscard]] const std::vector<Doorway>& doorways() const { return doorways_; }

private:
    void divide(Room room, Random& random);
    void findDoorways(Size size, Random& random);

    std::vector<Room> rooms_;
    std::vector<Doorway> doorways_;
};

} // namespace jobhunt::quest
