#include "ui/quest/quest_page.h"

#include "ui/board/board_scene.h"
#include "ui/board/board_view.h"
#include "ui/look/theme.h"
#include "ui/pages/replay_page.h"
#include "ui/quest/quest_texts.h"
#include "ui/quest/quest_view.h"
#include "ui/texts.h"

namespace jobhunt::ui {
namespace {

constexpr Time kWalkingStep = std::chrono::milliseconds(70);

} // namespace

QuestPage::QuestPage(const Services& services, std::unique_ptr<Session>&& session)
    : TurnPage(services, std::move(session)), view_(static_cast<QuestView*>(&view())) {
    showKeys();
    connect(&view().board(), &BoardView::squareClicked, this, &QuestPage::click);
    connect(&view().board(), &BoardView::squareRightClicked, this, &QuestPage::cycleMark);
    connect(&view().board(), &BoardView::squarePointedAt, this, [this](Position square) {
        if (std::exchange(pointedAt_, square) != square)
            view_->pointAt(game(), square);
    });
    view().board().viewport()->setMouseTracking(hasSigns());
    QuestPage::settle();
}

void QuestPage::perform(Command command) {
    if (command == Command::Redo)
        travelInTime(Input::Action::Redo);
    else if (command == Command::NextDoor || (command == Command::MarkDoor && !selectedDoor_))
        selectNextDoor();
    else if (command == Command::MarkDoor && selectedDoor_)
        cycleMark(*selectedDoor_);
    else
        TurnPage::perform(command);
}

bool QuestPage::offers(Command command) const {
    if (command == Command::Redo)
        return session().canRedo();
    return TurnPage::offers(command) &&
           (hasSigns() || (command != Command::NextDoor && command != Command::MarkDoor));
}

void QuestPage::travelInTime(Input::Action action) {
    const int now = session().undoDepth();
    int inputs = 1;
    for (const auto& [begin, steps] : walks_)
        if (action == Input::Action::Undo ? begin + steps == now : begin == now)
            inputs = steps;
    while (--inputs > 0)
        play({action});
    travelling_ = true;
    take({action});
    travelling_ = false;
}

QStringList QuestPage::waysToMove() const {
    const QStringList ways{tr("Walk, or click") + ": " + keys().namesForMoving()};
    return hasSigns() ? ways + QStringList{tr("Right-click to mark")} : ways;
}

void QuestPage::settle() {
    hidePanel();
    showKeys();
    // A new input ends the redo, and with it the walks that lay ahead.
    if (!session().canRedo() && !travelling_)
        std::erase_if(walks_,
                      [&](const auto& walk) { return walk.first + walk.second >= session().undoDepth(); });
    if (game().status() == quest::Status::Stuck)
        showStuck();
    else if (game().over())
        showWin();
    else
        advise();
}

void QuestPage::showStuck() {
    const QString why = translated(
        Message::tr(
            "A wall costs %n point(s) and the hero has %1. Neither a reward nor the queen is within reach.",
            nullptr, game().rules().wallPrice)
            .arg(game().hero().points));
    showPanel({tr("Stuck"),
               why,
               {{nameOf(Command::Undo), [this] { perform(Command::Undo); }},
                {tr("Same board"), asking(Request::Restart)},
                {tr("New board"), asking(Request::NewGame)},
                {tr("Solution"), [this] { watchSolution(); }},
                {tr("Home"), asking(Request::Home)}}});
    if (hasSigns()) // The walled doors are now in view.
        emit solutionShown();
}

void QuestPage::advise() {
    const quest::Hero& hero = game().hero();
    const int price = game().rules().wallPrice;
    const auto& events = eventsOf<quest::Game>(session());
    const bool revealed = !events.empty() && events.back().kind == quest::Game::Event::Kind::Revealed;
    const QString surprise = revealed ? tr("A hidden wall!") + ' ' : QString();
    Legend& legend = view().legend();
    if (const quest::Sign* sign = game().signage().signFor(hero.at);
        sign && sign->at == hero.at && !hero.facedWall)
        legend.say(tr("He stands on the sign. It says %1.").arg(textOf(*sign)));
    else if (!hero.facedWall && hasSigns())
        legend.say(
            tr("A sign says how many of its room's doors are walled up. Work out which, then plan your way. A wall costs %1.")
                .arg(price));
    else if (!hero.facedWall)
        legend.say(tr("Reach the queen with the most points. A wall costs %1, and some walls are hidden.")
                       .arg(price));
    else if (hero.points < price)
        legend.say(surprise + translated(Message::tr("It costs %n point(s) to break, and the hero has %1.",
                                                     nullptr, price)
                                             .arg(hero.points)),
                   Legend::Tone::Bad);
    else if (const QStringList breaking = keys().namesFor(Command::Break); !breaking.isEmpty())
        legend.say(surprise +
                       translated(Message::tr("Press %1 or click the wall to break it for %n point(s).",
                                              nullptr, price)
                                      .arg(breaking.front().toStdString())),
                   Legend::Tone::Good);
    else
        legend.say(surprise +
                       translated(Message::tr("Click the wall to break it for %n point(s).", nullptr, price)),
                   Legend::Tone::Good);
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

void QuestPage::walk(std::vector<Direction> way, int walked) {
    const int begin = session().undoDepth() - walked;
    take(Input::move(way.front()));
    walks_[begin] = ++walked;
    way.erase(way.begin());
    if (!way.empty() && !game().hero().facedWall && game().status() == quest::Status::Playing)
        after(kWalkingStep, [this, way, walked] { walk(way, walked); });
}

void QuestPage::showWin() {
    showEnding({tr("The hero has reached the queen"),
                tr("Points: %1 · Steps: %2 · Working out the par…")
                    .arg(game().hero().points)
                    .arg(game().hero().steps),
                {{tr("New board"), asking(Request::NewGame)},
                 {tr("Same board"), asking(Request::Restart)},
                 {tr("Solution"), [this] { watchSolution(); }}}});
    withReview([](const quest::Review&) {});
}

void QuestPage::withReview(const std::function<void(const quest::Review&)>& use) {
    const Record record = session().record();
    search().start(
        [record, games = services().games](const StopToken& stop) {
            return quest::review(gameOf<quest::Game>(*startSession(record, games)), record.inputs, stop);
        },
        [this, use](const quest::Review& review) {
            if (game().over())
                showReview(review);
            use(review);
        });
}

void QuestPage::showReview(const quest::Review& review) {
    constexpr int mostCostsToList = 4;
    const quest::Hero& hero = game().hero();
    // On a typed board that was too hard to settle, the player may have done better than the solver.
    const int par = std::max(review.best.value.value_or(hero.points), hero.points);
    const QString text = review.best.exact ? tr("Points: %1 · Par: %3 · Steps: %2")
                                           : tr("Points: %1 · Best known: %3 · Steps: %2");
    stars_ = quest::starsFor(hero.points, par, game().rules());
    const QStringList costs = costsOf(review, placeOf).mid(0, mostCostsToList);
    panel().setGoal(stars_ < 3                                 ? tr("three stars, for ending on par")
                    : session().options().level == Level::Hard ? tr("par in fewer steps")
                                                               : tr("three stars on a harder puzzle"));
    panel().setText((QStringList{text.arg(hero.points).arg(hero.steps).arg(par)} + costs).join('\n'),
                    QString(stars_, u'★') + QString(3 - stars_, u'☆'));

    BoardScene& scene = view().scene();
    scene.clearArrows();
    for (int number = 0; const quest::Review::CostlyBreak& costly : review.costlyBreaks)
        scene.addFlag(costly.wall, QString::number(++number), colours().warning);
    if (hasSigns()) // Its walled doors are now in view. A plain board can be played again for the scores.
        emit solutionShown();
}

void QuestPage::watchSolution() {
    view().legend().say(tr("Thinking…"));
    withReview([this](const quest::Review& review) {
        const Solution& best = review.best;
        if (best.line.empty()) {
            view().legend().say(tr("No way to the queen was found on this board."), Legend::Tone::Bad);
            return;
        }
        view().legend().say({});
        if (!isVisible())
            return;
        emit solutionShown();
        emit opened(
            new ReplayPage(services(), withInputs(session().record(), best.line), tr("Solution"), true));
    });
}

} // namespace jobhunt::ui
