#include "core/snake/moment.h"

#include "core/random.h"
#include "core/snake/snake.h"

#include <algorithm>

namespace jobhunt::snake {

void Happening::handTo(const Snake& snake) const {
    switch (occasion_) {
    case Occasion::Offer: snake.onOffer(*this); break;
    case Occasion::Meal: snake.onMeal(*this); break;
    case Occasion::Crash: snake.beforeCrash(*this); break;
    case Occasion::Step: snake.afterStep(*this); break;
    case Occasion::Starving: snake.beforeStarving(*this); break;
    }
}

int Happening::placeOf(const Snake& card) {
    return card.inside() ? placeOf(*card.inside()) + 1 : 0;
}

WornCard Happening::memoryOf(const Snake& card) const {
    const int place = placeOf(card);
    if (place == 0 || place > std::ssize(cards_)) // The species and a twist have no place in the CV.
        return {{}, place == 0 ? WornCard::kSpecies : WornCard::kTwist};
    return cards_[place - 1];
}

bool Happening::rescued() const {
    return std::ranges::count(acts_, Request::Rescue, &Act::request) > 0;
}

bool Happening::fed() const {
    return std::ranges::any_of(acts_,
                               [](const Act& act) { return act.request == Request::Feed && act.amount > 0; });
}

bool Happening::hasPaid(const Snake& card) const {
    return std::ranges::any_of(acts_, [layer = placeOf(card)](const Act& act) {
        return act.request == Request::Pay && act.layer == layer;
    });
}

Multiplier Happening::bonus() const {
    Multiplier product;
    for (const Act& act : acts_)
        product = product * act.bonus;
    return product;
}

bool Happening::chance(const Snake& card, int percent) const {
    if (dice_ && dice_->allLost)
        return percent >= 100;
    const int serial = memoryOf(card).serial;
    const auto earlier = static_cast<int>(std::ranges::count(rolls_, serial));
    rolls_.push_back(serial);
    // A card that is only tried on must give no real roll away. Steps of 62 spread its wins evenly.
    if (!dice_ || serial == 0)
        return (62 * (occasion_ == Occasion::Offer ? offers : steps) + 37 * earlier) % 100 < percent;
    std::uint64_t roll = dice_->seed;
    for (const int part : {dice_->seat, dice_->moment, serial, earlier})
        roll = stableHash(roll, std::to_string(part) + ' ');
    return static_cast<int>(roll % 100) < percent;
}

void Happening::pay(const Snake& card, const Multiplier& bonus) const {
    if (!bonus.positive())
        throw Error(Message::tr("its bonus is %1, but must be positive").arg(bonus.text()));
    ask(card, Request::Pay, 0, {}, bonus);
}

void Happening::ask(const Snake& card, Request request, int amount, std::shared_ptr<const Effect> effect,
                    const Multiplier& bonus) const {
    if (const WornCard memory = memoryOf(card); card.uses() == 0 || memory.timesActed < card.uses())
        acts_.push_back({card.label(), placeOf(card), memory.serial, occasion_, request, amount, bonus,
                         std::move(effect)});
}

} // namespace jobhunt::snake
