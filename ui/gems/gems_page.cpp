#include "ui/gems/gems_page.h"
#include "core/games.h"

#include "core/gems/computer.h"
#include "core/gems/review.h"
#include "ui/board/board_view.h"
#include "ui/gems/gems_view.h"
#include "ui/settings/settings.h"
#include "ui/texts.h"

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

QStringList GemsPage::waysToMove() const {
    return {tr("Move, or click") + ": " + keys().namesForMoving()};
}

QString GemsPage::strip() const {
    return QString("🟦").repeated(game().players()[0].gems) +
           QString("🟧").repeated(game().players()[1].gems);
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
    for (const Move& move : kMoves)
        if (mover().moved(move.direction) == square)
            return perform(move.command);
    if (!game().over() && acceptsMoves())
        view().legend().say(tr("Click one of the marked squares."), Legend::Tone::Bad);
}

void GemsPage::letComputerMove() {
    search().start(
        [game = game(), seed = session().options().seed](const StopToken& stop) {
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
    showEnding({.title = title,
                .text = why,
                .choices = {{session().names().size() < 2 ? tr("New board") : tr("Rematch, sides swapped"),
                             asking(Request::NewGame)},
                            {tr("Same board"), asking(Request::Restart)},
                            {tr("Review"), [this] { showMistakes(); }}},
                .figure = gems});
    if (game().opponent() == Opponent::Human)
        panel().setGoal(tr("a win from the other side"));
    else if (lead <= 0)
        panel().setGoal(tr("a win on this board"));
    else
        panel().setGoal(game().opponent() == Opponent::Perfect ? tr("a win on a harder puzzle")
                                                               : tr("a win against a stronger computer"));
}

void GemsPage::showMistakes() {
    constexpr int mostToList = 3;
    const Record record = session().record();
    const gems::Game start = gameOf<gems::Game>(*startSession(record, services().games));
    search().start(
        [start, record](const StopToken& stop) { return gems::review(start, record.inputs, stop); },
        [this](const std::vector<gems::Mistake>& mistakes) {
            QStringList lines;
            for (const auto& [turn, player, played, better, hadWin] : mistakes)
                lines << (hadWin ? tr("Turn %1, %2: %3 threw away a win. Better: %4.")
                                 : tr("Turn %1, %2: %3 threw away a tie. Better: %4."))
                             .arg(QString::number(turn), nameOfPlayer(session(), player), nameOf(played),
                                  nameOf(better));
            panel().setText(lines.isEmpty() ? tr("No move threw away a win or a tie.")
                                            : lines.mid(0, mostToList).join('\n') + '\n' +
                                                  tr("Undo goes back to any turn."));
            emit solutionShown();
        });
}

} // namespace jobhunt::ui
