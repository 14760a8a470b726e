// The part of QuestPage that is about doors and signs: marks, and hints that give reasons.
#include "ui/quest/quest_page.h"
#include "ui/quest/quest_texts.h"
#include "ui/quest/quest_view.h"
#include "ui/texts.h"

namespace jobhunt::ui {

bool QuestPage::isMarkable(Position square) const {
    return game().status() == quest::Status::Playing && game().signage().doorAt(square) &&
           !game().isFoundWalled(square);
}

// In reading order, from the door nearest to the hero.
void QuestPage::selectNextDoor() {
    const quest::Signage& signage = game().signage();
    std::vector<Position> doors = signage.doors;
    std::erase_if(doors, [&](Position door) { return !isMarkable(door); });
    if (doors.empty())
        return;
    const auto current = std::ranges::find(doors, selectedDoor_);
    const Position door =
        current == doors.end()
            ? std::ranges::min(doors, {}, [&](Position at) { return distance(at, mover()); })
            : doors[(current - doors.begin() + 1) % doors.size()];
    selectedDoor_ = door;
    view_->pointAt(game(), door, true);
    const int index = signage.doorAt(door).value_or(0);
    QStringList parts{capitalised(placeOf(door)) + ": " + nameOf(game().marks()[index]) + '.'};
    for (const quest::Sign& sign : signage.signs)
        if (std::ranges::count(sign.doors, index) > 0)
            parts << tr("The sign at %1 says %2.").arg(placeOf(sign.at), textOf(sign));
    view().legend().say(parts.join(' '), Legend::Tone::Good);
}

void QuestPage::cycleMark(Position door) {
    if (!isMarkable(door))
        return;
    const int marks = static_cast<int>(allOf<DoorMark>().size());
    const auto mark = static_cast<DoorMark>(
        (static_cast<int>(game().marks()[game().signage().doorAt(door).value_or(0)]) + 1) % marks);
    take(Input::marking(door, mark));
    view_->pointAt(game(), door, selectedDoor_ == door);
    view().legend().say(capitalised(placeOf(door)) + ": " + nameOf(mark) + '.', Legend::Tone::Good);
}

void QuestPage::askForHint() {
    if (!hasSigns() || game().status() != quest::Status::Playing) {
        TurnPage::askForHint();
        return;
    }
    search().start(std::bind_front(quest::adviceFor, game()),
                   [this](const quest::Advice& advice) { showAdvice(advice); });
}

// It sets the marks itself, so that the next hint goes a step further.
void QuestPage::showAdvice(const quest::Advice& advice) {
    noteHint();
    DoorGraphic::Spotlight light;
    if (advice.deduction) {
        for (const int door : advice.deduction->doors) {
            light.doors.push_back(game().signage().doors[door]);
            take(Input::marking(light.doors.back(), advice.deduction->mark));
        }
        for (const int sign : advice.deduction->signs)
            light.signs.push_back(game().signage().signs[sign].at);
    }
    light.cursor = advice.wall;
    view_->doors().setSpotlight(light);
    view().legend().say(textOf(game(), advice, placeOf), Legend::Tone::Good);
}

} // namespace jobhunt::ui
