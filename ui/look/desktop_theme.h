#pragma once

#include <QObject>

namespace jobhunt::ui {

/// Whether the desktop is dark. Qt 6.4 does not say, so on Linux this asks the desktop's portal too.
class DesktopTheme : public QObject {
    Q_OBJECT

public:
    DesktopTheme();

    [[nodiscard]] bool dark() const { return dark_; }
    void setDark(bool dark);

signals:
    void changed();

private:
    bool dark_;
};

} // namespace jobhunt::ui
