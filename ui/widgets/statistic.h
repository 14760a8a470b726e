#pragma once

#include "ui/look/art.h"

#include <QWidget>

#include <optional>

namespace jobhunt::ui {

/// One figure above the board, such as the score. Its size never depends on what it shows.
class Statistic : public QWidget {
    Q_OBJECT

public:
    struct Content {
        QString caption;
        QString value;
        QString exact{};               ///< For the tooltip, where the value may be shortened.
        QString picture{};             ///< The name of some art, to the left.
        std::optional<double> meter{}; ///< A bar beside the value, filled from 0 to 1.
        int notches = 1;               ///< Into how many parts the bar is cut.
        bool warning = false;
        bool highlighted = false;

        bool operator==(const Content&) const = default;
    };

    explicit Statistic(const char* name);

    /// Repaints only if something differs.
    void display(const Content& content);
    [[nodiscard]] const Content& content() const { return content_; }

    /// 1 is the usual size of the value.
    void setSwell(double swell);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void paintMeter(QPainter& painter, const QRectF& area, double filled) const;

    Content content_;
    double swell_ = 1;
};

} // namespace jobhunt::ui
