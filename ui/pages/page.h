#pragma once

#include "core/session.h"
#include "ui/board/game_view.h"

namespace jobhunt::ui {

/// What a page may ask of the window.
enum class Request : std::uint8_t { NewGame, Restart, Replay, Back, Home, Settings, ToggleMute };

/// A page with a game on it, played or watched.
class Page : public QWidget {
    Q_OBJECT

public:
    [[nodiscard]] virtual const Session& session() const = 0;
    /// All of the game, even where only a part of it is on show.
    [[nodiscard]] virtual Record record() const { return session().record(); }
    [[nodiscard]] GameView& view() const { return *view_; }

    /// One frame: PageStack calls it at each tick of the FrameClock. Returns whether the page wants another.
    bool tick();

    /// The player has looked away: to another window, a menu or a dialog.
    virtual void interrupt() {}
    [[nodiscard]] virtual bool canPause() const { return false; }
    virtual void togglePause() {}

signals:
    /// The session has changed by more than a plain step of the snake.
    void changed();
    void requested(jobhunt::ui::Request request);

protected:
    /// With a view for that session's game.
    Page(const Services& services, const Session& session);

    [[nodiscard]] const Services& services() const { return services_; }

    /// Lets the view follow an input that the session has taken.
    void follow(const Input& input);

    /// Asks for frames, until advance() and the board's animations are both done.
    void wake();
    /// Returns whether the page wants another frame.
    virtual bool advance(Time passed) = 0;

    void changeEvent(QEvent* event) override;
    void showEvent(QShowEvent*) override { wake(); }
    void hideEvent(QHideEvent*) override { lastTick_.reset(); }

private:
    Services services_;
    GameView* view_;
    std::optional<Time> lastTick_; ///< None while the page is at rest.
};

} // namespace jobhunt::ui
