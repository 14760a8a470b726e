#include "core/snake/ladder/itinerary.h"

namespace jobhunt::snake {

Itinerary::Itinerary(const LadderRules& rules, const std::vector<std::string>& twists) : rules_(rules) {
    for (const std::string& id : twists)
        twists_.push_back(&Twist::withId(id));
}

int Itinerary::workplace(int round) const {
    const int number = rules_.workplaceRounds > 0 ? (round - 1) / rules_.workplaceRounds + 1 : 1;
    return rules_.stayOnRaise > 0 ? number : std::min<int>(number, kWorkplaces.size());
}

const Twist* Itinerary::interviewTwist(int round) const {
    return site(round) <= std::ssize(twists_) ? twists_[site(round) - 1] : nullptr;
}

Score Itinerary::salary(int round) const {
    const int years = yearAsDirector(round);
    Score salary(rules_.salary(workplace(round) - years));
    for (int year = 0; year < years; ++year)
        salary = std::max(salary, base_).percent(100 + rules_.stayOnRaise);
    return salary;
}

} // namespace jobhunt::snake
