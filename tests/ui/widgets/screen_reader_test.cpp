#include "tests/support/window_driver.h"

#include <QAccessible>
#include <QTextDocument>

using namespace jobhunt;
using namespace jobhunt::test;
using namespace std::chrono_literals;

/// What a screen reader gets. On Linux it reads out the notifications that come into view.
class ScreenReaderTest : public QObject {
    Q_OBJECT

    QStringList heard;
    QStringList focused;

    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() == QEvent::Show && watched->isWidgetType())
            if (const auto* shown = QAccessible::queryAccessibleInterface(watched);
                shown->role() == QAccessible::Notification)
                heard << shown->text(QAccessible::Name);
        if (event->type() == QEvent::FocusIn && watched->isWidgetType())
            focused << watched->objectName();
        return false;
    }

    /// Since it was last asked.
    std::string spoken() { return std::exchange(heard, {}).join(" | ").toStdString(); }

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
    void initTestCase() { qApp->installEventFilter(this); }

    void hearsMovesRefusalsHintsAndEndings() {
        WindowDriver w;
        w.openBoard("H.Q");
        w.press(Qt::Key_Up);
        w.press(Qt::Key_Up);
        QCOMPARE(spoken(), "That is the edge of the board. | That is the edge of the board.");
        w.press(Qt::Key_H);
        QCOMPARE(spoken(), "Hint: Right.");
        w.press(Qt::Key_Right);
        VERIFY_CONTAINS(spoken(), "The hero is at column 2");
        w.press(Qt::Key_Right);
        const std::string ending = spoken();
        for (const char* part : {"The hero has reached the queen", "★★★", "Par: 115", "Not ranked"})
            VERIFY_CONTAINS(ending, part);
    }

    void hearsThePauseAndTheSnakesHints() {
        WindowDriver w;
        w.window.director().play(Options{.seed = 2});
        w.takeHint();
        VERIFY_CONTAINS(spoken(), "Press an arrow key to start | Hint: ");
        w.press(Qt::Key_Up);
        w.press(Qt::Key_P);
        VERIFY_CONTAINS(spoken(), "Paused");
        w.press(Qt::Key_P);
        w.pass(5s);
        VERIFY_CONTAINS(spoken(), "3 | 2 | 1 | She hit the border");
    }

    void whateverTakesTheFocusHasAName() {
        WindowDriver w(snake::Catalogue::standard());
        const std::vector<std::function<void()>> visits{[&] { w.play({.rules = RuleSet::Ladder}); },
                                                        [&] { w.play({.rules = RuleSet::Rivals}); },
                                                        [&] { w.playDaily(GameKind::Quest); },
                                                        [&] { w.playDaily(GameKind::Gems); },
                                                        [&] { w.trigger("home"); },
                                                        [&] { w.trigger("collection"); },
                                                        [&] { w.trigger("scores"); }};
        for (const auto& visit : visits) {
            visit();
            for (QWidget* widget : w.top().findChildren<QWidget*>())
                if (widget->isVisible() && widget->focusPolicy() != Qt::NoFocus && !widget->focusProxy())
                    QVERIFY2(
                        !QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty(),
                        widget->metaObject()->className());
        }
    }

    // A page that passed the focus on would be spoken of in place of the card.
    void theFocusGoesStraightToTheCard() {
        focused.clear();
        const WindowDriver w;
        focused.removeDuplicates();
        QCOMPARE(focused, QStringList{"python"});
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
