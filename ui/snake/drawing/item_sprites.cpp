#include "ui/snake/drawing/item_sprites.h"

#include "core/snake/ladder/ladder.h"
#include "ui/board/board_scene.h"
#include "ui/look/theme.h"
#include "ui/snake/drawing/snake_look.h"
#include "ui/snake/texts/multiplier_texts.h"

#include <QPainter>

#include <cmath>
#include <span>

namespace jobhunt::ui {
namespace {

constexpr int kRingSteps = 40;
constexpr double kItemSide = 1.2;
constexpr double kTagHeight = 0.86;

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

Picture pictureOfTag(const QString& price, bool isHigh) {
    return [=](QPainter& painter, const QRectF& area) {
        drawCached(painter, area, {"price", price, isHigh}, [&](QPainter& into, const QRectF& unit) {
            const double rim = unit.height() / 16;
            into.setPen(QPen(QColor(0x6B4A00), rim));
            into.setBrush(QColor(isHigh ? kGold : 0xFFFDF7));
            into.drawRoundedRect(unit.adjusted(rim, rim, -rim, -rim), unit.height() / 2.4,
                                 unit.height() / 2.4);
            drawLettering(into, unit.adjusted(rim, 0, -rim, 0), price, 0.8 * unit.height(), 0x33291F);
        });
    };
}

/// The place beside an offer where its tag hides least: no item, desk or lift if that can be, and no other
/// tag.
QRectF placeForTag(QSizeF size, Position offer, const snake::Game& game, const std::vector<QRectF>& others) {
    const QSizeF reach(size.width() / 2 + 0.52, size.height() / 2 + 0.55);
    const double aside = size.width() / 2 - 0.5;
    std::vector<QRectF> places;
    for (const QPointF shift : QPolygonF{{0, -reach.height()},
                                         {0, reach.height()},
                                         {reach.width(), 0},
                                         {-reach.width(), 0},
                                         {aside, -reach.height()},
                                         {-aside, -reach.height()},
                                         {aside, reach.height()},
                                         {-aside, reach.height()}})
        places.emplace_back(QPointF(), size).moveCenter(centreOf(offer) + shift);
    return std::ranges::min(places, {}, [&](const QRectF& place) {
        int hidden = 0;
        for (Position square{0, qFloor(place.top() + 0.02)}; square.y < place.bottom() - 0.02; ++square.y)
            for (square.x = qFloor(place.left() + 0.02); square.x < place.right() - 0.02; ++square.x)
                hidden += game.floor().blocks(square) || game.floor().isLift(square) ||
                                  std::ranges::count(game.items(), square, &snake::Item::at) > 0
                              ? 1
                              : 0;
        return std::pair(hidden, std::ranges::count_if(
                                     others, [&](const QRectF& other) { return place.intersects(other); }));
    });
}

} // namespace

void ItemSprites::display(const snake::Game& game, const snake::Player* shopper) {
    std::vector<Shown> now;
    for (const snake::Item& item : game.items()) {
        const auto known = std::ranges::find(shown_, item.id, [](const Shown& old) { return old.item.id; });
        if (known != shown_.end())
            now.push_back(
                {item, std::exchange(known->sprite, nullptr), known->look, known->price, known->tag});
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

    for (Shown& shown : shown_) {
        const bool isPriced =
            shopper && game.arena().isCatchable(shown.item) && !shown.look.value_or(Look()).art.isEmpty();
        showTag(shown, isPriced ? game.quote(*shopper, shown.item).factor : snake::Multiplier(), game);
    }
}

void ItemSprites::showTag(Shown& shown, const snake::Multiplier& factor, const snake::Game& game) {
    // A tag is read at a glance, so it has two digits where that is enough.
    const double roughly = factor.roughly();
    const QString price =
        factor == snake::Multiplier()
            ? QString()
            : 'x' + compact(roughly < 1 ? factor.text()
                                        : QString::number(roughly, 'f', roughly < 10 ? 1 : 0).toStdString());
    if (std::exchange(shown.price, price) != price) {
        delete std::exchange(shown.tag, nullptr);
        if (!price.isEmpty()) {
            shown.tag = new Sprite(pictureOfTag(price, roughly >= 5),
                                   {widthOfLettering(price, 0.8 * kTagHeight) + 0.25, kTagHeight});
            shown.tag->setParentItem(shown.sprite);
        }
    }
    if (!shown.tag)
        return;
    std::vector<QRectF> earlier;
    for (const Shown& other : std::span(shown_.data(), &shown))
        earlier.push_back(tagAt(other.item.at).second);
    shown.tag->setPos(placeForTag(shown.tag->boundingRect().size(), shown.item.at, game, earlier).center() -
                      centreOf(shown.item.at));
}

std::pair<QString, QRectF> ItemSprites::tagAt(Position square) const {
    const auto shown = std::ranges::find(shown_, square, [](const Shown& each) { return each.item.at; });
    return shown != shown_.end() && shown->tag ? std::pair(shown->price, shown->tag->sceneBoundingRect())
                                               : std::pair<QString, QRectF>();
}

Sprite* ItemSprites::take(Position square) {
    const auto shown = std::ranges::find(shown_, square, [](const Shown& old) { return old.item.at; });
    if (shown == shown_.end())
        return nullptr;
    Sprite* sprite = shown->sprite;
    delete shown->tag;
    shown_.erase(shown);
    return sprite;
}

std::vector<QRectF> ItemSprites::areas() const {
    std::vector<QRectF> areas;
    for (const Shown& shown : shown_)
        areas.insert(areas.end(), {shown.sprite->sceneBoundingRect(), tagAt(shown.item.at).second});
    return areas;
}

} // namespace jobhunt::ui
