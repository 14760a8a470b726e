#include "core/snake/bots/adviser.h"

#include <limits>

namespace jobhunt::snake {
namespace {

constexpr double kWorthless = std::numeric_limits<double>::lowest() / 2;
/// Less than this is rounding, and no reason to move a card.
constexpr double kRealGain = 1e-9;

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
        : game_(game), appraise_(appraise), mayReorder_(mayReorder && game.cvIsEditable()) {}

    /// Each answer raises what the finished choice will be worth, so following them comes to an end.
    Input next(const Cv& cv) {
        Option best = bestChoice(cv);
        if (isFull(cv)) {
            for (int place = 1; place <= cv.size(); ++place)
                best.consider(Input::drop(place), bestChoice(cv.after(Input::drop(place))).worth);
            if (best.input.action == Input::Action::Drop)
                return best.input;
        }
        const Input choice = best.input;
        for (int from = 1; mayReorder_ && from <= cv.size(); ++from)
            for (int to = 1; to <= cv.size(); ++to)
                best.consider(Input::reorder(from, to),
                              worthOf(cv.after(Input::reorder(from, to)).after(choice)));
        return best.input;
    }

private:
    [[nodiscard]] bool isFull(const Cv& cv) const {
        return game_.cvIsEditable() && cv.size() >= game_.rules().cvSize;
    }

    Option bestChoice(const Cv& cv) {
        Option best{Input::choose(Input::kNoChoice), worthOf(cv)};
        if (isFull(cv))
            return best;
        for (const std::string& id : game_.choices()) {
            best.consider(Input::choose(id), worthOf(cv.after(Input::choose(id))));
            for (int place = cv.size(); mayReorder_ && place >= 1; --place)
                best.consider(Input::choose(id, place), worthOf(cv.after(Input::choose(id, place))));
        }
        return best;
    }

    double worthOf(const Cv& cv) {
        std::string key;
        for (const Cv::Card& card : cv.cards)
            key += card.id + (card.timesActed > 0 ? '+' : ' ');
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
    std::map<std::string, double> worths_;
};

} // namespace

std::vector<Input> adviseChoice(const Game& game, const Appraisal& appraise, bool mayReorder) {
    Adviser adviser(game, appraise, mayReorder);
    std::vector<Input> inputs;
    for (Cv cv = game.cv(); inputs.empty() || inputs.back().action != Input::Action::Choose;
         cv = cv.after(inputs.back()))
        inputs.push_back(adviser.next(cv));
    return inputs;
}

} // namespace jobhunt::snake
