#include "ui/quest/quest_page.h"

#include "ui/background.h"
#include "ui/board/board_view.h"
#include "ui/pages/replay_page.h"
#include "ui/quest/quest_view.h"

namespace jobhunt::ui {
namespace {

constexpr Time kWalkingStep = std::chrono::milliseconds(70);

} // namespace

QuestPage::QuestPage(const Services& services, std::unique_ptr<Session>&& session)
    : TurnPage(services, std::move(session), viewOf<QuestView>) {
    setLegend({{tr("Queen: +%1").arg(game().rules().queenPoints), {}, "queen"}, {tr("Reward"), {}, "coin"}},
              tr("Walk, or click"));
    connect(&view().board(), &BoardView::squareClicked, this, &QuestPage::click);
    QuestPage::settle();
}

void QuestPage::settle() {
    hidePanel();
    advise();
    if (game().status() == quest::Status::Stuck) {
        view().legend().say({});
        const QString why =
            tr("A wall costs %1 points and the hero has %2. Neither a reward nor the queen is within reach.")
                .arg(game().rules().wallPrice)
                .arg(game().hero().points);
        panel().display({tr("Stuck"),
                         why,
                         {{tr("%1 (Enter)").arg(nameOf(Command::Undo)), [this] { perform(Command::Undo); }},
                          {tr("Same board"), asking(Request::Restart)},
                          {tr("New board"), asking(Request::NewGame)}},
                         awayFrom(game().hero().at)});
    } else if (game().over()) {
        showWin();
    }
}

void QuestPage::advise() {
    const quest::Hero& hero = game().hero();
    const int price = game().rules().wallPrice;
    const auto& events = eventsOf<quest::Game>(session());
    const bool revealed = !events.empty() && events.back().kind == quest::Game::Event::Kind::Revealed;
    const QString surprise = revealed ? tr("A hidden wall!") + ' ' : QString();
    Legend& legend = view().legend();
    if (!hero.facedWall)
        legend.say(tr("Reach the queen with the most points. A wall costs %1, and some walls are hidden.")
                       .arg(price));
    else if (hero.points < price)
        legend.say(surprise +
                       tr("It costs %1 points to break, and the hero has %2.").arg(price).arg(hero.points),
                   Legend::Tone::Bad);
    else if (const QStringList breaking = keys().namesFor(Command::Break); !breaking.isEmpty())
        legend.say(
            surprise +
                tr("Press %1 or click the wall to break it for %2 points.").arg(breaking.front()).arg(price),
            Legend::Tone::Good);
    else
        legend.say(surprise + tr("Click the wall to break it for %1 points.").arg(price), Legend::Tone::Good);
}

void QuestPage::click(Position square) {
    if (game().status() != quest::Status::Playing || square == game().hero().at)
        return;
    if (square == game().hero().facedWall) {
        perform(Command::Break);
    } else if (std::vector<Direction> way = game().knownWayTo(square); !way.empty()) {
        walk(std::move(way));
    } else {
        view().legend().say(tr("There is no known way there. Walk into a wall to break it."),
                            Legend::Tone::Bad);
    }
}

void QuestPage::walk(std::vector<Direction> way) {
    take(Input::move(way.front()));
    way.erase(way.begin());
    if (!way.empty() && !game().hero().facedWall && game().status() == quest::Status::Playing)
        after(kWalkingStep, [this, way] { walk(way); });
}

void QuestPage::showWin() {
    showEnding({tr("The hero has reached the queen"),
                tr("Points: %1 · Steps: %2 · Working out the par…")
                    .arg(game().hero().points)
                    .arg(game().hero().steps),
                {},
                awayFrom(game().hero().at)},
               tr("New board"),
               {{tr("Same board"), asking(Request::Restart)}, {tr("Best way"), [this] { watchBestWay(); }}});
    inBackground(
        this, [record = session().record().rewound()] { return solveBoard(record); },
        [this](const Solution& best) {
            best_ = best;
            if (game().over())
                showPar(best);
        });
}

void QuestPage::showPar(const Solution& best) {
    const quest::Hero& hero = game().hero();
    // On a typed board that was too hard to settle, the player may have done better than the solver.
    const int par = std::max(best.value.value_or(hero.points), hero.points);
    const QString text =
        best.exact ? tr("Points: %1 · Par: %3 · Steps: %2") : tr("Points: %1 · Best known: %3 · Steps: %2");
    panel().setText(text.arg(hero.points).arg(hero.steps).arg(par));
    panel().setStars(quest::starsFor(hero.points, par, game().rules()));
}

void QuestPage::watchBestWay() {
    if (!best_ || best_->line.empty())
        return;
    noteSolutionSeen();
    auto* page = new ReplayPage(services(), withInputs(session().record(), best_->line), viewOf<QuestView>,
                                tr("Best way"));
    emit opened(page);
    page->setPlaying(true);
}

} // namespace jobhunt::ui
