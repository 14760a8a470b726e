#include "core/snake/player.h"

#include <algorithm>

namespace jobhunt::snake {

Player::Player(Catalogue::SnakePointer snake, const Rules& rules, const Floor& floor)
    : rules_(rules), snake_(std::move(snake)), traits_(Traits::of(*snake_, rules)),
      body_(floor.size(), floor.openingBody(snake_->startLength())),
      stamina_(rules.fullStamina * kStaminaUnit) {}

void Player::turn(Direction wanted) {
    if (wanted != opposite(heading_))
        heading_ = wanted;
}

void Player::catchOffer(const Score& points) {
    score_ += points;
    ++offers_;
}

void Player::feed(int stamina) {
    stamina_ = std::min(stamina_ + stamina * kStaminaUnit, rules_.fullStamina * kStaminaUnit);
}

void Player::tire(Time passed) {
    stamina_ =
        std::max<std::int64_t>(0, stamina_ - passed.count() * rules_.staminaPerSecond * traits_.hunger / 100);
}

void Player::decorate(const Catalogue& catalogue, std::string_view decorationId) {
    snake_ = catalogue.decorate(std::move(snake_), decorationId);
    traits_ = Traits::of(*snake_, rules_);
}

void Player::place(Body body, Direction heading, int stamina, int offers) {
    body_ = std::move(body);
    heading_ = heading;
    stamina_ = stamina * kStaminaUnit;
    offers_ = offers;
}

} // namespace jobhunt::snake
