#include "ui/snake/drawing/snake_look.h"

#include <QPainter>
#include <QPainterPath>
#include <QTransform>

#include <nlohmann/json.hpp>

namespace jobhunt::ui {
namespace {

constexpr QRgb kInk = 0x2B2430;

int hueOf(const std::string& id) {
    return qChecksum(QByteArray::fromStdString(id)) % 360;
}

QPen roundPen(const QColor& colour, double width) {
    return {colour, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
}

constexpr std::array kEyes{QPointF(0.1, -0.23), QPointF(0.1, 0.23)};

void paintPupils(QPainter& painter, const SnakeLook& look, Face::Mood mood, QPointF gaze) {
    for (const QPointF at : kEyes) {
        if (mood == Face::Mood::Dazed) {
            painter.setPen(roundPen(kInk, 0.06));
            for (const double slope : {-0.085, 0.085})
                painter.drawLine(at + QPointF(0.085, slope), at - QPointF(0.085, slope));
            continue;
        }
        painter.setPen(Qt::NoPen);
        painter.setBrush(QColor(kInk));
        painter.drawEllipse(at + 0.08 * gaze, 0.1, 0.1);
        if (mood == Face::Mood::Tired) {
            painter.setBrush(look.skin.darker(125));
            painter.drawPie(around(at, 0.37), 90 * 16, 180 * 16);
        }
    }
}

/// Facing right, round the origin, in squares.
void paintBlankFace(QPainter& painter, const SnakeLook& look) {
    painter.setPen(roundPen(0xE0453A, 0.06));
    painter.drawLine(QPointF(0.4, 0), QPointF(0.58, 0));
    painter.drawPolyline(QPolygonF{{0.66, -0.07}, {0.58, 0}, {0.66, 0.07}});

    const double half = look.girth / 2 + 0.11;
    QPainterPath skull({0.48, 0});
    skull.cubicTo(0.48, 0.3, 0.12, half, -0.12, half);
    skull.cubicTo(-0.62, half, -0.62, -half, -0.12, -half);
    skull.cubicTo(0.12, -half, 0.48, -0.3, 0.48, 0);
    painter.setPen(roundPen(look.outline, 0.06));
    painter.setBrush(look.skin);
    painter.drawPath(skull);
    painter.setBrush(Qt::white);
    for (const QPointF eye : kEyes) {
        painter.setPen(roundPen(look.outline, 0.05));
        painter.drawPoint(QPointF(0.37, 0.3 * eye.y()));
        painter.setPen(roundPen(look.outline, 0.035));
        painter.drawEllipse(eye, 0.185, 0.185);
    }

    if (look.outfit != "graduate")
        return;
    // The graduate's cap, from above.
    const QPointF button(-0.38, 0);
    painter.setPen(roundPen(0xF5ECDD, 0.025));
    painter.setBrush(QColor(kInk));
    painter.drawPolygon(QPolygonF{button + QPointF(0.33, 0), button + QPointF(0, 0.46),
                                  button - QPointF(0.33, 0), button - QPointF(0, 0.46)});
    painter.setPen(roundPen(kGold, 0.045));
    painter.drawLine(button, button + QPointF(-0.17, 0.33));
    painter.setPen(roundPen(kGold, 0.11));
    painter.drawPoint(button);
    painter.drawLine(button + QPointF(-0.17, 0.33), button + QPointF(-0.26, 0.38));
}

} // namespace

SnakeLook SnakeLook::of(const std::string& speciesId, int job) {
    static const nlohmann::json all = nlohmann::json::parse(artFile("snakes.json").toStdString());
    const nlohmann::json known = all.value(speciesId, nlohmann::json::object());
    const int hue = hueOf(speciesId);
    const auto colour = [&](const char* name, int lightness) {
        return known.contains(name) ? QColor(known.value(name, "").c_str())
                                    : QColor::fromHsl(hue, 150, lightness);
    };
    const std::string marking = known.value("marking", "");
    SnakeLook look{colour("skin", 140), colour("outline", 55), colour("stripe", 190), colour("marks", 75),
                   known.value("girth", 0.64)};
    if (marking == "diamonds" || marking == "spots")
        look.marking = marking == "spots" ? Marking::Spots : Marking::Diamonds;
    look.species = speciesId;
    if (job > 0)
        look.outfit = "job-" + std::to_string(job);
    return look;
}

SnakeLook SnakeLook::inSeat(int seat, const std::string& speciesId, Driver driver) {
    // Blue, orange, green and purple differ in lightness too.
    std::array<SnakeLook, 4> looks{{{0x3F86D2, 0x1D4472, 0x8FC0F0, 0xFFD95E, 0, Marking::Diamonds},
                                    {0xF29A3F, 0x6E2C10, 0xFFD9A0, 0x5A230C, 0, Marking::Bands},
                                    {0x9BD16B, 0x33491A, 0xC9E8A3, 0x2F4016, 0, Marking::Spots},
                                    {0x7B4397, 0x3A1B4A, 0x9A63B5, 0xFFFFFF, 0, Marking::Chevrons}}};
    looks.at(seat).girth = of(speciesId).girth;
    looks.at(seat).species = speciesId;
    if (driver != Driver::Human)
        looks.at(seat).outfit = wordFor(driver) + '-' + std::to_string((seat + 2) % 3 + 1);
    return looks.at(seat);
}

void drawHead(QPainter& painter, QPointF at, const SnakeLook& look, const Face& face) {
    constexpr int angleStep = 15;
    const int angle = (qRound(face.angle / angleStep) * angleStep + 720) % 360;
    const int girth = qRound(look.girth * 100);
    const PictureKey pose("head", look.outfit, look.skin, girth, angle, qRound(face.gaze.x()),
                          qRound(face.gaze.y()), static_cast<int>(face.mood));
    const auto toSquares = [](QPainter& into) {
        into.translate(0.5, 0.5);
        into.scale(1 / kHeadSide, 1 / kHeadSide);
    };
    drawCached(painter, around(at, kHeadSide), pose, [&](QPainter& into, const QRectF&) {
        toSquares(into);
        into.rotate(angle);
        if (angle == 0) {
            paintBlankFace(into, look);
        } else {
            // She has hundreds of poses, and turning one fine picture is far quicker than drawing each.
            const QImage blank = cachedImage(2 * QSize(into.device()->width(), into.device()->height()),
                                             {"blank face", look.outfit, look.skin, girth},
                                             [&](QPainter& fine, const QRectF&) {
                                                 toSquares(fine);
                                                 paintBlankFace(fine, look);
                                             });
            into.setRenderHint(QPainter::SmoothPixmapTransform);
            into.drawImage(around({}, kHeadSide), blank);
        }
        paintPupils(into, look, face.mood, QTransform().rotate(-angle).map(face.gaze));
    });
}

Picture badgeOf(const snake::Label& label, int count) {
    return [label, count](QPainter& painter, const QRectF& area) { drawBadge(painter, area, label, count); };
}

void drawBadge(QPainter& painter, const QRectF& area, const snake::Label& label, int count) {
    drawCached(painter, around(area.center(), std::min(area.width(), area.height())),
               {"badge", label.id, count}, [&](QPainter& into, const QRectF& unit) {
                   if (const QString name = "badges/" + QString::fromStdString(label.id); hasArt(name)) {
                       renderArt(into, unit, name);
                   } else {
                       into.setPen(roundPen(0xFFFDF7, 0.06));
                       into.setBrush(QColor::fromHsl(hueOf(label.id), 150, 80));
                       into.drawEllipse(unit.center(), 0.455, 0.455);
                       drawLettering(into, unit, QString::fromStdString(label.name).left(1), 0.6, Qt::white);
                   }
                   if (count > 1)
                       drawLettering(into, {0.36, 0.54, 0.64, 0.46}, QString::number(count), 0.44, Qt::white,
                                     kInk);
               });
}

} // namespace jobhunt::ui
