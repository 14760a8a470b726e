#include "ui/gems/gems_page.h"

#include "core/gems/computer.h"
#include "ui/board/board_view.h"
#include "ui/gems/gems_view.h"
#include "ui/gems/review_page.h"
#include "ui/settings/settings.h"

namespace jobhunt::ui {
namespace {

/// A reply that came at once would be missed.
constexpr Time kComputerDelay = std::chrono::milliseconds(300);

} // namespace

GemsPage::GemsPage(const Services& services, std::unique_ptr<Session>&& session)
    : TurnPage(services, std::move(session)), view_(static_cast<GemsView*>(&view())) {
    showKeys();
    connect(&view().board(), &BoardView::squareClicked, this, &GemsPage::click);
    GemsPage::settle();
}

GamePage::LegendHead GemsPage::legendHead() const {
    return {{{tr("Gem"), {}, "gem"}, {tr("Obstacle"), {}, "rock"}}, tr("Move, or click")};
}

void GemsPage::settle() {
    hidePanel();
    view_->markMoves(game());
    std::optional<int> passed;
    if (session().inputCount() == 0 && game().moves() > 0)
        passed = 0;
    for (const auto& event : eventsOf<gems::Game>(session()))
        if (event.kind == gems::Game::Event::Kind::Passed)
            passed = event.player;

    if (passed)
        view().legend().say(tr("%1 cannot move, and passes.").arg(nameOfPlayer(session(), *passed)),
                            Legend::Tone::Bad);
    else if (session().options().level && game().moves() == 0)
        view().legend().say(tr("You can force a win here, but not by walking to the nearest gem."));
    else if (session().names().size() > 1 && game().moves() == 0 &&
             services().settings.secondPlayer.isEmpty())
        view().legend().say(tr("Whoever collects more gems wins. Game > Settings takes your two names."));
    else
        view().legend().say(tr("Take turns to move one square. Whoever collects more gems wins."));

    if (game().over())
        showResult();
    else if (!game().awaitsPerson())
        letComputerMove();
}

void GemsPage::click(Position square) {
    for (const Direction direction : kDirections)
        if (mover().moved(direction) == square)
            return perform(commandOf(direction));
    if (!game().over() && acceptsMoves())
        view().legend().say(tr("Click one of the marked squares."), Legend::Tone::Bad);
}

void GemsPage::letComputerMove() {
    search().start(
        [game = game(), seed = session().options().seed](const std::stop_token& stop) {
            return gems::computerMove(game, game.opponent(), seed, stop);
        },
        [this](Direction move) { after(kComputerDelay, [this, move] { take(Input::move(move)); }); });
}

void GemsPage::showResult() {
    const int lead = game().lead();
    const QString title =
        lead == 0 ? tr("A tie") : tr("%1 wins").arg(nameOfPlayer(session(), lead > 0 ? 0 : 1));
    const QString why =
        game().board().gems().empty() ? tr("The last gem is taken.") : tr("The turns are used up.");
    const QString gems = tr("Gems: %1 to %2").arg(game().players()[0].gems).arg(game().players()[1].gems);
    showEnding({title,
                why + '\n' + gems,
                {{session().names().size() < 2 ? tr("New board") : tr("Rematch, sides swapped"),
                  asking(Request::NewGame)},
                 {tr("Same board"), asking(Request::Restart)},
                 {tr("Review"), [this] { openReview(); }}}});
}

void GemsPage::openReview() {
    const Record record = session().record();
    const gems::Game start = gameOf<gems::Game>(*startSession(record, services().games));
    search().start(
        [start, record](const std::stop_token& stop) { return gems::review(start, record.inputs, stop); },
        [this, record](const gems::Review& review) {
            if (!isVisible())
                return;
            emit solutionShown();
            emit opened(
                [services = services(), record, review] { return new ReviewPage(services, record, review); });
        });
}

} // namespace jobhunt::ui
