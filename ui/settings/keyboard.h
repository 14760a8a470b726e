#pragma once

#include "ui/settings/key.h"

#include <QObject>

namespace jobhunt::ui {

/// The layout in force, asked of X11 or Windows, since Qt does not say. Empty on other systems.
KeyboardLayout systemLayout();

/// Sees every key before the windows do. It mends what Qt gets wrong about them, and knows what is written
/// on them.
class Keyboard : public QObject {
    Q_OBJECT

public:
    Keyboard();

    /// Asked of the system when first needed, and corrected by the keys that are pressed.
    const KeyboardLayout& layout();

signals:
    void layoutChanged();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    [[nodiscard]] bool isUnmarkedRepeat(const QKeyEvent& press) const;
    void learnFrom(const QKeyEvent& press);

    std::optional<KeyboardLayout> layout_;
    std::pair<quint32, quint64> lastRelease_; ///< Its scan code and its time.
};

} // namespace jobhunt::ui
