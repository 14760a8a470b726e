#pragma once

#include "core/snake/arena/game.h"
#include "ui/board/pop_ups.h"
#include "ui/sound/tunes.h"

#include <QString>

namespace jobhunt::ui {

/// What the player is told of one input's events: what floats up, what is heard, and the line under the
/// board.
struct StepNews {
    std::vector<PopUps::Text> floats{}; ///< The points first, and then what else happened.
    std::vector<Cue> cues{};
    QString line{}; ///< Empty unless a card acted or failed.
    bool failed = false;
    QString lesson{}; ///< It goes before the line, and stays long enough to be read.

    static StepNews of(const snake::Game& game, const std::vector<snake::Event>& events);
};

/// Each card has a tune of its own.
Cue cueOf(const snake::Label& card);

} // namespace jobhunt::ui
