#pragma once

#include "ui/pages/workshop_page.h"
#include "ui/services.h"
#include "ui/snake/collection/collection.h"

class QLabel;
class QTableWidget;
class QTabWidget;

namespace jobhunt::ui {

class Card;

/// Wins by snake and level, the goals, and every card. A square of the grid of wins starts its run.
class CollectionPage : public WorkshopPage {
    Q_OBJECT

public:
    explicit CollectionPage(const Services& services);
    static WorkshopPage* make(const Services& services, const Session*) {
        return new CollectionPage(services);
    }

    /// The run of the square with the focus, or else of the first that has no win.
    void play() override;
    [[nodiscard]] WorkshopPage* rebuilt() const override { return new CollectionPage(services_); }
    [[nodiscard]] QString manualPage() const override { return "ladder"; }

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    using Run = std::pair<std::string, Level>;

    [[nodiscard]] QWidget* newWins();
    void start(const Run& run);
    void refresh();
    void showGoals();
    void showCards();

    Services services_;
    Collection collection_;
    QLabel* summary_;
    QTabWidget* tabs_;
    QTableWidget* goals_;
    QTableWidget* cards_;
    std::vector<std::pair<Run, Card*>> squares_;
};

} // namespace jobhunt::ui
