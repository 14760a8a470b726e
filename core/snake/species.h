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

class Python final : public Species {
public:
    Label label() const override { return {"python", "Python"}; }
    Multiplier multiplier() const override { return 1_x; }
    int startLength() const override { return kBaseLength; }
};

class Anaconda final : public Species {
public:
    Label label() const override { return {"anaconda", "Anaconda"}; }
    Multiplier multiplier() const override { return 2_x; }
    int startLength() const override { return 2 * kBaseLength; }
};

class Cobra final : public Species {
public:
    Label label() const override { return {"cobra", "Cobra"}; }
    Multiplier multiplier() const override { return 5_x; }
    int startLength() const override { return 4; }
    Percent speed() const override { return 125; }
};

class Boa final : public Species {
public:
    Label label() const override { return {"boa", "Boa"}; }
    Multiplier multiplier() const override { return 0.75_x; }
    int startLength() const override { return 8; }
    Percent hunger() const override { return 70; }
};

} // namespace jobhunt::snake
