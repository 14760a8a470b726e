#pragma once

#include "core/snake/collection/story.h"

#include <span>

namespace jobhunt::snake {

/// Something to try on the ladder, which teaches a way to play it.
struct Goal {
    std::string_view id;
    Message name;
    Message text;
    /// How near a game came. From 1 on, the goal is met.
    double (*progressOf)(const Story& story);
};

/// The scores' cache holds the ids that each game has met. After a change here, give it a new file name.
std::span<const Goal> goals();

} // namespace jobhunt::snake
