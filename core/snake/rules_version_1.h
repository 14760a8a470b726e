#pragma once

// All that the records of rules version 1 need, to end as they did. Version 2 corrected each of these faults,
// and no new game has them.
namespace jobhunt::snake {

class Catalogue;

struct Version1Faults {
    bool wallIsReadAtHead = false;  ///< And not at the offer, which Headhunter draws in from beside it.
    bool overtimeHasNoLast = false; ///< The twelfth offer counted as the last, though the round went on.
    bool renewalResetsAge = false;  ///< An old offer whose time was given back counted as a fresh one.
    bool rescueIsShallow = false;   ///< One free square counted as a way out.
    bool growthMayBeLost = false;   ///< Where her tail could not stay at once.
    bool turnsCarryOver = false;    ///< A rival who was put somewhere else kept her count of turns.
    bool rivalsLieStraight = false; ///< A rival with no straight place did not come back folded.

    static constexpr Version1Faults in(int version) {
        const bool all = version == 1;
        return {all, all, all, all, all, all, all};
    }
};

/// With each card as it was under that rules version.
Catalogue catalogueOfVersion(Catalogue catalogue, int version);

} // namespace jobhunt::snake
