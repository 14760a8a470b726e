#pragma once

#include "core/snake/arena/game.h"
#include "ui/widgets/card.h"

#include <QDialog>

class QBoxLayout;
class QLabel;
class QPushButton;

namespace jobhunt::ui {

class FrameClock;
class KeyGuard;

/// What the dialogs between two rounds share. It lies over its page without a frame, and dims it. It has a
/// heading, a hand of cards with their number keys, and Skip. Esc leaves the choice for later.
class ChoiceDialog : public QDialog {
    Q_OBJECT
public:
    /// Shows a hint, so that Enter follows it.
    virtual void recommend(const std::vector<Input>& advice, const QString& text);

signals:
    /// Any drops and moves, and then the choice or a use of a favour.
    void chosen(const std::vector<jobhunt::Input>& inputs);

protected:
    ChoiceDialog(const snake::Game& game, const snake::Player& chooser, const QString& heading,
                 const FrameClock& clock, QWidget* page);

    /// A card of the hand. It gets its picture, name, key and colour here.
    Card* addCard(const std::string& id, Card::Content content);
    /// A line of text under the heading.
    void addLine(const QString& text);
    /// A line of advice under the cards.
    void advise(const QString& text, QPalette::ColorRole colour = QPalette::PlaceholderText);
    /// Closes the dialog with these inputs, unless a card would then fail.
    void finish(const std::vector<Input>& inputs);

    /// The player has picked a card of the hand.
    virtual void take(const std::string& id) { finish({Input::choose(id)}); }
    /// Sees each key before the control with the focus does. Returns whether it has used the key.
    virtual bool takeKey(const QKeyEvent& press);
    void moveFocus(Direction direction);

    void showEvent(QShowEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    bool focusNextPrevChild(bool next) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

    const snake::Game& game_;
    const snake::Player& chooser_;
    std::vector<Card*> cards_;
    QWidget* hand_;
    QBoxLayout* column_; ///< All that is above the buttons.
    QBoxLayout* buttons_;
    QPushButton* skip_;

private:
    void coverPage();

    KeyGuard* guard_;
    QLabel* advice_;
};

} // namespace jobhunt::ui
