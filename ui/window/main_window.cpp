#include "ui/window/main_window.h"

#include "ui/calendar.h"
#include "ui/help/help_window.h"
#include "ui/pages/page.h"
#include "ui/pages/workshop_page.h"
#include "ui/scores/score_dialog.h"
#include "ui/texts.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/prompts.h"
#include "ui/window/game_list.h"
#include "ui/window/menus.h"
#include "ui/window/pad_menu.h"
#include "ui/window/page_stack.h"
#include "ui/window/settings_dialog.h"
#include "ui/window/status_line.h"

#include <QApplication>
#include <QCloseEvent>
#include <QScreen>
#include <QStandardPaths>

namespace jobhunt::ui {
namespace {

constexpr QSize kSmallest(640, 480);
constexpr QSize kUsual(1120, 760);
/// Every page fits into so many ems, so a large font needs a larger window.
constexpr QSize kSmallestInEms(42, 32);
/// In a window of more ems than this, the pages' font grows.
constexpr QSizeF kRoomyInEms(70, 50);

} // namespace

DataFolders DataFolders::standard() {
    return {QStandardPaths::writableLocation(QStandardPaths::AppConfigLocation) + "/settings.ini",
            QStandardPaths::writableLocation(QStandardPaths::AppDataLocation)};
}

MainWindow::MainWindow(Games games, FrameClock& clock, Calendar& calendar, const DataFolders& places)
    : games_(std::move(games)), uis_(listGameUis(games_)),
      preferences_(places.settingsFile, uis_.defaultKeys()), speaker_(settings()),
      drafts_(places.dataFolder + "/drafts"), pads_(clock),
      services_{games_, uis_, settings(), clock, calendar, speaker_, workers_, scores_, drafts_, pads_},
      pages_(new PageStack(clock)), director_(services_, preferences_, *pages_, places.dataFolder),
      status_(new StatusLine(services_)) {
    setLocale({}); // The preferences have only now chosen it.
    setCentralWidget(pages_);
    setStatusBar(status_);
    setWindowTitle(uis_[uis_.first()].name());
    buildMenus();
    const QSize room = screen()->availableSize();
    setMinimumSize(kSmallest.expandedTo(kSmallestInEms * emOf(font())).boundedTo(room));
    if (!restoreGeometry(settings().geometry))
        resize(kUsual.expandedTo(kUsual * (room.height() / 1100.0)).boundedTo(room * 0.92));
    resizeEvent(nullptr); // The first page is then laid out only once, in its real font.

    calendar.catchUp();
    connect(&calendar, &Calendar::changed, this, &MainWindow::refresh);
    connect(pages_, &PageStack::changed, this, &MainWindow::refresh);
    connect(&preferences_, &Preferences::changed, this, &MainWindow::refresh);
    connect(&pads_, &Gamepads::pulledOut, this, &MainWindow::interrupt);
    connect(&pads_, &Gamepads::menuWanted, this, &MainWindow::toggleMenu);
    connect(&director_, &Director::settingsWanted, this, &MainWindow::showSettings);
    connect(status_, &StatusLine::multiplierClicked, this, [this] {
        pages_->setWorkshop(nullptr); // An earlier bench would not have the cards that she wears now.
        director_.openWorkshop(listWorkshops().front());
    });
    // Queued, since the change may come from a menu that is about to be replaced.
    connect(
        &preferences_, &Preferences::wordsChanged, this,
        [this] { whenNoDialogIsUp(this, [this] { rebuild(); }); }, Qt::QueuedConnection);
    connect(
        &preferences_, &Preferences::notSaved, this,
        [this](const Message& why) {
            tell(this, tr("Not saved"),
                 translated(why) + "\n\n" + tr("The settings hold until the window is closed."));
        },
        Qt::QueuedConnection);
}

// The pages borrow the members, so they must go before QWidget's destructor would get to them.
MainWindow::~MainWindow() {
    pages_->blockSignals(true);
    for (Page* page : pages_->findChildren<Page*>())
        page->blockSignals(true);
    delete std::exchange(pages_, nullptr);
    for (QDialog* dialog : findChildren<QDialog*>(Qt::FindDirectChildrenOnly))
        delete dialog;
    delete menus_;
}

void MainWindow::buildMenus() {
    menus_ = new Menus(*this);
    setMenuBar(menus_);
}

void MainWindow::toggleMenu() {
    if (auto* open = qobject_cast<PadMenu*>(focusWidget())) {
        open->dismiss();
    } else if (!QApplication::activePopupWidget() && QApplication::activeWindow() == this) {
        interrupt();
        new PadMenu(menus_->actions(), this);
    }
}

void MainWindow::rebuild() {
    setLocale({});
    delete findChild<PadMenu*>(); // It points into the old menus.
    buildMenus();
    director_.rebuild();
}

const Session* MainWindow::sessionInView() const {
    return pages_->page() ? &pages_->page()->session() : nullptr;
}

void MainWindow::refresh() {
    const Session* session = sessionInView();
    const GameUi& game = uis_[session ? session->options().game : uis_.first()];
    const std::optional<MultiplierBreakdown> breakdown = session ? game.breakdown(*session) : std::nullopt;
    setWindowTitle(game.name());
    status_->display(session, breakdown);
    menus_->refresh();
}

void MainWindow::interrupt() {
    if (pages_ && pages_->page())
        pages_->page()->interrupt();
}

bool MainWindow::event(QEvent* event) {
    // A dialog takes the keys at once, even if the focus is slow to follow.
    if (event->type() == QEvent::WindowBlocked ||
        (event->type() == QEvent::ActivationChange && !isActiveWindow()) ||
        (event->type() == QEvent::WindowStateChange && isMinimized()))
        interrupt();
    if (event->type() == QEvent::WindowActivate && scores_.isRead() && pages_ && !pages_->page())
        scores_.refresh(); // Another window may have finished a game.
    if (event->type() == QEvent::Paint && !scores_.isOpen())
        QMetaObject::invokeMethod(
            this,
            [this] {
                if (!scores_.isOpen())
                    scores_.open([this] { return director_.keeper().scoreScan(); },
                                 director_.keeper().daysPath());
            },
            Qt::QueuedConnection);
    return QMainWindow::event(event);
}

std::optional<Message> MainWindow::saveEverything() {
    interrupt();
    director_.save();
    preferences_.change([this](Settings& settings) { settings.geometry = saveGeometry(); });
    const std::optional<Message> gameFailure = director_.keeper().flush();
    const std::optional<Message> draftFailure = drafts_.keep();
    return gameFailure ? gameFailure : draftFailure;
}

// This is the one place that zooms. All else takes its size from the font.
void MainWindow::resizeEvent(QResizeEvent*) {
    QFont grown = font();
    grown.setPixelSize(std::max(emOf(font()), static_cast<int>(std::min(width() / kRoomyInEms.width(),
                                                                        height() / kRoomyInEms.height()))));
    pages_->setFont(grown);
    status_->setFont(grown);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (const std::optional<Message> failure = saveEverything(); failure && !leavingUnsaved_) {
        event->ignore();
        const QString advice = tr(
            "If you quit now, what was played since the last save is lost. Make room on the disk, or use Game > Save As.");
        confirm(this, tr("Not saved"), translated(*failure) + "\n\n" + advice, {{tr("Quit anyway"), [this] {
                                                                                     leavingUnsaved_ = true;
                                                                                     close();
                                                                                 }}});
    }
}

void MainWindow::showSettings() {
    auto* dialog = new SettingsDialog(services_, this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this,
            [this, dialog] { preferences_.change([&](Settings& settings) { dialog->applyTo(settings); }); });
    dialog->open();
}

void MainWindow::showScores() {
    const Session* session = sessionInView();
    auto* dialog =
        new ScoreDialog(director_.keeper(), services_,
                        session && !session->over() ? std::optional(session->options()) : std::nullopt, this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &ScoreDialog::watchWanted, this, [this, dialog](const Record& record) {
        director_.watch(record, true);
        connect(pages_->replay(), &Page::requested, dialog, [dialog](Request request) {
            if (request == Request::Back)
                dialog->open();
        });
        connect(pages_->replay(), &QObject::destroyed, dialog, [dialog] {
            if (dialog->isHidden())
                dialog->deleteLater();
        });
    });
    connect(dialog, &ScoreDialog::playWanted, this, [this](const Record& record) { director_.play(record); });
    dialog->open();
}

void MainWindow::showHelp(const QString& page) {
    if (!help_)
        help_ = new HelpWindow(uis_, this);
    const Session* session = sessionInView();
    help_->showPage(!page.isEmpty()              ? page
                    : pages_->workshopIsInView() ? pages_->workshop()->manualPage()
                    : session                    ? QString::fromStdString(wordFor(session->options().game))
                                                 : "index");
}

} // namespace jobhunt::ui
