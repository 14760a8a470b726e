#pragma once

#include "core/record.h"

#include <QWidget>

class QAbstractButton;

namespace jobhunt::ui {

/// A page on which the player makes something and then tries it in a game. It stays as it is while that game
/// is played, so that one key leads there and back.
class WorkshopPage : public QWidget {
    Q_OBJECT

public:
    static constexpr Qt::Key kTryKey = Qt::Key_F5;

    /// Emits trialWanted() or playWanted(), or tells the player what is in the way.
    virtual void play() = 0;
    /// The same page as it stands, in today's language and theme.
    [[nodiscard]] virtual WorkshopPage* rebuilt() const = 0;
    /// The name of its page in the manual.
    [[nodiscard]] virtual QString manualPage() const = 0;
    /// Its button, if any, that does the work of the menus' entry of this name while the page is in view.
    [[nodiscard]] virtual QAbstractButton* standInFor(const QString&) const { return nullptr; }

signals:
    /// A stand-in has been enabled or disabled.
    void standInsChanged();
    void playWanted(const jobhunt::Record& record);
    /// For a game that is neither saved nor scored.
    void trialWanted(const jobhunt::Record& record);
    void demoWanted(const jobhunt::Record& record);
    void closeWanted();
};

} // namespace jobhunt::ui
