#include "ui/sound/tunes.h"

#include "core/random.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

namespace jobhunt::ui {
namespace {

struct Tone {
    double hertz;
    double seconds;
    double slide = 1; ///< The pitch at its end, as a share of that at its start.
    double noise = 0;
};

/// A scale in which any notes go together.
constexpr std::array<double, 10> kScale{523, 587, 659, 784, 880, 1047, 1175, 1319, 1568, 1760};

/// The notes of so many badges, which lead up to `ending`.
std::vector<Tone> risingTo(std::vector<Tone> ending, std::uint32_t badges) {
    for (std::size_t note = std::min<std::size_t>(badges, kScale.size()); note-- > 0;)
        ending.insert(ending.begin(), {kScale.at(note), kSecondsForABadge});
    return ending;
}

std::vector<Tone> motifOf(std::uint32_t number) {
    std::vector<double> scale(kScale.begin(), kScale.end());
    Random(number).shuffle(scale);
    return {{scale[0], 0.06}, {scale[1], 0.06}, {scale[2], 0.14}};
}

std::vector<Tone> tuneOf(Sound sound, std::uint32_t motif) {
    switch (sound) {
    case Sound::Offer: return risingTo({{1175, 0.05}, {1568, 0.14}}, motif);
    case Sound::Food: return {{260, 0.07, 1.5}, {330, 0.09, 0.6}};
    case Sound::Round: return {{523, 0.09}, {659, 0.09}, {784, 0.09}, {1047, 0.28}};
    case Sound::Warning: return {{466, 0.13}, {370, 0.13}, {466, 0.13}, {370, 0.18}};
    case Sound::Crash: return {{170, 0.38, 0.35, 0.4}};
    case Sound::Win: return {{523, 0.12}, {784, 0.12}, {659, 0.12}, {1047, 0.18}, {988, 0.1}, {1319, 0.5}};
    case Sound::Bump: return {{140, 0.07, 0.7, 0.1}};
    case Sound::Crumble: return {{120, 0.08, 0.8, 0.7}, {95, 0.18, 0.6, 0.6}};
    case Sound::BigOffer: return risingTo({{1175, 0.05}, {1568, 0.05}, {2093, 0.24}}, motif);
    case Sound::Interview: return {{110, 0.1, 0.6, 0.5}, {659, 0.12}, {880, 0.36}};
    case Sound::Promotion:
        return {{392, 0.14}, {494, 0.14}, {587, 0.14}, {784, 0.14}, {740, 0.08}, {784, 0.4}};
    case Sound::Director:
        return {{523, 0.1},  {523, 0.1},  {523, 0.1},  {698, 0.36}, {587, 0.14},
                {698, 0.14}, {880, 0.14}, {1047, 0.2}, {1397, 0.6}};
    case Sound::Card: return motifOf(motif);
    }
    return {};
}

} // namespace

std::vector<std::int16_t> samplesOf(Sound sound, int volume, std::uint32_t motif) {
    // The ear hears ratios, so the slider's middle is a quarter of the full swing.
    const double loudness = 16'000 * std::pow(volume / 100.0, 2);
    std::vector<std::int16_t> samples;
    Random random(1);
    for (const Tone& note : tuneOf(sound, motif)) {
        const int count = static_cast<int>(note.seconds * kSampleRate);
        double phase = 0;
        for (int index = 0; index < count; ++index) {
            const double progress = static_cast<double>(index) / count;
            phase +=
                2 * std::numbers::pi * std::lerp(note.hertz, note.hertz * note.slide, progress) / kSampleRate;
            const double wave = 0.8 * std::sin(phase) + 0.2 * std::sin(3 * phase);
            // A note that began or ended at full swing would click.
            const double envelope = std::min(1.0, index / 150.0) * std::pow(1 - progress, 1.5);
            samples.push_back(static_cast<std::int16_t>(
                loudness * envelope * std::lerp(wave, random.between(-100, 100) / 100.0, note.noise)));
        }
    }
    return samples;
}

} // namespace jobhunt::ui
