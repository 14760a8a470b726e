#pragma once

#include "core/snake/collection/story.h"
#include "ui/storage/score_entry.h"

#include <set>

namespace jobhunt::ui {

/// What the ranked games of one snake add up to. Nothing of it is stored.
struct Collection {
    struct Runs {
        int played = 0;
        int won = 0;
    };

    snake::CardTallies cards{};
    std::map<std::pair<std::string, Level>, Runs> runs{}; ///< On the ladder, by species and level.
    std::set<std::string> goals{};

    static Collection of(const std::vector<ScoreEntry>& entries);
};

} // namespace jobhunt::ui
