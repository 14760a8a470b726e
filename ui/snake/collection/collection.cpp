#include "ui/snake/collection/collection.h"

#include "core/text.h"

namespace jobhunt::ui {

Collection Collection::of(const std::vector<ScoreEntry>& entries) {
    Collection all;
    for (const ScoreEntry& entry : entries) {
        if (!entry.ranked || entry.options.game != GameKind::Snake)
            continue;
        if (const std::string worn = textIn(entry.figures, "worn"); entry.figures.contains("worn"))
            for (const std::string_view id : splitAt(' ', worn))
                ++all.cards[std::string(id)];
        if (entry.options.rules != RuleSet::Ladder)
            continue;
        Runs& runs = all.runs[{entry.options.snake, entry.options.level.value_or(Level::Medium)}];
        ++runs.played;
        runs.won += entry.figures.contains("hired") ? 1 : 0;
        if (const std::string met = textIn(entry.figures, "goals"); entry.figures.contains("goals"))
            for (const std::string_view id : splitAt(' ', met))
                all.goals.emplace(id);
    }
    return all;
}

} // namespace jobhunt::ui
