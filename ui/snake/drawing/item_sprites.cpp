#include "ui/snake/drawing/item_sprites.h"

#include "core/snake/ladder/ladder.h"
#include "ui/board/board_scene.h"
#include "ui/look/theme.h"
#include "ui/snake/drawing/snake_look.h"

#include <QPainter>

#include <cmath>

namespace jobhunt::ui {
namespace {

constexpr int kRingSteps = 40;
constexpr double kItemSide = 1.2;

ItemSprites::Look lookOf(const snake::Game& game, const snake::Item& item) {
    if (const snake::Ladder* ladder = asLadder(game); ladder && !ladder->canSee(item.at))
        return {};
    const int turn = game.arena().turnOf(item);
    const bool harms = item.kind == snake::ItemKind::Scam || (item.dropped && item.dropped->worth() < 0);
    return {QString::fromStdString(wordFor(item.kind)),
            harms ? 0 : static_cast<int>(std::ceil(1.0 * kRingSteps * item.left / item.lifetime)),
            turn > 0 ? game.offers() + turn : 0,
            turn <= 1,
            harms,
            item.dropped};
}

void paintDisc(QPainter& painter, const QRectF& unit, const ItemSprites::Look& look) {
    painter.setPen(Qt::NoPen);
    if (look.art.isEmpty()) {
        painter.setBrush(QColor(0xFFE6A3));
        painter.drawEllipse(unit.center(), 0.14, 0.14);
        return;
    }
    painter.setBrush(look.number > 0 && look.due ? QColor(0xFFD166) : colours().surface);
    painter.drawEllipse(unit.center(), 0.47, 0.47);
    if (look.number > 0)
        drawLettering(painter, around(unit.center(), 0.72), QString::number(look.number), 0.6,
                      look.due ? QColor(0x33291F) : colours().muted);
    else
        drawArt(painter, around(unit.center(), 0.74), look.art);
}

// All kinds of item share the rings.
void drawItem(QPainter& painter, const QRectF& area, const ItemSprites::Look& look) {
    // A disc and a ring say "take me", so a scam has neither.
    if (look.dropped)
        drawBadge(painter, around(area.center(), 0.9 * area.width()), look.dropped->label());
    else if (look.harms)
        drawArt(painter, area, look.art);
    else
        drawCached(painter, area, {"item", look.art, colours().surface, look.due, look.number},
                   [&](QPainter& into, const QRectF& unit) { paintDisc(into, unit, look); });
    const QColor ink = look.ring * 4 <= kRingSteps ? colours().warning : colours().accent;
    if (look.ring > 0)
        drawCached(painter, area, {"ring", look.ring, ink}, [&](QPainter& into, const QRectF& unit) {
            into.setPen(QPen(ink, 0.07, Qt::SolidLine, Qt::RoundCap));
            into.drawArc(around(unit.center(), 0.9), 90 * 16, 360 * 16 * look.ring / kRingSteps);
        });
}

} // namespace

void ItemSprites::display(const snake::Game& game) {
    std::vector<Shown> now;
    for (const snake::Item& item : game.items()) {
        const auto known = std::ranges::find(shown_, item.id, [](const Shown& old) { return old.item.id; });
        if (known != shown_.end())
            now.push_back({item, std::exchange(known->sprite, nullptr), known->look});
        else
            now.push_back({item, scene_.addSprite({}, {}, BoardScene::kThings, {kItemSide, kItemSide})});
        Shown& shown = now.back();
        shown.sprite->setPos(centreOf(item.at));
        if (const Look look = lookOf(game, item); std::exchange(shown.look, look) != look)
            shown.sprite->setPicture(
                [look](QPainter& painter, const QRectF& area) { drawItem(painter, area, look); });
    }
    for (const Shown& gone : shown_)
        delete gone.sprite;
    shown_ = std::move(now);
}

Sprite* ItemSprites::take(Position square) {
    const auto shown = std::ranges::find(shown_, square, [](const Shown& old) { return old.item.at; });
    if (shown == shown_.end())
        return nullptr;
    Sprite* sprite = shown->sprite;
    shown_.erase(shown);
    return sprite;
}

std::vector<Position> ItemSprites::squares() const {
    std::vector<Position> squares(shown_.size());
    std::ranges::transform(shown_, squares.begin(), [](const Shown& shown) { return shown.item.at; });
    return squares;
}

} // namespace jobhunt::ui
