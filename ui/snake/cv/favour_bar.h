#pragma once

#include "core/input.h"

#include <QWidget>

class QPushButton;

namespace jobhunt::ui {

/// Her favours, and the two things that one buys.
class FavourBar : public QWidget {
    Q_OBJECT

public:
    FavourBar(int favours, int cardsInHand);

    /// Whether the card that is taken next is to be bought, so that another can follow.
    [[nodiscard]] bool takesTwo() const;
    /// Shows the use of a favour in a hint's last input. True if that is all of the hint.
    bool recommend(const Input& input);
    /// Returns false for a key that is not one of its own.
    bool take(int key);

signals:
    void newHandWanted();
    void toggled();

private:
    QPushButton* newHand_;
    QPushButton* two_;
};

} // namespace jobhunt::ui
