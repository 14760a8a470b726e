#include "ui/snake/drawing/spine.h"

#include <numbers>

#include "ui/board/board_scene.h"

#include <QtMath>

#include <algorithm>

namespace jobhunt::ui {
namespace {

/// The tip reaches past the middle of the last square, so that the square looks taken.
constexpr double kTailOverhang = 0.4;

Direction directionBetween(Position from, Position to, const snake::Floor& floor) {
    const auto way =
        std::ranges::find(kDirections, to, [&](Direction tried) { return floor.next(from, tried, true); });
    return way == kDirections.end() ? Direction::Right : *way;
}

double angleOf(Direction direction) {
    return qRadiansToDegrees(std::atan2(vectorOf(direction).y(), vectorOf(direction).x()));
}

} // namespace

Spine::Spine(const std::deque<Position>& body, Direction heading, const snake::Floor& floor) {
    for (std::size_t index = 0; index < body.size(); ++index) {
        heading = index + 1 < body.size() ? directionBetween(body[index + 1], body[index], floor) : heading;
        links_.push_back({body[index], heading});
    }
    links_.push_back({body.back().moved(opposite(heading)), heading});
}

void Spine::step(Position head, Direction heading, bool grows) {
    links_.push_front({head, heading});
    if (!grows)
        links_.pop_back();
    growing_ = grows;
    progress_ = 0;
}

double Spine::tailAt(double progress) const {
    return squareCount() - 2 + kTailOverhang + (growing_ ? 0 : 1 - progress);
}

double Spine::headAngle() const {
    if (facing_)
        return angleOf(*facing_);
    const double from = angleOf(links_[1].entered);
    const double turn = std::remainder(angleOf(links_[0].entered) - from, 360);
    return from + turn * std::min(1.0, 0.25 + progress_ * 1.8);
}

Spine::Point Spine::inSquare(int index, double offset) const {
    index = std::clamp(index, 0, squareCount() - 1);
    const QPointF centre = centreOf(links_[index].square);
    const QPointF in = vectorOf(links_[index].entered);
    const QPointF out = vectorOf(links_[std::max(0, index - 1)].entered);
    const double past = index - offset; // how far past the square's middle
    // The head reaches a square's middle before the turn there is known, so a fresh bend is sharp, and then
    // relaxes.
    const double radius = index == 1 ? std::clamp(progress_, 0.01, 0.5) : 0.5;
    if (!bendsAt(index) || std::abs(past) >= radius)
        return {centre + (past < 0 ? in : out) * past, past < 0 ? in : out};
    const double angle = (past + radius) / radius * std::numbers::pi / 4;
    return {centre + radius * (in * (std::sin(angle) - 1) + out * (1 - std::cos(angle))),
            in * std::cos(angle) + out * std::sin(angle)};
}

} // namespace jobhunt::ui
