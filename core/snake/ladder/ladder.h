#pragma once

#include "core/snake/arena/game.h"
#include "core/snake/ladder/itinerary.h"

#include <set>

namespace jobhunt::snake {

/// The career ladder: one snake, with workplaces, salaries, interviews, favours, a streak and two rare items.
class Ladder : public Game {
public:
    using Setup = SetupWith<LadderRules>;

    /// The setup has a floor for each workplace, and `twists` an id for each interview. Throws Error.
    Ladder(Catalogue catalogue, const Setup& setup, const std::vector<std::string>& twists);

    [[nodiscard]] const LadderRules& rules() const override { return itinerary_.rules(); }
    [[nodiscard]] int places() const override;
    [[nodiscard]] Facts facts() const override;

    [[nodiscard]] const Itinerary& itinerary() const { return itinerary_; }
    /// The points from this workplace.
    [[nodiscard]] const Score& earned() const { return earned_; }
    [[nodiscard]] Score salary() const { return itinerary_.salary(round()); }
    [[nodiscard]] const Score& bestCatch() const { return bestCatch_; }
    /// The offers caught since the streak last ended.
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
    /// Whether choosing no card now would earn her a favour.
    [[nodiscard]] bool passingEarnsAFavour() const {
        return rules().favourForPassing > 0 && !boughtACard_ && favours_ < rules().mostFavours;
    }
    /// What she must have earned here for her next favour; none if no more can come.
    [[nodiscard]] std::optional<Score> nextFavourAt() const;
    /// Whether this workplace keeps her outermost card when she leaves.
    [[nodiscard]] bool hasNonCompete() const {
        return rules().nonCompeteFrom > 0 && itinerary_.workplace(round()) >= rules().nonCompeteFrom;
    }
    /// The same, at the end of this round. The last workplace keeps it only if she stays on, so it is left
    /// out.
    [[nodiscard]] bool costsACard(int someRound) const {
        return hasNonCompete() && someRound == itinerary_.interviewRound(round()) &&
               someRound != rules().lastRound;
    }
    /// The id of the card that the workplace kept, until the next round begins; or empty.
    [[nodiscard]] const std::string& leftBehind() const { return leftBehind_; }
    [[nodiscard]] bool inInterview() const { return round() == itinerary_.interviewRound(round()); }
    /// How many times their usual points this round's offers are worth.
    [[nodiscard]] int payFactor() const { return inInterview() ? std::max(1, rules().interviewPay) : 1; }
    /// False for a square that the interview's twist leaves in the dark.
    [[nodiscard]] bool canSee(Position square) const;

private:
    void step(std::span<const Direction> turns) override;
    void beginRound();
    void endRound();
    /// Whether the interview's offers have left her short of the salary.
    [[nodiscard]] bool isShort() const;
    [[nodiscard]] bool passedLastInterview() const {
        return round() == rules().lastRound && offers() >= rules().offersPerRound && !isShort();
    }
    /// Lets the step's time pass, for the items and the streak.
    void passTime();
    void setSupplies();
    void spawnItems();
    /// The arena's hook.
    void eat(Player& player, const Item& item);
    void catchOffer(Player& player, const Item& offer);
    /// As how many offers a plain one pays, by where it appeared.
    [[nodiscard]] int worthOf(const Item& offer) const;
    [[nodiscard]] Catch withTerms(Catch caught, const Item& offer, int count) const override;
    /// For an offer that she catches while she is short of the salary.
    [[nodiscard]] bool isLastOffer(const Catch& caught) const;
    [[nodiscard]] Score earnedWith(Catch caught, int offersToGo) const;

    // Hands, favours, and staying on (ladder_choices.cpp).
    Refusal take(const Input& input) override;
    Refusal takeChoice(const Input& input) override;
    Refusal changeCv(const Input& input);
    void dealHand();
    /// The highest level at which a card may be dealt for the next round.
    [[nodiscard]] int topLevelOf(const std::string& id) const;
    /// The cards that she wears whose next level may be dealt for the next round.
    [[nodiscard]] std::vector<std::string> raisableCards() const;
    Refusal spendFavour(const Input& input);
    Refusal stayOn();
    void earnFavours(Position at);

    Itinerary itinerary_;
    Score earned_;
    Score bestCatch_;
    int streak_ = 0;
    Time sinceCatch_{};
    int placesAtStart_; ///< A game may start in more cards than the first workplace allows.
    int favours_ = 0;
    int favoursHere_ = 0;       ///< Earned in this workplace.
    int handsBought_ = 0;       ///< In this round.
    bool hadLastOffer_ = false; ///< In this round.
    bool boughtACard_ = false;  ///< In this round.
    bool stayedOn_ = false;
    std::string leftBehind_;
    std::set<ItemKind> rareKindsSeen_;
};

/// Null for a game under other rules.
inline const Ladder* asLadder(const Game& game) {
    return dynamic_cast<const Ladder*>(&game);
}

} // namespace jobhunt::snake
