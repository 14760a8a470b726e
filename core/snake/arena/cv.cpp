#include "core/snake/arena/cv.h"

#include "core/snake/arena/effects.h"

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
    std::vector<std::string> ids;
    for (const Card& card : cards)
        if (card.level == 1)
            ids.push_back(card.id);
    return ids;
}

std::vector<Cv::Place> Cv::places() const {
    std::vector<Place> list;
    for (const Card& card : cards)
        (card.level == 1 || list.empty() ? list.emplace_back() : list.back()).push_back(card);
    return list;
}

int Cv::placeRaisedBy(const std::string& id) const {
    for (int number = 1; const Place& place : places()) {
        if (place.front().id == id && std::ssize(place) < topLevel)
            return number;
        ++number;
    }
    return 0;
}

int Cv::levelIfTaken(const std::string& id) const {
    if (const int raised = placeRaisedBy(id); raised > 0)
        return static_cast<int>(places()[raised - 1].size()) + 1;
    return std::ranges::count(dealtAtLevelTwo, id) > 0 ? 2 : 1;
}

Cv Cv::with(const std::vector<Place>& others) const {
    Cv changed{species, {}, twist, topLevel, dealtAtLevelTwo};
    for (const Place& place : others)
        for (int level = 1; const Card& card : place)
            changed.cards.emplace_back(card).level = level++;
    return changed;
}

Cv Cv::withoutLink(int link) const {
    Cv changed = *this;
    const auto next = changed.cards.erase(changed.cards.begin() + link - 1);
    for (auto card = next; card != changed.cards.end() && card->level > 1; ++card)
        --card->level;
    return changed;
}

Cv Cv::after(const Input& input) const {
    if (input.takesCard() && input.choice == Input::kNoChoice)
        return *this;
    std::vector<Place> list = places();
    const auto count = static_cast<int>(list.size());
    const auto takeOut = [&](int index) {
        Place place = list[index];
        list.erase(list.begin() + index);
        return place;
    };

    if (input.takesCard()) {
        const int raised = placeRaisedBy(input.choice);
        const int at = indexOf(input.to.value_or(raised > 0 ? raised : count + 1), count + 1);
        Place place = raised > 0 ? takeOut(raised - 1) : Place();
        place.resize(levelIfTaken(input.choice), {input.choice});
        list.insert(list.begin() + std::min<std::ptrdiff_t>(at, std::ssize(list)), place);
    } else if (const Place place = takeOut(indexOf(input.from, count));
               input.action == Input::Action::Reorder) {
        list.insert(list.begin() + indexOf(input.to, count), place);
    }
    return with(list);
}

void Cv::countAct(int place) {
    if (place < 1 || place > size())
        return;
    ++cards[place - 1].timesActed;
    ++cards[place - 1].timesActedThisRound;
}

void Cv::addCounts(const Answer& answer) {
    constexpr std::int64_t most = 1'000'000'000;
    for (const auto& [place, amount] : answer.counts)
        if (place >= 1 && place <= size())
            cards[place - 1].count =
                static_cast<int>(std::clamp(std::int64_t{cards[place - 1].count} + amount, -most, most));
}

SnakePointer Cv::build(const Catalogue& catalogue) const {
    // A card that asks twice doubles the work of all the cards inside it.
    constexpr int mostAsks = 4096;
    int asks = 1;
    SnakePointer snake = catalogue.newSnake(species);
    for (const Card& card : cards) {
        if (asks *= catalogue.rowOf(card.id).asks; asks > mostAsks)
            throw Error(
                Message::tr(
                    "%1 asks wrapped() more than once, so a chain of so many would never finish: ask once, and keep the answer in a variable")
                    .arg(inQuotes(card.id)));
        snake = catalogue.decorate(std::move(snake), card.id, card.count);
    }
    return twist ? twist(std::move(snake)) : std::move(snake);
}

bool Cv::buildsLike(const Cv& other) const {
    const auto alike = [](const Card& mine, const Card& its) {
        return mine.id == its.id && mine.count == its.count;
    };
    return species == other.species && twist == other.twist && std::ranges::equal(cards, other.cards, alike);
}

Answer askCards(const Snake& snake, const Cv& cv, Occasion occasion, const Facts& facts,
                std::optional<Dice> dice) {
    try {
        return askSafely(snake, [&](const Snake& asked) {
            Happening now(occasion, facts, cv.cards, dice); // Not const: see OldBusinessLunch.
            now.handTo(asked);
            Answer answer{now.acts(), now.bonus(), now.counts()};
            for (Act& act : answer.acts) {
                act.effect = effectOf(act);
                if (!act.effect->fits(occasion))
                    throw Error(Message::tr("\"%1\" cannot be done in %2(): moment.h says where it can")
                                    .arg(act.effect->words(act.card.name))
                                    .arg(std::string(wordOf(occasion))));
            }
            return answer;
        });
    } catch (const Error& error) {
        return {.failure = error.message()};
    }
}

} // namespace jobhunt::snake
