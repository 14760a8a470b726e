#include "ui/snake/solo/snake_view.h"

#include "core/snake/ladder/ladder.h"
#include "ui/board/board_scene.h"
#include "ui/look/theme.h"
#include "ui/snake/drawing/snake_graphic.h"
#include "ui/snake/play/step_news.h"
#include "ui/snake/solo/chain_panel.h"
#include "ui/sound/speaker.h"
#include "ui/widgets/announce.h"
#include "ui/widgets/fitted_text.h"
#include "ui/widgets/legend.h"
#include "ui/widgets/statistic.h"

namespace jobhunt::ui {

using namespace std::chrono_literals;

namespace {

constexpr snake::Time kLessonTime = 5s;
/// About how much of the height the figures and the legend take, in pixels at a zoom of 1.
constexpr double kAroundTheBoard = 120;

} // namespace

SnakeView::SnakeView(const Services& services, const snake::Game& game)
    : ArenaView(services, game),
      figures_(game, [this](const char* name, int stretch) { return addStatistic(name, stretch); }),
      chain_(new ChainPanel(game)),
      crash_(scene().addSprite(art("crash"), {}, BoardScene::kMarks, {1.2, 1.2})) {
    addBesideBoard(chain_);
}

void SnakeView::resizeEvent(QResizeEvent* event) {
    fitChain();
    ArenaView::resizeEvent(event);
}

// The chain has its words where the board has room to spare, or loses little by it.
void SnakeView::fitChain() {
    const double zoom = zoomFor(size());
    const double boardWidth = (height() - kAroundTheBoard * zoom) * 4 / 3;
    const double spare = width() - boardWidth - kAroundTheBoard / 4;
    const double usual = ChainPanel::kUsualWidth * zoom;
    const bool folded = spare < 0.6 * usual || width() < 3.4 * usual;
    chain_->setFolded(folded);
    chain_->setFixedWidth(
        qRound(folded ? ChainPanel::kFoldedWidth * zoom : std::clamp(spare, 0.92 * usual, 1.1 * usual)));
}

SnakeView::Stage SnakeView::stageOf(const snake::Game& game) const {
    const snake::Ladder* ladder = asLadder(game);
    return ladder ? Stage{&game.floor(), ladder->itinerary().site(game.round()), ladder->twist()}
                  : Stage{&game.floor()};
}

void SnakeView::showFigures(const snake::Game& game) {
    figures_.display(game);
    chain_->display(game);
    crash_->setVisible(game.player().crash().has_value());
    if (game.loss() == snake::Loss::Border)
        crash_->setPos(centreOf(game.body().head()) + 0.62 * vectorOf(game.heading()));
    else if (game.loss())
        crash_->setPos(centreOf(game.next(game.body().head(), game.heading())));
}

void SnakeView::tell(const snake::Game& game, const Events& events) {
    StepNews news = StepNews::of(game, events);
    const bool staminaIsLow = snakeGraphic().drawing().lowStamina.has_value();
    if (!std::exchange(warnedOfStamina_, staminaIsLow) && staminaIsLow) {
        news.cues.push_back({Sound::Warning});
        announce(*this, tr("Stamina is low: eat!"));
    }
    if (figures_.beatsBest(game) && !std::exchange(celebrated_, true)) {
        news.cues = {{Sound::Win}};
        news.lesson = tr("New personal best!");
        news.floats.push_back({news.lesson});
        scene().burst(game.body().head(), kGold);
    }
    if (std::ranges::count(events, snake::Event::Kind::Decorated, &snake::Event::kind) > 0)
        scene().animate(&figures_, 600ms, [this](double progress) {
            figures_.multiplier().setSwell(1 + 1.8 * progress * (1 - progress));
        });

    services().speaker.play(news.cues);
    for (const auto& [text, card, good, weight] : news.floats) {
        popUp(game, {text, card ? badgeOf(*card) : Picture(), good, weight}, game.body().head());
        if (weight > 1) {
            scene().burst(game.body().head(), kGold);
            scene().animate(&figures_.score(), 450ms, [this, swell = 0.8 * weight](double progress) {
                figures_.score().setSwell(1 + swell * progress * (1 - progress));
            });
        }
    }
    chain_->markActs(events);
    if (std::ranges::count(events, snake::Event::Kind::AteOffer, &snake::Event::kind) > 0)
        scene().animate(chain_, chain_->runTime(), [this](double progress) { chain_->setRun(progress); });
    const bool lessonIsBeingRead =
        std::chrono::abs(game.elapsed() - lessonFrom_) < kLessonTime; // A replay may jump back.
    if (!news.lesson.isEmpty() && !news.failed) {
        const snake::Ladder* ladder = asLadder(game);
        lessonFrom_ = game.elapsed();
        legend().say(news.lesson, ladder && ladder->overtime() ? Legend::Tone::Bad : Legend::Tone::Good);
    } else if (!news.line.isEmpty() && (news.failed || !lessonIsBeingRead)) {
        legend().say(news.line, news.failed ? Legend::Tone::Bad : Legend::Tone::Good);
    }
}

void SnakeView::setBest(const snake::Game& game, const snake::Score& best) {
    figures_.setBest(best);
    celebrated_ = figures_.beatsBest(game);
    figures_.display(game);
}

} // namespace jobhunt::ui
