// The part of Ladder that lies between the rounds: hands, favours, and staying on.
#include "core/snake/cards/hand.h"
#include "core/snake/ladder/ladder.h"

#include <algorithm>

namespace jobhunt::snake {
namespace {

constexpr std::uint32_t kBoughtHandStreams = 0x1000000;
constexpr std::uint32_t kLevelStream = 0x30000;

} // namespace

Refusal Ladder::take(const Input& input) {
    if (input.action == Input::Action::StayOn && rules().stayOnRaise > 0)
        return stayOn();
    if ((input.action == Input::Action::Buy || input.action == Input::Action::NewHand) && !over() &&
        rules().mostFavours > 0)
        return spendFavour(input);
    return Game::take(input);
}

Refusal Ladder::takeChoice(const Input& input) {
    if (Refusal refusal = changeCv(input))
        return refusal;
    if (input.action == Input::Action::Choose) {
        if (input.choice == Input::kNoChoice && passingEarnsAFavour()) {
            ++favours_;
            arena_.report({.kind = Event::Kind::Favour, .at = body().head()});
        }
        startNextRound();
        beginRound();
    }
    return std::nullopt;
}

Refusal Ladder::changeCv(const Input& input) {
    if (Refusal refusal = checkChoice(player(), input))
        return refusal;
    if (const Cv changed = cv().after(input); changed != cv()) {
        arena_.wear(0, changed);
        arena_.report({.kind = Event::Kind::Decorated, .at = body().head()});
    }
    return std::nullopt;
}

// Each hand draws for itself, so two players of one seed meet much the same cards, however they steer.
void Ladder::dealHand() {
    const std::uint32_t stream = kBoughtHandStreams * handsBought_ + round();
    std::vector<std::string> leftOut = choices_; // A bought hand repeats nothing of the one before.
    if (rules().oneOfEach > 0)
        std::ranges::copy(cv().ids(), std::back_inserter(leftOut));
    std::ranges::copy_if(deck_, std::back_inserter(leftOut), [this](const std::string& id) {
        return catalogue().rowOf(id).notes.fromRound > round() + 1;
    });

    // One card of the hand raises a level, or two if her CV is full.
    const bool full = cv().placesTaken() >= places();
    std::vector<std::string> raising = raisableCards();
    Random(seed(), stream + kLevelStream).shuffle(raising);
    const int most = std::min(full ? 2 : 1, rules().careerChoices - 1);
    raising.resize(std::min<std::size_t>(raising.size(), most));

    choices_ = fairHand(catalogue(), deck_, rules().careerChoices - static_cast<int>(raising.size()),
                        Random(seed(), stream), leftOut);
    // A new card would then cost her another, so it begins at level 2 to be worth as much.
    Cv dealt = cv();
    dealt.dealtAtLevelTwo.clear();
    std::ranges::copy_if(choices_, std::back_inserter(dealt.dealtAtLevelTwo),
                         [&](const std::string& id) { return full && topLevelOf(id) >= 2; });
    if (dealt != cv())
        arena_.wear(0, dealt);
    choices_.insert(choices_.end(), raising.begin(), raising.end());
}

// A card can reach level 2 in the second workplace, and level 3 in the third.
int Ladder::topLevelOf(const std::string& id) const {
    return std::min(
        {rules().topLevel, catalogue().rowOf(id).notes.topLevel, itinerary_.workplace(round() + 1)});
}

std::vector<std::string> Ladder::raisableCards() const {
    std::set<std::string> ids;
    for (const Cv::Place& place : cv().places()) {
        const std::string& id = place.front().id;
        if (std::ssize(place) < topLevelOf(id) && std::ranges::count(choices_, id) == 0)
            ids.insert(id);
    }
    return {ids.begin(), ids.end()};
}

std::optional<Score> Ladder::nextFavourAt() const {
    if (std::max(favours_, favoursHere_) >= rules().mostFavours)
        return std::nullopt;
    return salary().percent(100 + (favoursHere_ + 1) * rules().favourStep);
}

void Ladder::earnFavours(Position at) {
    for (auto due = nextFavourAt(); due && earned_ >= *due; due = nextFavourAt()) {
        ++favours_;
        ++favoursHere_;
        arena_.report({.kind = Event::Kind::Favour, .at = at});
    }
}

Refusal Ladder::spendFavour(const Input& input) {
    if (status_ != Status::Choosing)
        return Message::tr("there is nothing to choose until the round is over");
    if (favours_ == 0)
        return Message::tr("she has no favour to spend");
    if (input.action == Input::Action::NewHand) {
        ++handsBought_;
        dealHand();
    } else {
        if (input.choice == Input::kNoChoice || choices_.size() < 2)
            return Message::tr("that needs no favour: choose it");
        if (Refusal refusal = changeCv(input))
            return refusal;
        std::erase(choices_, input.choice);
        boughtACard_ = true;
    }
    --favours_;
    return std::nullopt;
}

Refusal Ladder::stayOn() {
    if (!canStayOn())
        return Message::tr("only a Director who has just been hired can stay on");
    stayedOn_ = true;
    itinerary_.raiseTo(earned_.percent(50)); // So a rich CV has a race too.
    endRound();
    return std::nullopt;
}

} // namespace jobhunt::snake
