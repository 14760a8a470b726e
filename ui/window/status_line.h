#pragma once

#include "core/snake/snake.h"

#include <QStatusBar>

class QLabel;
class QToolButton;

namespace jobhunt {
class Session;
}

namespace jobhunt::ui {

class MultiplierButton;

/// The status bar: JobHunt's multiplier and what it is made of, or another game's options; and the game's
/// code.
class StatusLine : public QStatusBar {
    Q_OBJECT

public:
    StatusLine();

    /// `session` is null on the home page, and `layers` are empty unless it is JobHunt's.
    void display(const Session* session, const std::vector<snake::Layer>& layers, bool daily, bool muted);

    /// Puts the code on the clipboard, and says so.
    void copyCode();

signals:
    void multiplierClicked();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    MultiplierButton* multiplier_;
    QLabel* summary_;
    QLabel* flags_;
    QToolButton* code_;
};

} // namespace jobhunt::ui
