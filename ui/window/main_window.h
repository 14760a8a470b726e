#pragma once

#include "ui/editor/drafts.h"
#include "ui/game_ui.h"
#include "ui/job.h"
#include "ui/settings/gamepads.h"
#include "ui/settings/keyboard.h"
#include "ui/settings/preferences.h"
#include "ui/sound/speaker.h"
#include "ui/storage/score_book.h"
#include "ui/window/director.h"

#include <QMainWindow>
#include <QPointer>

namespace jobhunt::ui {

class HelpWindow;
class Menus;
class StatusLine;

/// Where the player's things are kept.
struct DataFolders {
    QString settingsFile;
    QString dataFolder;

    /// The user's own, from QStandardPaths.
    static DataFolders standard();
};

/// Puts the parts of the window together. It opens empty: the caller tells director() what to show.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow(Games games, FrameClock& clock, Calendar& calendar, const DataFolders& places);
    ~MainWindow() override;

    [[nodiscard]] const Games& games() const { return games_; }
    [[nodiscard]] const GameUis& uis() const { return uis_; }
    [[nodiscard]] const Settings& settings() const { return preferences_.settings(); }
    [[nodiscard]] const Services& services() const { return services_; }
    [[nodiscard]] const Calendar& calendar() const { return services_.calendar; }
    [[nodiscard]] Preferences& preferences() { return preferences_; }
    [[nodiscard]] Speaker& speaker() { return speaker_; }
    [[nodiscard]] Workers& workers() { return workers_; }
    [[nodiscard]] Director& director() { return director_; }
    [[nodiscard]] PageStack& pages() const { return *pages_; }
    [[nodiscard]] StatusLine& statusLine() const { return *status_; }

    /// Pauses whatever is running.
    void interrupt();
    /// Saves the game, the editor's boards and the window's size, and waits for the disk. Returns why not, if
    /// it failed.
    std::optional<Message> saveEverything();

    void showSettings();
    void showScores();
    /// See HelpWindow::showPage(). Without a name, it is the manual's page about what is in view.
    void showHelp(const QString& page = {});

protected:
    bool event(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    void buildMenus();
    void toggleMenu();
    void rebuild();
    void refresh();
    [[nodiscard]] const Session* sessionInView() const;

    Games games_;
    GameUis uis_;
    Preferences preferences_;
    Speaker speaker_;
    Workers workers_;
    Keyboard keyboard_;
    ScoreBook scores_{workers_.scans};
    Drafts drafts_;
    Gamepads pads_;
    Services services_;
    PageStack* pages_ = nullptr;
    Director director_;
    StatusLine* status_;
    Menus* menus_ = nullptr;
    QPointer<HelpWindow> help_;
    bool leavingUnsaved_ = false;
};

} // namespace jobhunt::ui
