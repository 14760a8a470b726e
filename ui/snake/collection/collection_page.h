#pragma once

#include "ui/pages/workshop_page.h"
#include "ui/services.h"
#include "ui/snake/collection/collection.h"
#include "ui/widgets/card.h"

class QGridLayout;
class QScrollArea;

namespace jobhunt::ui {

/// A wall of badges: the goals, the wins by snake and level, and every card. What is not yet done is grey.
class CollectionPage : public WorkshopPage {
    Q_OBJECT
public:
    explicit CollectionPage(const Services& services);
    static WorkshopPage* make(const Services& services, const Session*) {
        return new CollectionPage(services);
    }

    /// Starts the easiest run that has no win yet.
    void play() override;
    [[nodiscard]] WorkshopPage* rebuilt() const override { return new CollectionPage(services_); }
    [[nodiscard]] QString manualPage() const override { return "ladder"; }

private:
    using Run = std::pair<std::string, Level>;

    void refresh();
    [[nodiscard]] std::vector<Run> runs() const;
    [[nodiscard]] QGridLayout* addSection(const QString& title);
    /// `about` is shown under the wall while the badge has the mouse or the focus.
    Card* addBadge(QGridLayout& section, const std::string& name, Card::Content content, bool isDone,
                   const QString& about);
    void start(const Run& run);
    bool eventFilter(QObject* watched, QEvent* event) override;

    Services services_;
    Collection collection_;
    QLabel* summary_;
    QScrollArea* wall_;
    QLabel* about_;
};

} // namespace jobhunt::ui
