#pragma once

#include "core/snake/snake.h"

namespace jobhunt::snake {

/// An undecorated snake. A species gives her label, multiplier and length, and overrides what else is
/// unusual.
class Species : public Snake {
public:
    Percent hunger() const override { return 100; }
    Percent speed() const override { return 100; }
    Percent offerTime() const override { return 100; }
    bool wraps() const override { return false; }
    std::vector<Layer> layers() const final { return {{label(), multiplier(), multiplier()}}; }
};

inline constexpr int kBaseLength = 3;

} // namespace jobhunt::snake
