#include "ui/pages/turn_page.h"

#include "core/games.h"
#include "ui/board/board_scene.h"
#include "ui/look/theme.h"
#include "ui/texts.h"
#include "ui/widgets/announce.h"

namespace jobhunt::ui {

void TurnPage::perform(Command command) {
    if (command == Command::Undo) {
        if (!warnsOf(command))
            undo();
        return;
    }
    if (session().over() || !acceptsMoves())
        return;
    pending_ = nullptr;
    if (command == Command::Hint && warnsOf(command))
        return;
    if (command == Command::Hint)
        askForHint();
    else if (const Move* move = moveWith(&Move::command, command))
        take(Input::move(move->direction));
    else if (command == Command::Break)
        take({Input::Action::Break});
}

bool TurnPage::warnsOf(Command command) {
    // Once the game is over or stuck, there is no ranking left to lose.
    if (!session().ranked() || panel().isVisible() || (command == Command::Undo && !session().canUndo()) ||
        !warnedOf_.insert(command).second)
        return false;
    view().legend().say(command == Command::Hint
                            ? tr("A hint takes this game out of the ranking. Ask again to get one.")
                            : tr("Undo takes this game out of the ranking. Ask again to undo."),
                        Legend::Tone::Bad);
    return true;
}

bool TurnPage::offers(Command command) const {
    if (command == Command::Undo)
        return true;
    return command == Command::Hint ? !session().over() : !panel().hasKeys();
}

bool TurnPage::take(const Input& input) {
    if (!play(input))
        return false;
    pending_ = nullptr;
    search_.stop();
    view().scene().clearArrows();
    settle();
    if (!panel().hasKeys())
        announce(*this, accessibleDescription());
    emit checkpoint();
    return true;
}

void TurnPage::after(Time delay, std::function<void()> action) {
    pending_ = std::move(action);
    pendingIn_ = delay;
    wake();
}

bool TurnPage::advance(Time passed) {
    pendingIn_ -= passed;
    if (pending_ && pendingIn_ <= Time::zero())
        std::exchange(pending_, nullptr)();
    return pending_ != nullptr;
}

void TurnPage::askForHint() {
    if (search_.running())
        return;
    view().legend().say(tr("Thinking…"));
    search_.start(typeOf(session().options().game).hintSearch(session()),
                  [this](const std::optional<Input>& hint) { showHint(hint); });
}

void TurnPage::noteHint() {
    play({Input::Action::Hint});
    emit checkpoint();
}

void TurnPage::showHint(const std::optional<Input>& hint) {
    if (!hint) {
        view().legend().say(tr("There is no hint: no way to win was found."), Legend::Tone::Bad);
        return;
    }
    noteHint();
    QString advice = hint->action == Input::Action::Undo ? tr("Undo. No way to win was found from here")
                                                         : nameOf(Command::Break);
    view().scene().clearArrows();
    if (const auto direction = hint->direction()) {
        advice = nameOf(*direction);
        view().scene().addArrow(mover(), *direction, colours().accent);
    }
    view().legend().say(tr("Hint: %1.").arg(advice), Legend::Tone::Good);
}

} // namespace jobhunt::ui
