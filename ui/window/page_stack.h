#pragma once

#include <QStackedWidget>

namespace jobhunt::ui {

class FrameClock;
class GamePage;
class HomePage;
class Page;
class WorkshopPage;

/// What the window shows: the home page or a game, and perhaps a replay or a workshop over it. Only the page
/// in view gets frames.
class PageStack : public QStackedWidget {
    Q_OBJECT

public:
    explicit PageStack(FrameClock& clock);

    /// These take the page over, and delete the one that it replaces. A replay on top is closed, and a
    /// workshop is put aside.
    void setHome(HomePage* home);
    void setGame(GamePage* game);
    /// Null closes the replay.
    void setReplay(Page* replay);
    /// Null closes the workshop.
    void setWorkshop(WorkshopPage* workshop, bool inView = true);
    /// Brings back the workshop that was put aside.
    void showWorkshop();

    [[nodiscard]] GamePage* game() const { return game_; }
    [[nodiscard]] HomePage* home() const;
    [[nodiscard]] Page* replay() const;
    /// In view, or put aside.
    [[nodiscard]] WorkshopPage* workshop() const;
    [[nodiscard]] bool workshopIsInView() const { return workshop_ && workshopInView_; }
    /// The page in view, if it has a game on it.
    [[nodiscard]] Page* page() const;

signals:
    /// Another page is in view, or Page::changed().
    void changed();

private:
    void replace(QWidget*& slot, QWidget* widget);
    void showTop();
    void tick();

    FrameClock& clock_;
    QWidget* base_ = nullptr;
    QWidget* replay_ = nullptr;
    QWidget* workshop_ = nullptr;
    bool workshopInView_ = false;
    GamePage* game_ = nullptr;
};

} // namespace jobhunt::ui
