#include "core/snake/moment.h"

#include "core/message.h"
#include "core/snake/snake.h"

#include <algorithm>

namespace jobhunt::snake {
namespace {

int placeOf(const Snake& card) {
    return static_cast<int>(card.layers().size()) - 1;
}

} // namespace

void Moment::handTo(const Snake& snake, Occasion occasion) {
    switch (occasion) {
    case Occasion::Offer: snake.onOffer(*this); break;
    case Occasion::Meal: snake.onMeal(*this); break;
    case Occasion::Starving: snake.beforeStarving(*this); break;
    case Occasion::Crash: snake.beforeCrash(*this); break;
    case Occasion::Step: snake.afterStep(*this); break;
    }
}

int Moment::timesActed(const Snake& card) const {
    const int place = placeOf(card);
    return place < std::ssize(timesActed_) ? timesActed_[place] : 0;
}

bool Moment::rescued() const {
    return std::ranges::count(acts_, Act::Kind::Rescue, &Act::kind) > 0;
}

bool Moment::fed() const {
    return std::ranges::any_of(acts_,
                               [](const Act& act) { return act.kind == Act::Kind::Feed && act.amount > 0; });
}

Multiplier Moment::bonus() const {
    Multiplier product;
    for (const Act& act : acts_)
        product = product * act.bonus;
    return product;
}

void Moment::pay(const Snake& card, const Multiplier& bonus) {
    if (!bonus.positive())
        throw Error(Message::tr("its bonus is %1, but must be positive").arg(bonus.text()));
    add(Act::Kind::Pay, card);
    acts_.back().bonus = bonus;
}

void Moment::add(Act::Kind kind, const Snake& card, int amount) {
    acts_.push_back({kind, placeOf(card), card.label(), amount});
}

} // namespace jobhunt::snake
