#pragma once

#include "core/grid.h"
#include "ui/frame_clock.h"
#include "ui/look/art.h"

#include <QGraphicsItem>
#include <QGraphicsScene>

#include <optional>

namespace jobhunt::ui {

/// In a board's scene one square is one unit.
inline QPointF centreOf(Position square) {
    return {square.x + 0.5, square.y + 0.5};
}

inline QPointF vectorOf(Direction direction) {
    const Position step = Position{}.moved(direction);
    return QPoint(step.x, step.y);
}

/// A picture on the board, centred on the item's position.
class Sprite : public QGraphicsItem {
public:
    Sprite(Picture picture, QSizeF size) : picture_(std::move(picture)), size_(size) {}

    void setPicture(Picture picture) {
        picture_ = std::move(picture);
        update();
    }

    [[nodiscard]] QRectF boundingRect() const override {
        return {QPointF(-size_.width() / 2, -size_.height() / 2), size_};
    }
    void paint(QPainter* painter, const QStyleOptionGraphicsItem*, QWidget*) override {
        picture_(*painter, boundingRect());
    }

private:
    Picture picture_;
    QSizeF size_;
};

/// What the three boards share: a chequered floor in a frame, sprites, and short animations.
class BoardScene : public QGraphicsScene {
    Q_OBJECT

public:
    enum Depth : std::uint8_t { kOnFloor, kThings, kActors, kMarks, kEffects };
    static constexpr double kFrame = 0.3;

    /// What never moves.
    struct Backdrop {
        Size size;
        /// In place of the theme's: the two shades of the squares in the light theme, and then in the dark
        /// one.
        std::optional<std::array<QRgb, 4>> squares{};
        std::optional<QColor> frame{};
        std::function<void(QPainter&)> furniture{};
    };

    /// `reduceMotion` is the setting itself, which may change, and must outlive the scene.
    BoardScene(Size size, const bool& reduceMotion);

    static BoardScene& of(const QGraphicsItem& item) { return *static_cast<BoardScene*>(item.scene()); }

    void setBackdrop(Backdrop backdrop);

    [[nodiscard]] Size boardSize() const { return size_; }
    [[nodiscard]] bool reducesMotion() const { return reduceMotion_; }

    /// An open frame is drawn as a row of posts, for borders that can be crossed.
    void setFrameOpen(bool open);
    [[nodiscard]] bool frameIsOpen() const { return frameOpen_; }

    /// The scene owns the sprite until it is deleted.
    Sprite* addSprite(Picture picture, QPointF at, Depth depth, QSizeF size = {1, 1});

    /// For an item that spans the board, and changes in a few places far apart.
    void repaint(const QRectF& area) const;

    /// Calls `frame` with a progress that ends on exactly 1; at once, if motion is reduced. It takes over
    /// from any animation of the same `subject`.
    void animate(const void* subject, Time duration, std::function<void(double)> frame);
    [[nodiscard]] bool animating() const { return !animations_.empty(); }
    void advanceAnimations(Time passed);
    void finishAnimations();

    void slide(QGraphicsItem* item, QPointF to);
    /// A step toward a square and back.
    void nudge(QGraphicsItem* item, Position from, Position toward);
    void burst(Position square, const QColor& colour);

    /// An arrow out of `from`, of a size to suit the board. It stays until clearArrows().
    void addArrow(Position from, Direction direction, const QColor& colour, bool crossedOut = false);
    /// A short text in a ring. It stays as an arrow does.
    void addFlag(Position square, const QString& text, const QColor& colour);
    void clearArrows();

signals:
    void backdropChanged();

protected:
    void drawBackground(QPainter* painter, const QRectF& exposed) override;

private:
    struct Animation {
        const void* subject;
        Time duration;
        Time elapsed;
        std::function<void(double)> frame;
    };

    void drawFrame(QPainter& painter) const;
    /// Animates a sprite, and then deletes it.
    void flash(Sprite* sprite, Time duration, const std::function<void(double)>& frame);

    Size size_;
    Backdrop backdrop_;
    const bool& reduceMotion_;
    bool frameOpen_ = false;
    std::vector<Animation> animations_;
    std::vector<Sprite*> arrows_;
};

} // namespace jobhunt::ui
