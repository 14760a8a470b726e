#pragma once

#include "core/snake/game.h"
#include "ui/settings/key_map.h"

#include <QDialog>

class QAbstractButton;
class QLabel;

namespace jobhunt::ui {

class FrameClock;

/// Offers the round's decorations. It has no default choice, and Esc leaves the choice pending.
class DecorationDialog : public QDialog {
    Q_OBJECT

public:
    DecorationDialog(const snake::Game& game, const KeyMap& keys, const FrameClock& clock, QWidget* parent);

    /// Shows a hint, and moves the focus to its card.
    void recommend(const std::string& id, const QString& advice);

signals:
    /// A decoration's id, or Input::kNoChoice.
    void chosen(const std::string& id);
    /// One of the game's keys was pressed that the dialog has no use for.
    void commanded(jobhunt::ui::Command command);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void offer(QAbstractButton* button, const std::string& id);

    KeyMap keys_;
    QLabel* advice_;
    std::vector<QAbstractButton*> buttons_; ///< The cards, and then "no decoration".
};

} // namespace jobhunt::ui
