#pragma once

#include <QTimer>

namespace jobhunt::ui {

/// Keeps the screen saver off while a pad is in use. Desktops count only keys and the mouse as signs of life.
class ScreenKeeper {
public:
    ScreenKeeper();

    /// Holds for a minute after the last call.
    void keepAwake();
    [[nodiscard]] bool isKeepingAwake() const { return release_.isActive(); }

private:
    QTimer release_;
};

} // namespace jobhunt::ui
