#pragma once

#include "ui/job.h"
#include "ui/services.h"
#include "ui/storage/score_entry.h"

#include <QPointer>

namespace jobhunt::ui {

class GameKeeper;
class GamePage;
class Preferences;

/// Files a game that has ended, and tells its panel how it stands.
class ScoreClerk : public QObject {
    Q_OBJECT

public:
    ScoreClerk(GameKeeper& keeper, Preferences& preferences, const Services& services);

    void file(const Session& session);
    /// For the page of the game that was filed last.
    void showStanding(GamePage& page);
    /// The page has gone, and its standing need not be worked out.
    void leavePage();

private:
    void showPlayer(GamePage& page);
    void rename(GamePage& page, const QString& name);

    GameKeeper& keeper_;
    Preferences& preferences_;
    Services services_;
    Record record_;
    QString file_;
    QPointer<GamePage> page_;
    Job scan_;
};

} // namespace jobhunt::ui
