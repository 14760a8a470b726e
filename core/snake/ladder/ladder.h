#pragma once

#include "core/snake/classic/game.h"
#include "core/snake/ladder/itinerary.h"

#include <set>

namespace jobhunt::snake {

/// The career ladder: the classic game, with workplaces, salaries, interviews, favours, a streak and two rare
/// items added.
class Ladder : public Game {
public:
    /// The setup has a floor for each workplace, and `twists` an id for each interview. Throws Error.
    Ladder(Catalogue catalogue, Setup setup, const std::vector<std::string>& twists);

    [[nodiscard]] const Itinerary& itinerary() const { return itinerary_; }
    /// The points from this workplace.
    [[nodiscard]] const Score& earned() const { return earned_; }
    [[nodiscard]] Score salary() const { return itinerary_.salary(round_); }
    [[nodiscard]] const Score& bestCatch() const { return bestCatch_; }
    /// The offers caught since one was last lost.
    [[nodiscard]] int streak() const { return streak_; }
    /// What the streak multiplies her next offer by.
    [[nodiscard]] Multiplier streakBonus() const;

    /// The twist in force; null outside an interview.
    [[nodiscard]] const Twist* twist() const;
    [[nodiscard]] bool overtime() const { return isShort() && loss() != Loss::TurnedDown; }
    /// Whether she has passed the last interview. Filling a small floor wins the game too, but not the job.
    [[nodiscard]] bool hired() const { return stayedOn_ || passedLastInterview(); }
    [[nodiscard]] bool canStayOn() const override {
        return status_ == Status::Won && !stayedOn_ && hired() && rules().stayOnRaise > 0;
    }
    [[nodiscard]] int favours() const { return favours_; }
    /// What she must have earned here for her next favour; none if no more can come.
    [[nodiscard]] std::optional<Score> nextFavourAt() const;
    /// Whether this workplace keeps her outermost card when she leaves.
    [[nodiscard]] bool hasNonCompete() const {
        return rules().nonCompeteFrom > 0 && itinerary_.workplace(round_) >= rules().nonCompeteFrom;
    }
    /// The same, at the end of this round. The last workplace keeps it only if she stays on, so it is left
    /// out.
    [[nodiscard]] bool costsACard(int round) const {
        return hasNonCompete() && round == itinerary_.interviewRound(round_) && round != rules().lastRound;
    }
    /// The id of the card that the workplace kept, until the next round begins; or empty.
    [[nodiscard]] const std::string& leftBehind() const { return leftBehind_; }
    [[nodiscard]] bool inInterview() const { return round_ == itinerary_.interviewRound(round_); }
    /// How many times their usual points this round's offers are worth.
    [[nodiscard]] int payFactor() const { return inInterview() ? std::max(1, rules().interviewPay) : 1; }
    /// False for a square that the interview's twist leaves in the dark.
    [[nodiscard]] bool canSee(Position square) const;
    /// 1 for the numbered offer that must be caught next, 2 for the one after it; 0 if any order will do.
    [[nodiscard]] int catchOrder(const Item& item) const;

    [[nodiscard]] Facts factsOf(const Player& player) const override;
    [[nodiscard]] bool isCatchable(const Item& item) const override {
        return isOffer(item.kind) && catchOrder(item) <= 1;
    }
    [[nodiscard]] bool roundIsDone() const override {
        return Game::roundIsDone() && (!isShort() || earned_ < salary().percent(rules().overtimeFrom));
    }
    void eat(Player& player, const Item& item) override;

private:
    /// Whether the interview's offers have left her short of the salary.
    [[nodiscard]] bool isShort() const;
    [[nodiscard]] Supply supplyOf(ItemKind kind) const override;
    void spawnItems() override;
    void itemExpired(const Item& item) override;
    [[nodiscard]] Catch describeCatch(const Player& player, const Item& offer) const override;
    /// For an offer that she catches while she is short of the salary.
    [[nodiscard]] bool isLastOffer(const Catch& caught) const;
    [[nodiscard]] Score earnedWith(Catch caught, int offersToGo) const;
    Score catchOffer(Player& player, const Item& offer) override;
    [[nodiscard]] bool passedLastInterview() const {
        return round_ == rules().lastRound && Game::roundIsDone() && !isShort();
    }
    [[nodiscard]] bool hasWon() const override { return passedLastInterview() || Game::hasWon(); }
    [[nodiscard]] std::vector<std::string> dealHand(Random random) const override;
    void endRound() override;
    void beginRound() override;

    // Favours, and staying on (ladder_choices.cpp).
    Refusal take(const Input& input) override;
    Refusal spendFavour(const Input& input);
    Refusal stayOn();
    void earnFavours(Position at);

    Itinerary itinerary_;
    Score earned_;
    Score bestCatch_;
    int streak_ = 0;
    int favours_ = 0;
    int favoursHere_ = 0;       ///< Earned in this workplace.
    int handsBought_ = 0;       ///< In this round.
    bool hadLastOffer_ = false; ///< In this round.
    bool stayedOn_ = false;
    std::string leftBehind_;
    std::set<ItemKind> rareKindsSeen_;
};

/// Null for a game under other rules.
inline const Ladder* asLadder(const Arena& arena) {
    return dynamic_cast<const Ladder*>(&arena);
}

} // namespace jobhunt::snake
