#pragma once

#include <QObject>

class QDBusVariant;

namespace jobhunt::ui {

/// Whether the desktop is dark. Qt 6.4 does not say, so on Linux this asks the desktop's portal too.
class DesktopTheme : public QObject {
    Q_OBJECT

public:
    DesktopTheme();

    [[nodiscard]] bool dark() const { return dark_; }

signals:
    void changed();

#ifdef JOBHUNT_PORTAL
private slots:
    void portalAnswered(const QDBusVariant& value);
    void portalChanged(const QString& group, const QString& key, const QDBusVariant& value);
#endif

private:
    void setDark(bool dark);

    bool dark_;
};

} // namespace jobhunt::ui

#ifdef JOBHUNT_PORTAL
Q_MOC_INCLUDE(<QDBusVariant>)
#endif
