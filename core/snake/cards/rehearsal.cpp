#include "core/snake/cards/rehearsal.h"

#include <ranges>

namespace jobhunt::snake {
namespace {

using namespace std::chrono_literals;

struct UsualCatch {
    int turns;
    int meals;
    int stamina;
    bool besideWall;
    std::chrono::milliseconds age;
};
constexpr std::array<UsualCatch, Rehearsal::kCatches> kUsualRound{{{2, 0, 90, false, 1500ms},
                                                                   {4, 1, 85, false, 4000ms},
                                                                   {3, 0, 75, true, 3000ms},
                                                                   {2, 0, 65, false, 3500ms},
                                                                   {3, 0, 55, true, 1800ms},
                                                                   {5, 1, 80, false, 5000ms},
                                                                   {2, 0, 70, true, 2500ms},
                                                                   {3, 0, 50, false, 3000ms},
                                                                   {4, 1, 70, false, 1200ms},
                                                                   {3, 0, 65, false, 4500ms},
                                                                   {2, 1, 85, false, 1900ms},
                                                                   {4, 0, 75, false, 2800ms}}};
constexpr int kUsualLength = 12;
constexpr int kUsualMeals = 4;
/// A card that acts on every so many steps or meals is likely to act at this count.
constexpr int kManyFactors = 25'200;
constexpr Facts kBusyStep{.steps = kManyFactors,
                          .mealsEaten = kManyFactors,
                          .mealStamina = 30,
                          .length = kUsualLength,
                          .justAte = true,
                          .obstacle = Loss::Border};

} // namespace

Facts usualFacts(Occasion occasion, int number) {
    if (occasion != Occasion::Offer)
        return kBusyStep;
    const UsualCatch& usual = kUsualRound.at(number - 1);
    return {.offers = number,
            .offersToGo = Rehearsal::kCatches - number,
            .meals = usual.meals,
            .turns = usual.turns,
            .scams = number % 6 == 0 ? 1 : 0,
            .offersMissed = number % 3,
            .stamina = usual.stamina,
            .length = kUsualLength + number,
            .besideWall = usual.besideWall,
            .offerAge = usual.age,
            .offerWorth = 1 << (number % 3)};
}

Cv afterUsingUp(Cv cv, const Rehearsal& seen) {
    for (const Act& act : std::views::reverse(seen.acts))
        if (act.request == Request::UseUpInside && act.layer > 1 && act.layer <= cv.size())
            cv = cv.withoutLink(act.layer - 1);
    return cv;
}

Rehearsal rehearse(const Snake& snake, const Cv& cv) {
    Rehearsal seen;
    const auto tryOut = [&](const Facts& facts, Occasion occasion) {
        const Answer answer = askCards(snake, cv, occasion, facts);
        seen.acts.insert(seen.acts.end(), answer.acts.begin(), answer.acts.end());
        for (int times = occasion == Occasion::Meal ? kUsualMeals : 1; times > 0; --times)
            seen.counts.insert(seen.counts.end(), answer.counts.begin(), answer.counts.end());
        return answer.bonus;
    };
    for (int number = 1; number <= Rehearsal::kCatches; ++number)
        seen.bonuses = seen.bonuses + tryOut(usualFacts(Occasion::Offer, number), Occasion::Offer);
    for (const Occasion occasion : {Occasion::Meal, Occasion::Step, Occasion::Crash, Occasion::Starving})
        tryOut(kBusyStep, occasion);
    return seen;
}

} // namespace jobhunt::snake
