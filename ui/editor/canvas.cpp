#include "ui/editor/canvas.h"

#include "ui/board/board_scene.h"
#include "ui/command.h"
#include "ui/look/theme.h"
#include "ui/texts.h"
#include "ui/widgets/announce.h"

#include <QKeyEvent>
#include <QPainter>

namespace jobhunt::ui {
namespace {

constexpr bool kNoMotion = true;

void paintFault(QPainter& painter, Position square, int number) {
    const QColor colour = colours().warning;
    drawCached(painter, around(centreOf(square), 1), {"fault", number, colour},
               [&](QPainter& into, const QRectF& unit) {
                   into.setPen(QPen(colour, 0.08));
                   into.setBrush(QColor(colour.red(), colour.green(), colour.blue(), 60));
                   into.drawRoundedRect(around(unit.center(), 0.9), 0.14, 0.14);
                   drawLettering(into, {0.42, 0.44, 0.58, 0.5}, QString::number(number), 0.5, colour,
                                 colours().surface);
               });
}

} // namespace

Canvas::Canvas() : BoardView(new BoardScene({1, 1}, kNoMotion)), scene_(*static_cast<BoardScene*>(scene())) {
    const Picture ring = [this](QPainter& painter, const QRectF& area) {
        painter.setPen(QPen(colours().accent, 0.1, hasFocus() ? Qt::SolidLine : Qt::DotLine));
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(around(area.center(), 1), 0.16, 0.16);
    };
    cursorSprite_ = scene_.addSprite(ring, centreOf(cursor_), BoardScene::kMarks, {1.2, 1.2});
    setFocusPolicy(Qt::StrongFocus);
    setAccessibleName(tr("Board"));
    viewport()->setCursor(Qt::CrossCursor);
}

void Canvas::display(const Sketch& sketch, std::shared_ptr<const BoardKit> kit, const Faults& faults) {
    kit_ = std::move(kit);
    sketch_ = sketch;
    faults_ = faults;
    const auto furniture = [this](QPainter& painter) {
        for (const Position square : sketch_.size().squares())
            if (const Picture picture = kit_->pictureOf(sketch_[square]))
                picture(painter, around(centreOf(square), 1));
        Grid<bool> marked(sketch_.size()); // A square shows its first fault.
        for (int index = 0; index < std::ssize(faults_); ++index)
            for (const Position square : faults_[index].squares)
                if (!marked[square]) {
                    marked[square] = true;
                    paintFault(painter, square, index + 1);
                }
    };
    scene_.setBackdrop({.size = sketch.size(), .furniture = furniture});
    moveCursorTo(cursor_);
}

void Canvas::moveCursorTo(Position square) {
    const auto [width, height] = sketch_.size();
    cursor_ = {std::clamp(square.x, 0, width - 1), std::clamp(square.y, 0, height - 1)};
    cursorSprite_->setPos(centreOf(cursor_));
    QString words = QString("%1, %2.").arg(kit_->nameOf(sketch_[cursor_]), placeOf(cursor_));
    for (const Fault& fault : faults_)
        if (std::ranges::count(fault.squares, cursor_) > 0)
            words += ' ' + sentence(fault.cause);
    setAccessibleDescription(words);
}

void Canvas::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const bool shifted = event->modifiers().testFlag(Qt::ShiftModifier);
    if (const Move* move = moveWith(&Move::arrow, key)) {
        if (shifted)
            emit touched(Tool::Brush, event->isAutoRepeat());
        moveCursorTo(cursor_.moved(move->direction));
        if (shifted)
            emit touched(Tool::Brush, true);
    } else if (key == Qt::Key_Space || key == Qt::Key_Return || key == Qt::Key_Enter) {
        emit touched(Tool::Brush, false);
    } else if (key == Qt::Key_Delete || key == Qt::Key_Backspace) {
        emit touched(Tool::Eraser, false);
    } else if (event->text().size() == 1 && event->text().front().isPrint()) {
        emit typed(event->text().front().toUpper());
    } else {
        event->ignore();
        return;
    }
    announce(*this, accessibleDescription());
}

void Canvas::mousePressEvent(QMouseEvent* event) {
    const Position square = squareUnder(event->pos());
    const bool erases = event->button() == Qt::RightButton;
    if (!scene_.boardSize().contains(square) || (!erases && event->button() != Qt::LeftButton))
        return;
    setFocus();
    dragging_ = erases ? Tool::Eraser : Tool::Brush;
    moveCursorTo(square);
    emit touched(*dragging_, false);
}

// A quick mouse skips squares, so the cursor walks the line to where the mouse is now.
void Canvas::mouseMoveEvent(QMouseEvent* event) {
    if (!dragging_ || event->buttons() == Qt::NoButton)
        return;
    const Position from = cursor_;
    moveCursorTo(squareUnder(event->pos()));
    const QPointF way = centreOf(cursor_) - centreOf(from);
    const int steps = qRound(std::max(std::abs(way.x()), std::abs(way.y())));
    for (int step = 1; step <= steps; ++step) {
        const QPoint gone = (way * step / steps).toPoint();
        moveCursorTo({from.x + gone.x(), from.y + gone.y()});
        emit touched(*dragging_, true);
    }
}

} // namespace jobhunt::ui
