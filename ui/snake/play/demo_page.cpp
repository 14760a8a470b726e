#include "ui/snake/play/demo_page.h"

#include "core/games.h"
#include "core/snake/arena/game.h"

#include <QKeyEvent>

namespace jobhunt::ui {
namespace {

constexpr Time kRestBetweenGames = std::chrono::seconds(3);

} // namespace

DemoPage::DemoPage(const Services& services, std::unique_ptr<Session>&& session)
    : GamePage(services, std::move(session)) {
    DemoPage::showKeys();
    view().legend().say(tr("Demo: the autopilot is playing."));
}

void DemoPage::showKeys() {
    view().legend().setKeys({tr("Leave the demo") + ": Enter, Esc",
                             nameOf(Command::Pause) + ": " + keys().namesFor(Command::Pause).value(0)});
}

void DemoPage::perform(Command command) {
    if (command == Command::Pause)
        togglePause();
}

void DemoPage::togglePause() {
    paused_ = !paused_;
    view().legend().say(paused_ ? tr("Demo: paused.") : tr("Demo: the autopilot is playing."));
    wake();
}

void DemoPage::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape)
        proceed();
    else
        GamePage::keyPressEvent(event);
}

bool DemoPage::advance(Time passed) {
    if (paused_)
        return false;
    if (session().over()) {
        view().setProgress(1);
        view().legend().say(tr("Demo: the game is over. The next one starts in a moment."));
        sinceEnd_ += passed;
        if (sinceEnd_ >= kRestBetweenGames)
            emit requested(Request::NewGame);
        return true;
    }
    const snake::Time step = gameOf<snake::Game>(session()).stepTime();
    if (pacer_.advance(passed, step / snake::rateOf(session().options().pace))) {
        // A choice takes no time, so the step follows in the same frame.
        for (Input input = Input::choose({}); !input.isStep() && !session().over();) {
            input = hintFor(session()).value_or(Input{});
            if (!play(input))
                break;
        }
    }
    view().setProgress(pacer_.progress());
    return true;
}

} // namespace jobhunt::ui
