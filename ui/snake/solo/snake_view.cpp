#include "ui/snake/solo/snake_view.h"

#include "core/snake/ladder/ladder.h"
#include "ui/board/board_scene.h"
#include "ui/look/theme.h"
#include "ui/snake/drawing/snake_graphic.h"
#include "ui/snake/play/step_news.h"
#include "ui/sound/speaker.h"
#include "ui/widgets/announce.h"
#include "ui/widgets/legend.h"
#include "ui/widgets/statistic.h"

namespace jobhunt::ui {

using namespace std::chrono_literals;

namespace {

constexpr snake::Time kLessonTime = 5s;

} // namespace

SnakeView::SnakeView(const Services& services, const snake::Game& game)
    : ArenaView(services, game),
      figures_(game, [this](const char* name, int stretch) { return addStatistic(name, stretch); }),
      crash_(scene().addSprite(art("crash"), {}, BoardScene::kMarks, {1.2, 1.2})) {}

SnakeView::Stage SnakeView::stageOf(const snake::Arena& arena) const {
    const snake::Ladder* ladder = asLadder(arena);
    return ladder ? Stage{&arena.floor(), ladder->itinerary().workplace(arena.round()), ladder->twist()}
                  : Stage{&arena.floor()};
}

void SnakeView::showFigures(const snake::Arena& arena) {
    const auto& game = static_cast<const snake::Game&>(arena);
    figures_.display(game);
    staminaIsLow_ = snakeGraphic().drawing().lowStamina.has_value();
    crash_->setVisible(game.player().crash().has_value());
    if (game.loss() == snake::Loss::Border)
        crash_->setPos(centreOf(game.body().head()) + 0.62 * vectorOf(game.heading()));
    else if (game.loss())
        crash_->setPos(centreOf(game.next(game.body().head(), game.heading())));
}

void SnakeView::tell(const snake::Arena& arena, const Events& events) {
    const auto& game = static_cast<const snake::Game&>(arena);
    StepNews news = StepNews::of(game, events);
    if (!staminaIsLow_ && snakeGraphic().drawing().lowStamina) {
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
    // They float away from where she is going.
    for (int line = 0; const auto& [text, card, good] : news.floats)
        scene().floatText(text, game.body().head(),
                          {good, line++, card ? badgeOf(*card) : Picture(), game.heading() == Direction::Up});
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
