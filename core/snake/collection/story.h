#pragma once

#include "core/session.h"
#include "core/snake/arena/cv.h"

#include <set>

namespace jobhunt::snake {

class Ladder;

/// What happened in a game of one snake, as far as the collection cares.
struct Story {
    /// How she stood when she was hired.
    struct Hiring {
        std::vector<Layer> layers;
        Score score;
        int favoursSpent;
        bool keptSignature;
    };

    std::set<std::string> cards{}; ///< The ids of all that she has worn.

    // Only the ladder has these.
    std::optional<Hiring> hiring{};
    std::string signature{};
    int round = 0;
    int favoursSpent = 0;
    int mostFavours = 0;
    int longestStreak = 0;
    int mostPayers = 0; ///< Of the cards that paid for one offer.
    int overtimesPassed = 0;
    int yearsPassed = 0; ///< As Director.
    bool stayedOn = false;
    bool inOvertime = false;
    double bestShareOfSalary = 0; ///< That one offer paid.
    Multiplier highestMultiplier{};

    static Story before(const Record& record);
    /// Call it after each input.
    void note(const Session& session, const Input& input);
    /// Adds the figures "worn" and "goals", which are lists of ids, and for a Director "hired" and "ending"
    /// or "continues".
    void addTo(Result& figures) const;

private:
    void noteLadder(const Ladder& game, const Input& input);
};

} // namespace jobhunt::snake
