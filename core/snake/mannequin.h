#pragma once

#include "core/snake/base_species.h"

namespace jobhunt::snake {

/// Something for a decoration to wrap outside a game.
class Mannequin final : public Species {
public:
    /// `strain` is her speed and her hunger.
    explicit Mannequin(Multiplier multiplier = 1_x, Percent strain = 100)
        : multiplier_(std::move(multiplier)), strain_(strain) {}

    Label label() const override { return {"mannequin", "Mannequin"}; }
    Multiplier multiplier() const override { return multiplier_; }
    int startLength() const override { return kBaseLength; }
    Percent hunger() const override { return strain_; }
    Percent speed() const override { return strain_; }

private:
    Multiplier multiplier_;
    Percent strain_;
};

} // namespace jobhunt::snake
