#include "ui/pages/page.h"

#include "ui/board/board_scene.h"
#include "ui/game_ui.h"

#include <QBoxLayout>
#include <QEvent>

namespace jobhunt::ui {

Page::Page(const Services& services, const Session& session)
    : services_(services), view_(services.uis[session.options().game].newView(services, session)) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(view_, 1);
    setFocusPolicy(Qt::StrongFocus);
    // A screen reader speaks of the widget that has the focus.
    connect(view_, &GameView::described, this, &QWidget::setAccessibleDescription);
}

void Page::follow(const Input& input) {
    if (input.action == Input::Action::Undo || input.action == Input::Action::Redo)
        view_->display(session());
    else if (input.action != Input::Action::Hint)
        view_->follow(session());
    wake();
    if (!view_->isRoutine(input) || session().over())
        emit changed();
}

void Page::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange)
        view_->restage();
    QWidget::changeEvent(event);
}

void Page::wake() {
    if (!lastTick_)
        lastTick_ = services_.clock.now();
    services_.clock.start();
}

bool Page::tick() {
    const Time now = services_.clock.now();
    const Time passed = now - lastTick_.value_or(now);
    lastTick_ = now;
    // What advance() starts has not been running yet, so the older animations go first.
    view_->scene().advanceAnimations(passed);
    const bool busy = advance(passed);
    if (!busy && !view_->scene().animating())
        lastTick_.reset();
    return lastTick_.has_value();
}

} // namespace jobhunt::ui
