#include "ui/snake/rivals/rivals_view.h"

#include "ui/board/board_scene.h"
#include "ui/look/theme.h"
#include "ui/snake/drawing/snake_graphic.h"
#include "ui/snake/play/step_news.h"
#include "ui/snake/rivals/seat_plate.h"
#include "ui/snake/texts/rivals_texts.h"
#include "ui/sound/speaker.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/legend.h"

#include <QPainter>

namespace jobhunt::ui {

using snake::Event;

namespace {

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
    : ArenaView(services, match), round_(newLabel({}, Type::Heading)) {
    auto* plates = new QWidget;
    QBoxLayout* row = newBox(kRow, {}, plates);
    setFigures(plates);
    round_->setAlignment(Qt::AlignCenter);
    setRight({newParagraph(tr("Round"), Type::Muted), round_, nullptr}, 4);
    for (int seat = 0; seat < match.seatCount(); ++seat) {
        seats_.push_back({new SeatPlate(match, seat)});
        row->addWidget(seats_.back().plate, 1);
    }
}

RivalsView::Stage RivalsView::stageOf(const snake::Game& game) const {
    constexpr int sceneries = 4;
    return {&game.floor(), game.round() > 1 ? (game.round() - 2) % sceneries + 1 : 0};
}

SnakeLook RivalsView::lookOf(const snake::Game& game, const snake::Player& player) const {
    return lookInSeat(*asMatch(game), player.seat());
}

// With several people at the board, a tag could not say whose price it is.
const snake::Player* RivalsView::shopperIn(const snake::Game& game) const {
    return asMatch(game)->people() == 1 && !game.player().isOut() ? &game.player() : nullptr;
}

void RivalsView::showFigures(const snake::Game& game) {
    round_->setText(QString("%1/%2").arg(game.round()).arg(asMatch(game)->rules().lastRound));
    for (const snake::Player& player : game.players())
        showSeat(*asMatch(game), player);
}

void RivalsView::showSeat(const snake::Match& match, const snake::Player& player) {
    ShownSeat& shown = seats_[player.seat()];
    shown.plate->display(match);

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
    for (const Event& event : events) {
        const std::optional<Cue> cue =
            match.seats()[event.seat].driver == Driver::Human ? cueOf(event) : std::nullopt;
        if (event.kind == Event::Kind::RoundOver)
            heard = {match.over() ? Sound::Win : Sound::Round};
        else if (cue && (!heard || cue->sound != Sound::Offer))
            heard = cue;

        if (event.kind == Event::Kind::AteOffer)
            popUp(match, {'+' + shortened(event.points.text())}, event.seat);
        else if (const QString line = newsOf(match, event);
                 !line.isEmpty() && (!event.act || event.act->request != snake::Request::Pay))
            news << line;
    }
    if (heard)
        services().speaker.play(std::vector{*heard});
    if (!news.isEmpty())
        legend().say(news.join(' ').simplified(), Legend::Tone::Good);
}

} // namespace jobhunt::ui
