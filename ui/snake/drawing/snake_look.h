#pragma once

#include "core/snake/snake.h"
#include "ui/look/art.h"

#include <QColor>
#include <QPointF>
#include <QRectF>

class QPainter;

namespace jobhunt::ui {

inline constexpr QRgb kGold = 0xFFC93C;

/// How a species is drawn.
struct SnakeLook {
    enum class Marking : std::uint8_t { Diamonds, Spots, Bands, Chevrons };

    QColor skin;
    QColor outline;
    QColor stripe;
    QColor marks;
    double girth = 0.64; ///< In squares.
    Marking marking = Marking::Bands;

    bool operator==(const SnakeLook&) const = default;

    /// From resources/art/snakes.json, or made up from the id for a species that is not there.
    static SnakeLook of(const std::string& speciesId);
    /// A rival's: her seat gives her colours and her markings.
    static SnakeLook inSeat(int seat, const std::string& speciesId);
};

struct Face {
    enum class Mood : std::uint8_t { Keen, Tired, Dazed };

    double angle = 0; ///< Of the head, in degrees.
    QPointF gaze{1, 0};
    Mood mood = Mood::Keen;
};

/// A head with its cap fills a square of this side.
inline constexpr double kHeadSide = 1.7;

void drawHead(QPainter& painter, QPointF at, const SnakeLook& look, const Face& face);

/// A decoration's badge: resources/art/badges/<id>.svg, or its initial on a colour made up from the id.
void drawBadge(QPainter& painter, const QRectF& area, const snake::Label& label, int count = 1);
Picture badgeOf(const snake::Label& label, int count = 1);

} // namespace jobhunt::ui
