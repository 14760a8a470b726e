#pragma once

#include "core/snake/base_species.h"

namespace jobhunt::snake {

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
