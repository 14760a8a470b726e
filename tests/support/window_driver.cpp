#include "tests/support/window_driver.h"

#include "ui/board/board_scene.h"
#include "ui/board/board_view.h"
#include "ui/scores/day_book.h"
#include "ui/snake/play/real_time_page.h"
#include "ui/snake/solo/snake_page.h"
#include "ui/storage/files.h"

#include <QDir>
#include <QMessageBox>
#include <QPushButton>
#include <QStandardPaths>

namespace jobhunt::test {

Qt::Key keyFor(const Input& input) {
    constexpr std::array arrows{Qt::Key_Up, Qt::Key_Down, Qt::Key_Left, Qt::Key_Right};
    return input.direction() ? arrows.at(static_cast<std::size_t>(input.action)) : Qt::Key_Return;
}

void isolateFromDesktop() {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("SDL_AUDIODRIVER", "dummy");
    qputenv("LC_ALL", "C.UTF-8");
    qputenv("LANGUAGE", "en");
    qputenv("XDG_CURRENT_DESKTOP", "none");
    qputenv("DBUS_SESSION_BUS_ADDRESS", "disabled:");
    for (const char* variable : {"QT_QPA_PLATFORMTHEME", "QT_SCALE_FACTOR", "QT_STYLE_OVERRIDE"})
        qunsetenv(variable);
    // Qt's file dialog keeps settings of its own.
    static const QTemporaryDir home;
    for (const char* variable : {"HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"})
        qputenv(variable, QFile::encodeName(home.path()));
    QStandardPaths::setTestModeEnabled(true);
}

void useFontOfThisRun() {
    const QString family = qEnvironmentVariable("JOBHUNT_FONT");
    if (family.isEmpty())
        return;
    QFont font = QApplication::font();
    font.setFamilies({family});
    QApplication::setFont(font);
    if (QFontInfo(font).family() != family)
        qFatal("the font %s is not installed", qPrintable(family));
}

void ManualClock::pass(ui::Time time, ui::Time frame) {
    for (const ui::Time end = now_ + time; now_ < end;) {
        now_ = std::min(end, now_ + frame);
        if (running_)
            emit ticked();
    }
}

int ManualCalendar::waitUntil(const QString& time) {
    const QDateTime end = QDateTime::fromString(time, Qt::ISODate).toUTC();
    int alarms = 0;
    for (; utc_.addMSecs(untilAlarm_.count()) <= end; ++alarms) {
        if (untilAlarm_.count() <= 0)
            throw std::runtime_error("the alarm would go off for ever");
        utc_ = utc_.addMSecs(untilAlarm_.count());
        catchUp();
    }
    untilAlarm_ -= std::chrono::milliseconds(utc_.msecsTo(end));
    utc_ = end;
    return alarms;
}

WindowDriver::WindowDriver(const snake::Catalogue& catalogue, const QString& sharedFolder)
    : folder(sharedFolder.isEmpty() ? scratch.path() : sharedFolder),
      window(Games(catalogue), clock, calendar, {folder + "/settings.ini", folder}) {
    window.show();
    window.director().goHome();
    settle();
}

QWidget& WindowDriver::top() {
    QWidget* modal = QApplication::activeModalWidget();
    return modal ? *modal : window;
}

void WindowDriver::settle() {
    // A result may start more work, and a closing dialog may open another.
    for (int round = 0; round < 3; ++round) {
        window.workers().searches.waitForDone();
        window.workers().scans.waitForDone();
        QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        if (top().isVisible() && QApplication::activeWindow() != &top())
            top().activateWindow();
    }
    QCoreApplication::processEvents();
}

void WindowDriver::press(Qt::Key key, Qt::KeyboardModifiers modifiers) {
    const QPointer<QWindow> target = top().windowHandle();
    QTest::keyPress(target, key, modifiers);
    if (target)
        QTest::keyRelease(target, key, modifiers);
    settle();
}

void WindowDriver::hold(Qt::Key key) {
    QKeyEvent repeat(QEvent::KeyPress, key, {}, {}, true);
    QCoreApplication::sendEvent(top().windowHandle(), &repeat);
    settle();
}

void WindowDriver::type(const QString& text) {
    QKeyEvent typed(QEvent::KeyPress, Qt::Key_unknown, {}, text);
    QCoreApplication::sendEvent(top().windowHandle(), &typed);
    press(Qt::Key_Return);
}

void WindowDriver::click(const QString& button) {
    for (QAbstractButton* candidate : top().findChildren<QAbstractButton*>()) {
        if (candidate->isVisible() &&
            (candidate->objectName() == button || candidate->text().startsWith(button))) {
            QTest::mouseClick(candidate, Qt::LeftButton);
            settle();
            return;
        }
    }
    throw std::runtime_error("no button " + button.toStdString());
}

void WindowDriver::clickSquare(Position square) {
    const ui::BoardView& board = page().view().board();
    QTest::mouseClick(board.viewport(), Qt::LeftButton, {}, board.mapFromScene(ui::centreOf(square)));
    settle();
}

void WindowDriver::trigger(const QString& action) {
    auto* found = window.findChild<QAction*>(action);
    if (!found || !found->isEnabled())
        throw std::runtime_error("no enabled action " + action.toStdString());
    found->trigger();
    settle();
}

void WindowDriver::pass(ui::Time time) {
    clock.pass(time);
    settle();
}

void WindowDriver::steerToRoundEnd(const std::function<bool()>& farEnough) {
    waitForLanding();
    const auto& game = gameOf<snake::Game>(session());
    while (game.status() == snake::Status::Playing && !(farEnough && farEnough())) {
        QTest::keyClick(window.windowHandle(), keyFor(hintFor(session()).value()));
        for (const int before = session().inputCount(); session().inputCount() == before;
             clock.pass(std::chrono::milliseconds(16)))
            if (!clock.running())
                throw std::runtime_error("the snake has stopped");
    }
    waitForLanding();
}

void WindowDriver::waitForLanding() {
    using Phase = ui::RealTimePage::Phase;
    const auto& snakes = dynamic_cast<const ui::RealTimePage&>(page());
    while (snakes.phase() == Phase::Arriving)
        clock.pass(std::chrono::milliseconds(16));
    settle();
}

void WindowDriver::playOut() {
    // Two games that ended in the same second would have no order.
    calendar.sleepUntil(calendar.now().toUTC().addSecs(1).toString(Qt::ISODate));
    for (int presses = 0; presses < 2000 && !session().over(); ++presses) {
        if (!computerReply(session()))
            press(keyFor(hintFor(session()).value()));
        pass(std::chrono::milliseconds(410));
    }
}

void WindowDriver::play(const Options& options) {
    window.director().play(options);
    settle();
}

void WindowDriver::playDaily(GameKind game) {
    play(ui::DayBook(window.services()).gameOf(game, calendar.today()));
}

void WindowDriver::playGems(Opponent opponent) {
    play(
        window.settings().optionsFor(GameKind::Gems, [&](Options& options) { options.opponent = opponent; }));
}

void WindowDriver::openCase(const QString& name) {
    window.director().open(JOBHUNT_SOURCE_DIR "/tests/cases/" + name + ".jobhunt");
    settle();
}

void WindowDriver::takeHint() {
    press(Qt::Key_H);
    if (!message().empty())
        click("Show the hint");
}

void WindowDriver::openBoard(const QByteArray& board) {
    ui::writeFile(scratch.filePath("board.txt"), board.toStdString());
    window.director().open(scratch.filePath("board.txt"));
    settle();
}

QRect WindowDriver::boardArea() const {
    const ui::BoardView& board = page().view().board();
    const Size size = page().view().scene().boardSize();
    return board.mapFromScene(QRectF(0, 0, size.width, size.height))
        .boundingRect()
        .translated(board.mapTo(&window, QPoint()));
}

std::string WindowDriver::message() {
    const auto* box = qobject_cast<QMessageBox*>(&top());
    return box ? box->text().toStdString() : "";
}

QStringList WindowDriver::files(const QString& subfolder) {
    window.director().keeper().flush();
    QStringList paths;
    for (const QFileInfo& file : QDir(folder + '/' + subfolder).entryInfoList({"*.jobhunt"}, QDir::Files))
        paths << file.filePath();
    return paths;
}

} // namespace jobhunt::test
