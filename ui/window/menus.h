#pragma once

#include <QMenuBar>

#include <functional>

namespace jobhunt::ui {

class MainWindow;

/// The menu bar. Each action has an object name, by which tests find it.
class Menus : public QMenuBar {
    Q_OBJECT

public:
    explicit Menus(MainWindow& window);

    /// Enables and ticks the actions to suit the page and the settings.
    void refresh();

private:
    struct Entry {
        std::string name;
        QString text;
        QKeySequence shortcut{};
        std::function<bool()> enabled{};
        std::function<bool()> checked{};
    };

    void addGameMenu();
    void addViewMenu();
    void addHelpMenu();
    QMenu* addPausingMenu(const QString& title);
    void add(QMenu* menu, const Entry& entry, const std::function<void()>& action);

    MainWindow& window_;
    std::vector<std::function<void()>> refreshers_;
};

} // namespace jobhunt::ui
