#include "ui/quest/door_graphic.h"

#include "core/quest/reasoning.h"
#include "ui/board/board_scene.h"
#include "ui/look/theme.h"

#include <QPainter>

namespace jobhunt::ui {
namespace {

constexpr QRgb kSignInk = 0x33291F;
constexpr QRgb kSpotlight = 0xFFB800;

} // namespace

void DoorGraphic::setGame(const quest::Game& game) {
    if (game.marks() != game_.marks() || game.hero().points != game_.hero().points)
        update();
    game_ = game;
}

void DoorGraphic::setSecretsShown(bool shown) {
    if (std::exchange(secretsShown_, shown) != shown)
        update();
}

void DoorGraphic::setSpotlight(Spotlight spotlight) {
    if (std::exchange(spotlight_, std::move(spotlight)) != spotlight_)
        update();
}

QRectF DoorGraphic::boundingRect() const {
    return QRectF(0, 0, game_.board().size().width, game_.board().size().height)
        .adjusted(-0.2, -0.2, 0.2, 0.2);
}

void DoorGraphic::paint(QPainter* painter, const QStyleOptionGraphicsItem*, QWidget*) {
    const quest::Board& board = game_.board();
    for (const Position square : board.size().squares())
        if (game_.wasWall(square) && !board.isWall(square))
            drawArt(*painter, around(centreOf(square), 1), "rubble");
    for (std::size_t door = 0; door < game_.marks().size(); ++door) {
        const Position at = game_.signage().doors[door];
        if (!(secretsShown_ ? game_.wasWall(at) : game_.isFoundWalled(at)))
            drawArt(*painter, around(centreOf(at), 1),
                    "door-" + QString::fromStdString(wordFor(game_.marks()[door])));
        else if (game_.isFoundWalled(at) && board.isWall(at)) // It still counts for its signs.
            drawArt(*painter, around(centreOf(at), 0.6), "door-walled");
    }
    for (const quest::Sign& sign : game_.signage().signs)
        paintSign(*painter, sign);

    painter->setBrush(Qt::NoBrush);
    const auto ring = [&](Position square, const QColor& colour, double side) {
        for (const auto& [ink, width] : {std::pair(QColor(kSignInk), 0.2), std::pair(colour, 0.12)}) {
            painter->setPen(QPen(ink, width));
            painter->drawRoundedRect(around(centreOf(square), side), 0.2, 0.2);
        }
    };
    for (const std::vector<Position>& squares : {spotlight_.doors, spotlight_.signs})
        for (const Position square : squares)
            ring(square, kSpotlight, 1.08);
    if (spotlight_.cursor)
        ring(*spotlight_.cursor, Qt::white, 1.16);
}

// One whose doors are all marked fades, whether or not the marks are right, unless they do not add up.
void DoorGraphic::paintSign(QPainter& painter, const quest::Sign& sign) const {
    const bool wrong = !quest::allows(sign, game_.marks());
    const bool done =
        std::ranges::none_of(sign.doors, [&](int door) { return game_.marks()[door] == DoorMark::None; });
    painter.setOpacity(done && !wrong ? 0.62 : 1);
    const QString text = QString::number(sign.hidden) + (wrong ? "!" : "");
    drawCached(painter, around(centreOf(sign.at), 1), {"sign", text},
               [&](QPainter& into, const QRectF& unit) {
                   renderArt(into, unit, "sign");
                   drawLettering(into, {0.1, 0.06, 0.8, 0.68}, text, 0.62,
                                 wrong ? coloursOf(false).warning : QColor(kSignInk));
               });
    painter.setOpacity(1);
}

} // namespace jobhunt::ui
