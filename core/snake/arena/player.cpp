// Her chain, body, stamina and score. What only cards need of her is in player_cards.cpp.
#include "core/snake/arena/player.h"

#include <algorithm>

namespace jobhunt::snake {

Player::Player(int seat, const Catalogue& catalogue, const Cv& cv, const Rules& rules)
    : seat_(seat), catalogue_(catalogue), rules_(rules) {
    wear(cv);
}

void Player::wrapIn(const std::string& cardId) {
    snake_ = catalogue_.decorate(std::move(snake_), cardId); // The Decorator pattern, in one line.
    traits_ = Traits::of(*snake_, rules_);
    cv_.cards.push_back({cardId, ++cardsTaken_});
}

void Player::enter(const Floor& floor, const Floor::Opening& opening) {
    body_ = Body(floor.size(), opening.body);
    heading_ = opening.heading;
    planStep(heading_);
    stamina_ = rules_.fullStamina * kStaminaUnit;
    out_ = false;
    tailLeft_.reset();
    growthOwed_ = 0;
    atRoundStart_ = facts();
}

void Player::startRound() {
    atRoundStart_ = facts();
    scoreAtRoundStart_ = score_;
    offers_ = 0;
    catches_.clear();
    for (Cv::Card& card : cv_.cards)
        card.timesActedThisRound = 0;
}

void Player::planStep(Direction wanted) {
    course_ = steered(wanted);
    crash_.reset();
    halted_ = false;
    crossesHerself_ = false;
}

void Player::turnToCourse() {
    counts_.justTurned = course_ != heading_;
    counts_.turns += counts_.justTurned ? 1 : 0;
    heading_ = course_;
}

void Player::moveTo(Position square, bool grows) {
    tailLeft_ = grows ? std::nullopt : std::optional(body_.tail());
    body_.moveTo(square, grows);
    counts_.justAte = counts_.justScammed = false;
}

void Player::earn(const Score& points) {
    score_ += points;
    counts_.turns = counts_.meals = counts_.scams = counts_.offersMissed = 0;
}

void Player::eatMeal() {
    feed(rules_.foodStamina);
    ++counts_.meals;
    ++counts_.mealsEaten;
    counts_.justAte = true;
}

void Player::feed(int stamina) {
    stamina_ =
        std::clamp<std::int64_t>(stamina_ + stamina * kStaminaUnit, 0, rules_.fullStamina * kStaminaUnit);
}

void Player::tire(Time passed) {
    stamina_ =
        std::max<std::int64_t>(0, stamina_ - passed.count() * rules_.staminaPerSecond * traits_.hunger / 100);
}

} // namespace jobhunt::snake
