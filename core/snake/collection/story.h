#pragma once

#include "core/session.h"
#include "core/snake/arena/cv.h"
#include "core/stop.h"

#include <map>

namespace jobhunt::snake {

struct Catch;
class Game;
class Ladder;

struct CardTally {
    int taken = 0;
    Score bestPayment{}; ///< The most points that it added to one offer.

    bool operator==(const CardTally&) const = default;
};

using CardTallies = std::map<std::string, CardTally>;

/// What happened in a game of one snake, as far as the collection cares.
struct Story {
    /// How she stood when she was hired.
    struct Hiring {
        std::vector<Layer> layers;
        Score score;
        int favoursSpent;
        bool keptSignature;
    };

    CardTallies cards{};

    // Only the ladder has these.
    std::optional<Hiring> hiring{};
    std::string signature{};
    int favoursSpent = 0;
    int mostFavours = 0;
    int longestStreak = 0;
    int mostPayers = 0; ///< Of the cards that paid for one offer.
    int overtimesPassed = 0;
    int yearsPassed = 0; ///< As Director.
    bool stayedOn = false;
    bool oneOfferPaidASalary = false;
    Multiplier highestMultiplier{};

    static Story before(const Record& record);
    /// Call it after each input.
    void note(const Game& game, const Input& input);

    /// Adds the figures "collected", "goals", and for a Director "hired" and "ending" or "continues".
    void addTo(Result& figures) const;

    // As they were after the last input.
    std::size_t catches = 0;
    bool inOvertime = false;

private:
    void noteCatch(const Game& game, const Catch& caught);
    void noteLadder(const Ladder& game, const Input& input);
};

/// Adds the cards in the figures of one game to those of others.
void addCollected(CardTallies& all, const Result& figures);

} // namespace jobhunt::snake
