#pragma once

#include "ui/settings/key_map.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace jobhunt::ui {

/// The keys of one game, a button for each. Press a button, and then the key that it should stand for.
class KeyEditor : public QWidget {
    Q_OBJECT

public:
    KeyEditor(GameKind game, KeyMap keys, const KeyMap& defaults);

    [[nodiscard]] const KeyMap& keys() const { return keys_; }

private:
    struct Slot {
        QPushButton* button;
        Command command;
        std::size_t index;
    };

    void take(const Slot& slot, const QKeyEvent& event);
    void refresh();

    KeyMap keys_;
    std::vector<Slot> slots_;
    QLabel* notice_;
};

} // namespace jobhunt::ui
