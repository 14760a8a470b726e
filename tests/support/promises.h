#pragma once

#include "core/snake/ladder/ladder.h"

#include <map>
#include <set>

namespace jobhunt::test {

/// What the texts of the cards and twists promise, written down a second time without their code. It follows
/// a ladder game step by step, keeps its own books, and says where the game departs from them.
class Promises {
public:
    /// The cards that it knows.
    static std::vector<std::string> cards();

    explicit Promises(const snake::Ladder& game);

    /// Makes the step. Returns the promise that it broke, or "".
    std::string step(snake::Ladder& game, Direction direction);

    /// For each card and twist, how often a promise of its came due.
    [[nodiscard]] const std::map<std::string, int>& due() const { return due_; }

private:
    /// An offer as the cards' texts speak of it.
    struct Caught {
        snake::Item offer;
        int inRound;               ///< 1 for the round's first offer.
        snake::Score earnedBefore; ///< In this workplace.
    };

    void expect(bool kept, const std::string& promise);
    [[nodiscard]] int worn(const std::string& id) const;
    /// How many times the cards of an id act for one offer, with Word of mouth counted.
    [[nodiscard]] int timesForAnOffer(const std::string& id) const;
    void addStamina(std::int64_t points);
    void shed(const snake::Ladder& game, int squares);
    /// What the innermost `count` cards make of the `bonus` so far, if each pays what `pays` has for it.
    snake::Multiplier bonusOf(std::size_t count, const std::map<std::string, snake::Multiplier>& pays,
                              snake::Multiplier bonus);
    /// Works out her traits from her cards and their counts, and compares them with the game's.
    void workOutTraits(const snake::Ladder& game);
    void checkTraits(const snake::Ladder& game);
    /// What the cards that remember make of a catch, and what it does to her stamina.
    void afterCatch(const snake::Ladder& game, int worth, bool last);
    void checkCrash(const snake::Ladder& game, bool hitsWall);
    void checkCatch(const snake::Ladder& game, const Caught& caught, const snake::Event& event);
    void checkBoard(const snake::Ladder& game, const std::vector<snake::Item>& before, bool ate, int catches);

    std::vector<std::string> cards_;
    std::string twist_;
    std::vector<int> counts_; ///< For each card.
    snake::Traits traits_;
    std::set<std::size_t> paid_;  ///< The cards that pay for the offer in hand, by their index.
    std::set<std::size_t> lucky_; ///< Those that have won their roll for it.
    snake::Time sinceCatch_{};
    int missed_ = 0;
    bool hadScam_ = false;
    std::int64_t stamina_; ///< In millionths.
    int length_;
    int steps_ = 0;
    int offers_ = 0;
    int streak_ = 0;
    int turns_ = 0;
    std::map<std::size_t, int> rescues_; ///< By the card's place.
    int refills_ = 0;
    int growthOwed_ = 0;
    bool hadMeal_ = false;
    bool hadLast_ = false;
    bool calledAnOffer_ = false;          ///< In this step.
    std::map<int, snake::Time> appeared_; ///< By the item's id.
    std::map<std::string, int> due_;
    std::string broken_;
};

} // namespace jobhunt::test
