#pragma once

#include "core/snake/catalogue.h"
#include <map>

// A seed draws from lists, so one more card, floor or twist would change every game. A code therefore carries
// the edition of those lists. The released editions are written down in editions.cpp, and never change.
namespace jobhunt::snake {

/// What the games of one rule set are dealt from. The order counts.
struct Content {
    std::vector<std::string> cards{};
    std::vector<std::string> floors{}; ///< By their names in floorNamesIn().
    std::vector<std::string> twists{};
    std::map<std::string, std::string> signatures{}; ///< The card that each species begins with.

    bool operator==(const Content&) const = default;
};

struct ReleasedEdition {
    Edition number;
    RuleSet rules;
    std::vector<std::string> species;
    Content content;
};

/// Null if those rules have no such edition.
const ReleasedEdition* releasedEdition(RuleSet rules, Edition number);

/// Whether a card is in any released edition.
bool isReleased(const std::string& cardId);

/// Whether a later edition of those rules has been released.
inline bool isSuperseded(RuleSet rules, Edition number) {
    return releasedEdition(rules, number + 1) != nullptr;
}

/// All that this program has for a rule set, released or not. A new game is dealt from it.
Content ownContent(const Catalogue& catalogue, RuleSet rules);

/// The released edition that has just that content and these species; or else a fingerprint of them.
Edition editionOf(const Content& content, const std::vector<std::string>& species, const Catalogue& catalogue,
                  RuleSet rules);

} // namespace jobhunt::snake
