#pragma once

#include <QStackedWidget>

namespace jobhunt::ui {

class FrameClock;
class GamePage;
class HomePage;
class Page;

/// What the window shows: the home page or a game, and perhaps a replay over it. Only that page gets frames.
class PageStack : public QStackedWidget {
    Q_OBJECT

public:
    explicit PageStack(FrameClock& clock);

    /// These take the page over, and delete the one that it replaces. A replay on top is closed.
    void setHome(HomePage* home);
    void setGame(GamePage* game);
    /// Null closes the replay.
    void setReplay(Page* replay);

    [[nodiscard]] GamePage* game() const { return game_; }
    [[nodiscard]] HomePage* home() const;
    [[nodiscard]] Page* replay() const;
    /// The page in view, unless that is the home page.
    [[nodiscard]] Page* page() const;

signals:
    /// Another page is in view, or Page::changed().
    void changed();

private:
    void replace(QWidget*& slot, QWidget* widget);
    void tick();

    FrameClock& clock_;
    QWidget* base_ = nullptr;
    QWidget* replay_ = nullptr;
    GamePage* game_ = nullptr;
};

} // namespace jobhunt::ui
