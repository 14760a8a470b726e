#pragma once

#include "core/snake/arena/game.h"

namespace jobhunt::snake {

/// The classic numbers as a match sets them, and its own.
struct MatchRules : Rules {
    int lastRound = 0;
    int outUs = 0;            ///< How long a snake is off the board after a crash.
    int firstRoundPoints = 0; ///< Match points for each rival outearned in round 1. Each round adds one.

    /// Any edition but the first has today's numbers.
    static MatchRules of(int seats, Edition edition = kSecondEdition);
    static const std::vector<NumberField<MatchRules>>& fields();
};

/// The rivals rules: two to four snakes on one board, who all step at once. Seats count from 0.
class Match : public Game {
public:
    using Setup = SetupWith<MatchRules>;
    /// What a match knows of a seat, beside its Player.
    struct Seat {
        Driver driver;
        Time backIn{};                        ///< While she is out.
        std::optional<Floor::Opening> mark{}; ///< Where she will come back; none while there is no room.
        std::optional<Loss> outFor{};         ///< What last put her out.
        int points = 0;                       ///< Match points.
        int roundPoints = 0;                  ///< Those from the last round that ended.
    };

    /// A person has the first seat, and `rivals` the others. The setup has a floor for each round. Throws
    /// Error for an unknown id, or a floor without room for all.
    Match(Catalogue catalogue, const Setup& setup, const std::vector<Rival>& rivals);

    /// Adds the computers' moves to a step of the people. Only a step that has them all can be applied.
    [[nodiscard]] Input completed(const Input& input) const override;

    [[nodiscard]] const MatchRules& rules() const override { return rules_; }
    [[nodiscard]] const std::vector<Seat>& seats() const { return seats_; }
    [[nodiscard]] int seatCount() const { return static_cast<int>(seats_.size()); }
    [[nodiscard]] int people() const;
    [[nodiscard]] int stepsMade() const { return steps_; }
    /// Whether a step straight on would crash, wherever the others go.
    [[nodiscard]] bool isBlockedAhead(int seat) const;

    [[nodiscard]] bool countsPoints() const { return rules().firstRoundPoints > 0; }
    /// The match points that this round gives for each rival who earns less in it.
    [[nodiscard]] int stake() const { return countsPoints() ? rules().firstRoundPoints + round() - 1 : 0; }
    /// From 1, by match points and then by score. Equal seats share a place.
    [[nodiscard]] int placeOf(int seat) const;
    /// The seats in the first place.
    [[nodiscard]] std::vector<int> leaders() const;
    [[nodiscard]] Result result() const override;
    /// The seat whose turn it is in the draft.
    [[nodiscard]] std::optional<int> chooser() const {
        return toChoose_.empty() ? std::nullopt : std::optional(toChoose_.front());
    }

protected:
    std::vector<Seat> seats_;

private:
    Refusal take(const Input& input) override;
    void step(std::span<const Direction> turns) override;
    void takeOut(const Player& player, Loss loss);
    void enter(int seat, const Floor::Opening& opening);
    void bringBack();
    void markStartFor(const Player& player);
    /// The squares of the snakes, and of the other seats' marks.
    [[nodiscard]] Grid<bool> takenFor(int seat) const;
    /// Where the other heads are, or are marked to be.
    [[nodiscard]] std::vector<Position> headsBut(int seat) const;

    // Between the rounds (match_rounds.cpp).
    void lineUp(int round);
    void beginRound();
    void endRound();
    Refusal takeChoice(const Input& input) override;

    [[nodiscard]] std::pair<int, Score> standingOf(int seat) const {
        return {seats_[seat].points, players()[seat].score()};
    }

    MatchRules rules_;
    int steps_ = 0;
    std::vector<int> toChoose_;
};

/// Null for a game under other rules.
inline const Match* asMatch(const Game& game) {
    return dynamic_cast<const Match*>(&game);
}

} // namespace jobhunt::snake
