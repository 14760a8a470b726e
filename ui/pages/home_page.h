#pragma once

#include "core/options.h"
#include "ui/services.h"

#include <QScrollArea>

class QBoxLayout;
class QGridLayout;

namespace jobhunt {
struct Record;
}

namespace jobhunt::ui {

/// The first page: games to continue, the catalogue's snakes, and the two turn-based games.
class HomePage : public QScrollArea {
    Q_OBJECT

public:
    HomePage(const Services& services, const std::vector<Record>& waiting);

signals:
    void playWanted(const jobhunt::Options& options);
    void continueWanted(jobhunt::GameKind game);
    void rulesChosen(jobhunt::RuleSet rules);
    void opponentChosen(jobhunt::Opponent opponent);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;

private:
    void addTitle();
    void addWaiting(const std::vector<Record>& waiting);
    void addSnakes();
    void addTurnBased();
    QBoxLayout* addHeading(const QString& text);
    void showSpecies(RuleSet rules);

    Services services_;
    QBoxLayout* column_;
    QGridLayout* species_;
    QWidget* lastRulesButton_ = nullptr;
    QWidget* firstToContinue_ = nullptr;
};

} // namespace jobhunt::ui
