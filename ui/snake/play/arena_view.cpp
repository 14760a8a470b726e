#include "ui/snake/play/arena_view.h"

#include "ui/board/board_scene.h"
#include "ui/board/board_view.h"
#include "ui/look/theme.h"
#include "ui/snake/drawing/floor_look.h"
#include "ui/snake/drawing/snake_graphic.h"
#include "ui/widgets/announce.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/pictures.h"

#include <QStackedLayout>

#include <cmath>

namespace jobhunt::ui {

using namespace std::chrono_literals;
using snake::Event;

ArenaView::ArenaView(const Services& services, const snake::Game& game)
    : GameView(services, game.floor().size(), colourOfWorkplace(0), 2), items_(scene()),
      top_(new QStackedLayout(new QWidget)), speaker_(new PictureBox(4.2)),
      heading_(newParagraph({}, Type::Strong, Qt::AlignLeft)),
      line_(newParagraph({}, Type::Plain, Qt::AlignLeft)) {
    auto* briefing = new QWidget;
    QBoxLayout* words = newBox(kColumn, {nullptr, heading_, line_, nullptr});
    words->setSpacing(0);
    newBox(kRow, {speaker_}, briefing)->addLayout(words, 1);
    heading_->setForegroundRole(QPalette::Link);
    top_->addWidget(briefing);
    keepSize(*top_->parentWidget(), 0, 4.3);
    setAbove(top_->parentWidget());
    while (snakes_.size() < game.players().size()) {
        SnakeGraphic* graphic =
            snakes_.emplace_back(ShownSnake{new SnakeGraphic(scene().sceneRect())}).graphic;
        graphic->setZValue(BoardScene::kActors);
        scene().addItem(graphic);
    }
}

void ArenaView::setFigures(QWidget* figures) {
    top_->insertWidget(0, figures);
    top_->setCurrentIndex(0);
}

QWidget& ArenaView::placeForPanel() const {
    return board();
}

void ArenaView::brief(const Picture& speaker, const QString& heading, const QString& line) {
    speaker_->setPicture(speaker);
    heading_->setText(heading);
    setWords(*line_, line);
    top_->setCurrentIndex(heading.isEmpty() ? 0 : 1);
    announce(*this, briefing());
}

QString ArenaView::briefing() const {
    return (heading_->text() + '\n' + line_->text()).trimmed();
}

void ArenaView::throwConfetti() {
    constexpr std::array<QRgb, 4> inks{kGold, 0xE0453A, 0x3F86D2, kMint};
    const Size size = scene().boardSize();
    Random random(1);
    for (std::size_t piece = 0; piece < 4 * inks.size(); ++piece)
        scene().burst(size.squareAt(random.between(0, size.area() - 1)), inks.at(piece % inks.size()));
}

void ArenaView::display(const Session& session) {
    const auto& game = gameOf<snake::Game>(session);
    scene().finishAnimations();
    showStage(game);
    for (const snake::Player& player : game.players()) {
        drawAfresh(game, player);
        showCondition(game, player);
    }
    items_.display(game, shopperIn(game));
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
    items_.display(game, shopperIn(game));
    showFigures(game);
    tell(game, events);
}

void ArenaView::showStage(const snake::Game& game) {
    stage_ = stageOf(game);
    setTint(colourOfWorkplace(stage_.scenery));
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
    SnakeDrawing drawing{Spine(player.body().squares(), player.heading(), game.floor()),
                         lookOf(game, player)};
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
    case Event::Kind::AteOffer: shown.graphic->fireBadges([this](int index) { badgeLit(index); }); break;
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

void ArenaView::popUp(const snake::Game& game, const PopUps::Text& text, int seat) {
    constexpr double reach = 7; // In squares: as far as she comes while a text is there.
    std::vector<QRectF> keepClear = items_.areas();
    for (const snake::Player& player : game.players()) {
        const QPointF head = centreOf(player.body().head());
        const QPointF ahead = vectorOf(player.heading());
        const QPointF aside(ahead.y(), ahead.x());
        if (!player.isOut()) // All that lies in front of her, and the squares to her left and right.
            keepClear.push_back(
                QRectF(head - 0.6 * ahead - reach * aside, head + reach * (ahead + aside)).normalized());
    }
    const snake::Player& player = game.players()[seat];
    for (int index = 1; index < std::min(player.body().length(), 7); ++index) // Her badges are there.
        keepClear.push_back(around(centreOf(player.body().squares()[index]), 1));
    popUps().add(text, player.body().head(), std::move(keepClear));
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

} // namespace jobhunt::ui
