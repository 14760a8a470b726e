#include "core/random.h"
#include "core/record_format.h"
#include "tests/support/window_driver.h"
#include "ui/storage/score_folder.h"

#include <QAbstractButton>
#include <QFileDialog>
#include <QMenu>

using namespace jobhunt;
using namespace jobhunt::test;
using namespace std::chrono_literals;

/// Random keys, clicks, resizes, focus changes and menu actions on the real window. JOBHUNT_STORM_EVENTS and
/// JOBHUNT_STORM_SEED make it longer, or another.
class StormTest : public QObject {
    Q_OBJECT

    static void strike(WindowDriver& w, Random& random) {
        static const std::vector keys{
            Qt::Key_Up,   Qt::Key_Down,  Qt::Key_Left,   Qt::Key_Right,  Qt::Key_Up,    Qt::Key_Down,
            Qt::Key_Left, Qt::Key_Right, Qt::Key_Return, Qt::Key_Return, Qt::Key_Space, Qt::Key_Escape,
            Qt::Key_Tab,  Qt::Key_H,     Qt::Key_Z,      Qt::Key_P,      Qt::Key_1,     Qt::Key_End};
        const int kind = random.between(1, 100);
        if (kind <= 48) {
            w.press(random.pick(keys));
        } else if (kind <= 51) {
            w.hold(random.pick(keys));
        } else if (kind <= 76) {
            w.pass(std::chrono::milliseconds(random.between(1, 600)));
        } else if (kind <= 84) {
            QWindow* target = w.top().windowHandle();
            const int x = random.between(0, target->width() - 1);
            QTest::mouseClick(target, Qt::LeftButton, {}, {x, random.between(0, target->height() - 1)});
        } else if (kind <= 92) {
            auto buttons = w.top().findChildren<QAbstractButton*>();
            buttons.removeIf([](const QAbstractButton* button) { return !button->isVisible(); });
            if (!buttons.isEmpty())
                random.pick(std::vector(buttons.begin(), buttons.end()))->click();
        } else if (kind <= 97) {
            auto actions = w.window.findChildren<QAction*>();
            actions.removeIf([](const QAction* action) {
                return !qobject_cast<QMenu*>(action->parent()) || action->objectName().isEmpty() ||
                       action->objectName() == "quit";
            });
            if (&w.top() == &w.window)
                random.pick(std::vector(actions.begin(), actions.end()))->trigger();
        } else if (kind == 98) {
            const int width = random.between(640, 1000);
            w.window.resize(width, random.between(480, 800));
        } else if (kind == 99) {
            QWidget other;
            other.show();
            other.activateWindow();
            QCoreApplication::processEvents();
        } else if (w.window.pages().game() && &w.top() == &w.window && !w.page().session().over()) {
            // Random keys seldom finish a round.
            playOn(w);
        }
    }

    static void playOn(WindowDriver& w) {
        const auto session = resumeSession(w.page().session().record(), w.window.games());
        for (int step = 0; step < 400; ++step)
            if (const auto hint = hintFor(*session); hint && !hint->isAboutCv())
                session->play(*hint);
        w.window.director().play(session->record());
    }

private slots:
    void leavesOnlyStatesThatTheRecordReproduces() {
        // The offscreen platform says which window operations it lacks.
        QTest::failOnWarning(QRegularExpression("^(?!This plugin does not support)"));
        const int events = qEnvironmentVariableIsSet("JOBHUNT_STORM_EVENTS")
                               ? qEnvironmentVariableIntValue("JOBHUNT_STORM_EVENTS")
                               : 2000;
        Random random(qEnvironmentVariableIntValue("JOBHUNT_STORM_SEED"));
        WindowDriver w(snake::Catalogue::standard());
        int checked = 0;
        for (int event = 0; event < events; ++event) {
            strike(w, random);
            // A file dialog could reach outside the test's folder, and a popup would take every key.
            for (QFileDialog* dialog : w.window.findChildren<QFileDialog*>())
                dialog->close();
            if (QWidget* popup = QApplication::activePopupWidget())
                popup->close();
            w.settle();
            if (event % 10 == 0 && w.window.pages().page()) {
                const Record record = readRecord(writeRecord(w.session().record()));
                QCOMPARE(resumeSession(record, w.window.games())->record(), record);
                ++checked;
            }
        }
        QVERIFY(checked > events / 40);
        w.files("scores");
        QCOMPARE(ui::ScoreFolder::read(w.folder + "/scores", w.window.games()).problems, QStringList());
    }
};

JOBHUNT_UI_TEST_MAIN(StormTest)
#include "storm_test.moc"
