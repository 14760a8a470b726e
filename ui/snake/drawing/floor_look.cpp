#include "ui/snake/drawing/floor_look.h"

#include "core/random.h"
#include "ui/look/theme.h"

#include <QPainter>

namespace jobhunt::ui {
namespace {

/// For each workplace: the two shades of its squares in the light theme, and in the dark one.
constexpr std::array<std::array<QRgb, 4>, 4> kCarpets{{{0xE3F0CB, 0xD9E9BD, 0x334334, 0x2D3C2F},
                                                       {0xF6E6CC, 0xEFDCBD, 0x453C34, 0x3E362F},
                                                       {0xE0EAF2, 0xD5E1EC, 0x343E4A, 0x2F3843},
                                                       {0xECE4F0, 0xE3D9E9, 0x3F3848, 0x393241}}};
constexpr std::array<QRgb, 4> kWalls{0x5E8C4A, 0xB5653B, 0x4F7398, 0x6E4E86};
constexpr int kPlainDesks = 3;

/// What lies on one square of a workplace, drawn round the origin: grass, planks, carpet tiles or marble.
void paintGround(QPainter& painter, int workplace, Position square) {
    QColor ink(kWalls.at(workplace - 1));
    ink.setAlpha(workplace == 1 ? 95 : 60);
    painter.setPen(QPen(ink, 0.045, Qt::SolidLine, Qt::RoundCap));
    painter.setBrush(ink);
    const auto scatter = static_cast<int>(Random(square.x, square.y).next() % 12);
    if (workplace == 1 && scatter < 3) {
        const QPointF root(0.2 * scatter - 0.2, 0.25);
        for (const double lean : {-0.13, 0.0, 0.13})
            painter.drawLine(root + QPointF(lean / 2, 0), root + QPointF(1.3 * lean, std::abs(lean) - 0.3));
    } else if (workplace == 2) {
        painter.drawLine(QLineF(-0.48, 0.5, 0.48, 0.5));
        if ((square.x + 2 * (square.y % 2)) % 4 == 0)
            painter.drawLine(QLineF(0.5, -0.5, 0.5, 0.5));
    } else if (workplace == 3) {
        painter.rotate((square.x + square.y) % 2 * 90);
        ink.setAlpha(30);
        painter.setPen(QPen(ink, 0.05));
        for (const double line : {-0.25, 0.0, 0.25})
            painter.drawLine(QLineF(-0.36, line, 0.36, line));
    } else if (workplace == 4 && square.x % 2 == 1 && square.y % 2 == 1) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(QColor(200, 160, 60, 120));
        painter.drawPolygon(QPolygonF{{-0.5, -0.68}, {-0.32, -0.5}, {-0.5, -0.32}, {-0.68, -0.5}});
    }
}

// The two doors of a lift have one colour, and one letter.
void paintDoor(QPainter& painter, QPointF centre, int lift) {
    const QRectF area = around(centre, 0.96);
    painter.setPen(QPen(QColor(0xFFFDF7), 0.07));
    painter.setBrush(colourOfLift(lift));
    painter.drawRoundedRect(area, 0.2, 0.2);
    drawLettering(painter, area, QChar('A' + lift), 0.72, Qt::white);
}

} // namespace

QColor colourOfWorkplace(int workplace) {
    return workplace > 0 ? kWalls.at(workplace - 1) : 0x2F8078;
}

QColor colourOfLift(int lift) {
    constexpr std::array<QRgb, 4> bright{0xD6187F, 0x5B21E6, 0x0B57F0, 0xE02B12};
    return bright.at(lift % bright.size());
}

BoardScene::Backdrop backdropOf(const snake::Floor& floor, int workplace) {
    BoardScene::Backdrop backdrop{floor.size()};
    backdrop.frame = colourOfWorkplace(workplace);
    if (workplace > 0)
        backdrop.squares = kCarpets.at(workplace - 1);
    backdrop.furniture =
        [floor, workplace,
         desk = "desk-" + QString::number(workplace > 0 ? workplace : kPlainDesks)](QPainter& painter) {
            for (const Position square : workplace > 0 ? floor.size().squares() : std::vector<Position>()) {
                painter.save();
                painter.translate(centreOf(square));
                paintGround(painter, workplace, square);
                painter.restore();
            }
            for (const Position square : floor.desks())
                drawArt(painter, around(centreOf(square), 1), desk);
            for (int lift = 0; const auto& [first, second] : floor.lifts()) {
                paintDoor(painter, centreOf(first), lift);
                paintDoor(painter, centreOf(second), lift++);
            }
        };
    return backdrop;
}

Picture plainDesk() {
    return art("desk-" + QString::number(kPlainDesks));
}

Picture liftDoorOf(int lift) {
    return [lift](QPainter& painter, const QRectF& area) { paintDoor(painter, area.center(), lift); };
}

Picture liftFrameOf(int lift) {
    return [lift](QPainter& painter, const QRectF& area) {
        drawCached(painter, area, {"lift", lift}, [&](QPainter& into, const QRectF& unit) {
            const QRectF door = around(unit.center(), 0.68);
            for (const auto& [ink, width] :
                 {std::pair(QColor(0xFFFDF7), 0.11), std::pair(colourOfLift(lift), 0.065)}) {
                into.setPen(QPen(ink, width));
                into.setBrush(Qt::NoBrush);
                into.drawRoundedRect(door, 0.13, 0.13);
            }
            const QRectF tag = around(door.topRight() + QPointF(-0.02, 0.02), 0.34);
            into.setPen(QPen(QColor(0xFFFDF7), 0.025));
            into.setBrush(colourOfLift(lift));
            into.drawEllipse(tag);
            drawLettering(into, tag, QChar('A' + lift), 0.27, Qt::white);
        });
    };
}

void Darkness::moveLightTo(QPointF centre) {
    if (centre != light_)
        for (const QPointF point : {std::exchange(light_, centre), centre})
            BoardScene::of(*this).repaint(around(point, 2 * sight_ + 1.2) & board_);
}

void Darkness::paint(QPainter* painter, const QStyleOptionGraphicsItem*, QWidget*) {
    const QColor night(0x1B1822);
    const QRectF lit = around(light_, 2 * sight_ + 2);
    painter->setClipRect(board_, Qt::IntersectClip);
    drawCached(*painter, lit, {"light", sight_}, [&](QPainter& into, const QRectF& unit) {
        QRadialGradient light(unit.center(), (sight_ + 0.5) / lit.width());
        light.setColorAt(0.7, QColor(night.red(), night.green(), night.blue(), 0));
        light.setColorAt(1, night);
        into.fillRect(unit, light);
    });
    // The night round it overlaps its dark rim, so that no seam shows.
    const QRectF hole = lit.adjusted(0.25, 0.25, -0.25, -0.25);
    const QRectF all = board_ | lit;
    painter->setRenderHint(QPainter::Antialiasing, false);
    for (const QRectF& side : {QRectF(all.topLeft(), QPointF(all.right(), hole.top())),
                               QRectF(all.topLeft(), QPointF(hole.left(), all.bottom())),
                               QRectF(QPointF(hole.right(), all.top()), all.bottomRight()),
                               QRectF(QPointF(all.left(), hole.bottom()), all.bottomRight())})
        painter->fillRect(side, night);
}

} // namespace jobhunt::ui
