#pragma once

#include "core/snake/arena/game.h"
#include "ui/settings/key.h"
#include "ui/snake/cv/cv_draft.h"

#include <QWidget>

class QAbstractButton;
class QLabel;
class QPushButton;

namespace jobhunt::ui {

class CvStrip;
class DragWatcher;

/// The draft of a CV and all the ways to rearrange it, for the ladder's dialog and the card bench.
class CvEditor : public QWidget {
    Q_OBJECT

public:
    /// It begins with `start`, in so many `places`. Cards are dragged anywhere in `dialog`.
    CvEditor(const snake::Game& game, snake::Cv start, int places, QWidget* dialog);

    [[nodiscard]] const CvDraft& draft() const { return draft_; }
    [[nodiscard]] bool overfull() const { return draft_.size() > places_; }
    [[nodiscard]] int places() const { return places_; }
    /// Move inward, move outward, drop and start over, for the dialog to place.
    [[nodiscard]] const std::vector<QPushButton*>& tools() const { return tools_; }

    /// Lets a card of the hand be dragged in.
    void acceptFrom(QAbstractButton* card, const std::string& id);
    /// Puts a card where it pays most. If the CV is full, it selects the card that had best make room.
    void tryOn(const std::string& id);
    /// The place, from 0, of the card that the arrows and Delete act on; or -1.
    [[nodiscard]] int selected() const { return selected_; }
    void drop(int place);
    /// Shows another CV, as a change that can be taken back.
    void wear(const snake::Cv& cv);
    /// Starts over, and then follows these.
    void arrange(const std::vector<Input>& inputs);

signals:
    void changed();
    void cardSelected(const std::string& id);
    /// The player is done.
    void confirmed();
    /// The player has gone up to the hand.
    void left();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void addTools();
    bool take(const QKeyEvent& press);
    void moveSelected(int to);
    void undo();
    void beginDrag(QAbstractButton* source);
    void dragTo(QPoint at);
    void endDrag(QPoint at);
    [[nodiscard]] std::optional<int> placeUnder(QPoint at) const;
    /// Shows the draft, with the focus on a place.
    void refresh(int selected);
    void describeSelected();
    void showForecast();

    const snake::Game& game_;
    snake::Cv start_;
    int places_;
    CvDraft draft_;
    std::vector<CvDraft> history_; ///< The draft after each edit. A whole drag is one.
    CvStrip* strip_;
    QLabel* about_;
    QLabel* change_;
    QLabel* costs_;
    DragWatcher* drags_;
    std::vector<QPushButton*> tools_;
    std::map<QAbstractButton*, std::string> hand_;
    std::optional<std::string> draggedIn_; ///< The card of the hand that is being dragged.
    int selected_ = -1;
};

} // namespace jobhunt::ui
