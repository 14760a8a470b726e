#pragma once

#include <QPlainTextEdit>

namespace jobhunt::ui {

/// C++ to read and to copy, in type as large as its room allows.
class CodeView : public QPlainTextEdit {
    Q_OBJECT

public:
    CodeView(const char* name, const QString& title);

    /// The function whose first line holds `marked` stands out, and is scrolled to.
    void display(const QString& code, const QString& marked = {});
    /// At 1 the code fills its room.
    void setZoom(double zoom);

signals:
    /// For Ctrl and the wheel. The steps are negative to make the code smaller.
    void zoomWanted(double steps);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    [[nodiscard]] bool fitsIn(const QFont& font) const;
    void fitType();

    double zoom_ = 1;
};

} // namespace jobhunt::ui
