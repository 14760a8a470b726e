#pragma once

#include "core/snake/arena/game.h"
#include "ui/snake/cv/cv_draft.h"

#include <QWidget>

#include <set>

namespace jobhunt::ui {

class ChainView;

/// The draft of a CV as a row, with the ways to rearrange it, for the ladder's dialog and the card bench. The
/// arrows or a click select a card. Shift and an arrow, or a drag, move it. Delete drops it.
class CvEditor : public QWidget {
    Q_OBJECT
public:
    /// It begins with `start`, in so many `places`.
    CvEditor(const snake::Game& game, const snake::Cv& start, int places);

    [[nodiscard]] const CvDraft& draft() const { return draft_; }
    [[nodiscard]] int places() const { return places_; }
    /// With a card too many, the selected one is the one that will go.
    [[nodiscard]] bool overfull() const { return draft_.size() > places_; }
    /// The place of the selected card, from 0; or -1.
    [[nodiscard]] int selected() const { return selected_; }

    /// Puts a card where it pays most. If the CV is full, it selects the card that had best make room.
    void tryOn(const std::string& id);
    void dropSelected();
    /// Starts again from another draft.
    void wear(CvDraft draft, int selected = -1);

    /// These links show "?" in place of their totals. Link 0 is the species.
    void hideTotals(const std::set<int>& links);

signals:
    void changed();
    void cardClicked();

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;

private:
    [[nodiscard]] int placeUnder(const QMouseEvent& event) const;
    void moveSelected(int to);
    void select(int place);
    void showLinks();

    const snake::Game& game_;
    int places_;
    CvDraft draft_;
    int selected_ = -1;
    std::optional<std::pair<snake::Cv, int>> shown_; ///< With the place of the card that is to go, or -1.
    std::set<int> hidden_;
    ChainView* chain_;
    QWidget* tools_;
};

} // namespace jobhunt::ui
