#pragma once

#include "core/games.h"

#include <chrono>

namespace jobhunt {

/// A game's options and seed as a code to read out, such as "QUEST-0000N-01KWE". JobHunt's begin with the
/// snake.
std::string shareCode(const Options& options);

/// Case, spaces and hyphens do not matter, and O, I and L are read as digits. Throws Error.
Options fromShareCode(std::string_view code, const Games& games);

/// The games of all the codes in a text, such as a day's shared result. Throws Error if it has none.
std::vector<Options> fromShareCodesIn(std::string_view text, const Games& games);

/// The seed of every dailyChallenge() of that game and day.
std::uint32_t dailySeed(GameKind game, std::chrono::sys_days day);

/// The game that everyone gets on a date. Only the game, the pace and the opponent are taken from `wanted`.
/// A level is kept, and so are the ladder's rules, which come with the day's snake.
Options dailyChallenge(const Options& wanted, std::chrono::year_month_day date,
                       const Games& games = Games::standard());

} // namespace jobhunt
