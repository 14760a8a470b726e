#pragma once

#include "ui/services.h"
#include "ui/storage/score_entry.h"

#include <QPointer>

namespace jobhunt::ui {

class GameKeeper;
class GamePage;

/// Files a game that has ended, and tells its panel how it stands.
class ScoreClerk : public QObject {
    Q_OBJECT

public:
    ScoreClerk(GameKeeper& keeper, const Services& services);

    void file(const Session& session);
    /// For the page of the game that was filed last.
    void showStanding(GamePage& page);

private:
    void showPlace();

    GameKeeper& keeper_;
    Services services_;
    Record record_;
    QString file_;
    QPointer<GamePage> waiting_; ///< The page that gets its place once the scores have been read again.
};

} // namespace jobhunt::ui
