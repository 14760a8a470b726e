#pragma once

#include "ui/pages/page.h"
#include "ui/settings/key_map.h"
#include "ui/widgets/legend.h"
#include "ui/widgets/panel.h"

#include <memory>

namespace jobhunt::ui {

/// The frame of a game in play. It owns the session, turns keys into commands, and shows the ending.
class GamePage : public Page {
    Q_OBJECT

public:
    [[nodiscard]] const Session& session() const final { return *session_; }
    [[nodiscard]] Panel& panel() const { return *panel_; }

    /// Whether the game is the player's own, to be saved and scored.
    [[nodiscard]] virtual bool isKept() const { return true; }
    /// Whether the player has been shown how this board is best played, by a hint or after the game.
    [[nodiscard]] bool sawSolution() const {
        return sawSolution_ || record().inputs.contains({Input::Action::Hint});
    }
    void noteSolutionSeen() { sawSolution_ = true; }

    /// Carries out a command, from a key or a menu.
    virtual void perform(Command command) = 0;

signals:
    /// A good moment to save.
    void checkpoint();
    /// The game has just ended.
    void finished();
    /// The ending is on the panel, and can take the player's standing.
    void endingShown();
    /// Asks the window to show a page of the game's own, such as the review. The window takes it over.
    void opened(jobhunt::ui::Page* page);

protected:
    GamePage(const Services& services, std::unique_ptr<Session>&& session, ViewMaker makeView);

    /// The one door: the session applies and records the input, and the view follows. False if it was
    /// refused.
    bool play(const Input& input);

    /// `extra` choices go between "again" and the replay.
    void showEnding(Panel::Content content, const QString& again,
                    const std::vector<Panel::Choice>& extra = {});
    void hidePanel();
    /// The panel's place that leaves a square in view.
    [[nodiscard]] Qt::Alignment awayFrom(Position square) const;
    /// A button's action that passes a request on to the window.
    [[nodiscard]] std::function<void()> asking(Request request) {
        return [this, request] { emit requested(request); };
    }

    /// Puts `pictures`, and then the keys in force, under the board.
    void setLegend(std::vector<Legend::Entry> pictures, const QString& moving);
    [[nodiscard]] const KeyMap& keys() const;

    /// Whether a held key goes on giving this command.
    [[nodiscard]] virtual bool repeats(Command) const { return false; }
    /// Enter, where it is bound to nothing.
    virtual void proceed() {}

    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent*) override { panel_->takeFocus(); }

private:
    std::unique_ptr<Session> session_;
    Panel* panel_;
    bool sawSolution_ = false;
};

} // namespace jobhunt::ui
