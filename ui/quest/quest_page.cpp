#include "ui/quest/quest_page.h"

#include "ui/board/board_view.h"
#include "ui/pages/replay_page.h"
#include "ui/quest/quest_view.h"

namespace jobhunt::ui {
namespace {

constexpr Time kWalkingStep = std::chrono::milliseconds(70);

} // namespace

QuestPage::QuestPage(const Services& services, std::unique_ptr<Session>&& session)
    : TurnPage(services, std::move(session)) {
    showKeys();
    connect(&view().board(), &BoardView::squareClicked, this, &QuestPage::click);
    QuestPage::settle();
}

GamePage::LegendHead QuestPage::legendHead() const {
    LegendHead head{
        {{tr("Queen: +%1").arg(game().rules().queenPoints), {}, "queen"}, {tr("Reward"), {}, "coin"}},
        tr("Walk, or click")};
    if (game().status() != quest::Status::Playing)
        head.entries.push_back({tr("Hidden wall"), {}, "hidden-wall"});
    return head;
}

void QuestPage::settle() {
    hidePanel();
    if (game().status() == quest::Status::Stuck)
        showStuck();
    else if (game().over())
        showWin();
    else
        advise();
}

void QuestPage::showStuck() {
    const QString why =
        tr("A wall costs %1 points and the hero has %2. Neither a reward nor the queen is within reach.")
            .arg(game().rules().wallPrice)
            .arg(game().hero().points);
    showPanel({tr("Stuck"),
               why,
               {{nameOf(Command::Undo), [this] { perform(Command::Undo); }},
                {tr("Same board"), asking(Request::Restart)},
                {tr("New board"), asking(Request::NewGame)},
                {tr("Best way"), [this] { watchBestWay(); }}}});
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
                {{tr("New board"), asking(Request::NewGame)},
                 {tr("Same board"), asking(Request::Restart)},
                 {tr("Best way"), [this] { watchBestWay(); }}}});
    withBest([](const Solution&) {});
}

void QuestPage::withBest(const std::function<void(const Solution&)>& use) {
    const auto found = [this, use](const Solution& best) {
        best_ = best;
        if (game().over())
            showPar(best);
        use(best);
    };
    if (best_)
        found(*best_);
    else
        search().start(std::bind_front(solveBoard, session().record().rewound()), found);
}

void QuestPage::showPar(const Solution& best) {
    const quest::Hero& hero = game().hero();
    // On a typed board that was too hard to settle, the player may have done better than the solver.
    const int par = std::max(best.value.value_or(hero.points), hero.points);
    const QString text =
        best.exact ? tr("Points: %1 · Par: %3 · Steps: %2") : tr("Points: %1 · Best known: %3 · Steps: %2");
    panel().setStars(quest::starsFor(hero.points, par, game().rules()));
    panel().setText(text.arg(hero.points).arg(hero.steps).arg(par));
}

void QuestPage::watchBestWay() {
    view().legend().say(tr("Thinking…"));
    withBest([this](const Solution& best) {
        if (best.line.empty()) {
            view().legend().say(tr("No way to the queen was found on this board."), Legend::Tone::Bad);
            return;
        }
        view().legend().say({});
        if (!isVisible())
            return;
        emit solutionShown();
        emit opened([services = services(), record = withInputs(session().record(), best.line)] {
            auto* page = new ReplayPage(services, record, tr("Best way"));
            page->revealSecrets();
            page->setPlaying(true);
            return page;
        });
    });
}

} // namespace jobhunt::ui
