#include "ui/snake/snake_view.h"

#include "ui/board/board_scene.h"
#include "ui/board/clear_place.h"
#include "ui/look/theme.h"
#include "ui/snake/snake_graphic.h"
#include "ui/snake/step_news.h"
#include "ui/sound/speaker.h"
#include "ui/texts.h"
#include "ui/widgets/announce.h"
#include "ui/widgets/legend.h"
#include "ui/widgets/statistic.h"

#include <QPainter>

#include <cmath>

namespace jobhunt::ui {

using namespace std::chrono_literals;
using Event = snake::Game::Event;

namespace {

constexpr double kLowStamina = 0.3;
constexpr int kRingSteps = 40;
constexpr double kItemSide = 1.2;

Picture itemPicture(snake::ItemKind kind, int ring) {
    const QString name = QString::fromStdString(wordFor(kind));
    const QColor colour = ring * 4 <= kRingSteps ? colours().warning : colours().accent;
    return [=, key = name + QString::number(ring) + colour.name()](QPainter& painter, const QRectF& area) {
        drawCached(painter, area, key, [&](QPainter& into, const QRectF& unit) {
            into.setPen(Qt::NoPen);
            into.setBrush(colours().surface);
            into.drawEllipse(unit.center(), 0.47, 0.47);
            drawArt(into, around(unit.center(), 0.7), name);
            into.setPen(QPen(colour, 0.07, Qt::SolidLine, Qt::RoundCap));
            into.drawArc(around(unit.center(), 0.9), 90 * 16, 360 * 16 * ring / kRingSteps);
        });
    };
}

void showCondition(SnakeDrawing& drawing, const snake::Game& game) {
    const double reserve = game.stamina() / game.rules().fullStamina / kLowStamina;
    drawing.gaze = vectorOf(game.heading());
    drawing.lowStamina = reserve < 1 ? std::optional(reserve) : std::nullopt;
    drawing.mood = drawing.lowStamina ? Face::Mood::Tired : Face::Mood::Keen;
    if (game.loss())
        drawing.mood = Face::Mood::Dazed;
    if (game.loss() && game.loss() != snake::Loss::Stamina)
        drawing.spine.face(game.heading());
}

std::vector<LayerGroup> badgesOf(const snake::Game& game) {
    std::vector<LayerGroup> groups = grouped(game.snake().layers());
    groups.erase(groups.begin()); // the species
    return groups;
}

} // namespace

SnakeView::SnakeView(const Services& services, const Session& session)
    : GameView(services, gameOf<snake::Game>(session).size()), snake_(new SnakeGraphic(scene().sceneRect())),
      crash_(scene().addSprite(art("crash"), {}, BoardScene::kMarks, {1.2, 1.2})),
      score_(addStatistic("score", 4)), multiplier_(addStatistic("multiplier", 4)),
      round_(addStatistic("round", 2)), offers_(addStatistic("offers", 5)),
      stamina_(addStatistic("stamina", 6)) {
    snake_->setZValue(BoardScene::kActors);
    scene().addItem(snake_);
}

void SnakeView::display(const Session& session) {
    const auto& game = gameOf<snake::Game>(session);
    scene().finishAnimations();
    delete std::exchange(eaten_, nullptr);
    SnakeDrawing drawing{Spine(game.body().squares(), game.heading()), SnakeLook::of(session.options().snake),
                         badgesOf(game)};
    showCondition(drawing, game);
    snake_->setDrawing(std::move(drawing));
    showItems(game);
    showCrash(game);
    showStatistics(game);
    scene().setFrameOpen(game.traits().wraps);
}

void SnakeView::follow(const Session& session) {
    const auto& game = gameOf<snake::Game>(session);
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
    StepNews news = StepNews::of(eventsOf<snake::Game>(session));
    if (!wasLow && snake_->drawing().lowStamina) {
        news.cues.push_back({Sound::Warning});
        announce(*this, tr("Stamina is low: eat!"));
    }
    tell(news, game.body().head());
    showItems(game);
    showStatistics(game);
}

void SnakeView::tell(const StepNews& news, Position head) {
    services().speaker.play(news.cues);
    for (int line = 0; const auto& [text, card, good] : news.floats) {
        scene().floatText(text, head, good, line++, card ? badgeOf(*card) : Picture());
    }
    if (!news.line.isEmpty())
        legend().say(news.line, news.failed ? Legend::Tone::Bad : Legend::Tone::Good);
}

Sprite* SnakeView::takeItem(Position square) {
    const auto shown = std::ranges::find(items_, square, [](const ShownItem& item) { return item.item.at; });
    if (shown == items_.end())
        return nullptr;
    Sprite* sprite = shown->sprite;
    items_.erase(shown);
    return sprite;
}

void SnakeView::react(const snake::Game& game, const Event& event) {
    switch (event.kind) {
    case Event::Kind::Stepped:
        snake_->move([&](SnakeDrawing& drawing) {
            drawing.spine.step(event.at, game.heading(), game.body().length() >= drawing.spine.squareCount());
        });
        eaten_ = takeItem(event.at);
        break;
    case Event::Kind::AteOffer:
        if (Sprite* drawnIn = takeItem(event.at))
            scene().suckIn(drawnIn, game.body().head());
        break;
    case Event::Kind::AteFood:
        scene().animate(snake_, 520ms, [this](double progress) {
            snake_->move([&](SnakeDrawing& drawing) {
                drawing.gulp = progress < 1 ? std::optional(progress) : std::nullopt;
            });
        });
        break;
    case Event::Kind::Acted:
        if (event.act && event.act->kind == snake::Act::Kind::Rescue)
            scene().burst(game.body().head(), colours().accent);
        break;
    case Event::Kind::Decorated:
        snake_->move([&](SnakeDrawing& drawing) { drawing.badges = badgesOf(game); });
        scene().setFrameOpen(game.traits().wraps);
        scene().animate(multiplier_, 600ms, [this](double progress) {
            multiplier_->setSwell(1 + 1.8 * progress * (1 - progress));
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
    // A glide never runs backward: an input that is no step leaves her where the last one ended.
    if (progress > snake_->drawing().spine.progress())
        snake_->move([&](SnakeDrawing& drawing) { drawing.spine.setProgress(progress); });
    if (progress >= 1)
        delete std::exchange(eaten_, nullptr);
    else if (eaten_ && !scene().reducesMotion())
        eaten_->setScale(1 - std::floor(4 * progress) / 5);
}

void SnakeView::lookToward(Direction direction) {
    snake_->move([&](SnakeDrawing& drawing) { drawing.gaze = vectorOf(direction); });
}

void SnakeView::showItems(const snake::Game& game) {
    std::vector<ShownItem> shown;
    for (const snake::Item& item : game.items()) {
        const auto known = std::ranges::find_if(items_, [&](const ShownItem& old) {
            return old.sprite && old.item.at == item.at && old.item.kind == item.kind;
        });
        if (known != items_.end())
            shown.push_back({item, std::exchange(known->sprite, nullptr), known->ring});
        else
            shown.push_back({item, scene().addSprite({}, centreOf(item.at), BoardScene::kThings,
                                                     {kItemSide, kItemSide})});
        const int ring = static_cast<int>(std::ceil(1.0 * kRingSteps * item.left / item.lifetime));
        if (std::exchange(shown.back().ring, ring) != ring)
            shown.back().sprite->setPicture(itemPicture(item.kind, ring));
    }
    for (const ShownItem& gone : items_)
        delete gone.sprite;
    items_ = std::move(shown);
}

void SnakeView::showCrash(const snake::Game& game) {
    crash_->setVisible(game.loss() && game.loss() != snake::Loss::Stamina);
    if (game.loss() == snake::Loss::Border)
        crash_->setPos(centreOf(game.body().head()) + 0.62 * vectorOf(game.heading()));
    else
        crash_->setPos(centreOf(game.next(game.body().head(), game.heading())));
}

void SnakeView::showStatistics(const snake::Game& game) {
    const std::string score = game.score().text();
    const snake::Rules& rules = game.rules();
    const int stamina = static_cast<int>(std::ceil(game.stamina()));
    const bool low = snake_->drawing().lowStamina.has_value();
    score_->display(
        {.caption = tr("Score"), .value = shortened(score), .exact = QString::fromStdString(score)});
    multiplier_->display({.caption = tr("Multiplier"),
                          .value = times(game.traits().multiplier),
                          .exact = 'x' + QString::fromStdString(game.traits().multiplier.text())});
    round_->display({.caption = tr("Round"), .value = QString::number(game.round())});
    offers_->display({.caption = tr("Offers"),
                      .value = tr("%1 of %2").arg(game.offers()).arg(rules.offersPerRound),
                      .meter = 1.0 * game.offers() / rules.offersPerRound,
                      .notches = rules.offersPerRound});
    stamina_->display({.caption = low ? tr("Stamina is low: eat!") : tr("Stamina"),
                       .value = QString::number(stamina),
                       .meter = 1.0 * stamina / rules.fullStamina,
                       .warning = low});
}

std::vector<Position> SnakeView::squaresOfNote() const {
    std::vector<Position> squares{snake_->drawing().spine.square(0)};
    for (const ShownItem& shown : items_)
        squares.push_back(shown.item.at);
    return squares;
}

std::vector<Position> SnakeView::bodySquares() const {
    const Spine& spine = snake_->drawing().spine;
    std::vector<Position> squares(spine.squareCount() - 1);
    for (int index = 0; Position & square : squares)
        square = spine.square(index++);
    return squares;
}

void SnakeView::setBanner(const QString& text) {
    if (std::exchange(bannerText_, text) == text)
        return;
    announce(*this, text);
    delete std::exchange(banner_, nullptr);
    if (text.isEmpty())
        return;
    const Size board = scene().boardSize();
    const double height = board.height * (text.size() > 1 ? 0.06 : 0.18);
    const QSizeF size(text.size() > 1 ? 0.8 * board.width : height, 1.3 * height);
    const Picture lettering = [=](QPainter& painter, const QRectF& area) {
        drawLettering(painter, area, text, height, colours().text, colours().surface);
    };
    // With no clear place, it goes under the things that it would hide.
    const std::optional<QRectF> place = clearPlace(board, size, squaresOfNote(), bodySquares());
    banner_ = scene().addSprite(lettering, place.value_or(scene().sceneRect()).center(),
                                place ? BoardScene::kEffects : BoardScene::kOnFloor, size);
}

QRectF SnakeView::bannerArea() const {
    return banner_ ? banner_->sceneBoundingRect() : QRectF();
}

} // namespace jobhunt::ui
