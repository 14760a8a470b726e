#pragma once

#include "core/options.h"
#include "ui/services.h"

#include <QPointer>
#include <QScrollArea>

class QBoxLayout;
class QGridLayout;

namespace jobhunt::ui {

struct SavedGame;

/// The first page: games to continue, the catalogue's snakes, and the two turn-based games.
class HomePage : public QScrollArea {
    Q_OBJECT

public:
    HomePage(const Services& services, const std::vector<SavedGame>& waiting);

    /// Goes to where the player was on `old`, which this page was built to replace.
    void takeOver(const HomePage& old);

signals:
    void playWanted(const jobhunt::Options& options);
    void continueWanted(const QString& name);
    void rulesChosen(jobhunt::RuleSet rules);
    void opponentChosen(jobhunt::Opponent opponent);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;

private:
    void addTitle();
    void addWaiting(const std::vector<SavedGame>& waiting);
    void addSnakes();
    void addTurnBased();
    QBoxLayout* addHeading(const QString& text);
    void showSpecies(RuleSet rules);

    Services services_;
    QBoxLayout* column_;
    QGridLayout* species_;
    QWidget* lastRulesButton_ = nullptr;
    QPointer<QWidget> firstFocus_;
};

} // namespace jobhunt::ui
