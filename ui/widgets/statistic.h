#pragma once

#include "ui/widgets/pictures.h"

class QLabel;

namespace jobhunt::ui {

/// One figure beside the board of a turn-based game, with a picture and a caption.
class Statistic : public Tray {
    Q_OBJECT
public:
    Statistic(const char* name, const QString& picture);

    void display(const QString& caption, const QString& value, bool warning = false);

private:
    QLabel* caption_;
    QLabel* value_;
};

} // namespace jobhunt::ui
