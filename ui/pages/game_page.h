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

    /// Carries out a command, from a key or a menu.
    virtual void perform(Command command) = 0;

signals:
    /// A good moment to save.
    void checkpoint();
    /// The game has just ended. Director::show() connects this to ScoreClerk::file(), which saves it.
    void finished();
    /// The ending is on the panel, and can take the player's standing.
    void endingShown();
    /// The player has been shown how this board is best played, by a hint or after the game.
    void solutionShown();
    /// Asks the window to show a page of the game's own, such as a solution.
    void opened(jobhunt::ui::Page* page);

protected:
    GamePage(const Services& services, std::unique_ptr<Session>&& session);

    /// The one door: the session applies and records the input, and the view follows. False if it was
    /// refused.
    bool play(const Input& input);

    /// Shows the ending. Copy result, the replay and the way home follow `content`'s own choices.
    void showEnding(Panel::Content content);
    /// How the game went, as a row of emoji for a chat.
    [[nodiscard]] virtual QString strip() const { return {}; }
    /// Shows a panel that has all its choices.
    void showPanel(const Panel::Content& content);
    void hidePanel();
    /// A button's action that passes a request on to the window.
    [[nodiscard]] std::function<void()> asking(Request request) {
        return [this, request] { emit requested(request); };
    }

    /// How to move, with the keys, such as "Steer: ↑ ← ↓ →".
    [[nodiscard]] virtual QStringList waysToMove() const = 0;
    /// Whether a command is of any use just now. The legend shows only those that are.
    [[nodiscard]] virtual bool offers(Command command) const = 0;
    /// Those ways, and then each command that is of use with its first key.
    [[nodiscard]] QStringList listOfKeys() const;
    virtual void showKeys() { view().legend().setKeys(listOfKeys()); }
    [[nodiscard]] const KeyMap& keys() const;

    /// Whether a held key goes on giving this command.
    [[nodiscard]] virtual bool repeats(Command) const { return false; }
    /// Enter, where it is bound to nothing.
    virtual void proceed() {}

    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent*) override { panel_->takeFocus(); }

private:
    void copyResult();

    std::unique_ptr<Session> session_;
    Panel* panel_;
};

} // namespace jobhunt::ui
