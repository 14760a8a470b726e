#include "core/snake/player.h"

#include <algorithm>
#include <cmath>

namespace jobhunt::snake {

Player::Player(const Catalogue& catalogue, const std::string& species, const Rules& rules, const Floor& floor)
    : rules_(rules), cv_{species}, snake_(cv_.build(catalogue)), traits_(Traits::of(*snake_, rules)),
      body_(floor.size(), floor.openingBody(snake_->startLength())),
      stamina_(rules.fullStamina * kStaminaUnit) {}

Moment Player::moment(const Floor& floor) const {
    Facts facts = counts_;
    facts.offersToGo = std::max(0, rules_.offersPerRound - offers_);
    facts.stamina = static_cast<int>(std::ceil(stamina()));
    facts.length = body_.length();
    facts.besideWall = std::ranges::any_of(
        kDirections, [&](Direction side) { return floor.blocks(body_.head().moved(side)); });
    return Moment(facts, cv_.timesActed());
}

void Player::turn(Direction wanted) {
    counts_.turns += steered(wanted) != heading_ ? 1 : 0;
    heading_ = steered(wanted);
}

void Player::moveTo(Position square, bool grows) {
    body_.moveTo(square, grows);
    ++counts_.steps;
    counts_.justAte = false;
}

void Player::catchOffer() {
    ++offers_;
    ++counts_.offers;
}

void Player::earn(const Score& points) {
    score_ += points;
    counts_.turns = 0;
    counts_.meals = 0;
}

void Player::eat(int stamina) {
    feed(stamina);
    ++counts_.meals;
    counts_.justAte = true;
}

void Player::feed(int stamina) {
    stamina_ =
        std::clamp<std::int64_t>(stamina_ + stamina * kStaminaUnit, 0, rules_.fullStamina * kStaminaUnit);
}

void Player::noteAct(const Act& act) {
    if (act.place >= 1 && act.place <= cv_.size())
        ++cv_.cards[act.place - 1].timesActed;
}

void Player::tire(Time passed) {
    stamina_ =
        std::max<std::int64_t>(0, stamina_ - passed.count() * rules_.staminaPerSecond * traits_.hunger / 100);
}

void Player::wear(const Catalogue& catalogue, Cv cv) {
    Catalogue::SnakePointer snake = cv.build(catalogue);
    traits_ = Traits::of(*snake, rules_);
    snake_ = std::move(snake);
    cv_ = std::move(cv);
}

void Player::place(Body body, Direction heading, int stamina, int offers) {
    body_ = std::move(body);
    heading_ = heading;
    stamina_ = stamina * kStaminaUnit;
    offers_ = offers;
}

} // namespace jobhunt::snake
