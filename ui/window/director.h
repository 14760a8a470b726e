#pragma once

#include "ui/pages/page.h"
#include "ui/storage/game_keeper.h"
#include "ui/window/score_clerk.h"

namespace jobhunt::ui {

class PageStack;

/// All that happens between games: starting, continuing, opening, watching and leaving them, with nothing
/// lost. What cannot be done is told to the player, and leaves the page as it was.
class Director : public QObject {
    Q_OBJECT

public:
    Director(const Services& services, Preferences& preferences, PageStack& pages, const QString& dataFolder);

    [[nodiscard]] GameKeeper& keeper() { return keeper_; }

    /// The game in progress is saved, and waits behind Continue.
    void goHome();
    void resume(GameKind game);

    // These ask first if they would abandon a game in progress.
    void play(const Options& options);
    /// A mistyped code comes back with what is wrong, to be mended.
    void askForCode(const QString& typed = {}, const QString& problem = {});
    /// Plays on from a record, or shows the replay of a finished one.
    void play(const Record& record);
    void open(const QString& path);
    void playAnother();
    void restart();

    void showDemo(const Record& record);
    void watch(const Record& record);

    void save();
    /// Builds the page anew, after a change of language, theme or keys. A replay is closed.
    void rebuild();

private:
    void attempt(const QString& title, const std::function<void()>& action);
    void begin(const Record& record);
    void show(GamePage* page);
    void showOver(Page* page);
    void answer(Request request);
    [[nodiscard]] Record anotherGame() const;
    [[nodiscard]] Record sameGame() const;
    void reportUnopened(const QString& file, const Message& why);

    Services services_;
    Preferences& preferences_;
    PageStack& pages_;
    GameKeeper keeper_;
    ScoreClerk clerk_;
    Options usualAtStart_; ///< The player's settings when the game on the page began.
};

} // namespace jobhunt::ui
