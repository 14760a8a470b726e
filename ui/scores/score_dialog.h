#pragma once

#include "ui/scores/score_model.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QTableView;

namespace jobhunt::ui {

class GameKeeper;
struct ScoreFolder;

/// The score tables. An entry can be watched, played again or deleted.
class ScoreDialog : public QDialog {
    Q_OBJECT

public:
    /// Opens at the table of `options`; without them, at that of the last game played.
    ScoreDialog(GameKeeper& keeper, const Services& services, const std::optional<Options>& options,
                QWidget* parent);

signals:
    void watchWanted(const jobhunt::Record& record);
    void playWanted(const jobhunt::Record& record);

private:
    void listTables(const std::optional<Options>& wanted);
    void showTable();
    /// Runs `action` on the selected entry, and tells the player if it throws.
    void withSelected(const std::function<void(const ScoreEntry&)>& action);
    void watch();
    void playAgain();
    void askToRemove();
    void remove(const ScoreEntry& entry);

    GameKeeper& keeper_;
    Services services_;
    const ScoreFolder& folder_;
    std::vector<Options> tables_; ///< Those of the chooser, which ends with the unranked games.
    ScoreModel model_;
    QComboBox* chooser_;
    QTableView* view_;
    QLabel* summary_;
    QString lastPlayed_; ///< Its file.
    std::vector<QWidget*> entryButtons_;
};

} // namespace jobhunt::ui
