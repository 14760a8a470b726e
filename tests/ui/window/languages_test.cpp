#include "core/snake/rivals/match.h"
#include "tests/support/short_ladder.h"
#include "tests/support/window_driver.h"
#include "ui/texts.h"

#include "ui/widgets/controls.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QMessageBox>
#include <QPushButton>
#include <QRegularExpression>
#include <QScreen>
#include <QTabWidget>
#include <QTextBrowser>

using namespace jobhunt;
using namespace jobhunt::test;
using namespace jobhunt::ui;
using namespace std::chrono_literals;

/// Every page in every language in the smallest window, and some in other sizes, themes and fonts. With
/// JOBHUNT_PICTURES naming a folder, each is saved there, for an eye to judge.
class LanguagesTest : public QObject {
    Q_OBJECT

    QSize size;

    std::unique_ptr<WindowDriver> w;
    QStringList faults;

    static bool isCut(const QWidget& widget) {
        const auto* label = qobject_cast<const QLabel*>(&widget);
        if (label && label->wordWrap())
            return label->heightForWidth(label->width()) > label->height();
        if (typeid(widget) == typeid(QPushButton))
            return widget.fontMetrics()
                           .size(Qt::TextShowMnemonic, widget.property("text").toString())
                           .width() +
                       8 >
                   widget.width();
        return (label || qobject_cast<const QCheckBox*>(&widget) ||
                qobject_cast<const QComboBox*>(&widget)) &&
               widget.sizeHint().width() > widget.width();
    }

    void look(const QString& page) {
        w->pass(400ms);
        QWidget& top = w->top();
        if (&top != &w->window && top.minimumSizeHint().expandedTo(size) != size)
            faults << QString("%1 needs %2×%3")
                          .arg(page)
                          .arg(top.minimumSizeHint().width())
                          .arg(top.minimumSizeHint().height());
        for (const QWidget* widget : top.findChildren<QWidget*>())
            if (widget->isVisible() && qobject_cast<const QLabel*>(widget) &&
                emOf(widget->font()) < emOf(QApplication::font()))
                faults << page + ": too small: " + widget->property("text").toString();
            else if (widget->isVisible() && isCut(*widget))
                faults << page + ": " + widget->property("text").toString() +
                              widget->property("currentText").toString();
        if (const QString folder = qEnvironmentVariable("JOBHUNT_PICTURES"); !folder.isEmpty())
            top.grab().save(folder + '/' + QTest::currentDataTag() + '-' + page + ".png");
    }

    void lookAtEachTab(const QString& page) {
        auto* tabs = w->top().findChild<QTabWidget*>();
        for (int tab = 0; tab < tabs->count(); ++tab) {
            tabs->setCurrentIndex(tab);
            look(page + QString::number(tab));
        }
    }

    void open(const Session& session) {
        w->window.director().play(session.record());
        w->settle();
    }

    void visitTheSnakeGames() {
        for (const RuleSet rules : allOf<RuleSet>()) {
            const QString name = QString::fromStdString(wordFor(rules));
            Options options{.seed = 1, .rules = rules};
            if (rules == RuleSet::Ladder) // With a student's cards, this seed would play another run.
                options.edition = kThirdEdition;
            const auto session = newSession(options, snake::Catalogue::standard());
            const auto& arena = gameOf<snake::Game>(*session);
            open(*session);
            look(name + "-start");
            const int round = rules == RuleSet::Ladder ? 7 : 2;
            playWell(*session,
                     [&] { return arena.round() == round && arena.players().front().offers() == 2; });
            open(*session);
            look(name + "-pause");
            w->press(Qt::Key_Return);
            w->pass(1600ms);
            look(name + "-play");
            playWell(*session, [&] { return !arena.choices().empty(); });
            open(*session);
            w->press(Qt::Key_Return);
            w->pass(2s);
            w->press(Qt::Key_Right);
            look(name + "-choice");
            if (rules == RuleSet::Ladder) {
                w->click("payslip");
                look("payslip");
            }
            w->press(Qt::Key_0);
            for (int tries = 0; tries < 100 && !w->session().over(); ++tries) {
                const Direction ahead = gameOf<snake::Game>(w->session()).players().front().heading();
                w->press(w->dialog()                ? Qt::Key_0
                         : rules == RuleSet::Rivals ? Qt::Key_Return
                                                    : keyFor(Input::move(ahead)));
                w->clock.pass(4s, 100ms);
                w->settle();
            }
            w->pass(2s);
            QVERIFY2(w->session().over(), qPrintable(name));
            look(name + "-ending");
        }
    }

    /// Short runs on hard, with salaries that she always meets, or never does.
    void visitTheLaddersTurningPoints() {
        const auto playTo = [&](int salary, int round, int offers) {
            const auto session = shortLadder(Level::Hard, salary);
            const auto& game = gameOf<snake::Ladder>(*session);
            playWell(*session, [&] { return game.round() == round && game.offers() == offers; });
            open(*session);
            w->press(Qt::Key_Return);
            w->pass(1500ms);
            w->steerToRoundEnd();
            w->pass(2s);
        };
        playTo(1, 6, 2);
        look("passed");
        w->press(Qt::Key_0);
        look("promotion");
        playTo(1, 12, 2);
        look("hired");
        playTo(900'000'000, 3, 2);
        look("turned-down");
    }

    void visitTheBoardGames() {
        for (const GameKind game : {GameKind::Quest, GameKind::Gems}) {
            const QString name = QString::fromStdString(wordFor(game));
            w->window.director().play(
                Options{.game = game, .seed = 1, .opponent = Opponent::Medium, .level = Level::Easy});
            w->settle();
            look(name + "-play");
            w->playOut();
            look(name + "-ending");
        }
        w->trigger("replay");
        look("replay");
    }

    /// What a translation cannot change: its figures, its links' pages, and the count of its headings and
    /// rows.
    static QStringList skeletonOf(const QString& path) {
        static const QRegularExpression part(R"(\d+|[a-z-]+\.md|^#+ |^\|)",
                                             QRegularExpression::MultilineOption);
        QFile file(path);
        QStringList parts;
        if (file.open(QIODevice::ReadOnly))
            for (const QRegularExpressionMatch& match : part.globalMatch(QString::fromUtf8(file.readAll())))
                parts << match.captured();
        parts.sort();
        return parts;
    }

private slots:
    void cleanup() { w.reset(); }

    void noTextIsCutOff_data() {
        QTest::addColumn<QString>("language");
        QTest::addColumn<QSize>("window");
        QTest::addColumn<int>("points");
        for (const QString& language : languages())
            QTest::newRow(qPrintable(language)) << language << QSize(640, 480) << 9;
        QTest::newRow("usual") << "en" << QSize(1120, 760) << 9;
        QTest::newRow("dark") << "en" << QSize(1920, 1050) << 9;
        QTest::newRow("large") << languages().value(1, "en") << QSize(1120, 768) << 18;
    }

    void noTextIsCutOff() {
        QFETCH(const QString, language);
        QFETCH(const QSize, window);
        QFETCH(const int, points);
        const QFont usual = QApplication::font();
        const auto restore = qScopeGuard([&] { QApplication::setFont(usual); });
        QApplication::setFont(QFont(usual.families(), points));
        size = window;
        faults.clear();
        w = std::make_unique<WindowDriver>(snake::Catalogue::standard());
        w->window.preferences().change([&](Settings& settings) {
            settings.language = language;
            settings.theme =
                QTest::currentDataTag() == QString("dark") ? ThemeChoice::Dark : ThemeChoice::Light;
        });
        w->window.resize(size);
        w->settle();
        visitTheSnakeGames();
        visitTheLaddersTurningPoints();
        visitTheBoardGames();
        w->trigger("home");
        look("home");
        for (const char* entry : {"ladder", "rivals", "quest", "gems"}) {
            w->click(entry);
            look(QString("home-") + entry);
            w->click("back");
        }
        w->click("rivals");
        w->click("set-up");
        look("set-up");
        w->press(Qt::Key_Escape);
        for (const char* page : {"bench", "editor", "scores", "collection"}) {
            w->trigger(page);
            look(page);
            w->press(Qt::Key_Escape);
        }
        w->trigger("settings");
        lookAtEachTab("settings");
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join('\n')));
    }

    void withALargeFontEveryDialogFitsASmallScreen_data() {
        QTest::addColumn<QString>("language");
        for (const QString& language : languages())
            QTest::newRow(qPrintable(language)) << language;
    }
    void withALargeFontEveryDialogFitsASmallScreen() {
        QFETCH(const QString, language);
        const QFont usual = QApplication::font();
        const auto restore = qScopeGuard([&] { QApplication::setFont(usual); });
        QApplication::setFont(QFont(usual.families(), 16));
        w = std::make_unique<WindowDriver>(snake::Catalogue::standard());
        w->window.preferences().change([&](Settings& settings) { settings.language = language; });
        w->settle();
        w->click("rivals");
        for (const QString dialog : {"set-up", "settings", "scores", "enterCode", "about"}) {
            dialog == "set-up" ? w->click(dialog) : w->trigger(dialog);
            const QSize least = w->top().minimumSizeHint();
            QVERIFY2(
                least.width() <= 1024 && least.height() <= 560,
                qPrintable(QString("%1 needs %2×%3").arg(dialog).arg(least.width()).arg(least.height())));
            QVERIFY(w->top().height() <= w->top().screen()->availableSize().height());
            w->press(Qt::Key_Escape);
        }
    }

    void theTurkishManualKeepsInStepWithTheEnglish() {
        const QStringList pages = QDir(":/help/tr").entryList();
        QCOMPARE(pages.size(), 10);
        for (const QString& page : pages)
            QVERIFY2(skeletonOf(":/help/tr/" + page) == skeletonOf(":/help/" + page), qPrintable(page));
    }

    void theManualAndCapitalsFollowTheLanguage() {
        if (!languages().contains("tr"))
            QSKIP("built without the translations");
        w = std::make_unique<WindowDriver>();
        w->window.preferences().change([](Settings& settings) { settings.language = "tr"; });
        w->settle();
        QCOMPARE(capitalised("iş") + capitalised("ışık"), "İşIşık");
        w->trigger("manual");
        VERIFY_CONTAINS(w->find<QTextBrowser>()->toPlainText().toStdString(), "Tek pencerede üç oyun.");
        emit w->find<QTextBrowser>()->anchorClicked(QUrl("../changes.md"));
        VERIFY_CONTAINS(w->find<QTextBrowser>()->toPlainText().toStdString(),
                        "What a user of the last release");
    }
};

JOBHUNT_UI_TEST_MAIN(LanguagesTest)
#include "languages_test.moc"
