#pragma once

#include "ui/storage/score_entry.h"

#include <QObject>

namespace jobhunt::ui {

class GameKeeper;
class GamePage;
class Preferences;

/// Files a game that has ended, and tells its panel how it stands.
class ScoreClerk : public QObject {
    Q_OBJECT

public:
    ScoreClerk(GameKeeper& keeper, Preferences& preferences, const snake::Catalogue& catalogue);

    void file(const Session& session);
    /// For the page of the game that was filed last.
    void showStanding(GamePage& page);

private:
    void showPlayer(GamePage& page);
    void rename(GamePage& page, const QString& name);

    GameKeeper& keeper_;
    Preferences& preferences_;
    const snake::Catalogue& catalogue_;
    Record record_;
    QString file_;
};

} // namespace jobhunt::ui
