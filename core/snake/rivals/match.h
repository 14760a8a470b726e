#pragma once

#include "core/snake/arena/arena.h"

namespace jobhunt::snake {

/// The rivals rules: two to four snakes on one board, who all step at once. Seats count from 0.
class Match : public Arena {
public:
    /// What a match knows of a seat, beside its Player.
    struct Seat {
        Driver driver;
        Time backIn{};                        ///< While she is out.
        std::optional<Floor::Opening> mark{}; ///< Where she will come back; none while there is no room.
        std::optional<Loss> outFor{};         ///< What last put her out.
    };

    /// A person has the first seat, and `rivals` the others. The setup has a floor for each round. Throws
    /// Error for an unknown id, or a floor without room for all.
    Match(Catalogue catalogue, Setup setup, const std::vector<Rival>& rivals);

    /// Adds the computers' moves to a step of the people. Only a step that has them all can be applied.
    [[nodiscard]] Input completed(const Input& input) const override;

    [[nodiscard]] const std::vector<Seat>& seats() const { return seats_; }
    [[nodiscard]] int seatCount() const { return static_cast<int>(seats_.size()); }
    [[nodiscard]] int people() const;
    [[nodiscard]] int stepsMade() const { return steps_; }
    /// Whether a step straight on would crash, wherever the others go.
    [[nodiscard]] bool isBlockedAhead(int seat) const;

    /// The seats with the highest score.
    [[nodiscard]] std::vector<int> leaders() const;
    [[nodiscard]] Result result() const override;
    /// The seat whose turn it is in the draft.
    [[nodiscard]] std::optional<int> chooser() const {
        return toChoose_.empty() ? std::nullopt : std::optional(toChoose_.front());
    }

protected:
    std::vector<Seat> seats_;

private:
    Refusal takeStep(const Input& input) override;
    void step(std::span<const Direction> turns);
    void takeOut(Player& player, Loss loss);
    void bringBack();
    void markStartFor(const Player& player);
    [[nodiscard]] Grid<int> stepsToSquares(std::span<const Player> from) const override;
    /// The squares of the snakes, and of the other seats' marks.
    [[nodiscard]] Grid<bool> takenFor(int seat) const;
    /// Where the other heads are, or are marked to be.
    [[nodiscard]] std::vector<Position> headsBut(int seat) const;

    // Between the rounds (match_rounds.cpp).
    void lineUp();
    void beginRound();
    void endRound();
    Refusal takeChoice(const Input& input) override;

    int steps_ = 0;
    std::vector<int> toChoose_;
};

/// Null for a game under other rules.
inline const Match* asMatch(const Arena& arena) {
    return dynamic_cast<const Match*>(&arena);
}

} // namespace jobhunt::snake
