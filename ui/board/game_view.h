#pragma once

#include "core/session.h"
#include "ui/frame_clock.h"
#include "ui/services.h"

#include <QWidget>

class QHBoxLayout;

namespace jobhunt::ui {

class BoardScene;
class BoardView;
class Statistic;
class Legend;

/// Shows a game: figures above, the board, and a legend below. It takes no input, so play and replays share
/// it.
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

    [[nodiscard]] BoardScene& scene() const { return *scene_; }
    [[nodiscard]] BoardView& board() const { return *board_; }
    [[nodiscard]] Legend& legend() const { return *legend_; }

signals:
    /// The state in words, for screen readers.
    void described(const QString& state);

protected:
    GameView(const Services& services, Size boardSize);

    [[nodiscard]] const Services& services() const { return services_; }
    Statistic* addStatistic(const char* name, int stretch);
    /// Any other widget in the statistics' row.
    void addFigure(QWidget* figure, int stretch);
    /// To the right of the board. The view sets its width.
    void addBesideBoard(QWidget* widget);

    void resizeEvent(QResizeEvent* event) override;

private:
    Services services_;
    BoardScene* scene_;
    BoardView* board_;
    Legend* legend_;
    QHBoxLayout* statistics_;
    QHBoxLayout* boardRow_;
};

} // namespace jobhunt::ui
