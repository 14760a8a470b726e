#include "ui/snake/rivals/rivals_view.h"

#include "ui/board/board_scene.h"
#include "ui/look/theme.h"
#include "ui/snake/drawing/snake_graphic.h"
#include "ui/snake/play/step_news.h"
#include "ui/snake/rivals/seat_plate.h"
#include "ui/snake/texts/rivals_texts.h"
#include "ui/snake/texts/snake_texts.h"
#include "ui/sound/speaker.h"
#include "ui/widgets/legend.h"
#include "ui/widgets/statistic.h"

#include <QPainter>

#include <cmath>

namespace jobhunt::ui {

using snake::Event;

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

std::optional<Cue> cueOf(const Event& event) {
    switch (event.kind) {
    case Event::Kind::AteOffer: return {{Sound::Offer}};
    case Event::Kind::AteFood: return {{Sound::Food}};
    case Event::Kind::WentOut: return {{Sound::Crash}};
    case Event::Kind::Acted: return ui::cueOf(event.act->card);
    default: return std::nullopt;
    }
}

} // namespace

RivalsView::RivalsView(const Services& services, const snake::Match& match)
    : ArenaView(services, match), round_(addStatistic("round", 3)) {
    for (const snake::Player& player : match.players()) {
        const int seat = player.seat();
        const SnakeLook look = lookOf(player);
        seats_.push_back(
            {addTag(scene(), shortSeatName(match, seat), look, match.seats()[seat].driver == Driver::Human),
             new SeatPlate(look)});
        seats_.back().plate->setObjectName("seat-" + QString::number(seat + 1));
        addFigure(seats_.back().plate, 28 / match.seatCount());
    }
}

RivalsView::Stage RivalsView::stageOf(const snake::Game& game) const {
    constexpr int sceneries = 4;
    return {&game.floor(), game.round() > 1 ? (game.round() - 2) % sceneries + 1 : 0};
}

void RivalsView::showFigures(const snake::Game& game) {
    round_->display({.caption = tr("Round"),
                     .value = QString("%1/%2").arg(game.round()).arg(asMatch(game)->rules().lastRound)});
    for (const snake::Player& player : game.players())
        showSeat(*asMatch(game), player);
}

void RivalsView::showSeat(const snake::Match& match, const snake::Player& player) {
    ShownSeat& shown = seats_[player.seat()];
    shown.tag->setVisible(!player.isOut());
    shown.plate->display(
        {seatName(match, player.seat()),
         shortened((match.countsPoints() ? match.earnedInRound(player.seat()) : player.score()).text()),
         times(player.traits().multiplier), player.offers(), match.rules().offersPerRound,
         static_cast<int>(std::ceil(100 * player.stamina() / match.rules().fullStamina)), player.isOut(),
         match.countsPoints() ? standingOf(match, player.seat()) : QString()});

    const auto& mark = match.seats()[player.seat()].mark;
    const std::vector<Position> marked = mark ? mark->body : std::vector<Position>();
    if (std::exchange(shown.marked, marked) == marked)
        return;
    delete std::exchange(shown.mark, nullptr);
    if (mark)
        shown.mark = addMark(scene(), marked, snakeGraphic(player.seat()).drawing().look, player.seat());
}

void RivalsView::tell(const snake::Game& game, const Events& events) {
    const snake::Match& match = *asMatch(game);
    std::optional<Cue> heard; // One sound a step, and only of what happens to people.
    QStringList news;
    setProgress(0); // The tags go to their places, for the texts to keep clear of.
    for (const Event& event : events) {
        const std::optional<Cue> cue =
            match.seats()[event.seat].driver == Driver::Human ? cueOf(event) : std::nullopt;
        if (event.kind == Event::Kind::RoundOver)
            heard = {match.over() ? Sound::Win : Sound::Round};
        else if (cue && (!heard || cue->sound != Sound::Offer))
            heard = cue;

        if (event.kind == Event::Kind::AteOffer)
            popUp(match, {'+' + shortened(event.points.text())}, event.at);
        else if (event.act)
            popUp(match, {textOf(*event.act), badgeOf(event.act->card), true, 0}, event.at);
        else if (const QString line = newsOf(match, event); !line.isEmpty())
            news << line;
    }
    if (heard)
        services().speaker.play(std::vector{*heard});
    if (!news.isEmpty())
        legend().say(news.join(' ').simplified(), Legend::Tone::Good);
}

void RivalsView::setProgress(double progress) {
    ArenaView::setProgress(progress);
    const Size board = scene().boardSize();
    for (int seat = 0; const ShownSeat& shown : seats_) {
        const Spine& spine = snakeGraphic(seat++).drawing().spine;
        const QPointF head = spine.at(spine.head()).at;
        const double half = std::min(shown.tag->boundingRect().width(), 1.0 * board.width) / 2;
        const double above = spine.square(0).y < 2 ? 1 : -1;
        // Where that is her own back, the tag goes beside her.
        const bool onHerBack = vectorOf(spine.entered(0)).y() * above < 0;
        const double beside = (half + 0.6) * (spine.square(0).x + 2 * half + 1.5 < board.width ? 1 : -1);
        shown.tag->setPos(std::clamp(head.x() + (onHerBack ? beside : 0), half, board.width - half),
                          head.y() + above);
    }
}

std::vector<Position> RivalsView::squaresOfNote() const {
    std::vector<Position> squares = ArenaView::squaresOfNote();
    for (const ShownSeat& shown : seats_) {
        if (!shown.marked.empty())
            squares.push_back(shown.marked.front());
        if (const QRectF tag = shown.tag->sceneBoundingRect(); shown.tag->isVisible())
            for (const double x : {tag.left() + 0.5, tag.right() - 0.5})
                squares.push_back({static_cast<int>(x), static_cast<int>(tag.center().y())});
    }
    return squares;
}

} // namespace jobhunt::ui
