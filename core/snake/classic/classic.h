#pragma once

#include "core/snake/arena/game.h"

namespace jobhunt::snake {

/// The classic game: one snake, rounds of five offers, and a card after each. Classic plus is the same game
/// with other rows of the catalogue.
class Classic : public Game {
public:
    using Setup = SetupWith<Rules>;

    /// Throws Error if the catalogue lacks an id of the setup, or she has no room on the floor.
    Classic(Catalogue catalogue, const Setup& setup);

private:
    void step(std::span<const Direction> turns) override;
    Refusal takeChoice(const Input& input) override;
    [[nodiscard]] std::vector<std::string> dealHand() const;

    bool dealsAllCards_;
};

} // namespace jobhunt::snake
