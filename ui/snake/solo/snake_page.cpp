#include "ui/snake/solo/snake_page.h"

#include "core/share_code.h"
#include "core/snake/bots/adviser.h"
#include "core/snake/bots/autopilot.h"
#include "ui/board/board_scene.h"
#include "ui/game_ui.h"
#include "ui/look/theme.h"
#include "ui/scores/export.h"
#include "ui/snake/cv/payslip_header.h"
#include "ui/snake/solo/chain_panel.h"
#include "ui/snake/solo/cv_summary.h"
#include "ui/snake/solo/ladder_scenes.h"
#include "ui/snake/solo/snake_view.h"
#include "ui/snake/texts/ladder_texts.h"
#include "ui/snake/texts/snake_texts.h"
#include "ui/storage/score_book.h"
#include "ui/texts.h"
#include "ui/widgets/announce.h"

#include <QBuffer>

namespace jobhunt::ui {

using namespace std::chrono_literals;

namespace {

constexpr Time kCountingTime = 1500ms;
constexpr QSize kPictureSize(1600, 1200);

bool atRoundStart(const InputLog& inputs) {
    bool atStart = true;
    for (const Input& input : inputs)
        if (input.action != Input::Action::Hint)
            atStart = input.action == Input::Action::Choose;
    return atStart;
}

} // namespace

SnakePage::SnakePage(const Services& services, std::unique_ptr<Session>&& session)
    : RealTimePage(services, std::move(session)), view_(static_cast<SnakeView*>(&view())),
      atRoundStart_(atRoundStart(record().inputs)) {
    if (ladder() && ladder()->overtime())
        view().legend().say(overtimeExplained(), Legend::Tone::Bad);
    else
        view().legend().say(tr("Catch %1 job offers to finish a round. Eat to keep going, and don't crash.")
                                .arg(game().rules().offersPerRound));
    connect(&services.scores, &ScoreBook::changed, this, &SnakePage::showBest);
    showBest();
    start(game().justRescued() || atRoundStart_ ? Phase::Ready : Phase::Paused);
}

void SnakePage::showBest() {
    if (const std::vector<ScoreEntry> table = services().scores.folder().table(session().options());
        !table.empty() && services().uis[GameKind::Snake].isWorthBeating(table.front()) &&
        session().ranked() && !game().over())
        view_->setBest(game(), snake::Multiplier(textIn(table.front().figures, "score")).appliedTo(1));
}

GamePage::LegendHead SnakePage::legendHead() const {
    LegendHead head{{{tr("Job offer: points"), {}, "offer"}, {tr("Food: stamina"), {}, "food"}}, tr("Steer")};
    if (ladder() && ladder()->rules().scamFromRound > 0 && game().round() >= ladder()->rules().scamFromRound)
        head.entries.push_back({tr("Scam: −%1 stamina").arg(ladder()->rules().scamStamina), {}, "scam"});
    if (!game().floor().lifts().empty())
        head.entries.push_back({tr("Lift: out of its other door"), {}, "lift"});
    if (const snake::Twist* twist = ladder() ? ladder()->itinerary().interviewTwist(game().round()) : nullptr;
        twist && !game().over())
        head.entries.push_back({interviewOf(*ladder(), game().round()),
                                {},
                                QString::fromStdString("badges/" + twist->label().id)});
    return head;
}

QString SnakePage::readyText() const {
    return ((atRoundStart_ && ladder() ? briefingOf(*ladder()) : QStringList())
            << (game().elapsed() == 0s ? tr("Press an arrow key to start")
                                       : tr("Press an arrow key to go on")))
        .join('\n');
}

RealTimePage::Occupied SnakePage::occupied() const {
    Occupied squares{view_->squaresOfNote(), view_->bodySquares()};
    std::ranges::copy(game().floor().desks(), std::back_inserter(squares.spare));
    return squares;
}

void SnakePage::setOff() {
    if (game().elapsed() == 0s)
        steer(game().heading());
}

// She never sets off into a crash by herself.
void SnakePage::resume() {
    enter(game().wouldCrash(game().heading()) ? Phase::Ready : Phase::Countdown);
}

void SnakePage::tellHint() {
    if (game().status() == snake::Status::Playing) { // The arrow says it to the eye.
        announce(*this, tr("Hint: %1.").arg(nameOf(snake::hintFor(game()).value().direction().value())));
        return;
    }
    const std::vector<Input> advice = snake::adviseChoice(game(), snake::ownAppraisal(game()));
    const QString text = tr("Hint: %1.").arg(adviceText(game(), advice));
    if (dialog())
        dialog()->recommend(advice, text);
    else
        view().legend().say(text, Legend::Tone::Good);
}

void SnakePage::steer(Direction direction) {
    if (phase() == Phase::Ready && direction == opposite(game().heading())) {
        setBanner(tr("She cannot turn back: press another arrow"));
        return;
    }
    // The key that starts her is never fatal. Where every way is blocked, any of them ends the game.
    const auto isOpen = [this](Direction way) {
        return way != opposite(game().heading()) && !game().wouldCrash(way);
    };
    const bool startsHer = phase() == Phase::Ready || (phase() == Phase::Countdown && !turns_.next());
    if (startsHer && !isOpen(direction) && std::ranges::any_of(kDirections, isOpen)) {
        if (phase() == Phase::Ready)
            setBanner(tr("That way is blocked: press another arrow"));
        return;
    }
    if (phase() == Phase::Ready)
        enter(Phase::Running);
    if (phase() == Phase::Running || phase() == Phase::Countdown) {
        turns_.push(direction, game().heading());
        showIntent();
    }
}

bool SnakePage::facesACrash() const {
    return !turns_.next() && game().wouldCrash(game().heading());
}

void SnakePage::step() {
    const std::optional<Direction> turn = turns_.pop();
    play(turn ? Input::move(*turn) : Input{Input::Action::Straight});
    atRoundStart_ = false;
    if (game().justRescued())
        getReady();
}

// By her eyes always, and by an arrow during the countdown or a hint.
void SnakePage::showIntent() {
    const Direction next = turns_.next().value_or(game().heading());
    view_->lookToward(0, next);
    view().scene().clearArrows();
    if (showsHint() && game().status() == snake::Status::Playing)
        view().scene().addArrow(game().body().head(), snake::hintFor(game()).value().direction().value(),
                                colours().accent);
    if (phase() == Phase::Countdown)
        view().scene().addArrow(game().body().head(), next, colours().text);
}

void SnakePage::arrive() {
    const auto goOn = [this] { RealTimePage::arrive(); };
    if (ladder() && ladder()->hired() && !game().loss() && game().over())
        celebrate(finishedCv(), goOn);
    else if (ladder() && !game().over() &&
             ladder()->itinerary().interviewRound(game().round()) == game().round())
        celebrate(interviewScene(*ladder()), goOn);
    else
        goOn();
}

Celebration SnakePage::finishedCv() const {
    return directorScene(
        *ladder(), !session().hasCode() ? "JobHunt" : QString::fromStdString(shareCode(session().options())));
}

void SnakePage::askForChoice() {
    openDialog({game(), game().player(), tr("How will she improve her CV?"),
                ladder() ? outlookOf(*ladder()) : QString()});
}

void SnakePage::takeChoice(const std::vector<Input>& inputs) {
    if (!std::ranges::all_of(inputs, [this](const Input& input) { return play(input); })) {
        enter(Phase::Choosing);
        return;
    }
    if (game().status() == snake::Status::Choosing) { // She has spent a favour.
        askForChoice();
        dialog()->payslip()->countTo(1);
        return;
    }
    view().legend().say(
        ladder()
            ? offerWorthOf(*ladder())
            : tr("Round %1: each offer is worth %2 points.")
                  .arg(game().round())
                  .arg(shortened(game().traits().multiplier.appliedTo(game().rules().offerPoints).text())));
    atRoundStart_ = true;
    if (ladder() && !ladder()->hired() && ladder()->itinerary().enters(game().round()))
        celebrate(promotionScene(*ladder()), [this] { getReady(); });
    else
        getReady();
}

void SnakePage::showGameOver() {
    Panel::Content ending{game().loss() ? nameOf(*game().loss()) : tr("Hired! She fills the whole board")};
    if (session().typed() || !session().day().empty())
        ending.choices = {{tr("Play again"), asking(Request::Restart)},
                          {tr("New board"), asking(Request::NewGame)}};
    else
        ending.choices = {{tr("Play again"), asking(Request::NewGame)}};
    if (ladder()) {
        addLadderEnding(ending);
    } else {
        ending.text = tr("Score %1 · round %2 · multiplier %3")
                          .arg(shortened(game().score().text()))
                          .arg(game().round())
                          .arg(times(game().traits().multiplier));
        pointToLadder(ending);
    }
    view_->chain().hide(); // The panel needs its room.
    showEnding(ending);
}

// Until the player has finished a run of it.
void SnakePage::pointToLadder(Panel::Content& ending) {
    if (session().hasCode() && services().scores.isRead() &&
        std::ranges::none_of(services().scores.folder().entries, [](const ScoreEntry& entry) {
            return entry.options.rules == RuleSet::Ladder;
        })) {
        ending.text += '\n' + tr("Want a game with a goal? On the ladder she builds a CV, and gets the job.");
        ending.choices.push_back({nameOf(RuleSet::Ladder), [this] { emit homeWanted("ladder"); }});
    }
}

void SnakePage::stayOn() {
    if (!play({Input::Action::StayOn}))
        return;
    view_->chain().show();
    askForChoice();
}

void SnakePage::addLadderEnding(Panel::Content& ending) {
    if (ladder()->hired() && !game().loss()) {
        ending.title = tr("Hired!");
        ending.text = tr("She is the Director, and has earned %1.").arg(shortened(game().score().text()));
        if (ladder()->canStayOn()) {
            ending.text +=
                ' ' + tr("The win is hers. She can stay on, with salaries that climb until she fails.");
            ending.choices.insert(ending.choices.begin(), {tr("Stay on"), [this] { stayOn(); }});
        }
        ending.choices.push_back({tr("Save her CV…"), [this] {
                                      QBuffer png;
                                      pictureOf(finishedCv(), kPictureSize).save(&png, "PNG");
                                      askToSaveBytes(this, "jobhunt-cv.png", png.data().toStdString());
                                  }});
        showFrame(finishedCv(), 1);
        return;
    }
    if (!game().loss())
        ending.title = tr("She fills the whole floor");
    ending.text = (whyItEnded(*ladder()) + ' ' + shortfallOf(*ladder())).trimmed();
    const QPointer summary = new CvSummary(*ladder());
    ending.exhibit = summary;
    view().scene().animate(summary, kCountingTime, [summary](double progress) {
        if (summary)
            summary->setCounted(progress);
    });
    wake();
}

} // namespace jobhunt::ui
