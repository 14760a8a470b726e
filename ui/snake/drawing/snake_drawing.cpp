#include "ui/snake/drawing/snake_drawing.h"

#include "core/snake/ladder/ladder.h"
#include "ui/board/board_scene.h"

#include <QPainter>

#include <algorithm>
#include <cmath>

namespace jobhunt::ui {
namespace {

constexpr double kTaper = 1.7;
constexpr double kOutline = 0.06;
constexpr double kFirstBadge = 1.2;
constexpr double kSpacing = 0.8;
constexpr double kBadgeSide = 0.8;
constexpr double kFiringSide = 1.5;
constexpr int kSamplesInABend = 8;

} // namespace

int jobIn(const snake::Game& game) {
    const snake::Ladder* ladder = asLadder(game);
    return !ladder ? 0 : ladder->hired() ? 5 : ladder->itinerary().site(game.round());
}

void SnakeDrawing::wearBadgesOf(const snake::Player& player) {
    std::vector<snake::Layer> layers = player.snake().layers();
    layers.erase(layers.begin()); // the species
    badges = grouped(layers);
    if (!joinsBadges(player.cv())) {
        badges.clear();
        for (int link = 0; const snake::Layer& layer : layers) {
            if (link < player.cv().size() && player.cv().cards[link].level > 1)
                ++badges.back().count;
            else
                badges.push_back({layer.label, 1, layer.factor});
            ++link;
        }
    }
}

void SnakeDrawing::showStamina(double share) {
    lowStamina = share < kLowStamina ? std::optional(share / kLowStamina) : std::nullopt;
    mood = lowStamina ? Face::Mood::Tired : Face::Mood::Keen;
}

double SnakeDrawing::halfWidthAt(double offset) const {
    const double toTip = std::clamp((spine.tail() - offset) / kTaper, 0.0, 1.0);
    return look.girth / 2 * std::pow(toTip * (2 - toTip), 0.62);
}

bool SnakeDrawing::tapers(double toTail) {
    return toTail - 0.5 < kTaper;
}

void SnakeDrawing::paintBody(QPainter& painter, int first, int last) const {
    painter.setPen(Qt::NoPen);
    // A border or a lift cuts her into stretches.
    for (int index = first; index <= last; ++index)
        if (index == last || distance(spine.square(index), spine.square(index + 1)) != 1)
            paintStretch(painter, std::exchange(first, index + 1), index);
}

std::optional<QRectF> SnakeDrawing::badgeArea(std::size_t index) const {
    const double offset = spine.head() + kFirstBadge + kSpacing * static_cast<double>(index);
    return offset < spine.tail()
               ? std::optional(
                     around(spine.at(offset).at, std::cmp_equal(index, firing) ? kFiringSide : kBadgeSide))
               : std::nullopt;
}

void SnakeDrawing::paintHead(QPainter& painter) const {
    for (std::size_t index = badges.size(); index-- > 0;)
        if (const std::optional<QRectF> area = badgeArea(index))
            drawBadge(painter, *area, badges[index].label, badges[index].count);

    if (const std::optional<QRectF> area = firing >= 0 ? badgeArea(firing) : std::nullopt) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(QColor(kGold));
        painter.drawEllipse(*area);
        drawBadge(painter, around(area->center(), 0.82 * kFiringSide), badges.at(firing).label,
                  badges.at(firing).count);
    }
    const QPointF head = spine.at(spine.head()).at;
    if (lowStamina)
        paintStaminaRing(painter, head, *lowStamina);
    drawHead(painter, head, look, {spine.headAngle(), gaze, mood});
}

void SnakeDrawing::paintStretch(QPainter& painter, int first, int last) const {
    struct Rib {
        Spine::Point point;
        double half;
    };
    std::vector<Rib> ribs;
    for (int index = first; index <= last; ++index) {
        const double from = std::max(index - 0.5, spine.head());
        const double to = std::min(index + 0.5, spine.tail());
        const bool shaped = spine.bendsAt(index) || tapers(spine.tail() - index);
        const int samples = shaped ? kSamplesInABend : 1;
        for (int sample = ribs.empty() ? 0 : 1; sample <= samples && from < to; ++sample) {
            // Toward the tip the samples crowd together, which rounds it.
            const double share = 1.0 * sample / samples;
            const double offset = std::lerp(from, to, to < index + 0.5 ? share * (2 - share) : share);
            ribs.push_back({spine.inSquare(index, offset), halfWidthAt(offset)});
        }
    }

    const auto count = static_cast<qsizetype>(ribs.size());
    QPolygonF outline(2 * count);
    const auto fill = [&](const QColor& colour, double share, double extra) {
        for (qsizetype index = 0; const Rib& rib : ribs) {
            const QPointF aside =
                QPointF(-rib.point.ahead.y(), rib.point.ahead.x()) * std::max(0.0, rib.half * share + extra);
            outline[index] = rib.point.at + aside;
            outline[2 * count - ++index] = rib.point.at - aside;
        }
        painter.setBrush(colour);
        painter.drawPolygon(outline, Qt::WindingFill);
    };
    fill(look.outline, 1, kOutline / 2);
    fill(look.skin, 1, -kOutline / 2);
    fill(look.stripe, 0.42, -0.04);
    for (int index = std::max(first, 1); index <= last; ++index)
        paintMarking(painter, index);
}

void SnakeDrawing::paintMarking(QPainter& painter, int index) const {
    // It must stay within its square, which a bend leaves less room in.
    const double size = (spine.bendsAt(index) ? 0.72 : 0.85) * halfWidthAt(index) *
                        std::clamp(spine.tail() - index - 0.3, 0.0, 1.0);
    if (size < 0.03)
        return;
    const auto [at, direction] = spine.inSquare(index, index);
    const QPointF ahead = direction * size;
    const QPointF aside(-ahead.y(), ahead.x());
    painter.setBrush(look.marks);
    switch (look.marking) {
    case SnakeLook::Marking::Diamonds:
        painter.drawConvexPolygon(QPolygonF{at + ahead, at + 0.75 * aside, at - ahead, at - 0.75 * aside});
        break;
    case SnakeLook::Marking::Spots:
        painter.drawEllipse(at + 0.45 * aside + 0.6 * ahead, 0.42 * size, 0.42 * size);
        painter.drawEllipse(at - 0.45 * aside - 0.6 * ahead, 0.42 * size, 0.42 * size);
        break;
    case SnakeLook::Marking::Bands:
        painter.drawConvexPolygon(QPolygonF{at + aside + 0.35 * ahead, at + aside - 0.35 * ahead,
                                            at - aside - 0.35 * ahead, at - aside + 0.35 * ahead});
        break;
    case SnakeLook::Marking::Chevrons:
        painter.drawPolygon(QPolygonF{at + ahead, at + 0.9 * aside, at + 0.9 * aside - 0.7 * ahead,
                                      at + 0.3 * ahead, at - 0.9 * aside - 0.7 * ahead, at - 0.9 * aside});
        break;
    }
}

void SnakeDrawing::paintStaminaRing(QPainter& painter, QPointF head, double share) const {
    const int degrees = qRound(share * 30) * 12;
    drawCached(painter, around(head, kHeadSide), {"stamina", degrees, colours().warning},
               [&](QPainter& into, const QRectF& unit) {
                   QColor faint = colours().warning;
                   faint.setAlpha(70);
                   into.setPen(Qt::NoPen);
                   into.setBrush(faint);
                   into.drawEllipse(unit.center(), 0.49, 0.49);
                   into.setPen(QPen(colours().warning, 0.08, Qt::SolidLine, Qt::RoundCap));
                   into.drawArc(around(unit.center(), 0.9), 90 * 16, degrees * 16);
               });
}

std::vector<QRectF> SnakeDrawing::movingParts() const {
    std::vector<QRectF> parts{around(spine.at(spine.head()).at, kHeadSide)};
    const int tapering = static_cast<int>(spine.tail() - kTaper - 0.5);
    for (int index = 0; index < spine.squareCount();
         index = index == 0 ? 1 : std::max(index + 1, tapering)) // her neck, and then her tail
        parts.push_back(around(centreOf(spine.square(index)), 1.06));
    // Not by their squares: at a lift or a border a badge juts into one that is not hers.
    for (std::size_t index = 0; index < badges.size(); ++index)
        if (const std::optional<QRectF> area = badgeArea(index))
            parts.push_back(*area);
    return parts;
}

} // namespace jobhunt::ui
