#pragma once

#include "ui/texts.h"
#include "ui/widgets/prompts.h"

#include <QApplication>
#include <QWidget>

namespace jobhunt::ui {

/// The last safety net. Whoever can expect an Error catches it, and says what could not be done. One that
/// still leaves a slot or an event handler is told to the player here, and does not end the program.
class Application : public QApplication {
public:
    using QApplication::QApplication;

    bool notify(QObject* receiver, QEvent* event) override {
        QString cause;
        try {
            return QApplication::notify(receiver, event);
        } catch (const Error& error) {
            cause = sentence(error.message());
        } catch (const std::exception& error) {
            cause = QString::fromUtf8(error.what());
        }
        // Queued, since the event may have been for painting. A fault that repeats is told once at a time.
        QMetaObject::invokeMethod(
            this,
            [cause] {
                if (QWidget* window = activeWindow(); window && !window->inherits("QMessageBox"))
                    tell(window, "JobHunt", cause);
                else
                    qWarning().noquote() << cause;
            },
            Qt::QueuedConnection);
        return true;
    }
};

} // namespace jobhunt::ui
