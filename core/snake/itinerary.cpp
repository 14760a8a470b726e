#include "core/snake/itinerary.h"

#include "core/snake/workplaces.h"

namespace jobhunt::snake {

Itinerary::Itinerary(const Rules& rules, std::vector<Floor> floors, const std::vector<std::string>& twists)
    : rules_(rules), floors_(std::move(floors)) {
    if (floors_.empty())
        floors_.emplace_back(Size{rules.width, rules.height});
    for (const std::string& id : twists)
        twists_.push_back(&Twist::withId(id));
}

int Itinerary::workplace(int round) const {
    return hasWorkplaces() ? std::min<int>((round - 1) / rules_.workplaceRounds + 1, kWorkplaces.size()) : 1;
}

const Twist* Itinerary::interviewTwist(int round) const {
    return hasWorkplaces() && workplace(round) <= std::ssize(twists_) ? twists_[workplace(round) - 1]
                                                                      : nullptr;
}

} // namespace jobhunt::snake
