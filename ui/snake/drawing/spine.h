#pragma once

#include "core/snake/floor/floor.h"

#include <QPointF>

#include <deque>
#include <optional>

namespace jobhunt::ui {

/// The line down the snake's back, part of the way through a step.
///
/// An offset on it is a number of squares behind the head's square. The picture trails the rules by one step:
/// the head glides *into* the square that the game already gives it, and the next turn or crash happens
/// there.
class Spine {
public:
    struct Point {
        QPointF at;
        QPointF ahead; ///< A unit vector toward the head.
    };

    Spine() = default;
    /// `body` is head first. The snake stands still.
    Spine(const std::deque<Position>& body, Direction heading, const snake::Floor& floor);

    /// Begins the glide to a new head square, which is far away if she has crossed a border or taken a lift.
    void step(Position head, Direction heading, bool grows);
    /// Cuts her tail off, to leave so many squares.
    void shorten(int length) { links_.resize(std::min<std::size_t>(links_.size(), length + 1)); }
    /// Turns the head on the spot, toward what she has crashed into.
    void face(Direction heading) { facing_ = heading; }
    void setProgress(double progress) { progress_ = progress; }

    [[nodiscard]] double progress() const { return progress_; }
    [[nodiscard]] double head() const { return 1 - progress_; }
    [[nodiscard]] double tail() const { return tailAt(progress_); }
    [[nodiscard]] double tailAt(double progress) const;
    /// In degrees, clockwise from the right. It eases round a turn.
    [[nodiscard]] double headAngle() const;

    [[nodiscard]] Point at(double offset) const { return inSquare(qRound(offset), offset); }
    /// The same, where an offset on the edge between two squares could belong to either.
    [[nodiscard]] Point inSquare(int index, double offset) const;

    [[nodiscard]] int squareCount() const { return static_cast<int>(links_.size()); }
    [[nodiscard]] Position square(int index) const { return links_[index].square; }
    [[nodiscard]] Direction entered(int index) const { return links_[index].entered; }
    [[nodiscard]] bool bendsAt(int index) const {
        return index > 0 && links_[index].entered != links_[index - 1].entered;
    }

private:
    struct Link {
        Position square;
        Direction entered;
    };

    std::deque<Link> links_; ///< The body, and then the square that the tail is leaving.
    std::optional<Direction> facing_;
    double progress_ = 1;
    bool growing_ = false;
};

} // namespace jobhunt::ui
