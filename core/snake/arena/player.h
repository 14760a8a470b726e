#pragma once

#include "core/snake/arena/catch.h"
#include "core/snake/floor/body.h"
#include "core/snake/floor/floor.h"
#include "core/snake/rules.h"

#include <functional>
#include <optional>

namespace jobhunt::snake {

/// All that belongs to one snake in a game. The Snake is her traits; what changes as she plays is here.
class Player {
public:
    /// Stamina is counted in millionths, so that a step of any length takes an exact amount.
    static constexpr std::int64_t kStaminaUnit = 1'000'000;

    /// She is off the board until enter(). Throws Error for an unknown id.
    Player(int seat, const Catalogue& catalogue, const Cv& cv, const Rules& rules);

    [[nodiscard]] int seat() const { return seat_; }
    [[nodiscard]] const Cv& cv() const { return cv_; }
    /// The outermost link of her chain.
    [[nodiscard]] const Snake& snake() const { return *snake_; }
    [[nodiscard]] const Traits& traits() const { return traits_; }
    [[nodiscard]] const Body& body() const { return body_; }
    [[nodiscard]] Direction heading() const { return heading_; }
    [[nodiscard]] double stamina() const { return static_cast<double>(stamina_) / kStaminaUnit; }
    [[nodiscard]] std::int64_t exactStamina() const { return stamina_; }
    [[nodiscard]] const Score& score() const { return score_; }
    /// Caught in this round.
    [[nodiscard]] int offers() const { return offers_; }
    /// This round's catches, in order. They stay until the next round begins.
    [[nodiscard]] const std::vector<Catch>& catches() const { return catches_; }
    /// Whether she is off the board.
    [[nodiscard]] bool isOut() const { return out_; }
    /// The facts that she knows of herself.
    [[nodiscard]] Facts facts() const;
    [[nodiscard]] const Facts& atRoundStart() const { return atRoundStart_; }

    // A step is first planned, so that her cards can still change it, and then made.
    /// Where she goes if she is asked to go this way: a request to reverse is ignored.
    [[nodiscard]] Direction steered(Direction wanted) const {
        return wanted == opposite(heading_) ? heading_ : wanted;
    }
    /// The way that she plans to go.
    [[nodiscard]] Direction course() const { return course_; }
    /// What that step hits.
    [[nodiscard]] std::optional<Loss> crash() const { return crash_; }
    /// Whether a card has made her sit the step out.
    [[nodiscard]] bool isHalted() const { return halted_; }
    void planStep(Direction wanted);
    void setCrash(std::optional<Loss> crash) { crash_ = crash; }
    void halt();
    void turnToCourse();
    void moveTo(Position square, bool grows);

    void countOffer();
    /// Adds to catches(), with the chain that she wears.
    void keepCatch(Catch caught);
    /// Adds the points of the offer that was just counted.
    void earn(const Score& points);
    void eatMeal();
    /// Adds stamina, or takes it, within 0 and full.
    void feed(int stamina);
    void tire(Time passed);

    /// Builds her chain from a CV, with one more decorator round it if that is given. Throws Error, and
    /// changes nothing, if a card fails.
    void wear(const Catalogue& catalogue, Cv cv, CardMaker outermost = nullptr);
    /// Lays her on the board, with full stamina.
    void enter(const Floor& floor, const Floor::Opening& opening);
    void leave() { out_ = true; }
    void startRound();

    // For the cards' effects.
    void countAct(const Act& act) { cv_.countAct(act); }
    void dropTail();
    /// Faces the other way. Only a snake of one square can.
    void turnRound() { heading_ = course_ = opposite(heading_); }
    /// She is to grow by a square as soon as her tail can stay where it was.
    void oweGrowth() { ++growthOwed_; }
    /// `isFree` says whether a square has no item and no snake on it.
    void growIfOwed(const std::function<bool(Position)>& isFree);

private:
    int seat_;
    Rules rules_;
    Cv cv_;
    CardMaker outermost_ = nullptr;
    SnakePointer snake_;
    Traits traits_;
    Body body_{{}, {}};
    Direction heading_ = Direction::Right;
    Direction course_ = Direction::Right;
    std::optional<Loss> crash_;
    bool halted_ = false;
    bool out_ = true;
    std::int64_t stamina_ = 0;
    Score score_;
    int offers_ = 0;
    std::vector<Catch> catches_;
    std::optional<Position> tailLeft_; ///< The square that her tail has just left.
    int growthOwed_ = 0;
    Facts atRoundStart_;
    Facts counts_; ///< Those of the facts that count what she has done.
};

} // namespace jobhunt::snake
