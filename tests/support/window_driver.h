#pragma once

#include "tests/support/fixtures.h"
#include "ui/calendar.h"
#include "ui/frame_clock.h"
#include "ui/pages/game_page.h"
#include "ui/snake/cv/choice_dialog.h"
#include "ui/window/main_window.h"
#include "ui/window/page_stack.h"

#include <QApplication>
#include <QTemporaryDir>
#include <QTest>

namespace jobhunt::test {

/// Time passes only when a test says so.
class ManualClock : public ui::FrameClock {
public:
    [[nodiscard]] ui::Time now() const override { return now_; }
    [[nodiscard]] bool running() const override { return running_; }
    void start() override { running_ = true; }
    void stop() override { running_ = false; }

    /// In frames of the given length, which tick only while the clock runs.
    void pass(ui::Time time, ui::Time frame = std::chrono::milliseconds(16));

private:
    ui::Time now_{};
    bool running_ = false;
};

/// The date moves only when a test says so. The time zone is the process's own.
class ManualCalendar : public ui::Calendar {
public:
    [[nodiscard]] QDateTime now() const override { return utc_.toLocalTime(); }

    /// Up to a time in ISO 8601, with the machine awake. Returns how often the alarm went off.
    int waitUntil(const QString& time);
    /// The same with the machine asleep, when Qt's timers stand still.
    void sleepUntil(const QString& time) { utc_ = QDateTime::fromString(time, Qt::ISODate).toUTC(); }

private:
    void setAlarm(std::chrono::milliseconds wait) override { untilAlarm_ = wait; }

    QDateTime utc_ = QDateTime::fromString("2030-03-04T12:00:00Z", Qt::ISODate);
    std::chrono::milliseconds untilAlarm_{};
};

/// The real main window on its home page, with a manual clock and folders of its own, driven as a player
/// would.
class WindowDriver {
public:
    /// Give `folder` to share the settings and data with another window.
    explicit WindowDriver(const snake::Catalogue& catalogue = classicCatalogue(), const QString& folder = {});

    /// Waits for other threads, delivers all events, and activates the topmost window as a desktop would.
    void settle();

    /// To whichever window is on top, as from a keyboard.
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    void hold(Qt::Key key);
    void type(const QString& text);
    /// A visible button, by its object name or the start of its text. Throws if there is none.
    void click(const QString& button);
    void clickSquare(Position square);
    /// A menu action, by its object name. Throws if it is disabled.
    void trigger(const QString& action);
    void pass(ui::Time time);

    /// Steers JobHunt by the arrow keys, as the autopilot advises, until it has stopped for a choice or
    /// ended.
    void steerToRoundEnd(const std::function<bool()>& farEnough = {});
    /// Lets a last catch land.
    void waitForLanding();
    /// Presses the keys of the hints until a turn-based game is over.
    void playOut();
    /// Starts a game as the home page would.
    void play(const Options& options);
    void playDaily(GameKind game);
    void playGems(Opponent opponent);
    /// Opens a record of tests/cases.
    void openCase(const QString& name);
    /// Asks for a hint in a snake game, and agrees that it is no longer ranked.
    void takeHint();
    /// Starts a game on a typed board.
    void openBoard(const QByteArray& board);

    [[nodiscard]] QWidget& top();
    [[nodiscard]] ui::GamePage& page() const { return *window.pages().game(); }
    [[nodiscard]] const Session& session() const { return window.pages().page()->session(); }
    [[nodiscard]] std::string panelText() const {
        return page().panel().isVisible() ? page().panel().text().toStdString() : "";
    }
    /// The dialog between two rounds, if it is open.
    [[nodiscard]] ui::ChoiceDialog* dialog() const { return find<ui::ChoiceDialog>(); }
    /// All of the status bar's line, however little of it fits.
    [[nodiscard]] QString status() const { return find<QAbstractButton>("status")->accessibleName(); }
    /// Where the board's squares are in the window.
    [[nodiscard]] QRect boardArea() const;
    [[nodiscard]] std::string notice() const {
        return window.pages().page()->view().legend().notice().toStdString();
    }
    /// The text of the message box on top, or "".
    [[nodiscard]] std::string message();
    /// The records in saves/ or scores/, once all is written.
    QStringList files(const QString& subfolder);

    template <class Widget>
    [[nodiscard]] Widget* find(const QString& name = {}) const {
        for (Widget* widget : window.findChildren<Widget*>(name))
            if (widget->isVisible())
                return widget;
        return nullptr;
    }

    QTemporaryDir scratch;
    QString folder;
    ManualClock clock;
    ManualCalendar calendar;
    ui::MainWindow window;
};

/// An arrow, or Enter for breaking a wall.
Qt::Key keyFor(const Input& input);

/// No display, no sound card, no desktop settings, and a fixed language.
void isolateFromDesktop();
/// The family that JOBHUNT_FONT names, or else the desktop's own. It must be installed.
void useFontOfThisRun();

} // namespace jobhunt::test

#define JOBHUNT_UI_TEST_MAIN(Suite)                                                                          \
    int main(int argc, char** argv) {                                                                        \
        jobhunt::test::isolateFromDesktop();                                                                 \
        const QApplication application(argc, argv);                                                          \
        jobhunt::test::useFontOfThisRun();                                                                   \
        Suite suite;                                                                                         \
        return QTest::qExec(&suite, argc, argv);                                                             \
    }
