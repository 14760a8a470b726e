#pragma once

#include "core/snake/body.h"
#include "core/snake/cv.h"
#include "core/snake/floor.h"
#include "core/snake/items.h"
#include "core/snake/rules.h"
#include "core/snake/twists.h"

#include <cstdint>

namespace jobhunt::snake {

/// All that belongs to one snake in a game. The Snake is her traits; what changes as she plays is here.
class Player {
public:
    /// Stamina is counted in millionths, so that a step of any length takes an exact amount.
    static constexpr std::int64_t kStaminaUnit = 1'000'000;

    /// At her start on `floor`. Throws Error if she has no room there.
    Player(const Catalogue& catalogue, const std::string& species, const Rules& rules, const Floor& floor);

    [[nodiscard]] const Cv& cv() const { return cv_; }
    /// Her CV's chain, and round it the twist of an interview.
    [[nodiscard]] const Snake& snake() const { return *snake_; }
    [[nodiscard]] const Traits& traits() const { return traits_; }
    [[nodiscard]] const Body& body() const { return body_; }
    [[nodiscard]] Direction heading() const { return heading_; }
    [[nodiscard]] double stamina() const { return static_cast<double>(stamina_) / kStaminaUnit; }
    [[nodiscard]] std::int64_t exactStamina() const { return stamina_; }
    [[nodiscard]] const Score& score() const { return score_; }
    /// The part of it from this workplace.
    [[nodiscard]] const Score& earned() const { return earned_; }
    [[nodiscard]] const Score& bestCatch() const { return bestCatch_; }
    /// The offers caught since one was last lost.
    [[nodiscard]] int streak() const { return streak_; }
    /// What that multiplies her next offer by.
    [[nodiscard]] Multiplier streakBonus() const;
    /// Caught in this round.
    [[nodiscard]] int offers() const { return offers_; }
    /// What her cards are handed.
    [[nodiscard]] Moment moment() const;
    /// The same, for an offer that she has just caught.
    [[nodiscard]] Moment momentOf(const Item& offer, const Floor& floor) const;

    /// Where she goes if she is asked to go this way: a request to reverse is ignored.
    [[nodiscard]] Direction steered(Direction wanted) const {
        return wanted == opposite(heading_) ? heading_ : wanted;
    }
    void turn(Direction wanted);
    void moveTo(Position square, bool grows);
    void catchOffer();
    /// For the offer that was just caught.
    void earn(const Score& points);
    void eat(int stamina);
    void feed(int stamina);
    void dropTail();
    /// Faces the other way. Only a snake of one square can.
    void turnRound() { heading_ = opposite(heading_); }
    /// She is to grow by a square as soon as her tail can stay where it was.
    void oweGrowth() { ++growthOwed_; }
    /// Returns whether she grew.
    bool growIfOwed(const Items& items);
    void endStreak() { streak_ = 0; }
    void noteAct(const Act& act);
    void tire(Time passed);

    /// Throws Error, and changes nothing, if a card fails.
    void wear(const Catalogue& catalogue, Cv cv, const Twist* twist = nullptr);
    /// At the start of another floor, as long and as fresh as she began. Throws Error if she has no room.
    void enter(const Floor& floor);
    void startRound() { offers_ = 0; }
    /// Puts her somewhere other than where play has brought her.
    void place(Body body, Direction heading, int stamina, int offers);

private:
    Rules rules_;
    Cv cv_;
    SnakePointer snake_;
    Traits traits_;
    Body body_;
    Direction heading_ = Direction::Right;
    std::int64_t stamina_;
    Score score_;
    Score earned_;
    Score bestCatch_;
    int streak_ = 0;
    std::optional<Position> tailLeft_;
    int growthOwed_ = 0;
    int offers_ = 0;
    Facts counts_;
};

} // namespace jobhunt::snake
