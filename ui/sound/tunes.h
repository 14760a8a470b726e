#pragma once

#include <cstdint>
#include <vector>

namespace jobhunt::ui {

enum class Sound : std::uint8_t {
    Offer,
    Food,
    Round,
    Warning,
    Crash,
    Win,
    Bump,
    Crumble,
    Card,
    BigOffer,
    Interview,
    Promotion,
    Director
};

/// A sound. For Sound::Card, the motif is the number that its notes are drawn from. For an offer, it is how
/// many badges fire, each with a note that is higher than the last.
struct Cue {
    Sound sound;
    std::uint32_t motif = 0;
};

/// How long one badge fires, and its note sounds.
inline constexpr double kSecondsForABadge = 0.075;
inline constexpr int kSampleRate = 44'100;

/// A sound as mono samples, synthesised from a few notes. `volume` is 0 to 100.
std::vector<std::int16_t> samplesOf(Sound sound, int volume, std::uint32_t motif = 0);

} // namespace jobhunt::ui
