#pragma once

#include "ui/look/art.h"

#include <QWidget>

#include <optional>

class QAbstractButton;

namespace jobhunt::ui {

/// Tells a drag from a click on some buttons, and carries a picture under the pointer. QDrag is no use for
/// this: it runs an event loop of its own, and is meant for other windows.
class DragWatcher : public QWidget {
    Q_OBJECT

public:
    /// All points are in `area`'s coordinates.
    explicit DragWatcher(QWidget* area);

    void watch(QAbstractButton* button);
    /// What is carried, until the drag ends.
    void carry(Picture picture, int side);
    /// Ends a drag with no signal, for when what is carried has changed under the pointer.
    void cancel();
    [[nodiscard]] bool isDragging() const { return dragging_; }

signals:
    void began(QAbstractButton* source);
    void moved(QPoint at);
    void ended(QPoint at);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    Picture picture_;
    std::optional<QPoint> pressedAt_;
    bool dragging_ = false;
};

} // namespace jobhunt::ui
