#pragma once

#include <QObject>

namespace jobhunt::ui {

/// Sees every key before the windows do, and mends two things that Qt gets wrong about keys.
class Keyboard : public QObject {
public:
    Keyboard();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    std::pair<quint32, quint64> lastRelease_; ///< The scan code and the time of the last key that was let go.
};

} // namespace jobhunt::ui
