#pragma once

#include <QHash>
#include <QImage>

class QPainter;

namespace jobhunt::ui {

struct SnakeDrawing;

/// Paints a snake's body a square at a time, from small pictures that are each drawn once.
///
/// A square can look only so many ways: straight or bent,  and near her head or tail at some
/// point of the step. Copying one takes a small part of the time that its smooth outlines do.
class BodyTiles {
public:
    /// For a board whose squares are a whole number of pixels.
    void paint(QPainter& painter, const SnakeDrawing& drawing);
    /// For when her colours have changed.
    void forget() { tiles_.clear(); }

private:
    /// All that tells one square of a snake from another, once both are turned to face right.
    struct Shape {
        int quarterTurns; ///< Of its bend.
        int fromHead;     ///< In parts of a square, or -1 if that makes no difference.
        int toTail;

        bool operator==(const Shape&) const = default;
        friend std::size_t qHash(const Shape& shape, std::size_t seed) {
            return qHashMulti(seed, shape.quarterTurns, shape.fromHead, shape.toTail);
        }
    };

    /// Valid until the next call.
    const QImage& tileFor(const SnakeDrawing& drawing, int index);

    QHash<Shape, QImage> tiles_; ///< Facing right.
    QImage turned_;
    int side_ = 0;
};

} // namespace jobhunt::ui
