#include "core/snake/moment.h"

#include "core/snake/cv.h"

namespace jobhunt::snake {
namespace {

int layerOf(const Snake& card) {
    return static_cast<int>(card.layers().size()) - 1;
}

/// A species and a twist are not in the CV, and have no counts.
Cv::Card countsOf(const Snake& card, const Cv& cv) {
    const int layer = layerOf(card);
    return layer >= 1 && layer <= cv.size() ? cv.cards[layer - 1] : Cv::Card{};
}

} // namespace

void Moment::handTo(const Snake& snake) {
    switch (occasion_) {
    case Occasion::Offer: snake.onOffer(*this); break;
    case Occasion::Meal: snake.onMeal(*this); break;
    case Occasion::Crash: snake.beforeCrash(*this); break;
    case Occasion::Step: snake.afterStep(*this); break;
    case Occasion::Starving: snake.beforeStarving(*this); break;
    }
}

int Moment::timesActed(const Snake& card) const {
    return countsOf(card, *cv_).timesActed;
}

int Moment::timesActedThisRound(const Snake& card) const {
    return countsOf(card, *cv_).timesActedThisRound;
}

Multiplier Moment::bonus() const {
    Multiplier product;
    for (const Act& act : acts_)
        product = product * act.bonus;
    return product;
}

void Moment::add(const Snake& card, std::shared_ptr<const Effect> effect) {
    if (!effect->fits(occasion_))
        throw Error(Message::tr("it asks for what cannot be done at this moment"));
    acts_.push_back(
        {.layer = layerOf(card), .card = card.label(), .effect = std::move(effect), .occasion = occasion_});
}

} // namespace jobhunt::snake
