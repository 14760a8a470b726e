#pragma once

#include "ui/pages/page.h"
#include "ui/storage/game_keeper.h"
#include "ui/storage/loading.h"
#include "ui/window/score_clerk.h"

namespace jobhunt::ui {

class PageStack;
class Preferences;
class WorkshopPage;
struct Workshop;

/// Where the game on the page came from. That decides what is kept of it, and what "New board" deals.
struct Origin {
    bool isTrial = false; ///< It came from the bench or the editor, and is neither saved nor scored.
    bool isDemo = false;  ///< The autopilot plays it.
    bool isSave = false;  ///< It goes on in the file that Continue has taken up.
    /// The player's settings when the game began, if the game had options of its own, such as a code's.
    std::optional<Options> usual{};

    [[nodiscard]] bool isKept() const { return !isTrial && !isDemo; }
};

/// All that happens between games: starting, continuing, opening, watching and leaving them, with nothing
/// lost. What cannot be done is told to the player, and leaves the page as it was.
class Director : public QObject {
    Q_OBJECT
public:
    Director(const Services& services, Preferences& preferences, PageStack& pages, const QString& dataFolder);

    [[nodiscard]] GameKeeper& keeper() { return keeper_; }

    // Each of these saves a game in progress, which then waits behind Continue.
    void goHome();
    /// Every game reaches its page through this. A finished game is shown as a replay.
    void start(LoadedGame game, Origin origin = {});
    void play(const Options& options);
    /// A new attempt, such as on the board of a score.
    void play(Record record, const Origin& origin = {});
    void resume(const QString& saveName);
    void open(const QString& path);
    /// A mistyped code comes back with what is wrong, to be mended.
    void askForCode(const QString& typed = {}, const QString& problem = {});

    /// The replay of a game that is `over` shows what was hidden in it.
    void watch(const Record& record, bool over);
    void openWorkshop(const Workshop& workshop);
    void answer(Request request);
    void save();
    /// Opens the page again as Continue would, after a change of language or keys.
    void rebuild();

signals:
    void settingsWanted();

private:
    void attempt(const QString& title, const std::function<void()>& action);
    void showHome();
    void reportUnopened();
    void show(std::unique_ptr<Session> session);
    void showOver(Page* page);
    void showWorkshop(WorkshopPage* page, bool inView);
    /// Starts on the same board as the page's game, or else on a new one.
    void playAgain(bool sameBoard);
    [[nodiscard]] Options optionsOfNewBoard() const;
    /// Whether the record has a hint. Its board is then remembered as given away.
    bool noteHints(const Record& record);

    Services services_;
    Preferences& preferences_;
    PageStack& pages_;
    GameKeeper keeper_;
    ScoreClerk clerk_;
    Origin origin_;
};

} // namespace jobhunt::ui
