#include "core/quest/reasoning.h"

#include <algorithm>

namespace jobhunt::quest {
namespace {

constexpr int kLongestEasyChain = 2;

/// What a sign still has to say.
struct Rest {
    int walled;
    int unknown = 0;

    Rest(const Sign& sign, const Knowledge& known) : walled(sign.hidden) {
        for (const int door : sign.doors) {
            walled -= known[door] == DoorMark::Walled ? 1 : 0;
            unknown += known[door] == DoorMark::None ? 1 : 0;
        }
    }

    [[nodiscard]] bool possible() const { return walled >= 0 && walled <= unknown; }
};

std::optional<Deduction> fromOne(const std::vector<Sign>& signs, int index, const Knowledge& known) {
    const Rest rest(signs[index], known);
    if (rest.unknown == 0 || (rest.walled != 0 && rest.walled != rest.unknown))
        return std::nullopt;
    Deduction found{signs[index].doors, rest.walled == 0 ? DoorMark::Open : DoorMark::Walled, {index}};
    std::erase_if(found.doors, [&](int door) { return known[door] != DoorMark::None; });
    return found;
}

void learn(Knowledge& known, const std::optional<Deduction>& deduction) {
    if (deduction)
        for (const int door : deduction->doors)
            known[door] = deduction->mark;
}

/// Supposes one thing of a door, follows the signs on both its sides, and looks for a sign that is then
/// wrong.
std::optional<Deduction> fromTwo(const std::vector<Sign>& signs, int door, const Knowledge& known) {
    std::vector<int> sides;
    for (int index = 0; index < std::ssize(signs); ++index)
        if (std::ranges::count(signs[index].doors, door) > 0)
            sides.push_back(index);
    if (sides.size() != 2)
        return std::nullopt;
    for (const auto& [supposed, truth] :
         {std::pair(DoorMark::Open, DoorMark::Walled), std::pair(DoorMark::Walled, DoorMark::Open)}) {
        Knowledge trial = known;
        trial[door] = supposed;
        for (const int side : sides)
            learn(trial, fromOne(signs, side, trial));
        for (int third = 0; third < std::ssize(signs); ++third)
            if (!Rest(signs[third], trial).possible())
                return Deduction{{door}, truth, {sides[0], sides[1], third}};
    }
    return std::nullopt;
}

} // namespace

bool allows(const Sign& sign, const Knowledge& known) {
    return Rest(sign, known).possible();
}

std::optional<Deduction> nextDeduction(const std::vector<Sign>& signs, const Knowledge& known) {
    for (int sign = 0; sign < std::ssize(signs); ++sign)
        if (auto found = fromOne(signs, sign, known))
            return found;
    for (int door = 0; door < std::ssize(known); ++door)
        if (auto found = known[door] == DoorMark::None ? fromTwo(signs, door, known) : std::nullopt)
            return found;
    return std::nullopt;
}

Grade Grade::of(const std::vector<Sign>& signs, std::size_t doors) {
    Grade grade{Knowledge(doors)};
    for (; const std::optional<Deduction> next = nextDeduction(signs, grade.known); ++grade.chain) {
        const Knowledge before = grade.known;
        grade.together += next->signs.size() > 1 ? 1 : 0;
        learn(grade.known, next);
        for (int sign = 0; sign < std::ssize(signs); ++sign)
            learn(grade.known, fromOne(signs, sign, before));
    }
    return grade;
}

bool Grade::settled() const {
    return std::ranges::count(known, DoorMark::None) == 0;
}

std::optional<Level> Grade::level() const {
    if (!settled())
        return std::nullopt;
    if (together > 0)
        return Level::Hard;
    return chain <= kLongestEasyChain ? Level::Easy : Level::Medium;
}

} // namespace jobhunt::quest
