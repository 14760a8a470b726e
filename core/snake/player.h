#pragma once

#include "core/snake/body.h"
#include "core/snake/catalogue.h"
#include "core/snake/floor.h"
#include "core/snake/rules.h"

namespace jobhunt::snake {

/// All that belongs to one snake in a game. The Snake is her traits; what changes as she plays is here.
class Player {
public:
    /// At her start on `floor`, heading right.
    Player(Catalogue::SnakePointer snake, const Rules& rules, const Floor& floor);

    [[nodiscard]] const Snake& snake() const { return *snake_; }
    [[nodiscard]] const Traits& traits() const { return traits_; }
    [[nodiscard]] const Body& body() const { return body_; }
    [[nodiscard]] Direction heading() const { return heading_; }
    [[nodiscard]] double stamina() const { return static_cast<double>(stamina_) / kStaminaUnit; }
    [[nodiscard]] const Score& score() const { return score_; }
    /// Caught in this round.
    [[nodiscard]] int offers() const { return offers_; }

    /// A request to reverse is ignored.
    void turn(Direction wanted);
    void moveTo(Position square, bool grows) { body_.moveTo(square, grows); }
    void catchOffer(const Score& points);
    void feed(int stamina);
    void tire(Time passed);

    /// Wraps her in one more decoration.
    void decorate(const Catalogue& catalogue, std::string_view decorationId);
    void startRound() { offers_ = 0; }
    /// Puts her somewhere other than where play has brought her.
    void place(Body body, Direction heading, int stamina, int offers);

private:
    /// Stamina is counted in millionths, so that a step of any length takes an exact amount.
    static constexpr std::int64_t kStaminaUnit = 1'000'000;

    Rules rules_;
    Catalogue::SnakePointer snake_;
    Traits traits_;
    Body body_;
    Direction heading_ = Direction::Right;
    std::int64_t stamina_;
    Score score_;
    int offers_ = 0;
};

} // namespace jobhunt::snake
