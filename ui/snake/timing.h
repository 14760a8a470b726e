#pragma once

#include <chrono>

// What the pages of one snake and of rivals have in common about time.
namespace jobhunt::ui {

inline constexpr std::chrono::microseconds kCountdownBeat = std::chrono::milliseconds(500);
/// A longer gap between two frames pauses the game.
inline constexpr std::chrono::microseconds kLongestGap = std::chrono::milliseconds(500);
// These two are game time.
inline constexpr std::chrono::microseconds kSaveInterval = std::chrono::seconds(2);
/// One step's advice would be gone before it was read.
inline constexpr std::chrono::microseconds kHintTime = std::chrono::seconds(5);

} // namespace jobhunt::ui
