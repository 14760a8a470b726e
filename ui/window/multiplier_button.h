#pragma once

#include "ui/game_ui.h"

#include <QAbstractButton>

namespace jobhunt::ui {

/// The status bar's account of the multiplier. A long one loses its names, or its end, with all of it in the
/// tooltip.
class MultiplierButton : public QAbstractButton {
    Q_OBJECT

public:
    MultiplierButton();

    void display(const MultiplierBreakdown& breakdown);

    [[nodiscard]] QSize sizeHint() const override { return {0, fontMetrics().height() + 6}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QStringList shorter_;
};

} // namespace jobhunt::ui
