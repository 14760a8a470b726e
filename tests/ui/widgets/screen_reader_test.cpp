#include "tests/support/window_driver.h"

#include <QAccessible>
#include <QTextDocument>

using namespace jobhunt;
using namespace jobhunt::test;
using namespace std::chrono_literals;

/// What a screen reader gets: on Linux, only changes to the widget that has the focus.
class ScreenReaderTest : public QObject {
    Q_OBJECT

    static std::string spoken() {
        return QAccessible::queryAccessibleInterface(QApplication::focusWidget())
            ->text(QAccessible::Description)
            .toStdString();
    }

    static QStringList markupIn(const QAccessibleInterface& part) {
        QStringList found;
        for (const QAccessible::Text kind : {QAccessible::Name, QAccessible::Description})
            if (Qt::mightBeRichText(part.text(kind)))
                found << part.text(kind);
        for (int child = 0; child < part.childCount(); ++child)
            found << markupIn(*part.child(child));
        return found;
    }

private slots:
    void hearsRefusalsHintsAndEndings() {
        WindowDriver w;
        w.openBoard("H.Q");
        w.press(Qt::Key_Up);
        VERIFY_CONTAINS(spoken(), "That is the edge of the board. The hero is at column 1");
        w.press(Qt::Key_H);
        QVERIFY(spoken().starts_with("Hint: Right. The hero is at column 1"));
        w.playOut();
        VERIFY_CONTAINS(spoken(), "The hero has reached the queen");
        VERIFY_CONTAINS(spoken(), "Par: 115");
    }

    void hearsThePauseAndTheSnakesHints() {
        WindowDriver w;
        w.window.director().play(Options{.seed = 2});
        w.press(Qt::Key_H);
        VERIFY_CONTAINS(spoken(), "Hint: ");
        w.press(Qt::Key_Up);
        w.press(Qt::Key_P);
        QCOMPARE(spoken(), "Paused");
        w.press(Qt::Key_P);
        QCOMPARE(spoken(), "3");
        w.pass(5s);
        VERIFY_CONTAINS(spoken(), "She hit the border");
    }

    void getsNoMarkup() {
        WindowDriver w;
        const auto markup = [&] { return markupIn(*QAccessible::queryAccessibleInterface(&w.top())); };
        w.window.director().play(Options{.seed = 2});
        w.settle();
        QCOMPARE(markup(), QStringList());
        w.steerToRoundEnd();
        QCOMPARE(markup(), QStringList());
        w.click("none");
        w.trigger("home");
        QCOMPARE(markup(), QStringList());
    }
};

JOBHUNT_UI_TEST_MAIN(ScreenReaderTest)
#include "screen_reader_test.moc"
