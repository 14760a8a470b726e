#include "core/snake/cv.h"

#include <algorithm>

namespace jobhunt::snake {
namespace {

int indexOf(std::optional<int> place, int places) {
    if (places == 0)
        throw Error(Message::tr("the CV is empty"));
    if (!place || *place < 1 || *place > places)
        throw Error(
            Message::tr("there is no place %1: the places are 1 to %2").arg(place.value_or(0)).arg(places));
    return *place - 1;
}

} // namespace

Cv Cv::of(std::string species, const std::vector<std::string>& ids, int places) {
    if (const int most = places > 0 ? places : kMostAtStart; std::ssize(ids) > most)
        throw Error(
            Message::tr("%1 cards are too many: she can start in at most %2").arg(ids.size()).arg(most));
    Cv cv{std::move(species)};
    for (const std::string& id : ids)
        cv.cards.push_back({id});
    return cv;
}

std::vector<std::string> Cv::ids() const {
    std::vector<std::string> ids(cards.size());
    std::ranges::transform(cards, ids.begin(), &Card::id);
    return ids;
}

Cv Cv::after(const Input& input) const {
    Cv changed = *this;
    std::vector<Card>& list = changed.cards;
    if (input.takesCard()) {
        if (input.choice != Input::kNoChoice)
            list.insert(list.begin() + indexOf(input.to.value_or(size() + 1), size() + 1), {input.choice});
        return changed;
    }
    const int from = indexOf(input.from, size());
    list.erase(list.begin() + from);
    if (input.action == Input::Action::Reorder)
        list.insert(list.begin() + indexOf(input.to, size()), cards[from]);
    return changed;
}

void Cv::countAct(const Act& act) {
    if (act.layer < 1 || act.layer > size())
        return;
    ++cards[act.layer - 1].timesActed;
    ++cards[act.layer - 1].timesActedThisRound;
}

SnakePointer Cv::build(const Catalogue& catalogue, CardMaker outermost) const {
    SnakePointer snake = catalogue.newSnake(species);
    for (const Card& card : cards)
        snake = catalogue.decorate(std::move(snake), card.id);
    return outermost ? guardedCard(outermost, std::move(snake), {}) : std::move(snake);
}

} // namespace jobhunt::snake
