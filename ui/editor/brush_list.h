#pragma once

#include "ui/editor/board_kit.h"

#include <QListWidget>

namespace jobhunt::ui {

/// The editor's palette: a game's brushes, one of which is in hand.
class BrushList : public QListWidget {
    Q_OBJECT

public:
    BrushList();

    void display(const BoardKit& kit);

    [[nodiscard]] const Brush& inHand() const { return brushes_.at(std::max(0, currentRow())); }
    [[nodiscard]] const Brush& eraser() const { return brushes_.front(); }
    /// Takes the brush with this key in hand, if there is one.
    bool pick(QChar key);

private:
    std::vector<Brush> brushes_;
};

} // namespace jobhunt::ui
