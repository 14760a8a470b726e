#pragma once

#include <QProxyStyle>

namespace jobhunt::ui {

/// Fusion, with flat, rounded buttons and a focus that cannot be missed.
class Style : public QProxyStyle {
    Q_OBJECT

public:
    Style() : QProxyStyle(QStringLiteral("Fusion")) {}

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override;
    QSize sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& size,
                           const QWidget* widget) const override;
    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* returned) const override;
};

/// The rounded plate under a button, a card or a panel.
struct Plate {
    double radius = 8;
    bool focused = false;
    bool hovered = false;
    bool pressed = false;

    void paint(QPainter& painter, const QRectF& area, const QPalette& palette) const;
};

} // namespace jobhunt::ui
