#include "core/snake/bots/adviser.h"
#include "core/snake/ladder/ladder.h"

#include <limits>

namespace jobhunt::snake {
namespace {

constexpr double kWorthless = std::numeric_limits<double>::lowest() / 2;
/// Less than this is rounding, and no reason to move a card.
constexpr double kRealGain = 1e-9;
/// She spends a favour on a new hand if the best card gains less than the one, and on a second card if that
/// gains more than the other.
constexpr double kPoorGain = 0.1;
constexpr double kGainWorthAFavour = 0.3;

struct Option {
    Input input;
    double worth = kWorthless;

    /// Takes the place of this one only if it is really better.
    void consider(const Input& other, double itsWorth) {
        if (itsWorth > worth + kRealGain)
            *this = {other, itsWorth};
    }
};

class Adviser {
public:
    Adviser(const Game& game, const Appraisal& appraise, bool mayReorder)
        : game_(game), appraise_(appraise), mayReorder_(mayReorder && game.cvIsEditable()),
          hasFavour_(asLadder(game) && asLadder(game)->favours() > 0) {}

    /// Each answer raises what the finished choice will be worth, so following them comes to an end.
    Input next(const Cv& cv) {
        Option best = bestChoiceOrDrop(cv, game_.choices());
        if (hasFavour_ && best.worth < worthOf(cv) + kPoorGain)
            return {Input::Action::NewHand};
        if (best.input.action == Input::Action::Drop)
            return best.input;
        const Input choice = best.input;
        for (int from = 1; mayReorder_ && from <= cv.placesTaken(); ++from)
            for (int to = 1; to <= cv.placesTaken(); ++to)
                best.consider(Input::reorder(from, to),
                              worthOf(cv.after(Input::reorder(from, to)).after(choice)));
        return best.input == choice && hasFavour_ && wantsAnother(cv, choice) ? choice.bought() : best.input;
    }

private:
    [[nodiscard]] bool isFull(const Cv& cv) const {
        return game_.cvIsEditable() && cv.placesTaken() >= game_.places();
    }

    bool wantsAnother(const Cv& cv, const Input& choice) {
        std::vector<std::string> rest = game_.choices();
        return std::erase(rest, choice.choice) > 0 &&
               bestChoiceOrDrop(cv.after(choice), rest).worth > worthOf(cv.after(choice)) + kGainWorthAFavour;
    }

    Option bestChoiceOrDrop(const Cv& cv, const std::vector<std::string>& hand) {
        Option best = bestChoice(cv, hand);
        for (int place = 1; isFull(cv) && place <= cv.placesTaken(); ++place)
            best.consider(Input::drop(place), bestChoice(cv.after(Input::drop(place)), hand).worth);
        return best;
    }

    Option bestChoice(const Cv& cv, const std::vector<std::string>& hand) {
        Option best{Input::choose(Input::kNoChoice), worthOf(cv)};
        for (const std::string& id : hand) {
            if (!game_.hasRoomFor(cv, id))
                continue;
            best.consider(Input::choose(id), worthOf(cv.after(Input::choose(id))));
            for (int place = cv.placesTaken(); mayReorder_ && cv.placeRaisedBy(id) == 0 && place >= 1;
                 --place)
                best.consider(Input::choose(id, place), worthOf(cv.after(Input::choose(id, place))));
        }
        return best;
    }

    double worthOf(const Cv& cv) {
        std::string key;
        for (const Cv::Card& card : cv.cards)
            key += card.id + (card.timesActed > 0 ? '+' : ' ') + std::to_string(card.count);
        const auto [known, isNew] = worths_.try_emplace(key, kWorthless);
        try {
            if (isNew)
                known->second = appraise_(*cv.build(game_.catalogue()), cv);
        } catch (const Error&) {
            return kWorthless; // A card fails in this order.
        }
        return known->second;
    }

    const Game& game_;
    const Appraisal& appraise_;
    bool mayReorder_;
    bool hasFavour_;
    std::map<std::string, double> worths_;
};

} // namespace

std::vector<Input> adviseChoice(const Game& game, const Appraisal& appraise, bool mayReorder) {
    Adviser adviser(game, appraise, mayReorder);
    std::vector<Input> inputs;
    for (Cv cv = game.cv();; cv = cv.after(inputs.back())) {
        inputs.push_back(adviser.next(cv));
        if (inputs.back().action != Input::Action::Drop && inputs.back().action != Input::Action::Reorder)
            return inputs;
    }
}

} // namespace jobhunt::snake
