#pragma once

#include "ui/pages/page.h"
#include "ui/storage/game_keeper.h"
#include "ui/storage/loading.h"
#include "ui/window/score_clerk.h"

namespace jobhunt::ui {

class HomePage;
class PageStack;
class ReplayPage;
class WorkshopPage;
struct Workshop;

/// All that happens between games: starting, continuing, opening, watching and leaving them, with nothing
/// lost. What cannot be done is told to the player, and leaves the page as it was.
class Director : public QObject {
    Q_OBJECT

public:
    Director(const Services& services, Preferences& preferences, PageStack& pages, const QString& dataFolder);

    [[nodiscard]] GameKeeper& keeper() { return keeper_; }

    /// The game in progress is saved, and waits behind Continue.
    void goHome();
    void resume(const QString& name);

    // These too leave a game in progress behind Continue.
    void play(const Options& options);
    /// A mistyped code comes back with what is wrong, to be mended.
    void askForCode(const QString& typed = {}, const QString& problem = {});
    /// Plays on from a record, or shows the replay of a finished one.
    void play(LoadedGame game);
    /// A new attempt, such as on the board of a score or a replay.
    void play(Record record);
    void open(const QString& path);
    void playAnother();
    void restart();

    void showDemo(LoadedGame game);
    void showDemo(const Record& record) { showDemo(LoadedGame::of(record, services_.games)); }
    /// The replay of a game that is `over` shows what was hidden in it.
    void watch(const Record& record, bool over);

    void openWorkshop(const Workshop& workshop);
    /// From the workshop to a game with what was made there, or from that game back.
    void switchWithWorkshop();

    void save();
    /// Opens the pages again as Continue would, after a change of language, theme or keys.
    void rebuild();

signals:
    void settingsWanted();

private:
    void attempt(const QString& title, const std::function<void()>& action);
    void attemptToStart(const std::function<void()>& action) { attempt(tr("The game cannot start"), action); }
    [[nodiscard]] HomePage* newHomePage();
    void askToDiscard(const SavedGame& game);
    /// Notes in a daily game which day it belongs to.
    [[nodiscard]] LoadedGame dated(LoadedGame game) const;
    void begin(LoadedGame game);
    [[nodiscard]] std::unique_ptr<Session> sessionToPlay(LoadedGame game);
    /// Whether the record has a hint. Its board is then remembered as given away.
    bool noteHints(const Record& record);
    [[nodiscard]] ReplayPage* newReplayPage(const Record& record, bool over) const;
    void show(std::unique_ptr<Session> session, bool asDemo = false);
    void showWorkshop(WorkshopPage* page, bool inView);
    /// Starts on the page's game again, or on the next one.
    void playAgain(const std::function<Record()>& deal);
    void showRemarks();
    void showOver(const PageMaker& make);
    void answer(Request request);
    [[nodiscard]] Record anotherGame() const;
    [[nodiscard]] Record asRematch(Record record) const;
    void reportUnopened();

    Services services_;
    Preferences& preferences_;
    PageStack& pages_;
    GameKeeper keeper_;
    ScoreClerk clerk_;
    /// The player's settings when the game on the page began, if it began with options chosen for it.
    std::optional<Options> usualAtStart_;
    bool onTrial_ = false; ///< The game on the page came from the workshop, and is neither saved nor scored.
    PageMaker makeOver_;   ///< Of the replay, while there is one.
};

} // namespace jobhunt::ui
