#pragma once

#include "core/session.h"
#include "core/snake/bots/adviser.h"

#include <cstdint>

namespace jobhunt::test {

/// Steers as the autopilot would, with a person's faults: it sees a new item only after 0.3 s, takes one scam
/// in eight for an offer, and presses each key a random 70 ms or so into the step that it is meant for. A key
/// that misses its step turns her one square late.
class PersonBot {
public:
    /// With `ignoresTags`, it always goes for the nearest offer.
    explicit PersonBot(std::uint32_t seed, bool ignoresTags = false)
        : random_(seed, 99), seed_(seed), ignoresTags_(ignoresTags) {}

    Input step(const snake::Game& game);
    void forgetKeys() { late_.reset(); }

private:
    Random random_;
    std::uint32_t seed_;
    bool ignoresTags_;
    std::optional<Direction> late_;
};

enum class Chooser : std::uint8_t {
    Thoughtful,
    NeverReorders,
    HighestMultiplier,
    HighestForecast,
    Safest,
    AtRandom
};

std::vector<Input> choose(Chooser chooser, const snake::Game& game, Random& random);

enum class Steerer : std::uint8_t { Person, PersonToTheNearest, Hints };

/// Plays a game to its end.
void playAsPerson(Session& session, Chooser chooser, Steerer steerer = Steerer::Person);

} // namespace jobhunt::test
