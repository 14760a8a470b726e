#pragma once

#include <QGraphicsView>

namespace jobhunt::ui {

/// Shows one drawing. Drag or use the arrows to pan; Ctrl and the wheel, + and - zoom; 0 fits.
class ZoomView : public QGraphicsView {
    Q_OBJECT

public:
    /// Legible is Whole, but grows further, and scrolls down a tall drawing before its text gets too small.
    enum class Fit : std::uint8_t { Whole, Legible };

    ZoomView();

    /// Takes the item over.
    void display(QGraphicsItem* drawing, Fit fit);

    [[nodiscard]] double zoom() const { return transform().m11(); }
    void zoomIn() { zoomBy(kStep); }
    void zoomOut() { zoomBy(1 / kStep); }
    /// It stays fitted as the window is resized, until the player zooms.
    void fit();

protected:
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    static constexpr double kStep = 1.25;

    void zoomBy(double factor);

    Fit fit_ = Fit::Whole;
    bool fitted_ = true;
};

} // namespace jobhunt::ui
