#include "core/snake/rehearsal.h"

namespace jobhunt::snake {
namespace {

using namespace std::chrono_literals;

struct Catch {
    int turns;
    int meals;
    int stamina;
    bool besideWall;
    std::chrono::milliseconds age;
};
constexpr std::array<Catch, Rehearsal::kCatches> kUsualRound{{{2, 0, 90, false, 1500ms},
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
/// A step at which any card that ever acts on one is likely to.
constexpr Facts kBusyStep{.steps = 120, .stamina = 0, .length = kUsualLength, .justAte = true};

} // namespace

Rehearsal rehearse(const Snake& snake, const std::vector<int>& timesActed) {
    Rehearsal seen;
    const auto tryOut = [&](const Facts& facts, Occasion occasion) {
        Moment now(facts, timesActed);
        now.handTo(snake, occasion);
        seen.acts.insert(seen.acts.end(), now.acts().begin(), now.acts().end());
        return now.bonus();
    };
    const int catches = kUsualRound.size();
    for (int number = 0; const Catch& usual : kUsualRound) {
        ++number;
        seen.bonuses = seen.bonuses + tryOut({.offers = number,
                                              .offersToGo = catches - number,
                                              .turns = usual.turns,
                                              .meals = usual.meals,
                                              .stamina = usual.stamina,
                                              .length = kUsualLength + number,
                                              .besideWall = usual.besideWall,
                                              .offerAge = usual.age},
                                             Occasion::Offer);
    }
    for (const Occasion occasion : {Occasion::Meal, Occasion::Step, Occasion::Crash, Occasion::Starving})
        tryOut(kBusyStep, occasion);
    return seen;
}

bool isSpent(const Catalogue& catalogue, const Cv::Card& card) {
    if (card.timesActed == 0)
        return false;
    try {
        const SnakePointer alone = catalogue.sample(card.id);
        return !rehearse(*alone, {}).acts.empty() && rehearse(*alone, {0, card.timesActed}).acts.empty();
    } catch (const Error&) {
        return false; // The game says so when it comes to that.
    }
}

} // namespace jobhunt::snake
