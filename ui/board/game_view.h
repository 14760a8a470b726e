#pragma once

#include "core/session.h"
#include "ui/board/pop_ups.h"
#include "ui/frame_clock.h"
#include "ui/services.h"

#include <QWidget>

class QGridLayout;

namespace jobhunt::ui {

class BoardView;
class Legend;

/// Shows a game: the board on a coloured stage, its figures round it, and a legend below. It takes no input,
/// so play and replays share it.
class GameView : public QWidget {
    Q_OBJECT

public:
    /// Jumps to a state.
    virtual void display(const Session& session) = 0;
    /// Moves on by the session's last input, with motion and sound.
    virtual void follow(const Session& session) = 0;
    /// How long a replay dwells on the session's last input.
    [[nodiscard]] virtual Time showTime(const Session& session) const = 0;
    /// How much of that time has passed, from 0 to 1.
    virtual void setProgress(double) {}
    /// Whether an input comes many times a second, and changes nothing outside the view.
    [[nodiscard]] virtual bool isRoutine(const Input&) const { return false; }
    /// From the next state on, shows what the game hides from someone who is still playing it.
    virtual void revealSecrets() {}

    /// Takes the stage's colours anew, after a change of theme.
    void restage();
    /// The widget that a pause or an ending lies over. It is the column beside the board, unless a view says
    /// otherwise.
    [[nodiscard]] virtual QWidget& placeForPanel() const { return *side_; }

    [[nodiscard]] BoardScene& scene() const { return *scene_; }
    [[nodiscard]] BoardView& board() const { return *board_; }
    [[nodiscard]] Legend& legend() const { return *legend_; }
    [[nodiscard]] PopUps& popUps() { return popUps_; }

signals:
    /// The state in words, for screen readers.
    void described(const QString& state);

protected:
    /// The stage gets deep shades of `tint`. The legend is so many lines high.
    GameView(const Services& services, Size boardSize, const QColor& tint, int legendLines);

    [[nodiscard]] const Services& services() const { return services_; }
    void setTint(const QColor& tint);
    /// The places round the board. Each must keep its size, so that the board never moves.
    void setAbove(QWidget* widget);
    void setLeft(QWidget* widget);
    void setRight(std::initializer_list<QWidget*> column, double widthInEms);

private:
    Services services_;
    BoardScene* scene_;
    PopUps popUps_{*scene_};
    BoardView* board_;
    Legend* legend_;
    QWidget* side_;
    QGridLayout* grid_;
    QColor tint_;
};

} // namespace jobhunt::ui
