#include "ui/pages/game_page.h"

#include "ui/board/board_scene.h"
#include "ui/board/board_view.h"
#include "ui/settings/settings.h"
#include "ui/texts.h"

#include <QKeyEvent>

namespace jobhunt::ui {

GamePage::GamePage(const Services& services, std::unique_ptr<Session>&& session, ViewMaker makeView)
    : Page(services, makeView(services, *session)), session_(std::move(session)),
      panel_(new Panel(services.clock, &view().board())) {
    setAccessibleName(nameOf(session_->options().game));
    view().display(*session_);
}

bool GamePage::play(const Input& input) {
    if (const Refusal refusal = session_->play(input)) {
        view().legend().say(sentence(*refusal), Legend::Tone::Bad);
        return false;
    }
    follow(input);
    if (session_->over())
        emit finished();
    return true;
}

void GamePage::showEnding(Panel::Content content, const QString& again,
                          const std::vector<Panel::Choice>& extra) {
    content.choices = {{tr("%1 (Enter)").arg(again), asking(Request::NewGame)}};
    content.choices.insert(content.choices.end(), extra.begin(), extra.end());
    content.choices.push_back({tr("Replay"), asking(Request::Replay)});
    content.choices.push_back({tr("Home"), asking(Request::Home)});
    view().legend().say({});
    panel_->display(content);
    emit endingShown();
}

void GamePage::hidePanel() {
    if (panel_->isHidden())
        return;
    panel_->dismiss();
    setFocus();
}

Qt::Alignment GamePage::awayFrom(Position square) const {
    return 2 * square.y >= view().scene().boardSize().height ? Qt::AlignTop : Qt::AlignBottom;
}

const KeyMap& GamePage::keys() const {
    return services().settings.keysOf(session_->options().game);
}

void GamePage::setLegend(std::vector<Legend::Entry> pictures, const QString& moving) {
    pictures.push_back({moving, keys().namesForMoving()});
    for (const auto& [command, bound] : keys().bindings())
        if (!directionOf(command) && !bound.empty())
            pictures.push_back({nameOf(command), keys().namesFor(command)});
    view().legend().setEntries(std::move(pictures));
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
