#pragma once

#include "core/snake/arena/game.h"
#include "core/snake/cards/payslip.h"
#include "ui/settings/key_map.h"
#include "ui/settings/seat_keys.h"
#include "ui/widgets/card.h"

#include <QDialog>

#include <map>
#include <optional>

class QLabel;
class QLayout;
class QPushButton;

namespace jobhunt::ui {

class CvEditor;
class FavourBar;
class FrameClock;
class PayslipHeader;

/// Offers the round's decorations, under its payslip, and on the ladder above her CV. It has no default
/// choice, and Esc leaves the choice pending.
class DecorationDialog : public QDialog {
    Q_OBJECT

public:
    /// The chooser's place in a match. Her own keys and pad serve as the arrows do.
    struct Seat {
        int index;
        QString keyNames;
        Seating seating; ///< Other people's keys and pads do nothing.
    };

    /// Who chooses from what.
    struct Hand {
        const snake::Game& game;
        const snake::Player& chooser;
        QString heading;
        QString outlook{};
        std::optional<Seat> seat{};
    };

    DecorationDialog(Hand hand, KeyMap keys, const FrameClock& clock, QWidget* parent);

    /// Null in a match.
    [[nodiscard]] PayslipHeader* payslip() const { return payslip_; }

    /// Shows a hint, so that Enter follows it.
    void recommend(const std::vector<Input>& advice, const QString& text);

signals:
    /// Any drops and moves, and then the choice or a use of a favour.
    void chosen(const std::vector<jobhunt::Input>& inputs);
    /// One of the game's keys was pressed that the dialog has no use for.
    void commanded(jobhunt::ui::Command command);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    [[nodiscard]] QLayout* newHand();
    [[nodiscard]] QLayout* newFooter();
    /// False if the dialog has no use for it.
    bool act(const QKeyEvent& press);
    void addEditor();
    void fitToWindow();
    void showHand();
    [[nodiscard]] Card::Content faceOf(const std::string& id);
    void showAdvice();
    void advise(const QString& text, QPalette::ColorRole colour);
    void take(const std::string& id);
    void moveFocus(Direction direction);
    void confirm();
    void finish(std::vector<Input> inputs);

    Hand hand_;
    KeyMap keys_;
    QLabel* title_;
    QLabel* advice_;
    PayslipHeader* payslip_ = nullptr;
    FavourBar* favours_ = nullptr; ///< Null unless she has one.
    std::vector<Card*> cards_;
    QPushButton* none_;
    QPushButton* done_ = nullptr;
    CvEditor* editor_ = nullptr; ///< Null unless her CV can be arranged.
    // The search for the best places is kept while the cards that stay are the same.
    snake::Cv placedIn_;
    std::map<std::string, std::optional<snake::Placement>> placements_;
};

} // namespace jobhunt::ui
