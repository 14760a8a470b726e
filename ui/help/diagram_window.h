#pragma once

#include "ui/game_ui.h"
#include "ui/help/reader_window.h"

namespace jobhunt::ui {

class ZoomView;

/// Every diagram in uml/, and the live one of the snake in play.
class DiagramWindow : public ReaderWindow {
    Q_OBJECT

public:
    static constexpr const char* kLive = "live";

    DiagramWindow(const GameUis& uis, QWidget* parent);

    /// That of the game in play, if it has one.
    void setBreakdown(std::optional<MultiplierBreakdown> breakdown);

private:
    void load(const QString& name) override;

    ZoomView* view_;
    std::optional<MultiplierBreakdown> breakdown_;
};

} // namespace jobhunt::ui
