#include "ui/window/menus.h"

#include "ui/system.h"

#include "core/record_format.h"
#include "ui/pages/game_page.h"
#include "ui/pages/home_page.h"
#include "ui/pages/workshop_page.h"
#include "ui/scores/export.h"
#include "ui/storage/loading.h"
#include "ui/widgets/prompts.h"
#include "ui/window/game_list.h"
#include "ui/window/main_window.h"
#include "ui/window/page_stack.h"
#include "ui/window/status_line.h"

#include <QCoreApplication>

namespace jobhunt::ui {

Menus::Menus(MainWindow& window) : window_(window) {
    addGameMenu();
    addViewMenu();
    addHelpMenu();
    refresh();
}

void Menus::refresh() {
    for (const auto& refresher : refreshers_)
        refresher();
}

QMenu* Menus::addPausingMenu(const QString& title) {
    QMenu* menu = addMenu(title);
    connect(menu, &QMenu::aboutToShow, &window_, &MainWindow::interrupt);
    return menu;
}

void Menus::add(QMenu* menu, const Entry& entry, const std::function<void()>& action) {
    QAction* added = menu->addAction(entry.text);
    added->setObjectName(QString::fromStdString(entry.name));
    added->setShortcut(entry.shortcut);
    added->setAutoRepeat(false);
    added->setCheckable(entry.checked != nullptr);
    connect(added, &QAction::triggered, this, [this, action] {
        action();
        refresh();
    });
    refreshers_.emplace_back([added, entry] {
        added->setEnabled(!entry.enabled || entry.enabled());
        added->setChecked(entry.checked && entry.checked());
    });
}

void Menus::addGameMenu() {
    QMenu* menu = addPausingMenu(tr("&Game"));
    PageStack& pages = window_.pages();
    Director& director = window_.director();
    const auto playing = [&pages] {
        return pages.game() && pages.game() == pages.page() && pages.game()->isKept();
    };
    const auto ongoing = [&pages, playing] { return playing() && !pages.game()->session().over(); };
    const auto hasPage = [&pages] { return pages.page() != nullptr; };

    // On a Mac, Ctrl stands for Cmd, and Cmd+H hides the program.
    add(menu,
        {"home", tr("&Home"), QKeySequence(kOnMac ? "Ctrl+Shift+H" : "Ctrl+H"),
         [&pages] { return pages.currentWidget() != pages.home(); }},
        [&] { director.goHome(); });
    for (const Workshop& workshop : listWorkshops())
        add(menu, {workshop.name, workshop.title, workshop.shortcut},
            [&director, workshop] { director.openWorkshop(workshop); });
    add(menu,
        {"try", tr("&Try it, or go back to it"), WorkshopPage::kTryKey,
         [&pages] { return pages.workshop() != nullptr; }},
        [&] { pages.workshopIsInView() ? pages.workshop()->play() : pages.showWorkshop(); });
    menu->addSeparator();
    add(menu, {"new", tr("&New board"), QKeySequence("Ctrl+N"), playing},
        [&] { director.answer(Request::NewGame); });
    add(menu, {"restart", tr("&Restart the same board"), QKeySequence("Ctrl+R"), playing},
        [&] { director.answer(Request::Restart); });
    add(menu,
        {"pause", tr("&Pause or resume"), {}, [&pages] { return pages.page() && pages.page()->canPause(); }},
        [&] { pages.page()->togglePause(); });
    add(menu,
        {"undo", tr("&Undo"), QKeySequence("Ctrl+Z"),
         [&pages, playing] { return playing() && pages.game()->session().canUndo(); }},
        [&] { pages.game()->perform(Command::Undo); });
    add(menu,
        {"redo", tr("Re&do"), QKeySequence("Ctrl+Y"),
         [&pages, playing] { return playing() && pages.game()->session().canRedo(); }},
        [&] { pages.game()->perform(Command::Redo); });
    add(menu, {"hint", tr("H&int"), {}, ongoing}, [&] { pages.game()->perform(Command::Hint); });
    menu->addSeparator();
    // The board editor has the same shortcuts for its own buttons, so these entries are off in a workshop.
    add(menu, {"open", tr("&Open…"), QKeySequence("Ctrl+O"), [&pages] { return !pages.workshopIsInView(); }},
        [&] { askFileToOpen(&window_, [&](const QString& path) { director.open(path); }); });
    add(menu, {"saveAs", tr("Save &As…"), QKeySequence("Ctrl+S"), hasPage}, [&] {
        const Record record = pages.page()->record();
        askToSaveBytes(&window_, QString::fromStdString(wordFor(record.options.game)) + kRecordSuffix,
                       textOfRecord(record));
    });
    add(menu,
        {"copyCode", tr("&Copy code"), QKeySequence("Ctrl+C"),
         [&pages] { return pages.page() && pages.page()->session().hasCode(); }},
        [this] { window_.statusLine().copyCode(); });
    add(menu, {"enterCode", tr("&Enter a code…"), QKeySequence("Ctrl+E")}, [&] { director.askForCode(); });
    menu->addSeparator();
    add(menu, {"settings", tr("&Settings…"), QKeySequence("Ctrl+,")}, [this] { window_.showSettings(); });
    add(menu, {"quit", tr("&Quit"), QKeySequence("Ctrl+Q")}, [this] { window_.close(); });
}

void Menus::addViewMenu() {
    QMenu* menu = addPausingMenu(tr("&View"));
    PageStack& pages = window_.pages();
    add(menu, {"scores", tr("&Scores…"), QKeySequence("Ctrl+T")}, [this] { window_.showScores(); });
    add(menu,
        {"replay",
         tr("&Replay this game"),
         {},
         [&pages] { return pages.game() && pages.game()->session().inputCount() > 0; }},
        [&] { window_.director().watch(pages.game()->session().record(), pages.game()->session().over()); });
    menu->addSeparator();

    add(menu, {"mute", tr("&Mute"), {}, {}, [this] { return window_.settings().muted; }},
        [this] { window_.director().answer(Request::ToggleMute); });
    add(menu, {"fullScreen", tr("&Full screen"), Qt::Key_F11, {}, [this] { return window_.isFullScreen(); }},
        [this] { window_.setWindowState(window_.windowState() ^ Qt::WindowFullScreen); });
}

void Menus::addHelpMenu() {
    QMenu* menu = addPausingMenu(tr("&Help"));
    add(menu, {"manual", tr("&Manual"), Qt::Key_F1}, [this] { window_.showHelp(); });
    add(menu, {"demo", tr("&Watch a demo")}, [this] {
        window_.director().play(
            newRecord(window_.settings().optionsFor(window_.uis().first()), window_.games()),
            {.isDemo = true});
    });
    add(menu, {"diagrams", tr("&Class diagrams")}, [this] { window_.showHelp("uml/decorator"); });
    menu->addSeparator();
    add(menu, {"about", tr("&About JobHunt")}, [this] {
        tell(
            &window_, tr("About JobHunt"),
            tr("JobHunt %1, built with Qt %2.\n\nA snake's search for work, Queen's Quest and Gem Hunters, and a worked example of the Decorator pattern.\n\nThe translations are model-made.")
                .arg(QCoreApplication::applicationVersion(), qVersion()));
    });
}

} // namespace jobhunt::ui
