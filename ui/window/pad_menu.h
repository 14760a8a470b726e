#pragma once

#include <QListWidget>
#include <QPointer>

namespace jobhunt::ui {

/// The menus as a list inside the window, for a pad's Start. Wayland closes a popup that no key or click
/// opened.
class PadMenu : public QListWidget {
    Q_OBJECT

public:
    /// It lists the entries of the first of `menus`, and then the other menus. It deletes itself.
    PadMenu(const QList<QAction*>& menus, QWidget* window);

    /// Gives the focus back to where it was.
    void dismiss();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent*) override { dismiss(); }

private:
    void showLevel();
    void take();

    std::vector<QList<QAction*>> levels_; ///< The last is on show, and B goes back to the one before it.
    QPointer<QWidget> focusBefore_;
};

} // namespace jobhunt::ui
