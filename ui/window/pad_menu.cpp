#include "ui/window/pad_menu.h"

#include <QKeyEvent>
#include <QMenu>
#include <QStyle>

namespace jobhunt::ui {

PadMenu::PadMenu(const QList<QAction*>& menus, QWidget* window)
    : QListWidget(window), levels_{menus.front()->menu()->actions() + menus.mid(1)},
      focusBefore_(window->focusWidget()) {
    setAccessibleName(menus.front()->iconText());
    setSpacing(2);
    connect(this, &QListWidget::itemClicked, this, &PadMenu::take);
    showLevel();
    show();
    setFocus();
}

void PadMenu::showLevel() {
    levels_.back().removeIf(
        [](const QAction* action) { return action->isSeparator() || !action->isEnabled(); });
    clear();
    for (const QAction* action : levels_.back())
        addItem((action->isChecked() ? "✓ " : "") + action->iconText() + (action->menu() ? " ▸" : ""));
    setCurrentRow(0);
    const QSize needed(sizeHintForColumn(0) + 4 * fontMetrics().height(),
                       count() * (sizeHintForRow(0) + 2 * spacing()) + 8);
    setGeometry(QStyle::alignedRect(layoutDirection(), Qt::AlignCenter,
                                    needed.boundedTo(window()->size() * 0.9), window()->rect()));
}

void PadMenu::take() {
    QAction* action = levels_.back().at(currentRow());
    if (action->menu()) {
        levels_.push_back(action->menu()->actions());
        showLevel();
    } else {
        dismiss();
        action->trigger();
    }
}

void PadMenu::dismiss() {
    if (const QPointer<QWidget> before = std::exchange(focusBefore_, nullptr); before && hasFocus())
        before->setFocus();
    hide();
    deleteLater();
}

void PadMenu::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return) {
        take();
    } else if (event->key() == Qt::Key_Escape && levels_.size() == 1) {
        dismiss();
    } else if (event->key() == Qt::Key_Escape) {
        levels_.pop_back();
        showLevel();
    } else {
        QListWidget::keyPressEvent(event);
    }
}

} // namespace jobhunt::ui
