#pragma once

#include "core/snake/snake.h"

namespace jobhunt::snake {

/// A snake without cards. A species gives her label, multiplier and length, and may override the rest.
class Species : public Snake {
public:
    Percent hunger() const override { return 100; }
    Percent speed() const override { return 100; }
    Percent offerTime() const override { return 100; }
    bool wraps() const override { return false; }
    std::vector<Layer> layers() const final { return {{formulaFor(1_x), label(), multiplier()}}; }
    const Snake* inside() const final { return nullptr; }
    Formula formulaFor(const Multiplier&) const final { return {Operation::Times, multiplier()}; }
};

inline constexpr int kBaseLength = 3;

} // namespace jobhunt::snake
