#pragma once

#include "ui/board/board_view.h"
#include "ui/editor/board_kit.h"

namespace jobhunt::ui {

class Sprite;

/// Shows a sketch with its faults and a cursor, and turns the mouse and the keys into strokes.
class Canvas : public BoardView {
    Q_OBJECT

public:
    enum class Tool : std::uint8_t { Brush, Eraser };

    Canvas();

    /// Each fault's squares are marked with its number, from 1.
    void display(const Sketch& sketch, std::shared_ptr<const BoardKit> kit, const Faults& faults);
    [[nodiscard]] Position cursorSquare() const { return cursor_; }
    /// To the nearest square of the board.
    void moveCursorTo(Position square);

signals:
    /// The tool has touched the cursor's square: at the start of a stroke, or as it is `dragged` on.
    void touched(jobhunt::ui::Canvas::Tool tool, bool dragged);
    void typed(QChar character);

protected:
    void focusInEvent(QFocusEvent*) override { viewport()->update(); }
    void focusOutEvent(QFocusEvent*) override { viewport()->update(); }
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent*) override { dragging_.reset(); }

private:
    BoardScene& scene_;
    std::shared_ptr<const BoardKit> kit_;
    Sketch sketch_;
    Faults faults_;
    Sprite* cursorSprite_;
    Position cursor_;
    std::optional<Tool> dragging_;
};

} // namespace jobhunt::ui
