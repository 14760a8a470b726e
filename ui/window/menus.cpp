#include "ui/window/menus.h"

#include "core/record_format.h"
#include "ui/calendar.h"
#include "ui/pages/game_page.h"
#include "ui/pages/home_page.h"
#include "ui/scores/day_book.h"
#include "ui/scores/export.h"
#include "ui/storage/loading.h"
#include "ui/texts.h"
#include "ui/widgets/prompts.h"
#include "ui/window/game_list.h"
#include "ui/window/main_window.h"
#include "ui/window/page_stack.h"
#include "ui/window/status_line.h"

#include <QAbstractButton>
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
    const auto standIn = [&pages = window_.pages(), job = entry.job] {
        return pages.workshopIsInView() ? pages.workshop()->standIns.value(job) : nullptr;
    };
    connect(added, &QAction::triggered, this, [this, action, standIn] {
        if (QAbstractButton* button = standIn())
            button->click();
        else
            action();
        refresh();
    });
    refreshers_.emplace_back([added, standIn, enabled = entry.enabled] {
        const QAbstractButton* button = standIn();
        added->setEnabled(button ? button->isEnabled() : !enabled || enabled());
    });
    if (entry.checked)
        refreshers_.emplace_back([added, checked = entry.checked] { added->setChecked(checked()); });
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

    add(menu,
        {"home", tr("&Home"), QKeySequence("Ctrl+H"),
         [&pages] { return pages.currentWidget() != pages.home(); }},
        [&] { director.goHome(); });
    addStarters(menu);
    menu->addSeparator();
    for (const Workshop& workshop : listWorkshops())
        add(menu, {workshop.name, workshop.title, workshop.shortcut},
            [&director, workshop] { director.openWorkshop(workshop); });
    add(menu,
        {"try", tr("&Try it, or go back to it"), WorkshopPage::kTryKey,
         [&pages] { return pages.workshop() != nullptr; }},
        [&] { director.switchWithWorkshop(); });
    menu->addSeparator();
    add(menu, {"new", tr("&New board"), QKeySequence("Ctrl+N"), playing, {}, MenuJob::New},
        [&] { director.playAnother(); });
    add(menu, {"restart", tr("&Restart the same board"), QKeySequence("Ctrl+R"), playing},
        [&] { director.restart(); });
    add(menu,
        {"pause", tr("&Pause or resume"), {}, [&pages] { return pages.page() && pages.page()->canPause(); }},
        [&] { pages.page()->togglePause(); });
    add(menu,
        {"undo",
         tr("&Undo"),
         QKeySequence("Ctrl+Z"),
         [&pages, playing] { return playing() && pages.game()->session().canUndo(); },
         {},
         MenuJob::Undo},
        [&] { pages.game()->perform(Command::Undo); });
    add(menu,
        {"redo",
         tr("Re&do"),
         QKeySequence("Ctrl+Y"),
         [&pages, playing] { return playing() && pages.game()->session().canRedo(); },
         {},
         MenuJob::Redo},
        [&] { pages.game()->perform(Command::Redo); });
    add(menu, {"hint", tr("H&int"), {}, ongoing}, [&] { pages.game()->perform(Command::Hint); });
    menu->addSeparator();
    add(menu, {"open", tr("&Open…"), QKeySequence("Ctrl+O"), {}, {}, MenuJob::Open},
        [&] { askFileToOpen(&window_, [&](const QString& path) { director.open(path); }); });
    add(menu, {"saveAs", tr("Save &As…"), QKeySequence("Ctrl+S"), hasPage, {}, MenuJob::Save}, [&] {
        const Record record = pages.page()->record();
        askToSaveBytes(&window_, QString::fromStdString(wordFor(record.options.game)) + kRecordSuffix,
                       writeRecord(record));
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

void Menus::addStarters(QMenu* menu) {
    const auto starting = [this](GameKind game, const std::function<void(Options&)>& adjust) {
        return [this, game, adjust] { window_.director().play(window_.settings().optionsFor(game, adjust)); };
    };
    for (const GameKind game : allOf<GameKind>()) {
        const std::vector<Starter> starters = window_.uis()[game].starters();
        QMenu* parent = starters.size() == 1 ? menu : menu->addMenu(window_.uis()[game].name());
        for (const Starter& starter : starters) {
            add(parent, {starter.name, QString(starter.text).replace('&', "&&")},
                starting(game, starter.adjust));
            if (starter.endsGroup)
                parent->addSeparator();
        }
    }

    QMenu* today = menu->addMenu(tr("To&day"));
    for (const GameKind game : allOf<GameKind>())
        add(today, {"daily-" + wordFor(game), DayBook(window_.services()).nameOf(game)}, [this, game] {
            window_.director().play(DayBook(window_.services()).gameOf(game, window_.calendar().today()));
        });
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

    QMenu* themes = menu->addMenu(tr("&Theme"));
    for (const ThemeChoice theme : allOf<ThemeChoice>())
        add(themes,
            {"theme-" + wordFor(theme),
             nameOf(theme),
             {},
             {},
             [this, theme] { return window_.settings().theme == theme; }},
            [this, theme] {
                window_.preferences().change([&](Settings& settings) { settings.theme = theme; });
            });
    const auto addSwitch = [&](const char* name, const QString& text, bool Settings::* member) {
        add(menu, {name, text, {}, {}, [this, member] { return window_.settings().*member; }},
            [this, member] {
                window_.preferences().change(
                    [&](Settings& settings) { settings.*member = !(settings.*member); });
            });
    };
    addSwitch("reduceMotion", tr("Reduce m&otion"), &Settings::reduceMotion);
    addSwitch("mute", tr("&Mute"), &Settings::muted);
    add(menu, {"fullScreen", tr("&Full screen"), Qt::Key_F11, {}, [this] { return window_.isFullScreen(); }},
        [this] { window_.setWindowState(window_.windowState() ^ Qt::WindowFullScreen); });
}

void Menus::addHelpMenu() {
    QMenu* menu = addPausingMenu(tr("&Help"));
    add(menu, {"manual", tr("&Manual"), Qt::Key_F1}, [this] { window_.showManual(); });
    add(menu, {"demo", tr("&Watch a demo")}, [this] {
        window_.director().showDemo(
            newRecord(window_.settings().optionsFor(window_.uis().first()), window_.games()));
    });
    add(menu, {"diagrams", tr("&Class diagrams")}, [this] { window_.showDiagrams(); });
    menu->addSeparator();
    add(menu, {"about", tr("&About JobHunt")}, [this] {
        tell(
            &window_, tr("About JobHunt"),
            tr("JobHunt %1, built with Qt %2.\n\nA snake's search for work, Queen's Quest and Gem Hunters, and a worked example of the Decorator pattern.\n\nThe translations are model-made.")
                .arg(QCoreApplication::applicationVersion(), qVersion()));
    });
}

} // namespace jobhunt::ui
