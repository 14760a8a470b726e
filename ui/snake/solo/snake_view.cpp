#include "ui/snake/solo/snake_view.h"

#include "core/snake/ladder/ladder.h"
#include "ui/snake/cv/chain_view.h"
#include "ui/snake/drawing/snake_graphic.h"
#include "ui/snake/play/step_news.h"
#include "ui/snake/solo/top_bar.h"
#include "ui/sound/speaker.h"
#include "ui/widgets/announce.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/legend.h"

#include <cmath>

namespace jobhunt::ui {

namespace {

constexpr snake::Time kLessonTime = std::chrono::seconds(5);

} // namespace

SnakeView::SnakeView(const Services& services, const snake::Game& game, RuleSet rules)
    : ArenaView(services, game), topBar_(new TopBar(nameOf(rules))),
      stamina_(new Meter("stamina", Meter::Shape::Column)), rail_(new ChainView(ChainView::Form::Rail)),
      multiplier_(newLabel({}, Type::Heading)),
      crash_(scene().addSprite(art("crash"), {}, BoardScene::kMarks, {1.2, 1.2})) {
    setFigures(topBar_);
    auto* left = new QWidget;
    newBox(kColumn, {new PictureBox(1.8, art("food"))}, left)->addWidget(stamina_, 1, Qt::AlignHCenter);
    keepSize(*stamina_, 1.2);
    keepSize(*left, 1.8);
    setLeft(left);

    multiplier_->setObjectName("multiplier");
    multiplier_->setAlignment(Qt::AlignCenter);
    multiplier_->setForegroundRole(QPalette::Link);
    setRight({rail_, multiplier_, nullptr}, 7.5);
}

SnakeView::Stage SnakeView::stageOf(const snake::Game& game) const {
    const snake::Ladder* ladder = asLadder(game);
    return ladder ? Stage{&game.floor(), ladder->itinerary().site(game.round()), ladder->twist(), jobIn(game)}
                  : Stage{&game.floor()};
}

SnakeLook SnakeView::lookOf(const snake::Game& game, const snake::Player& player) const {
    return lookIn(game, player.cv().species);
}

void SnakeView::showFigures(const snake::Game& game) {
    topBar_->display(game);
    const int stamina = static_cast<int>(std::ceil(game.stamina()));
    const int full = game.rules().fullStamina;
    stamina_->display(
        {stamina, full, stamina < kLowStamina * full ? palette().color(QPalette::BrightText) : kMint},
        tr("Stamina: %1").arg(stamina));
    if (const std::size_t catches = game.player().catches().size();
        !onRail_ || !onRail_->first.buildsLike(game.cv()) || onRail_->second != catches) {
        onRail_ = {game.cv(), catches};
        rail_->display(linksAtWork(game, game.player()));
        multiplier_->setText('x' + compact(game.traits().multiplier.text()));
    }

    crash_->setVisible(game.player().crash().has_value());
    if (game.loss() == snake::Loss::Border)
        crash_->setPos(centreOf(game.body().head()) + 0.62 * vectorOf(game.heading()));
    else if (game.loss())
        crash_->setPos(centreOf(game.next(game.body().head(), game.heading())));
}

void SnakeView::badgeLit(int index) {
    rail_->mark(index < 0 ? -1 : index + 1, ChainView::Mark::Lit);
}

void SnakeView::tell(const snake::Game& game, const Events& events) {
    StepNews news = StepNews::of(game, events);
    const bool staminaIsLow = snakeGraphic().drawing().lowStamina.has_value();
    if (!std::exchange(warnedOfStamina_, staminaIsLow) && staminaIsLow) {
        news.cues.push_back({Sound::Warning});
        announce(*this, tr("Stamina is low: eat!"));
    }
    if (topBar_->beatsBest(game) && !std::exchange(celebrated_, true)) {
        news.cues = {{Sound::Win}};
        news.lesson = tr("New personal best!");
        scene().burst(game.body().head(), kGold);
    }
    services().speaker.play(news.cues);
    for (const PopUps::Text& text : news.floats) {
        popUp(game, text);
        if (text.weight > 1)
            scene().burst(game.body().head(), kGold);
    }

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
    topBar_->setBest(best);
    celebrated_ = topBar_->beatsBest(game);
    topBar_->display(game);
}

} // namespace jobhunt::ui
