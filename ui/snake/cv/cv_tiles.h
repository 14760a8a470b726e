#pragma once

#include "core/snake/arena/game.h"
#include "ui/snake/cv/cv_strip.h"

namespace jobhunt::ui {

/// What a CvStrip shows of a CV. If it holds a card too many, each tile says what her last round would have
/// paid without it.
std::vector<CvTile::Content> tilesOf(const snake::Game& game, const snake::Cv& cv,
                                     std::optional<int> newPlace = {});

} // namespace jobhunt::ui
