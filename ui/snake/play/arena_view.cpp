#include "ui/snake/play/arena_view.h"

#include "ui/board/board_scene.h"
#include "ui/look/theme.h"
#include "ui/snake/drawing/floor_look.h"
#include "ui/snake/drawing/snake_graphic.h"

#include <cmath>

namespace jobhunt::ui {

using namespace std::chrono_literals;
using snake::Event;

ArenaView::ArenaView(const Services& services, const snake::Game& game)
    : GameView(services, game.floor().size()), items_(scene()), popUps_(scene()) {
    while (snakes_.size() < game.players().size()) {
        SnakeGraphic* graphic =
            snakes_.emplace_back(ShownSnake{new SnakeGraphic(scene().sceneRect())}).graphic;
        graphic->setZValue(BoardScene::kActors);
        scene().addItem(graphic);
    }
}

void ArenaView::display(const Session& session) {
    const auto& game = gameOf<snake::Game>(session);
    scene().finishAnimations();
    showStage(game);
    for (const snake::Player& player : game.players()) {
        drawAfresh(game, player);
        showCondition(game, player);
    }
    items_.display(game);
    showFigures(game);
    setProgress(1);
}

void ArenaView::follow(const Session& session) {
    const auto& game = gameOf<snake::Game>(session);
    const Events& events = eventsOf<snake::Game>(session);
    chainChanged_ = false;
    if (game.status() == snake::Status::Playing && stageOf(game) != stage_) {
        display(session);
        tell(game, events);
        return;
    }
    if (game.status() != snake::Status::Playing)
        delete std::exchange(darkness_, nullptr);
    setProgress(1);
    for (const Event& event : events)
        animate(game, event);
    for (const snake::Player& player : game.players())
        showCondition(game, player);
    items_.display(game);
    showFigures(game);
    tell(game, events);
}

void ArenaView::showStage(const snake::Game& game) {
    stage_ = stageOf(game);
    scene().setBackdrop(backdropOf(game.floor(), stage_.scenery));
    qDeleteAll(std::exchange(liftFrames_, {}));
    for (int lift = 0; lift < std::ssize(game.floor().lifts()); ++lift)
        for (const Position door : game.floor().lifts()[lift])
            liftFrames_.push_back(
                scene().addSprite(liftFrameOf(lift), centreOf(door), BoardScene::kMarks, {1.5, 1.5}));
    delete std::exchange(darkness_, nullptr);
    if (stage_.twist && stage_.twist->sight > 0 && !game.over()) {
        darkness_ = new Darkness(game.floor().size(), stage_.twist->sight);
        darkness_->setZValue(BoardScene::kOnFloor - 1);
        scene().addItem(darkness_);
    }
}

void ArenaView::drawAfresh(const snake::Game& game, const snake::Player& player) {
    SnakeDrawing drawing{Spine(player.body().squares(), player.heading(), game.floor()), lookOf(player)};
    drawing.wearBadgesOf(player);
    snakes_[player.seat()].graphic->setBounds(scene().sceneRect());
    snakes_[player.seat()].graphic->setDrawing(std::move(drawing));
}

void ArenaView::showCondition(const snake::Game& game, const snake::Player& player) {
    SnakeGraphic& graphic = *snakes_[player.seat()].graphic;
    graphic.setVisible(!player.isOut());
    graphic.move([&](SnakeDrawing& drawing) {
        drawing.gaze = vectorOf(player.heading());
        drawing.showStamina(player.stamina() / game.rules().fullStamina);
        if (game.status() == snake::Status::Lost)
            drawing.mood = Face::Mood::Dazed;
        if (player.crash())
            drawing.spine.face(player.heading());
    });
    if (player.body().length() < graphic.drawing().spine.squareCount() - 1) {
        SnakeDrawing shorter = graphic.drawing();
        scene().burst(shorter.spine.square(shorter.spine.squareCount() - 2), shorter.look.skin);
        shorter.spine.shorten(player.body().length());
        graphic.setDrawing(std::move(shorter));
    }
    // Rivals share one frame, which stays shut.
    if (const bool open = snakes_.size() == 1 && player.traits().wraps; open != scene().frameIsOpen())
        scene().setFrameOpen(open);
}

void ArenaView::animate(const snake::Game& game, const Event& event) {
    const snake::Player& player = game.players()[event.seat];
    ShownSnake& shown = snakes_[event.seat];
    switch (event.kind) {
    case Event::Kind::Stepped:
        shown.graphic->move([&](SnakeDrawing& drawing) {
            drawing.spine.step(event.at, player.heading(),
                               player.body().length() >= drawing.spine.squareCount());
        });
        delete std::exchange(shown.eaten, items_.take(event.at)); // A card may have made her step twice.
        break;
    case Event::Kind::AteOffer:
        if (Sprite* drawnIn = items_.take(event.at))
            scene().suckIn(drawnIn, player.body().head());
        break;
    case Event::Kind::AteFood: shown.graphic->gulp(); break;
    case Event::Kind::Scammed: scene().burst(event.at, colours().warning); break;
    case Event::Kind::Crashed: scene().burst(player.body().head(), colours().warning); break;
    case Event::Kind::Acted:
        if (player.isHalted())
            scene().burst(player.body().head(), colours().accent);
        break;
    case Event::Kind::Decorated:
        chainChanged_ = true;
        shown.graphic->wearBadgesOf(player);
        break;
    case Event::Kind::WentOut:
        chainChanged_ = chainChanged_ || !event.card.empty();
        scene().burst(player.body().tail(), shown.graphic->drawing().look.skin);
        break;
    case Event::Kind::CameBack: drawAfresh(game, player); break;
    default: break; // only heard, or told
    }
}

void ArenaView::popUp(const snake::Game& game, const PopUps::Text& text, Position near) {
    constexpr int stepsAhead = 5;
    std::vector<Position> keepClear = squaresOfNote();
    std::vector<Position> bodies;
    for (const snake::Player& player : game.players()) {
        if (player.isOut())
            continue;
        for (Position ahead = player.body().head(); distance(ahead, player.body().head()) <= stepsAhead;
             ahead = ahead.moved(player.heading()))
            keepClear.push_back(ahead);
        bodies.insert(bodies.end(), player.body().squares().begin(), player.body().squares().end());
    }
    popUps_.add(text, near, keepClear, bodies);
}

Time ArenaView::showTime(const Session& session) const {
    const Events& events = eventsOf<snake::Game>(session);
    const auto has = [&](Event::Kind kind) { return std::ranges::count(events, kind, &Event::kind) > 0; };
    if (has(Event::Kind::Drafted))
        return 900ms;
    if (snakes_.size() == 1 && !has(Event::Kind::Stepped))
        return events.empty() ? 0ms : 400ms;
    return std::chrono::duration_cast<Time>(gameOf<snake::Game>(session).stepTime() /
                                            snake::rateOf(session.options().pace));
}

void ArenaView::setProgress(double progress) {
    for (ShownSnake& shown : snakes_) {
        shown.graphic->glideTo(progress);
        if (progress >= 1)
            delete std::exchange(shown.eaten, nullptr);
        else if (shown.eaten && !scene().reducesMotion())
            shown.eaten->setScale(1 - std::floor(4 * progress) / 5);
    }
    if (const Spine& spine = snakeGraphic().drawing().spine; darkness_)
        darkness_->moveLightTo(spine.at(spine.head()).at);
}

void ArenaView::lookToward(int seat, Direction direction) {
    snakes_[seat].graphic->lookToward(direction);
}

std::vector<Position> ArenaView::squaresOfNote() const {
    std::vector<Position> squares = items_.squares();
    for (const ShownSnake& shown : snakes_)
        if (shown.graphic->isVisible())
            squares.push_back(shown.graphic->drawing().spine.square(0));
    return squares;
}

std::vector<Position> ArenaView::bodySquares(int seat) const {
    const Spine& spine = snakeGraphic(seat).drawing().spine;
    std::vector<Position> squares(spine.squareCount() - 1);
    for (int index = 0; Position & square : squares)
        square = spine.square(index++);
    return squares;
}

} // namespace jobhunt::ui
