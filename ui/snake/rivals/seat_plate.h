#pragma once

#include "ui/snake/drawing/snake_look.h"

#include <QWidget>

namespace jobhunt::ui {

/// One rival's figures above the board.
class SeatPlate : public QWidget {
    Q_OBJECT

public:
    struct Content {
        QString name;
        QString score;
        QString multiplier;
        int offers = 0;
        int offersWanted = 0;
        int stamina = 0; ///< In hundredths.
        bool out = false;
        QString matchPoints{}; ///< If there are any, `score` is this round's alone.

        bool operator==(const Content&) const = default;
    };

    explicit SeatPlate(SnakeLook look);

    /// Repaints only if something differs.
    void display(const Content& content);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    [[nodiscard]] double zoom() const { return height() / 48.0; }
    [[nodiscard]] QRectF innerArea() const;
    [[nodiscard]] QRectF barArea() const;
    void paintFigures(QPainter& painter) const;
    void paintBar(QPainter& painter) const;

    SnakeLook look_;
    Content content_;
};

} // namespace jobhunt::ui
