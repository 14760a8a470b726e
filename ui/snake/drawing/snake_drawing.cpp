#include "ui/snake/drawing/snake_drawing.h"

#include "ui/board/board_scene.h"
#include "ui/look/theme.h"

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
constexpr std::size_t kMostSingleBadges = 7;
/// With so many decorations, all her markings are gold and her outline is at its widest.
constexpr int kFullyGilded = 20;
constexpr QRgb kDarkGold = 0x8A5A00;
constexpr int kSamplesInABend = 8;

} // namespace

void SnakeDrawing::wearBadgesOf(const snake::Player& player) {
    std::vector<snake::Layer> layers = player.snake().layers();
    layers.erase(layers.begin()); // the species
    decorations = static_cast<int>(layers.size());
    badges = grouped(layers);
    if (layers.size() <= kMostSingleBadges) {
        badges.clear();
        for (const snake::Layer& layer : layers)
            badges.push_back({layer.label, 1, layer.factor});
    }
}

void SnakeDrawing::showStamina(double share) {
    lowStamina = share < kLowStamina ? std::optional(share / kLowStamina) : std::nullopt;
    mood = lowStamina ? Face::Mood::Tired : Face::Mood::Keen;
}

double SnakeDrawing::halfWidthAt(double offset) const {
    const double toTip = std::clamp((spine.tail() - offset) / kTaper, 0.0, 1.0);
    double half = look.girth / 2 * std::pow(toTip * (2 - toTip), 0.62);
    if (gulp) {
        const double away = std::min(1.0, std::abs(offset - spine.head() - 0.6 - 1.9 * *gulp) / 0.7);
        half *= 1 + 0.4 * (1 - *gulp * *gulp) * std::pow(1 - away * away, 2);
    }
    return half;
}

double SnakeDrawing::trim() const {
    return decorations < kFullyGilded / 4
               ? 0
               : 1.6 * kOutline * std::min(decorations, kFullyGilded) / kFullyGilded;
}

bool SnakeDrawing::tapers(double toTail) {
    return toTail - 0.5 < kTaper;
}

// Neighbouring squares get numbers far apart, which spreads the gold evenly.
bool SnakeDrawing::isGildedAt(int index) const {
    const Position square = spine.square(index);
    return (7 * square.x + 13 * square.y + kFullyGilded * kFullyGilded) % kFullyGilded < decorations;
}

void SnakeDrawing::paint(QPainter& painter) const {
    paintBody(painter, 0, spine.squareCount() - 1);
    paintHead(painter);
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
    return offset < spine.tail() ? std::optional(around(spine.at(offset).at, kBadgeSide)) : std::nullopt;
}

void SnakeDrawing::paintHead(QPainter& painter) const {
    for (std::size_t index = badges.size(); index-- > 0;)
        if (const std::optional<QRectF> area = badgeArea(index))
            drawBadge(painter, *area, badges[index].label, badges[index].count);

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
        const bool shaped = spine.bendsAt(index) || tapers(spine.tail() - index) || index < swollenSquares();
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
    if (trim() > 0)
        fill(kGold, 1, -kOutline / 2);
    fill(look.skin, 1, -kOutline / 2 - trim());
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
    if (isGildedAt(index)) {
        QPolygonF star;
        for (const auto& [tip, next] : {std::pair(ahead, aside), std::pair(aside, -ahead),
                                        std::pair(-ahead, -aside), std::pair(-aside, ahead)})
            star << at + 1.15 * tip << at + 0.34 * (tip + next);
        painter.setBrush(QColor(kDarkGold));
        painter.drawPolygon(star);
        painter.setBrush(QColor(kGold).lighter(125));
        painter.drawEllipse(at, 0.42 * size, 0.42 * size);
        return;
    }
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
    const int lively = std::max(swollenSquares() - 1, 1); // her neck, or as far as a mouthful goes
    const int tapering = static_cast<int>(spine.tail() - kTaper - 0.5);
    for (int index = 0; index < spine.squareCount();
         index = index >= lively ? std::max(index + 1, tapering) : index + 1)
        parts.push_back(around(centreOf(spine.square(index)), gulp ? 1.2 : 1.06));
    // Not by their squares: at a lift or a border a badge juts into one that is not hers.
    for (std::size_t index = 0; index < badges.size(); ++index)
        if (const std::optional<QRectF> area = badgeArea(index))
            parts.push_back(*area);
    return parts;
}

} // namespace jobhunt::ui
