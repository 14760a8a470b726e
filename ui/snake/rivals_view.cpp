#include "ui/snake/rivals_view.h"

#include "ui/board/board_scene.h"
#include "ui/look/theme.h"
#include "ui/snake/floor_look.h"
#include "ui/snake/rivals_texts.h"
#include "ui/snake/seat_plate.h"
#include "ui/snake/snake_graphic.h"
#include "ui/snake/snake_texts.h"
#include "ui/snake/step_news.h"
#include "ui/sound/speaker.h"
#include "ui/widgets/legend.h"
#include "ui/widgets/statistic.h"

#include <QPainter>

#include <cmath>

namespace jobhunt::ui {

using namespace std::chrono_literals;

namespace {

/// People's tags are larger and solid, so that each finds herself at once.
Sprite* addTag(BoardScene& scene, const QString& name, const SnakeLook& look, bool person) {
    constexpr double widest = 3.4;
    const double letters = person ? 0.62 : 0.5;
    const QSizeF size(std::min(widest, widthOfLettering(name, letters) + (person ? 0.4 : 0)), 1.3 * letters);
    const Picture tag = [=](QPainter& painter, const QRectF& area) {
        drawCached(painter, area, {"tag", person, name, look.outline, colours().surface},
                   [&](QPainter& into, const QRectF& unit) {
                       const double round = person ? unit.height() / 2 : 0;
                       if (person) {
                           into.setOpacity(0.85);
                           into.setPen(Qt::NoPen);
                           into.setBrush(look.outline);
                           into.drawRoundedRect(unit, round, round);
                           into.setOpacity(1);
                       }
                       drawLettering(into, unit.adjusted(round / 2, 0, -round / 2, 0), name,
                                     letters / size.width(), person ? QColor(Qt::white) : colours().text,
                                     person ? QColor(Qt::transparent) : colours().surface);
                   });
    };
    return scene.addSprite(tag, {}, BoardScene::kMarks, size);
}

/// The outline of where she will lie, with her seat's number on the head's square.
Sprite* addMark(BoardScene& scene, const std::vector<Position>& body, const SnakeLook& look, int seat) {
    QRectF bounds;
    for (const Position square : body)
        bounds |= around(centreOf(square), 1);
    const Picture picture = [=](QPainter& painter, const QRectF&) {
        painter.translate(-bounds.center());
        for (const Position square : body)
            drawCached(painter, around(centreOf(square), 1),
                       {"mark", look.skin, square == body.front() ? seat : -1, colours().text},
                       [&](QPainter& into, const QRectF& unit) {
                           QColor faint = look.skin;
                           faint.setAlpha(190);
                           into.setPen(QPen(look.skin, 0.08, Qt::DotLine));
                           into.setBrush(faint);
                           into.drawEllipse(unit.center(), 0.4, 0.4);
                           if (square == body.front())
                               drawLettering(into, unit, QString::number(seat + 1), 0.8, colours().text,
                                             colours().surface);
                       });
    };
    return scene.addSprite(picture, bounds.center(), BoardScene::kOnFloor, bounds.size());
}

} // namespace

RivalsView::RivalsView(const Services& services, const Session& session)
    : GameView(services, gameOf<snake::Match>(session).floor().size()), items_(scene()),
      round_(addStatistic("round", 3)) {
    const auto& match = gameOf<snake::Match>(session);
    for (int seat = 0; seat < match.seatCount(); ++seat) {
        const SnakeLook look = SnakeLook::inSeat(seat, match.seats()[seat].player.cv().species);
        const Shown& shown = rivals_.emplace_back(
            Shown{new SnakeGraphic(scene().sceneRect()),
                  addTag(scene(), seatName(match, seat), look, match.seats()[seat].driver == Driver::Human),
                  nullptr, new SeatPlate(look)});
        shown.snake->setZValue(BoardScene::kActors);
        scene().addItem(shown.snake);
        shown.plate->setObjectName("seat-" + QString::number(seat + 1));
        addFigure(shown.plate, 28 / match.seatCount());
    }
}

void RivalsView::display(const Session& session) {
    const auto& match = gameOf<snake::Match>(session);
    scene().finishAnimations();
    constexpr int looks = 4;
    scene().setBackdrop(backdropOf(match.floor(), match.round() > 1 ? (match.round() - 2) % looks + 1 : 0));
    round_->display(
        {.caption = tr("Round"), .value = QString("%1/%2").arg(match.round()).arg(match.rules().lastRound)});
    for (int seat = 0; seat < match.seatCount(); ++seat) {
        placeSnake(match, seat);
        showSeat(match, seat);
    }
    items_.display(match.items());
    setProgress(1);
}

void RivalsView::placeSnake(const snake::Match& match, int seat) {
    const snake::Player& player = match.seats()[seat].player;
    SnakeDrawing drawing{Spine(player.body().squares(), player.heading(), match.floor()),
                         SnakeLook::inSeat(seat, player.cv().species)};
    drawing.wearBadgesOf(player);
    rivals_[seat].snake->setBounds(scene().sceneRect());
    rivals_[seat].snake->setDrawing(std::move(drawing));
}

void RivalsView::showSeat(const snake::Match& match, int seat) {
    const snake::Match::Seat& state = match.seats()[seat];
    const snake::Player& player = state.player;
    const double stamina = player.stamina() / match.rules().fullStamina;
    Shown& shown = rivals_[seat];
    shown.snake->setVisible(!state.out);
    shown.tag->setVisible(!state.out);
    shown.snake->move([&](SnakeDrawing& drawing) {
        drawing.gaze = vectorOf(player.heading());
        drawing.showStamina(stamina);
    });
    shown.plate->display({seatName(match, seat), shortened(player.score().text()),
                          times(player.traits().multiplier), player.offers(), match.rules().offersPerRound,
                          static_cast<int>(std::ceil(100 * stamina)), state.out});
    const std::vector<Position> marked = state.mark ? state.mark->body : std::vector<Position>();
    if (std::exchange(shown.marked, marked) == marked)
        return;
    delete std::exchange(shown.mark, nullptr);
    if (state.mark)
        shown.mark = addMark(scene(), marked, shown.snake->drawing().look, seat);
}

void RivalsView::follow(const Session& session) {
    const auto& match = gameOf<snake::Match>(session);
    const auto& events = eventsOf<snake::Match>(session);
    setProgress(1);
    lostACard_ = false;
    std::vector<Cue> cues;
    QStringList news;
    for (const Event& event : events) {
        react(match, event, cues);
        if (!event.act)
            news << newsOf(match, event);
    }
    if (!events.empty() && events.back().kind == Event::Kind::RoundBegan)
        display(session);
    for (int seat = 0; seat < match.seatCount(); ++seat)
        showSeat(match, seat);
    items_.display(match.items());
    if (!cues.empty())
        services().speaker.play(std::vector{cues.back()});
    news.removeAll(QString());
    if (!news.isEmpty())
        legend().say(news.join(' ').simplified(), Legend::Tone::Good);
}

// Only what happens to people is heard.
void RivalsView::react(const snake::Match& match, const Event& event, std::vector<Cue>& cues) {
    const snake::Player& player = match.seats()[event.seat].player;
    SnakeGraphic& graphic = *rivals_[event.seat].snake;
    const auto sound = [&](Cue cue) {
        if (match.seats()[event.seat].driver == Driver::Human && (cues.empty() || cue.sound != Sound::Offer))
            cues.push_back(cue);
    };
    switch (event.kind) {
    case Event::Kind::Stepped:
        graphic.move([&](SnakeDrawing& drawing) {
            drawing.spine.step(event.at, player.heading(),
                               player.body().length() >= drawing.spine.squareCount());
        });
        break;
    case Event::Kind::AteOffer:
        sound({Sound::Offer});
        scene().floatText('+' + shortened(event.points.text()), event.at);
        break;
    case Event::Kind::AteFood:
        sound({Sound::Food});
        graphic.gulp();
        break;
    case Event::Kind::WentOut:
        sound({Sound::Crash});
        lostACard_ = lostACard_ || !event.card.empty();
        for (const Position square : {player.body().head(), player.body().tail()})
            scene().burst(square, graphic.drawing().look.skin);
        break;
    case Event::Kind::CameBack:
    case Event::Kind::Drafted: placeSnake(match, event.seat); break;
    case Event::Kind::RoundOver: cues.push_back({match.over() ? Sound::Win : Sound::Round}); break;
    default: break;
    }
    if (event.act) {
        sound(cueOf(event.act->card));
        scene().floatText(textOf(*event.act), event.at, {.line = 1, .icon = badgeOf(event.act->card)});
    }
}

Time RivalsView::showTime(const Session& session) const {
    const auto& events = eventsOf<snake::Match>(session);
    if (!events.empty() && events.front().kind == Event::Kind::Drafted)
        return 900ms;
    return std::chrono::duration_cast<Time>(gameOf<snake::Match>(session).stepTime() /
                                            snake::rateOf(session.options().pace));
}

void RivalsView::setProgress(double progress) {
    const Size board = scene().boardSize();
    for (const Shown& shown : rivals_) {
        shown.snake->glideTo(progress);
        const Spine& spine = shown.snake->drawing().spine;
        const QPointF head = spine.at(spine.head()).at;
        const double half = std::min(shown.tag->boundingRect().width(), 1.0 * board.width) / 2;
        const double above = spine.square(0).y < 2 ? 1 : -1;
        // Where that is her own back, it goes beside her.
        const bool onHerBack = vectorOf(spine.entered(0)).y() * above < 0;
        const double beside = (half + 0.6) * (spine.square(0).x + 2 * half + 1.5 < board.width ? 1 : -1);
        shown.tag->setPos(std::clamp(head.x() + (onHerBack ? beside : 0), half, board.width - half),
                          head.y() + above);
    }
}

void RivalsView::lookToward(int seat, Direction direction) {
    rivals_[seat].snake->lookToward(direction);
}

std::vector<Position> RivalsView::squaresOfNote() const {
    std::vector<Position> squares = items_.squares();
    for (const Shown& shown : rivals_) {
        squares.push_back(shown.marked.empty() ? shown.snake->drawing().spine.square(0)
                                               : shown.marked.front());
        if (const QRectF tag = shown.tag->sceneBoundingRect(); shown.tag->isVisible())
            for (const double x : {tag.left() + 0.5, tag.right() - 0.5})
                squares.push_back({static_cast<int>(x), static_cast<int>(tag.center().y())});
    }
    return squares;
}

} // namespace jobhunt::ui
