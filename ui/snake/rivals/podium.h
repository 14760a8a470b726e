#pragma once

#include "core/snake/rivals/match.h"
#include "ui/snake/drawing/snake_look.h"

#include <QWidget>

namespace jobhunt::ui {

/// The end of a match: each snake on a step as high as her rank.
class Podium : public QWidget {
    Q_OBJECT

public:
    explicit Podium(const snake::Match& match);

    [[nodiscard]] QSize sizeHint() const override { return {1, 7 * fontMetrics().height()}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Step {
        int rank;
        QString name;
        QString score;
        SnakeLook look;
    };

    std::vector<Step> steps_; ///< From left to right.
};

} // namespace jobhunt::ui
