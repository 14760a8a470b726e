#include "core/snake/ladder/itinerary.h"

#include <algorithm>

namespace jobhunt::snake {

Itinerary::Itinerary(const Rules& rules, const std::vector<std::string>& twists) : rules_(rules) {
    for (const std::string& id : twists)
        twists_.push_back(&Twist::withId(id));
}

int Itinerary::workplace(int round) const {
    return rules_.workplaceRounds > 0
               ? std::min<int>((round - 1) / rules_.workplaceRounds + 1, kWorkplaces.size())
               : 1;
}

const Twist* Itinerary::interviewTwist(int round) const {
    return workplace(round) <= std::ssize(twists_) ? twists_[workplace(round) - 1] : nullptr;
}

} // namespace jobhunt::snake
