#pragma once

#include "ui/look/pixels.h"

#include <QWidget>

// The three widgets that paint. None has any text: that is left to labels.

namespace jobhunt::ui {

/// Shows a picture. It asks for so many ems, and gives way where there is less room.
class PictureBox : public QWidget {
public:
    explicit PictureBox(double ems, Picture picture = {}) : ems_(ems), picture_(std::move(picture)) {}

    void setPicture(Picture picture);
    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override { return sizeHint() / 2; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    double ems_;
    Picture picture_;
};

/// Shows how much there is of something, as a bar that fills or as a pip for each.
class Meter : public QWidget {
    Q_OBJECT
public:
    enum class Shape : std::uint8_t { Bar, Column, Pips };

    struct Reading {
        int value = 0;
        int most = 1;
        QColor colour{};

        bool operator==(const Reading&) const = default;
    };

    Meter(const char* name, Shape shape);

    /// It repaints only if the reading differs. `words` are for the tooltip and the screen reader.
    void display(const Reading& reading, const QString& words);
    [[nodiscard]] const Reading& reading() const { return reading_; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Shape shape_;
    Reading reading_;
};

/// A rounded plate, for other widgets to stand on.
class Tray : public QWidget {
public:
    void setHighlighted(bool highlighted);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    bool highlighted_ = false;
};

} // namespace jobhunt::ui
