#pragma once

#include "ui/storage/score_entry.h"

#include <set>

namespace jobhunt::ui {

/// What the ranked games of one snake add up to. Nothing of it is stored.
struct Collection {
    struct Runs {
        int played = 0;
        int won = 0;
    };

    std::map<std::string, int> cards{};                   ///< In how many games she has worn each.
    std::map<std::pair<std::string, Level>, Runs> runs{}; ///< On the ladder, by species and level.
    std::set<std::string> goals{};

    static Collection of(const std::vector<ScoreEntry>& entries);
};

} // namespace jobhunt::ui
