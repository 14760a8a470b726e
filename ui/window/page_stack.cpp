#include "ui/window/page_stack.h"

#include "ui/pages/game_page.h"
#include "ui/pages/home_page.h"
#include "ui/pages/workshop_page.h"

namespace jobhunt::ui {

PageStack::PageStack(FrameClock& clock) : clock_(clock) {
    connect(&clock, &FrameClock::ticked, this, &PageStack::tick);
}

void PageStack::setHome(HomePage* home) {
    setReplay(nullptr);
    game_ = nullptr;
    replace(base_, home);
}

void PageStack::setGame(GamePage* game) {
    setReplay(nullptr);
    game_ = game;
    replace(base_, game);
}

void PageStack::setReplay(Page* replay) {
    if (replay && page())
        page()->interrupt();
    workshopInView_ = false;
    if (replay || replay_)
        replace(replay_, replay);
}

void PageStack::setWorkshop(WorkshopPage* workshop, bool inView) {
    if (workshop && inView && page())
        page()->interrupt();
    workshopInView_ = inView;
    if (workshop || workshop_)
        replace(workshop_, workshop);
}

void PageStack::showWorkshop() {
    if (page())
        page()->interrupt();
    workshopInView_ = true;
    showTop();
    emit changed();
}

WorkshopPage* PageStack::workshop() const {
    return qobject_cast<WorkshopPage*>(workshop_);
}

HomePage* PageStack::home() const {
    return qobject_cast<HomePage*>(base_);
}

Page* PageStack::replay() const {
    return qobject_cast<Page*>(replay_);
}

Page* PageStack::page() const {
    return qobject_cast<Page*>(currentWidget());
}

void PageStack::replace(QWidget*& slot, QWidget* widget) {
    QWidget* old = std::exchange(slot, widget);
    if (widget)
        addWidget(widget);
    if (const auto* added = qobject_cast<Page*>(widget))
        connect(added, &Page::changed, this, &PageStack::changed);
    if (old)
        old->blockSignals(true); // Losing the focus pauses it, and that must not be saved over the new game.
    showTop();
    if (old) {
        removeWidget(old);
        old->deleteLater(); // Its own button may have led here.
    }
    emit changed();
}

void PageStack::showTop() {
    QWidget* top = workshopIsInView() ? workshop_ : replay_ ? replay_ : base_;
    setCurrentWidget(top);
    auto* panel = top->findChild<ui::Panel*>();
    if (!panel || !panel->takeFocus())
        top->setFocus();
}

void PageStack::tick() {
    Page* ticked = page();
    if (!ticked || window()->isMinimized() || (!ticked->tick() && ticked == page()))
        clock_.stop();
}

} // namespace jobhunt::ui
