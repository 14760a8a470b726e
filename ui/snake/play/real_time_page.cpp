#include "ui/snake/play/real_time_page.h"

#include "core/share_code.h"
#include "core/snake/bots/adviser.h"
#include "core/snake/bots/autopilot.h"
#include "core/snake/rivals/rival_bot.h"
#include "ui/look/theme.h"
#include "ui/snake/cv/chain_view.h"
#include "ui/snake/cv/choice_dialog.h"
#include "ui/snake/drawing/portrait.h"
#include "ui/snake/drawing/snake_graphic.h"
#include "ui/snake/play/arena_view.h"
#include "ui/snake/texts/snake_texts.h"
#include "ui/texts.h"
#include "ui/widgets/announce.h"
#include "ui/widgets/prompts.h"

namespace jobhunt::ui {

using namespace std::chrono_literals;

namespace {

/// A longer gap between two frames pauses the game.
constexpr Time kLongestGap = 500ms;
/// After a round's last catch, so that her badges can fire before the dialog covers them.
constexpr Time kLandingTime = 900ms;
constexpr snake::Time kSaveInterval = 2s;
/// One step's advice would be gone before it was read.
constexpr snake::Time kHintTime = 5s;

} // namespace

RealTimePage::RealTimePage(const Services& services, std::unique_ptr<Session>&& session,
                           const std::vector<int>& people)
    : GamePage(services, std::move(session)), savedAt_(game().elapsed()) {
    for (const int seat : people)
        turns_[seat] = {};
}

ArenaView& RealTimePage::arenaView() const {
    return static_cast<ArenaView&>(view());
}

void RealTimePage::start(Phase inARound) {
    phases_.enter(game().over()                                ? Phase::Over
                  : game().status() == snake::Status::Choosing ? Phase::Choosing
                                                               : inARound);
}

// ---- From a key to a step

void RealTimePage::perform(Command command) {
    if (const Move* move = moveWith(&Move::command, command))
        steer(move->direction);
    else if (command == Command::Pause)
        togglePause();
    else if (command == Command::Hint && !session().over())
        askForHint();
}

void RealTimePage::proceed() {
    if (phase() == Phase::Ready)
        steer(std::nullopt);
    else if (phase() == Phase::Paused) // A snake who is alone never sets off into a crash by herself.
        phases_.resume(game().players().size() == 1 && facesACrash());
    else if (phase() == Phase::Choosing && !dialog_)
        askForChoice();
}

void RealTimePage::turn(int seat, Direction direction) {
    if (phase() == Phase::Running || phase() == Phase::Countdown) {
        turns_.at(seat).push(direction, game().players()[seat].heading());
        showIntent();
    }
}

void RealTimePage::interrupt() {
    if (phase() == Phase::Arriving && !session().over()) {
        view().setProgress(1);
        phases_.enter(Phase::Choosing);
    } else if (phase() != Phase::Ready) {
        phases_.pause();
    }
}

bool RealTimePage::advance(Time passed) {
    if (passed > kLongestGap)
        interrupt();
    if (!phases_.isMoving())
        return false;
    const bool wasCountingDown = phase() == Phase::Countdown;
    const Phases::Due due =
        phases_.advance(passed, game().stepTime() / snake::rateOf(session().options().pace),
                        phase() == Phase::Running && facesACrash(), game().loss() ? 0ms : kLandingTime);
    if (due == Phases::Due::Step)
        step();
    if (!wasCountingDown)
        view().setProgress(phases_.progress());
    if (due == Phases::Due::Arrival)
        session().over() ? phases_.enter(Phase::Over) : askForChoice();
    return true;
}

bool RealTimePage::facesACrash() const {
    return std::ranges::any_of(turns_, [this](const auto& person) {
        const snake::Match* match = asMatch(game());
        return !person.second.next() &&
               (match ? match->isBlockedAhead(person.first) : game().wouldCrash(game().heading()));
    });
}

void RealTimePage::step() {
    std::vector<Input::Action> moves;
    for (auto& [seat, queue] : turns_) {
        const std::optional<Direction> way = queue.pop();
        moves.push_back(way ? Input::move(*way).action : Input::Action::Straight);
    }
    play(Input::together(std::move(moves)));
    for (auto& [seat, queue] : turns_)
        if (game().players()[seat].isOut())
            queue.clear();

    if (game().status() != snake::Status::Playing) {
        phases_.enter(Phase::Arriving);
    } else if (game().players().size() == 1 && game().justRescued()) {
        phases_.enter(Phase::Ready);
    } else if (game().elapsed() - savedAt_ >= kSaveInterval) {
        savedAt_ = game().elapsed();
        emit checkpoint();
    }
    showIntent();
}

// ---- What each phase shows

void RealTimePage::showPhase() {
    hidePanel();
    arenaView().brief({}, {}, {});
    setPrompt(phase() == Phase::Countdown ? QString::number(phases_.beat()) : QString());
    if (phase() != Phase::Running && phase() != Phase::Countdown)
        for (auto& [seat, queue] : turns_)
            queue.clear();

    if (phase() == Phase::Ready)
        showReady();
    else if (phase() == Phase::Countdown) // Beside each person's snake, so that she is found at once.
        for (const auto& [seat, queue] : turns_)
            arenaView().popUp(
                game(), {prompt_, portraitOf(arenaView().snakeGraphic(seat).drawing().look), true, 2, 480ms},
                seat);
    else if (phase() == Phase::Paused)
        showPause();
    else if (phase() == Phase::Choosing && !dialog_)
        showPanel({tr("Round %1 complete").arg(game().round()),
                   {},
                   {{tr("Choose a decoration"), [this] { proceed(); }}},
                   false});
    else if (phase() == Phase::Over)
        showGameOver();

    if (phases_.isMoving())
        wake();
    else
        emit checkpoint();
    showIntent();
    emit changed();
}

// The pause has room for all that the play screen leaves out: her cards' rules, the keys and the code.
void RealTimePage::showPause() {
    QStringList lines{listOfKeys().join(" · ")};
    if (session().hasCode())
        lines << tr("Code: %1").arg(QString::fromStdString(shareCode(session().options())));
    auto* cards = new ChainView(ChainView::Form::List);
    cards->display(turns_.size() == 1 ? linksAtWork(game(), game().player()) : std::vector<Link>());
    panel().display({.title = tr("Paused"),
                     .text = lines.join('\n'),
                     .choices = {{tr("Resume"), [this] { proceed(); }},
                                 {tr("Restart"), asking(Request::Restart)},
                                 {tr("Home"), asking(Request::Home)}},
                     .takesKeys = false,
                     .exhibit = cards,
                     .widthInEms = game().cv().size() > 1 ? 42 : 28});
}

void RealTimePage::setPrompt(const QString& prompt) {
    prompt_ = prompt;
    announce(*this, prompt);
    showKeys();
}

bool RealTimePage::offers(Command command) const {
    return phase() != Phase::Over && (phase() != Phase::Choosing || command == Command::Hint);
}

// After the first round, the keys are listed only in the pause.
void RealTimePage::showKeys() {
    QStringList entries = (game().round() == 1 && phase() != Phase::Paused) || phase() == Phase::Over
                              ? listOfKeys()
                              : QStringList();
    if (!prompt_.isEmpty())
        entries = QStringList{prompt_} + entries.mid(0, static_cast<qsizetype>(turns_.size()));
    view().legend().setKeys(entries);
}

// Her eyes always show it, and an arrow does so in the countdown and for a hint.
void RealTimePage::showIntent() {
    view().scene().clearArrows();
    for (const auto& [seat, queue] : turns_) {
        const snake::Player& player = game().players()[seat];
        if (game().status() != snake::Status::Playing || player.isOut())
            continue;
        const Direction next = queue.next().value_or(player.heading());
        arenaView().lookToward(seat, next);
        if (game().elapsed() <= hintUntil_)
            view().scene().addArrow(player.body().head(), hintedWay(seat), colours().accent);
        else if (phase() == Phase::Countdown || phase() == Phase::Ready)
            view().scene().addArrow(player.body().head(), next, colours().text);
    }
}

void RealTimePage::open(ChoiceDialog* dialog) {
    dialog_ = dialog;
    phases_.enter(Phase::Choosing);
    connect(dialog, &QDialog::finished, this, [this] {
        dialog_.clear();
        setFocusProxy(nullptr);
        setFocus();
    });
    connect(
        dialog, &QDialog::rejected, this, [this] { phases_.enter(Phase::Choosing); }, Qt::QueuedConnection);
    connect(dialog, &ChoiceDialog::chosen, this, &RealTimePage::takeChoice);
    dialog->show();
    setFocusProxy(dialog);
    setFocus();
}

// ---- Hints

// The question pauses the game. A line under the board could not be read at this speed.
void RealTimePage::askForHint() {
    if (session().ranked())
        confirm(this, tr("Hint"), tr("A hint takes this game out of the ranking."),
                {{tr("Show the hint"), [this] { giveHint(); }}});
    else
        giveHint();
}

Direction RealTimePage::hintedWay(int seat) const {
    const snake::Match* match = asMatch(game());
    return match ? snake::rivalMove(*match, seat, Driver::Hard)
                 : snake::hintFor(game()).value().direction().value();
}

void RealTimePage::giveHint() {
    play({Input::Action::Hint});
    emit checkpoint();
    hintUntil_ = game().elapsed() + kHintTime;
    showIntent();
    if (game().status() == snake::Status::Choosing && !dialog_)
        askForChoice(); // In a match, the computers before her choose first.
    if (dialog_) {
        const snake::Match* match = asMatch(game());
        const std::vector<Input> advice = match ? std::vector{snake::rivalChoice(*match, Driver::Hard)}
                                                : adviseChoice(game(), ownAppraisal(game()));
        dialog_->recommend(advice, tr("Hint: %1.").arg(adviceText(game(), advice)));
        return;
    }
    QStringList ways; // The arrows say it to the eye.
    for (const auto& [seat, queue] : turns_)
        if (!game().players()[seat].isOut())
            ways << nameOf(hintedWay(seat));
    announce(*this, tr("Hint: %1.").arg(ways.join(", ")));
}

} // namespace jobhunt::ui
