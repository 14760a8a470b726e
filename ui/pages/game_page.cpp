#include "ui/pages/game_page.h"

#include "core/share_code.h"
#include "ui/game_ui.h"
#include "ui/scores/score_texts.h"
#include "ui/settings/gamepads.h"
#include "ui/settings/settings.h"
#include "ui/texts.h"

#include <QClipboard>
#include <QGuiApplication>

namespace jobhunt::ui {

GamePage::GamePage(const Services& services, std::unique_ptr<Session>&& session)
    : Page(services, *session), session_(std::move(session)),
      panel_(new Panel(services.clock, &view().placeForPanel())) {
    setAccessibleName(services.uis[session_->options().game].name());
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
    content.choices.push_back({tr("Copy result"), [this] { copyResult(); }});
    content.choices.push_back({tr("Replay"), asking(Request::Replay)});
    content.choices.push_back({tr("Home"), asking(Request::Home)});
    showPanel(content);
    emit endingShown();
}

void GamePage::copyResult() {
    const Options& options = session_->options();
    QStringList lines{summaryOf(services().uis, options, session_->typed()),
                      panel_->accessibleName() + " · " +
                          services().uis[options.game].progress(session_->result()),
                      strip()};
    if (session_->hasCode())
        lines << QString::fromStdString(shareCode(options));
    QGuiApplication::clipboard()->setText(lines.join('\n'));
    view().legend().say(tr("The result is copied."), Legend::Tone::Good);
}

void GamePage::showPanel(const Panel::Content& content) {
    view().legend().say({});
    panel_->display(content);
    showKeys();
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

QStringList GamePage::listOfKeys() const {
    QStringList entries = offers(Command::Up) ? waysToMove() : QStringList();
    if (panel_->hasKeys())
        entries << tr("Next button") + ": Tab";
    for (const auto& [command, bound] : keys().bindings())
        if (!moveWith(&Move::command, command) && !bound.empty() &&
            (command == Command::Mute || offers(command)))
            entries << nameOf(command) + ": " + bound.front().name();
    return entries;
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
