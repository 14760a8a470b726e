#pragma once

#include "ui/game_ui.h"
#include "ui/help/reader_window.h"

namespace jobhunt::ui {

class ZoomView;

/// Every diagram in uml/.
class DiagramWindow : public ReaderWindow {
    Q_OBJECT

public:
    DiagramWindow(const GameUis& uis, QWidget* parent);

private:
    void load(const QString& name) override;

    ZoomView* view_;
};

} // namespace jobhunt::ui
