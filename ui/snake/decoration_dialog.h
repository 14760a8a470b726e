#pragma once

#include "core/snake/game.h"

#include <QDialog>

class QAbstractButton;

namespace jobhunt::ui {

class FrameClock;

/// Offers the round's decorations. It has no default choice, and Esc leaves the choice pending.
class DecorationDialog : public QDialog {
    Q_OBJECT

public:
    DecorationDialog(const snake::Game& game, const FrameClock& clock, QWidget* parent);

signals:
    /// A decoration's id, or Input::kNoChoice.
    void chosen(const std::string& id);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void offer(QAbstractButton* button, const std::string& id);

    std::vector<QAbstractButton*> buttons_; ///< The cards, and then "no decoration".
};

} // namespace jobhunt::ui
