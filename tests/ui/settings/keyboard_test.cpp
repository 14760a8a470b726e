#include "tests/support/window_driver.h"
#include "ui/snake/solo/snake_page.h"
#include "ui/window/game_list.h"

#include <QClipboard>
#include <QLineEdit>
#include <QMenu>

using namespace jobhunt;
using namespace jobhunt::test;
using namespace jobhunt::ui;

class KeyboardTest : public QObject {
    Q_OBJECT

    /// A key at the place of a US keyboard's letter, as some layout names it.
    static QKeyEvent keyAt(char usLetter, int code, const QString& text,
                           Qt::KeyboardModifiers modifiers = {}) {
        return {QEvent::KeyPress,
                code,
                modifiers,
                Key::atPlaceOf(usLetter).place,
                Key::atPlaceOf(usLetter).place - 1,
                0,
                text};
    }

    static KeyMap keysOf(GameKind game) { return listGameUis(classicGames())[game].defaultKeys(); }

    static void send(WindowDriver& w, QKeyEvent&& event) {
        QCoreApplication::sendEvent(w.top().windowHandle(), &event);
        w.settle();
    }

private slots:
    void letterKeysWorkOnEveryLayout() {
        const KeyMap snake = keysOf(GameKind::Snake);
        QCOMPARE(snake.commandFor(keyAt('W', Qt::Key_Z, "z")), Command::Up);                      // AZERTY
        QCOMPARE(snake.commandFor(keyAt('Z', Qt::Key_W, "w")), std::nullopt);                     // AZERTY
        QCOMPARE(snake.commandFor(keyAt('A', Qt::Key_U, "U", Qt::ShiftModifier)), Command::Left); // Turkish F
        QCOMPARE(snake.commandFor(keyAt('P', 0x417, "з")), Command::Pause);                       // Russian
        QCOMPARE(keysOf(GameKind::Gems).commandFor(keyAt('D', Qt::Key_D, "d")), Command::Down);
        QCOMPARE(keysOf(GameKind::Gems).commandFor(keyAt('W', Qt::Key_W, "w")), std::nullopt);
        for (const int code : {Qt::Key_8, Qt::Key_Up})
            QCOMPARE(snake.commandFor(QKeyEvent(QEvent::KeyPress, code, Qt::KeypadModifier)), Command::Up);
    }

    void turkishLettersCanBeBound() {
        KeyMap keys = keysOf(GameKind::Snake);
        QCOMPARE(keys.bind(Command::Up, 1, Key::of(keyAt('I', Qt::Key_I, "ı"))), std::nullopt);
        QCOMPARE(keys.bind(Command::Down, 1, Key::of(keyAt('K', Qt::Key_I, "i"))), std::nullopt);
        QCOMPARE(keys.bind(Command::Left, 1, Key::of(keyAt('L', 0x15E, "ş"))), std::nullopt);
        QCOMPARE(keys.commandFor(keyAt('I', Qt::Key_I, "I", Qt::ShiftModifier)), Command::Up);
        QCOMPARE(keys.commandFor(keyAt('K', 0x130, "İ", Qt::ShiftModifier)), Command::Down);
        QCOMPARE(keys.namesFor(Command::Left).last(), "Ş");
    }

    void aRepeatThatQtMissesIsStillARepeat() {
        WindowDriver w;
        w.click("python");
        w.press(Qt::Key_Up);
        const auto sendP = [&](QEvent::Type type, quint64 time) {
            QKeyEvent event(type, Qt::Key_P, {}, Key::atPlaceOf('P').place, Qt::Key_P, 0, "p");
            event.setTimestamp(time);
            send(w, std::move(event));
            return dynamic_cast<SnakePage&>(w.page()).phase();
        };
        QCOMPARE(sendP(QEvent::KeyPress, 1000), SnakePage::Phase::Paused);
        sendP(QEvent::KeyRelease, 1500);
        QCOMPARE(sendP(QEvent::KeyPress, 1500), SnakePage::Phase::Paused);
        sendP(QEvent::KeyRelease, 1520);
        QCOMPARE(sendP(QEvent::KeyPress, 1600), SnakePage::Phase::Countdown);
    }

    void shortcutsWorkWithOnlyARussianLayout() {
        WindowDriver w;
        w.openBoard("H..Q");
        w.press(Qt::Key_Right);
        send(w, keyAt('Z', 0x42F, {}, Qt::ControlModifier));
        QCOMPARE(w.session().record().inputs.text(), "rz");
        send(w, keyAt('E', 0x423, {}, Qt::ControlModifier));
        QGuiApplication::clipboard()->setText("pasted");
        send(w, keyAt('V', 0x41C, {}, Qt::ControlModifier));
        QCOMPARE(w.find<QLineEdit>()->text(), "pasted");
        w.press(Qt::Key_Escape);
        send(w, keyAt('G', 0x41F, {}, Qt::AltModifier));
        QCOMPARE(w.find<QMenu>()->title(), "&Game");
    }

    void aFrenchKeyboardsKeysHaveTheirOwnNames() {
        const auto namesOn = [](const char* language) {
            return Key::atPlaceOf('W', QLocale(language)).name() +
                   Key::atPlaceOf('A', QLocale(language)).name();
        };
        QCOMPARE(namesOn("fr_FR") + namesOn("fr_CA") + namesOn("de_DE"), "ZQWAWA");
    }
};

JOBHUNT_UI_TEST_MAIN(KeyboardTest)
#include "keyboard_test.moc"
