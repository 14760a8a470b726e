#pragma once

#include "core/options.h"
#include "core/snake/snake.h"
#include "ui/look/art.h"
#include "ui/look/theme.h"

#include <QColor>
#include <QPointF>
#include <QRectF>

class QPainter;

namespace jobhunt::ui {

/// How a species is drawn.
struct SnakeLook {
    enum class Marking : std::uint8_t { Diamonds, Spots, Bands, Chevrons };

    QColor skin;
    QColor outline;
    QColor stripe;
    QColor marks;
    double girth = 0.64; ///< In squares.
    Marking marking = Marking::Bands;
    // These two name parts of resources/art/portrait.svg.
    std::string species{};
    std::string outfit = "graduate";

    bool operator==(const SnakeLook&) const = default;

    /// From resources/art/snakes.json, or made up from the id for a species that is not there. She wears the
    /// clothes of a job from 1 to 5, or a graduate's cap for 0.
    static SnakeLook of(const std::string& speciesId, int job = 0);
    /// A rival's: her seat gives her colours and her markings, and each computer has her own things to wear.
    static SnakeLook inSeat(int seat, const std::string& speciesId, Driver driver);
};

struct Face {
    enum class Mood : std::uint8_t { Keen, Tired, Dazed, Happy };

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
