#include "ui/snake/solo/snake_page.h"

#include "core/games.h"
#include "core/snake/collection/goals.h"
#include "ui/game_ui.h"
#include "ui/snake/collection/collection.h"
#include "ui/snake/cv/chain_view.h"
#include "ui/snake/cv/classic_dialog.h"
#include "ui/snake/cv/ladder_dialog.h"
#include "ui/snake/drawing/portrait.h"
#include "ui/snake/drawing/snake_drawing.h"
#include "ui/snake/solo/snake_view.h"
#include "ui/snake/solo/top_bar.h"
#include "ui/snake/texts/ladder_texts.h"
#include "ui/sound/speaker.h"
#include "ui/storage/score_book.h"
#include "ui/texts.h"

namespace jobhunt::ui {

SnakePage::SnakePage(const Services& services, std::unique_ptr<Session>&& session)
    : RealTimePage(services, std::move(session), {0}) {
    if (ladder() && ladder()->overtime())
        view().legend().say(overtimeExplained(), Legend::Tone::Bad);
    connect(&services.scores, &ScoreBook::changed, this, &SnakePage::showBest);
    showBest();
    start(game().justRescued() || isAtRoundStart() ? Phase::Ready : Phase::Paused);
}

void SnakePage::showBest() {
    if (const std::vector<ScoreEntry> table = services().scores.folder().table(session().options());
        !table.empty() && services().uis[GameKind::Snake].isWorthBeating(table.front()) &&
        session().ranked() && !game().over())
        static_cast<SnakeView&>(view()).setBest(
            game(), snake::Multiplier(textIn(table.front().figures, "score")).appliedTo(1));
}

QStringList SnakePage::waysToMove() const {
    return {tr("Steer") + ": " + keys().namesForMoving()};
}

void SnakePage::showReady() {
    if (const QStringList lines = ladder() && isAtRoundStart() ? briefingOf(*ladder()) : QStringList();
        !lines.isEmpty()) {
        arenaView().brief(art("interviewer-" + QString::number(ladder()->itinerary().site(game().round()))),
                          lines.front(), lines.back());
        if (const QString doomed = doomedCardOf(*ladder(), game().cv()); !doomed.isEmpty())
            view().legend().say(doomed, Legend::Tone::Bad);
        else if (!game().floor().lifts().empty() && !game().over() && !ladder()->inInterview())
            view().legend().say(tr("A lift carries her to its other door."));
    } else if (!ladder() && game().facts().steps == 0) {
        arenaView().brief(
            portraitOf(lookIn(game(), game().cv().species)),
            tr("Catch %1 job offers to finish a round.").arg(game().rules().offersPerRound),
            tr("Eat to keep her stamina up, and don't crash. After each round, a card multiplies her score."));
    }
    setPrompt(game().facts().steps == 0 ? tr("Press an arrow key to start")
                                        : tr("Press an arrow key to go on"));
}

void SnakePage::steer(std::optional<Direction> direction) {
    if (!direction && game().facts().steps > 0) // After a choice, Enter may still be meant for the dialog.
        return;
    const Direction way = direction.value_or(game().heading());
    if (phase() == Phase::Ready && way == opposite(game().heading())) {
        setPrompt(tr("She cannot turn back: press another arrow"));
        return;
    }
    // The key that starts her is never fatal. Where every way is blocked, any of them ends the game.
    const auto isOpen = [this](Direction tried) {
        return tried != opposite(game().heading()) && !game().wouldCrash(tried);
    };
    const bool startsHer = phase() == Phase::Ready || (phase() == Phase::Countdown && !turns_.at(0).next());
    if (startsHer && !isOpen(way) && std::ranges::any_of(kDirections, isOpen)) {
        if (phase() == Phase::Ready)
            setPrompt(tr("That way is blocked: press another arrow"));
        return;
    }
    if (phase() == Phase::Ready)
        phases_.enter(Phase::Running);
    turn(0, way);
}

void SnakePage::askForChoice() {
    if (ladder() && ladder()->inInterview() && phase() == Phase::Arriving)
        services().speaker.play(Sound::Interview);
    if (ladder())
        open(new LadderDialog(*ladder(), services().clock, this));
    else
        open(new ClassicDialog(game(), game().player(),
                               tr("Round %1 is done. Decorate her!").arg(game().round()), services().clock,
                               this));
}

void SnakePage::takeChoice(const std::vector<Input>& inputs) {
    view().legend().say({});
    if (!std::ranges::all_of(inputs, [this](const Input& input) { return play(input); })) {
        phases_.enter(Phase::Choosing);
    } else if (game().status() == snake::Status::Choosing) { // She has spent a favour, or stays on.
        askForChoice();
    } else {
        phases_.enter(Phase::Ready);
        if (ladder() && ladder()->itinerary().enters(game().round())) {
            services().speaker.play(Sound::Promotion);
            arenaView().throwConfetti();
        }
    }
}

// ---- The ending

void SnakePage::showGameOver() {
    const bool isOnTheLeft = 2 * game().body().head().x < game().size().width;
    Panel::Content ending{
        .title = game().loss() ? nameOf(*game().loss()) : tr("Hired! She fills the whole board"),
        .text = tr("Round %1 · multiplier %2").arg(game().round()).arg(times(game().traits().multiplier)),
        .picture = portraitOf(lookIn(game(), game().cv().species), moodIn(game())),
        .place =
            Qt::AlignVCenter | (isOnTheLeft ? Qt::AlignRight : Qt::AlignLeft), // The crash stays in view.
        .figure = shortened(game().score().text())};
    if (session().typed() || !session().day().empty())
        ending.choices = {{tr("Play again"), asking(Request::Restart)},
                          {tr("New board"), asking(Request::NewGame)}};
    else
        ending.choices = {{tr("Play again"), asking(Request::NewGame)}};

    const bool knowsLadder =
        !services().scores.isRead() ||
        std::ranges::count(services().scores.folder().entries, RuleSet::Ladder,
                           [](const ScoreEntry& entry) { return entry.options.rules; }) > 0;
    if (ladder())
        addLadderEnding(ending);
    showEnding(ending);
    panel().setGoal(ladder()      ? nearestGoal()
                    : knowsLadder ? tr("finish round %1").arg(game().round())
                                  : tr("a job, on the career ladder"));
}

void SnakePage::addLadderEnding(Panel::Content& ending) {
    QStringList lines{jobTitle(*ladder()) + '.', whyItEnded(*ladder()), shortfallOf(*ladder())};
    if (ladder()->hired() && !game().loss()) {
        ending.title = tr("Hired!");
        services().speaker.play(Sound::Director);
        arenaView().throwConfetti();
        wake();
    } else if (!game().loss()) {
        ending.title = tr("She fills the whole floor");
    }
    if (ladder()->canStayOn()) {
        lines << tr("The win is hers. She can stay on, with salaries that climb until she fails.");
        ending.choices.insert(ending.choices.begin(),
                              {tr("Stay on"), [this] { takeChoice({{Input::Action::StayOn}}); }});
    }
    lines.removeAll(QString());
    ending.text = lines.join(' ');
}

QString SnakePage::nearestGoal() const {
    const Record played = record();
    snake::Story story = snake::Story::before(played);
    startSession(played, services().games)
        ->playThrough(played, {}, std::bind_front(&snake::Story::note, &story));
    const std::set<std::string> met = Collection::of(services().scores.folder().entries).goals;
    const auto nearness = [&](const snake::Goal& goal) {
        return met.contains(std::string(goal.id)) || goal.progressOf(story) >= 1 ? -1
                                                                                 : goal.progressOf(story);
    };
    const snake::Goal& goal = *std::ranges::max_element(snake::goals(), {}, nearness);
    return nearness(goal) < 0 ? tr("a higher score") : translated(goal.name) + ". " + translated(goal.text);
}

// Green for a round, yellow for an interview, and red for the round in which it ended.
QString SnakePage::strip() const {
    constexpr int mostToShow = 24;
    QString squares = game().round() > mostToShow ? "…" : "";
    for (int round = std::max(1, game().round() - mostToShow + 1); round <= game().round(); ++round)
        squares += round == game().round() && game().loss()                           ? "🟥"
                   : ladder() && round == ladder()->itinerary().interviewRound(round) ? "🟨"
                                                                                      : "🟩";
    return squares + QString("⬜").repeated(ladder() ? ladder()->rules().lastRound - game().round() : 0) +
           ' ' + shortened(game().score().text());
}

} // namespace jobhunt::ui
