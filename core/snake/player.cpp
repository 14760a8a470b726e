#include "core/snake/player.h"

#include <algorithm>
#include <cmath>

namespace jobhunt::snake {

Player::Player(const Catalogue& catalogue, const std::string& species, const Rules& rules, const Floor& floor)
    : rules_(rules), cv_{species}, snake_(cv_.build(catalogue)), traits_(Traits::of(*snake_, rules)),
      body_(floor.size(), {}), stamina_(0) {
    enter(floor);
}

void Player::enter(const Floor& floor) {
    const std::optional<Floor::Opening> opening = floor.opening(snake_->startLength());
    if (!opening)
        throw Error(
            Message::tr("a snake of %1 squares has no room to start here").arg(snake_->startLength()));
    place(Body(floor.size(), opening->body), opening->heading, rules_.fullStamina, offers_);
    earned_ = {};
}

Multiplier Player::streakBonus() const {
    return Multiplier(100 + std::min(streak_, rules_.longestStreak) * rules_.streakStep) * 0.01_x;
}

Moment Player::moment() const {
    Facts facts = counts_;
    facts.offersToGo = rules_.offersPerRound - offers_;
    facts.stamina = static_cast<int>(std::ceil(stamina()));
    facts.length = body_.length();
    return Moment(facts, cv_.timesActed());
}

Moment Player::momentOf(const Item& offer, const Floor& floor) const {
    const Version1Faults faults = rules_.faults();
    Moment now = moment();
    now.besideWall = floor.wallsAround(faults.wallIsReadAtHead ? body_.head() : offer.at) > 0;
    now.offerAge = std::chrono::duration_cast<std::chrono::milliseconds>(
        faults.renewalResetsAge ? offer.lifetime - offer.left : offer.age);
    return now;
}

void Player::turn(Direction wanted) {
    counts_.justTurned = steered(wanted) != heading_;
    counts_.turns += counts_.justTurned ? 1 : 0;
    heading_ = steered(wanted);
}

void Player::moveTo(Position square, bool grows) {
    tailLeft_ = grows ? std::nullopt : std::optional(body_.tail());
    body_.moveTo(square, grows);
    ++counts_.steps;
    counts_.justAte = false;
}

bool Player::growIfOwed(const Items& items) {
    const bool grows = growthOwed_ > 0 && tailLeft_ && !body_.covers(*tailLeft_) && !items.at(*tailLeft_);
    if (grows) {
        body_.extendTail(*std::exchange(tailLeft_, std::nullopt));
        --growthOwed_;
    }
    if (rules_.faults().growthMayBeLost)
        growthOwed_ = 0;
    return grows;
}

void Player::dropTail() {
    tailLeft_ = body_.tail();
    body_.dropTail();
}

void Player::catchOffer() {
    ++offers_;
    ++counts_.offers;
}

void Player::earn(const Score& points) {
    score_ += points;
    earned_ += points;
    bestCatch_ = std::max(bestCatch_, points);
    ++streak_;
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

void Player::wear(const Catalogue& catalogue, Cv cv, const Twist* twist) {
    SnakePointer snake = cv.build(catalogue);
    if (twist)
        snake = guardedCard(twist->wrap, std::move(snake), {});
    traits_ = Traits::of(*snake, rules_);
    snake_ = std::move(snake);
    cv_ = std::move(cv);
}

void Player::place(Body body, Direction heading, int stamina, int offers) {
    body_ = std::move(body);
    tailLeft_.reset();
    growthOwed_ = 0;
    if (!rules_.faults().turnsCarryOver)
        counts_.turns = 0;
    heading_ = heading;
    stamina_ = stamina * kStaminaUnit;
    offers_ = offers;
}

} // namespace jobhunt::snake
