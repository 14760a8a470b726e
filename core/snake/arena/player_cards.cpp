// The part of Player that cards know of, and that their effects can change.
#include "core/snake/arena/player.h"

namespace jobhunt::snake {

void Player::wear(Cv cv) {
    SnakePointer snake = cv.build(catalogue_);
    traits_ = Traits::of(*snake, rules_);
    snake_ = std::move(snake);
    cv_ = std::move(cv);
    ++chainsWorn_;
    for (Cv::Card& card : cv_.cards)
        card.serial = card.serial == 0 ? ++cardsTaken_ : card.serial;
}

bool Player::dropCard(int place) {
    if (place < 1 || place > cv_.size())
        return false;
    wear(cv_.withoutLink(place));
    return true;
}

Facts Player::facts() const {
    Facts facts = counts_;
    facts.stamina = static_cast<int>((stamina_ + kStaminaUnit - 1) / kStaminaUnit);
    facts.length = body_.length();
    facts.heading = course_;
    facts.obstacle = crash_;
    return facts;
}

void Player::noteScam() {
    ++counts_.scams;
    counts_.justScammed = true;
}

bool Player::halt() {
    if (!crash_)
        return false;
    planStep(heading_);
    return halted_ = true;
}

bool Player::passThroughHerself() {
    if (crash_ != Loss::Self)
        return false;
    crash_.reset();
    return crossesHerself_ = true;
}

bool Player::dropTail() {
    if (body_.length() == 1)
        return false;
    tailLeft_ = body_.tail();
    body_.dropTail();
    return true;
}

bool Player::turnRound() {
    if (body_.length() > 1)
        return false;
    heading_ = course_ = opposite(heading_);
    return true;
}

void Player::growIfOwed(const std::function<bool(Position)>& isFree) {
    if (growthOwed_ > 0 && tailLeft_ && isFree(*tailLeft_)) {
        body_.extendTail(*tailLeft_);
        tailLeft_.reset();
        --growthOwed_;
    }
}

} // namespace jobhunt::snake
