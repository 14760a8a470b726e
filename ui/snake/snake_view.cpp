#include "ui/snake/snake_view.h"

#include "ui/board/board_scene.h"
#include "ui/look/theme.h"
#include "ui/snake/floor_look.h"
#include "ui/snake/snake_graphic.h"
#include "ui/snake/step_news.h"
#include "ui/sound/speaker.h"
#include "ui/texts.h"
#include "ui/widgets/announce.h"
#include "ui/widgets/legend.h"
#include "ui/widgets/statistic.h"

#include <cmath>

namespace jobhunt::ui {

using namespace std::chrono_literals;
using Event = snake::Game::Event;

namespace {

constexpr snake::Time kLessonTime = 5s;

void showCondition(SnakeDrawing& drawing, const snake::Game& game) {
    drawing.gaze = vectorOf(game.heading());
    drawing.showStamina(game.stamina() / game.rules().fullStamina);
    if (game.loss())
        drawing.mood = Face::Mood::Dazed;
    if (game.loss() && game.loss() != snake::Loss::Stamina)
        drawing.spine.face(game.heading());
}

} // namespace

SnakeView::SnakeView(const Services& services, const Session& session)
    : GameView(services, gameOf<snake::Game>(session).size()), snake_(new SnakeGraphic(scene().sceneRect())),
      items_(scene()),
      figures_(gameOf<snake::Game>(session),
               [this](const char* name, int stretch) { return addStatistic(name, stretch); }),
      crash_(scene().addSprite(art("crash"), {}, BoardScene::kMarks, {1.2, 1.2})) {
    snake_->setZValue(BoardScene::kActors);
    scene().addItem(snake_);
}

SnakeView::Stage SnakeView::Stage::of(const snake::Game& game) {
    const snake::Itinerary& plan = game.itinerary();
    return {&game.floor(), plan.hasWorkplaces() ? plan.workplace(game.round()) : 0, game.twist()};
}

void SnakeView::showStage(const snake::Game& game) {
    stage_ = Stage::of(game);
    scene().setBackdrop(backdropOf(game.floor(), stage_.workplace));
    snake_->setBounds(scene().sceneRect());
    delete std::exchange(darkness_, nullptr);
    if (stage_.twist && stage_.twist->sight > 0 && !game.over()) {
        darkness_ = new Darkness(game.size(), stage_.twist->sight);
        darkness_->setZValue(BoardScene::kOnFloor - 1);
        scene().addItem(darkness_);
        darkness_->moveLightTo(centreOf(game.body().head()));
    }
}

void SnakeView::display(const Session& session) {
    const auto& game = gameOf<snake::Game>(session);
    scene().finishAnimations();
    delete std::exchange(eaten_, nullptr);
    showStage(game);
    lessonUntil_ = {};
    SnakeDrawing drawing{Spine(game.body().squares(), game.heading(), game.floor()),
                         SnakeLook::of(session.options().snake)};
    drawing.wearBadgesOf(game.players().front());
    showCondition(drawing, game);
    snake_->setDrawing(std::move(drawing));
    items_.display(game.items(), &game);
    showCrash(game);
    figures_.display(game);
    scene().setFrameOpen(game.traits().wraps);
}

void SnakeView::follow(const Session& session) {
    const auto& game = gameOf<snake::Game>(session);
    if (game.status() == snake::Status::Playing && Stage::of(game) != stage_) {
        display(session);
        return;
    }
    if (game.status() != snake::Status::Playing)
        delete std::exchange(darkness_, nullptr);
    setProgress(1);
    const bool wasLow = snake_->drawing().lowStamina.has_value();
    for (const Event& event : eventsOf<snake::Game>(session))
        react(game, event);
    snake_->move([&](SnakeDrawing& drawing) { showCondition(drawing, game); });
    if (game.body().length() < snake_->drawing().spine.squareCount() - 1) {
        SnakeDrawing shorter = snake_->drawing();
        scene().burst(shorter.spine.square(shorter.spine.squareCount() - 2), shorter.look.skin);
        shorter.spine.shorten(game.body().length());
        snake_->setDrawing(std::move(shorter));
    }
    StepNews news = StepNews::of(game, eventsOf<snake::Game>(session));
    if (!wasLow && snake_->drawing().lowStamina) {
        news.cues.push_back({Sound::Warning});
        announce(*this, tr("Stamina is low: eat!"));
    }
    if (figures_.beatsBest(game) && !std::exchange(celebrated_, true)) {
        news.cues = {{Sound::Win}};
        news.lesson = tr("New personal best!");
        news.floats.push_back({news.lesson});
        scene().burst(game.body().head(), kGold);
    }
    tell(game, news);
    items_.display(game.items(), &game);
    figures_.display(game);
}

void SnakeView::tell(const snake::Game& game, const StepNews& news) {
    services().speaker.play(news.cues);
    // They float away from where she is going.
    for (int line = 0; const auto& [text, card, good] : news.floats)
        scene().floatText(text, game.body().head(),
                          {good, line++, card ? badgeOf(*card) : Picture(), game.heading() == Direction::Up});
    if (!news.lesson.isEmpty() && !news.failed) {
        lessonUntil_ = game.elapsed() + kLessonTime;
        legend().say(news.lesson, game.overtime() ? Legend::Tone::Bad : Legend::Tone::Good);
    } else if (!news.line.isEmpty() && (news.failed || game.elapsed() >= lessonUntil_)) {
        legend().say(news.line, news.failed ? Legend::Tone::Bad : Legend::Tone::Good);
    }
}

void SnakeView::react(const snake::Game& game, const Event& event) {
    switch (event.kind) {
    case Event::Kind::Stepped:
        snake_->move([&](SnakeDrawing& drawing) {
            drawing.spine.step(event.at, game.heading(), game.body().length() >= drawing.spine.squareCount());
        });
        eaten_ = items_.take(event.at);
        break;
    case Event::Kind::AteOffer:
        if (Sprite* drawnIn = items_.take(event.at))
            scene().suckIn(drawnIn, game.body().head());
        break;
    case Event::Kind::AteFood: snake_->gulp(); break;
    case Event::Kind::Scammed: scene().burst(event.at, colours().warning); break;
    case Event::Kind::Acted:
        if (game.justRescued())
            scene().burst(game.body().head(), colours().accent);
        break;
    case Event::Kind::Decorated:
        snake_->wearBadgesOf(game.players().front());
        scene().setFrameOpen(game.traits().wraps);
        scene().animate(&figures_, 600ms, [this](double progress) {
            figures_.multiplier().setSwell(1 + 1.8 * progress * (1 - progress));
        });
        break;
    case Event::Kind::Crashed:
        showCrash(game);
        scene().burst(game.body().head(), colours().warning);
        break;
    default: break; // only heard, or told
    }
}

Time SnakeView::showTime(const Session& session) const {
    const auto& events = eventsOf<snake::Game>(session);
    if (events.empty())
        return 0us;
    if (events.front().kind != Event::Kind::Stepped)
        return 400ms;
    return std::chrono::duration_cast<Time>(gameOf<snake::Game>(session).stepTimeAt(session.options().pace));
}

void SnakeView::setProgress(double progress) {
    snake_->glideTo(progress);
    if (const Spine& spine = snake_->drawing().spine; darkness_)
        darkness_->moveLightTo(spine.at(spine.head()).at);
    if (progress >= 1)
        delete std::exchange(eaten_, nullptr);
    else if (eaten_ && !scene().reducesMotion())
        eaten_->setScale(1 - std::floor(4 * progress) / 5);
}

void SnakeView::setBest(const snake::Game& game, const snake::Score& best) {
    figures_.setBest(best);
    celebrated_ = figures_.beatsBest(game);
    figures_.display(game);
}

void SnakeView::lookToward(Direction direction) {
    snake_->lookToward(direction);
}

void SnakeView::showCrash(const snake::Game& game) {
    crash_->setVisible(game.loss() && game.loss() != snake::Loss::Stamina);
    if (game.loss() == snake::Loss::Border)
        crash_->setPos(centreOf(game.body().head()) + 0.62 * vectorOf(game.heading()));
    else
        crash_->setPos(centreOf(game.next(game.body().head(), game.heading())));
}

std::vector<Position> SnakeView::squaresOfNote() const {
    std::vector<Position> squares = items_.squares();
    squares.push_back(snake_->drawing().spine.square(0));
    return squares;
}

std::vector<Position> SnakeView::bodySquares() const {
    const Spine& spine = snake_->drawing().spine;
    std::vector<Position> squares(spine.squareCount() - 1);
    for (int index = 0; Position & square : squares)
        square = spine.square(index++);
    return squares;
}

} // namespace jobhunt::ui
