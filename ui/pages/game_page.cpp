#include "ui/pages/game_page.h"

#include "ui/board/board_scene.h"
#include "ui/board/board_view.h"
#include "ui/game_ui.h"
#include "ui/settings/gamepads.h"
#include "ui/settings/settings.h"
#include "ui/texts.h"

#include <QKeyEvent>

namespace jobhunt::ui {

GamePage::GamePage(const Services& services, std::unique_ptr<Session>&& session)
    : Page(services, *session), session_(std::move(session)),
      panel_(new Panel(services.clock, &view().board())) {
    setAccessibleName(services.uis[session_->options().game].name());
    view().board().setCompanion(panel_);
    view().display(*session_);
    connect(&services.pads, &Gamepads::pluggedIn, this, &GamePage::showKeys);
}

bool GamePage::play(const Input& input) {
    if (const Refusal refusal = session_->play(input)) {
        view().legend().say(sentence(*refusal), Legend::Tone::Bad);
        return false;
    }
    follow(input);
    if (input.action == Input::Action::Hint)
        emit solutionShown();
    if (session_->over())
        emit finished();
    return true;
}

void GamePage::showEnding(Panel::Content content) {
    content.choices.push_back({tr("Replay"), asking(Request::Replay)});
    content.choices.push_back({tr("Home"), asking(Request::Home)});
    showPanel(content);
    emit endingShown();
}

void GamePage::showPanel(const Panel::Content& content) {
    view().legend().say({});
    view().board().allowOverlay({});
    panel_->display(content);
    showKeys();
}

std::vector<Choice> GamePage::pauseChoices() {
    return {{tr("Resume"), [this] { proceed(); }},
            {tr("Restart"), asking(Request::Restart)},
            {tr("Settings"), asking(Request::Settings)},
            {tr("Home"), asking(Request::Home)}};
}

void GamePage::hidePanel() {
    if (panel_->isHidden())
        return;
    panel_->dismiss();
    setFocus();
    showKeys();
}

const KeyMap& GamePage::keys() const {
    return services().settings.keys.at(session_->options().game);
}

void GamePage::showKeys() {
    auto [entries, moving] = legendHead();
    if (offers(Command::Up) && !moving.isEmpty())
        entries.push_back({moving, keys().namesForMoving()});
    if (panel_->hasKeys())
        entries.push_back({tr("Next button"), {"Tab"}});
    for (const auto& [command, bound] : keys().bindings())
        if (!moveWith(&Move::command, command) && !bound.empty() &&
            (command == Command::Mute || offers(command)))
            entries.push_back({nameOf(command), keys().namesFor(command)});
    view().legend().setEntries(std::move(entries), panel_->hasKeys());
}

void GamePage::keyPressEvent(QKeyEvent* event) {
    const std::optional<Command> command = keys().commandFor(*event);
    if (event->isAutoRepeat() && !(command && repeats(*command)))
        return;
    if (command == Command::Mute)
        emit requested(Request::ToggleMute);
    else if (command)
        perform(*command);
    else if (Key::of(*event).code == Qt::Key_Return)
        proceed();
    else
        Page::keyPressEvent(event);
}

} // namespace jobhunt::ui
