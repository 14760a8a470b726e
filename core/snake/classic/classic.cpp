#include "core/snake/classic/classic.h"

#include <algorithm>

namespace jobhunt::snake {

Classic::Classic(Catalogue catalogue, const Setup& setup)
    : Game(std::move(catalogue), setup), dealsAllCards_(setup.ruleSet != RuleSet::Career) {
    enterFloor(1);
    arena_.spawnItems();
}

// The numbers are those of "One step, in order" in the manual.
void Classic::step(std::span<const Direction> turns) {
    arena_.moveSnakes(turns); // 1 and 2
    if (const std::optional<Loss> crash = player().crash()) {
        lose(*crash);
        return;
    }
    if (justRescued()) // Only a card that acts can do that, and no classic card does.
        return;
    arena_.eatItems(); // 3
    arena_.passTime(); // 4
    arena_.letCardsAct();
    if (fillsTheFloor()) { // 5
        win();
    } else if (stamina() == 0) {
        lose(Loss::Stamina);
    } else {
        arena_.spawnItems(); // 6
        if (arena_.roundIsDone())
            askForCard(dealHand()); // 7
    }
}

std::vector<std::string> Classic::dealHand() const {
    std::vector<std::string> hand = deck_;
    if (!dealsAllCards_) {
        // Each round draws for itself, so two players of one seed meet the same cards, however they steer.
        Random(seed(), round()).shuffle(hand);
        hand.resize(std::min<std::size_t>(hand.size(), rules().careerChoices));
    }
    return hand;
}

Refusal Classic::takeChoice(const Input& input) {
    if (Refusal refusal = checkChoice(player(), input))
        return refusal;
    if (input.choice != Input::kNoChoice)
        arena_.wrap(player().seat(), input.choice);
    startNextRound();
    return std::nullopt;
}

} // namespace jobhunt::snake
