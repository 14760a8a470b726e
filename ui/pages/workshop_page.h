#pragma once

#include "core/record.h"

#include <QKeyEvent>
#include <QWidget>

namespace jobhunt::ui {

/// A page on which the player makes something and then tries it in a game. It stays as it is while that game
/// is played, so that one key leads there and back.
class WorkshopPage : public QWidget {
    Q_OBJECT

public:
    static constexpr Qt::Key kTryKey = Qt::Key_F5;

    /// Emits trialWanted() or playWanted(), or tells the player what is in the way.
    virtual void play() = 0;
    /// A page with the same work on it, in today's language and theme.
    [[nodiscard]] virtual WorkshopPage* rebuilt() const = 0;
    /// The name of its page in the manual.
    [[nodiscard]] virtual QString manualPage() const = 0;

signals:
    void playWanted(const jobhunt::Record& record);
    /// For a game that is neither saved nor scored. The autopilot plays a demo.
    void trialWanted(const jobhunt::Record& record, bool isDemo = false);
    void closeWanted();

protected:
    void keyPressEvent(QKeyEvent* event) override {
        event->setAccepted(event->key() == Qt::Key_Escape);
        if (event->isAccepted())
            emit closeWanted();
    }
};

} // namespace jobhunt::ui
