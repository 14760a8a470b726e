#pragma once

#include "ui/job.h"
#include "ui/pages/game_page.h"

#include <set>

namespace jobhunt::ui {

/// What the two turn-based games share: a key is a move, undo, hints from another thread, and a delayed
/// action.
class TurnPage : public GamePage {
    Q_OBJECT

public:
    void perform(Command command) override;

protected:
    using GamePage::GamePage;

    /// Plays an input, saves, and lets the game react.
    bool take(const Input& input);
    /// Brings the panel and the notice up to date with the session, and starts whatever comes next.
    virtual void settle() = 0;

    [[nodiscard]] virtual bool acceptsMoves() const { return true; }
    /// Where a hint's arrow starts.
    [[nodiscard]] virtual Position mover() const = 0;

    /// Searches for a hint, and shows it.
    virtual void askForHint();
    virtual void undo() { take({Input::Action::Undo}); }
    /// Records that a hint was taken.
    void noteHint();
    [[nodiscard]] bool offers(Command command) const override;

    /// Runs `action` later, on the window's clock, unless the player acts first.
    void after(Time delay, std::function<void()> action);
    /// For a search about the present position. The next input stops it.
    [[nodiscard]] Job& search() { return search_; }

private:
    bool advance(Time passed) override;
    /// The first hint or undo asked for in a ranked game only gets a warning. True if this one did.
    bool warnsOf(Command command);
    void showHint(const std::optional<Input>& hint);

    std::function<void()> pending_;
    Time pendingIn_{};
    std::set<Command> warnedOf_;
    Job search_{services().workers.searches};
};

} // namespace jobhunt::ui
