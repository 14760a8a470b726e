#pragma once

#include "core/snake/arena/arena.h"

namespace jobhunt::snake {

/// The classic game: one snake, rounds of five offers, and a decoration after each. The career rules are the
/// same game with other rows of the catalogue.
class Game : public Arena {
public:
    /// Throws Error if the catalogue lacks an id of the setup, or she has no room on a floor.
    Game(Catalogue catalogue, Setup setup);

    [[nodiscard]] const Player& player() const { return players_.front(); }
    [[nodiscard]] const Cv& cv() const { return player().cv(); }
    [[nodiscard]] const Snake& snake() const { return player().snake(); }
    [[nodiscard]] const Traits& traits() const { return player().traits(); }
    [[nodiscard]] const Body& body() const { return player().body(); }
    [[nodiscard]] Direction heading() const { return player().heading(); }
    [[nodiscard]] int offers() const { return player().offers(); }
    [[nodiscard]] const Score& score() const { return player().score(); }
    [[nodiscard]] double stamina() const { return player().stamina(); }

    [[nodiscard]] Size size() const { return floor().size(); }
    [[nodiscard]] Time stepTime() const override { return Arena::stepTime() * 100 / traits().speed; }
    [[nodiscard]] std::optional<Loss> loss() const { return loss_; }
    [[nodiscard]] Result result() const override;

    /// Where her step from `square` leads.
    [[nodiscard]] Position next(Position square, Direction direction) const {
        return floor().next(square, direction, traits().wraps);
    }
    [[nodiscard]] bool wouldCrash(Direction direction) const {
        return obstacleAhead(player(), direction).has_value();
    }
    /// Whether a card saved her from a crash in the last step.
    [[nodiscard]] bool justRescued() const { return player().isHalted(); }

protected:
    [[nodiscard]] Supply supplyOf(ItemKind kind) const override;
    [[nodiscard]] virtual bool hasWon() const;
    [[nodiscard]] virtual std::vector<std::string> dealHand(Random random) const;
    virtual void endRound();
    virtual void beginRound();
    void lose(Loss loss);
    /// Starts her afresh on a floor, with its first items. Floors count from 1.
    void enterFloor(int number);

private:
    Refusal takeStep(const Input& input) override;
    Refusal takeChoice(const Input& input) override;
    void step(Direction turn);
    void win();

    std::optional<Loss> loss_;
};

} // namespace jobhunt::snake
