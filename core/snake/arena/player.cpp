#include "core/snake/arena/player.h"

#include <algorithm>

namespace jobhunt::snake {

Player::Player(int seat, const Catalogue& catalogue, const Cv& cv, const Rules& rules)
    : seat_(seat), rules_(rules) {
    wear(catalogue, cv);
}

void Player::wear(const Catalogue& catalogue, Cv cv, CardMaker outermost) {
    SnakePointer snake = cv.build(catalogue, outermost);
    traits_ = Traits::of(*snake, rules_);
    snake_ = std::move(snake);
    cv_ = std::move(cv);
    outermost_ = outermost;
}

void Player::enter(const Floor& floor, const Floor::Opening& opening) {
    body_ = Body(floor.size(), opening.body);
    heading_ = opening.heading;
    planStep(heading_);
    stamina_ = rules_.fullStamina * kStaminaUnit;
    out_ = false;
    tailLeft_.reset();
    growthOwed_ = 0;
    if (!rules_.faults().turnsCarryOver)
        counts_.turns = 0;
    atRoundStart_ = facts();
}

void Player::startRound() {
    atRoundStart_ = facts();
    offers_ = 0;
    catches_.clear();
    for (Cv::Card& card : cv_.cards)
        card.timesActedThisRound = 0;
}

void Player::planStep(Direction wanted) {
    course_ = steered(wanted);
    crash_.reset();
    halted_ = false;
}

void Player::turnToCourse() {
    counts_.justTurned = course_ != heading_;
    counts_.turns += counts_.justTurned ? 1 : 0;
    heading_ = course_;
}

void Player::moveTo(Position square, bool grows) {
    tailLeft_ = grows ? std::nullopt : std::optional(body_.tail());
    body_.moveTo(square, grows);
    ++counts_.steps;
    counts_.justAte = false;
}

void Player::countOffer() {
    ++offers_;
    ++counts_.offers;
}

void Player::earn(const Score& points) {
    score_ += points;
    counts_.turns = 0;
    counts_.meals = 0;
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

// ---- What cards know of her, and do to her

Facts Player::facts() const {
    Facts facts = counts_;
    facts.stamina = static_cast<int>((stamina_ + kStaminaUnit - 1) / kStaminaUnit);
    facts.length = body_.length();
    facts.heading = course_;
    facts.obstacle = crash_;
    return facts;
}

void Player::keepCatch(Catch caught) {
    for (int place = 1; Cv::Card & card : cv_.cards)
        card.placeInRound = place++;
    caught.cv = cv_;
    caught.outermost = outermost_;
    catches_.push_back(std::move(caught));
}

void Player::halt() {
    planStep(heading_);
    halted_ = true;
}

void Player::dropTail() {
    tailLeft_ = body_.tail();
    body_.dropTail();
}

void Player::growIfOwed(const std::function<bool(Position)>& isFree) {
    if (growthOwed_ > 0 && tailLeft_ && isFree(*tailLeft_)) {
        body_.extendTail(*tailLeft_);
        tailLeft_.reset();
        --growthOwed_;
    }
    if (rules_.faults().growthMayBeLost)
        growthOwed_ = 0;
}

} // namespace jobhunt::snake
