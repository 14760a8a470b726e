#pragma once

#include "core/snake/snake.h"
#include "ui/help/reader_window.h"

namespace jobhunt::ui {

class ZoomView;

/// Every diagram in uml/, and the live one of the snake in play.
class DiagramWindow : public ReaderWindow {
    Q_OBJECT

public:
    static constexpr const char* kLive = "live";

    explicit DiagramWindow(QWidget* parent);

    /// Those of the snake in play; empty if there is none.
    void setLayers(std::vector<snake::Layer> layers);

private:
    void load(const QString& name) override;

    ZoomView* view_;
    std::vector<snake::Layer> layers_;
};

} // namespace jobhunt::ui
