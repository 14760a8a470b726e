#pragma once

#include "core/snake/arena/catch.h"
#include "core/snake/arena/rules.h"
#include "core/snake/floor/body.h"
#include "core/snake/floor/floor.h"

#include <functional>
#include <optional>

namespace jobhunt::snake {

/// One snake in a game, with all that changes as she plays: her body, stamina and score. She holds a Snake,
/// and is the Client of the Decorator pattern. Her public functions are safe for a card's effect to call.
class Player {
public:
    /// Stamina is counted in millionths, so that a step of any length takes an exact amount.
    static constexpr std::int64_t kStaminaUnit = 1'000'000;

    /// She is not yet on the board. The catalogue and the rules must outlive her. Throws Error.
    Player(int seat, const Catalogue& catalogue, const Cv& cv, const Rules& rules);

    [[nodiscard]] int seat() const { return seat_; }
    [[nodiscard]] const Cv& cv() const { return cv_; }
    /// Her outermost card, or her species if she has no card.
    [[nodiscard]] const Snake& snake() const { return *snake_; }
    [[nodiscard]] const Traits& traits() const { return traits_; }
    [[nodiscard]] const Body& body() const { return body_; }
    [[nodiscard]] Direction heading() const { return heading_; }
    [[nodiscard]] double stamina() const { return static_cast<double>(stamina_) / kStaminaUnit; }
    [[nodiscard]] std::int64_t exactStamina() const { return stamina_; }
    [[nodiscard]] const Score& score() const { return score_; }
    /// How many offers she has caught in this round.
    [[nodiscard]] int offers() const { return offers_; }
    /// This round's catches, in order. They stay until the next round begins.
    [[nodiscard]] const std::vector<Catch>& catches() const { return catches_; }
    /// What those catches paid.
    [[nodiscard]] Score earnedInRound() const { return score_ - scoreAtRoundStart_; }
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
    /// What she hits if she goes that way.
    [[nodiscard]] std::optional<Loss> crash() const { return crash_; }
    /// Whether a card has made her sit the step out.
    [[nodiscard]] bool isHalted() const { return halted_; }

    // For the cards' effects. One that returns a bool returns false if it changed nothing.
    /// Adds stamina, or takes it, within 0 and full.
    void feed(int stamina);
    /// Sets her course, at the start of every step. In beforeCrash(), an effect may set another.
    void planStep(Direction wanted);
    /// In beforeCrash(): she stays where she is.
    bool halt();
    /// In beforeCrash(): she crosses her own body, if that is what she was about to hit.
    bool passThroughHerself();
    /// She always keeps her head.
    bool dropTail();
    /// Faces the other way. Only a snake of one square can.
    bool turnRound();
    /// She grows by a square as soon as her tail can stay where it was.
    void oweGrowth() { ++growthOwed_; }
    void forgetGrowth() { growthOwed_ = 0; }
    void forgetTurns() { counts_.turns = 0; }
    // The ladder counts these for her cards.
    void noteScam();
    void noteMissedOffers(int count) { counts_.offersMissed += count; }
    /// Takes a card, or one of its levels, out of her CV: see Moment::placeOf(). Throws Error if a card then
    /// fails.
    bool dropCard(int place);

private:
    friend class Arena;

    void wrapIn(const std::string& cardId);
    /// Builds her chain anew. Throws Error, and changes nothing, if a card fails.
    void wear(Cv cv);
    /// Lays her on the board, with full stamina.
    void enter(const Floor& floor, const Floor::Opening& opening);
    void startRound();
    void turnToCourse();
    void moveTo(Position square, bool grows);
    void earn(const Score& points);
    void eatMeal();
    void tire(Time passed);
    /// `isFree` says whether a square has no item and no snake on it.
    void growIfOwed(const std::function<bool(Position)>& isFree);

    int seat_;
    const Catalogue& catalogue_;
    const Rules& rules_;
    Cv cv_;
    SnakePointer snake_;
    Traits traits_;
    int cardsTaken_ = 0;
    int chainsWorn_ = 0;
    int moments_ = 0;
    Body body_{{}, {}};
    Direction heading_ = Direction::Right;
    Direction course_ = Direction::Right;
    std::optional<Loss> crash_;
    bool halted_ = false;
    bool moving_ = false;         ///< Her step is planned, and not yet made.
    bool crossesHerself_ = false; ///< In this step.
    bool out_ = true;
    std::int64_t stamina_ = 0;
    Score score_;
    Score scoreAtRoundStart_;
    int offers_ = 0;
    std::vector<Catch> catches_;
    std::optional<Position> tailLeft_; ///< The square that her tail has just left.
    int growthOwed_ = 0;
    Facts counts_; ///< Those of the facts that count what she has done.
    Facts atRoundStart_;
};

} // namespace jobhunt::snake
