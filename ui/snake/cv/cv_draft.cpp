#include "ui/snake/cv/cv_draft.h"

#include <algorithm>
#include <numeric>

namespace jobhunt::ui {

CvDraft::CvDraft(snake::Cv worn) : worn_(std::move(worn)), origins_(worn_.placesTaken()) {
    std::iota(origins_.begin(), origins_.end(), 0);
}

snake::Cv CvDraft::cv() const {
    return kept().after(Input::choose(newCard_, newPlace().value_or(0) + 1));
}

snake::Cv CvDraft::kept() const {
    const std::vector<snake::Cv::Place> worn = worn_.places();
    std::vector<snake::Cv::Place> places;
    for (const int origin : origins_)
        if (origin != kNew)
            places.push_back(worn[origin]);
    return worn_.with(places);
}

std::optional<int> CvDraft::newPlace() const {
    if (raises())
        return kept().placeRaisedBy(newCard_) - 1;
    const auto place = std::ranges::find(origins_, kNew);
    return place == origins_.end() ? std::nullopt : std::optional(static_cast<int>(place - origins_.begin()));
}

void CvDraft::tryOn(const std::string& id) {
    takeOff();
    newCard_ = id;
    if (!raises())
        origins_.push_back(kNew);
}

void CvDraft::takeOff() {
    std::erase(origins_, kNew);
    newCard_ = Input::kNoChoice;
}

void CvDraft::move(int from, int to) {
    const int origin = origins_.at(from);
    origins_.erase(origins_.begin() + from);
    origins_.insert(origins_.begin() + std::clamp(to, 0, size()), origin);
}

void CvDraft::drop(int place) {
    if (place == newPlace())
        takeOff();
    else
        origins_.erase(origins_.begin() + place);
}

void CvDraft::apply(const Input& input) {
    if (input.action == Input::Action::Drop) {
        drop(input.from.value_or(1) - 1);
    } else if (input.action == Input::Action::Reorder) {
        move(input.from.value_or(1) - 1, input.to.value_or(1) - 1);
    } else if (input.choice != Input::kNoChoice) {
        tryOn(input.choice);
        if (input.to)
            move(newPlace().value_or(0), *input.to - 1);
    }
}

std::vector<Input> CvDraft::inputs() const {
    std::vector<int> wanted = origins_;
    std::erase(wanted, kNew);
    std::vector<Input> inputs;
    CvDraft played(worn_);
    const auto play = [&](const Input& input) {
        inputs.push_back(input);
        played.apply(input);
    };
    for (int origin = worn_.placesTaken(); origin-- > 0;)
        if (std::ranges::count(wanted, origin) == 0)
            play(Input::drop(origin + 1));
    for (int place = 0; place < std::ssize(wanted); ++place)
        if (const auto from = std::ranges::find(played.origins_, wanted[place]) - played.origins_.begin();
            from != place)
            play(Input::reorder(static_cast<int>(from) + 1, place + 1));
    const int place = raises() ? size() - 1 : newPlace().value_or(size() - 1);
    inputs.push_back(Input::choose(newCard_, place < size() - 1 ? std::optional(place + 1) : std::nullopt));
    return inputs;
}

} // namespace jobhunt::ui
