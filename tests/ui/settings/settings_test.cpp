#include "tests/support/window_driver.h"
#include "ui/help/reader_window.h"
#include "ui/help/zoom_view.h"
#include "ui/look/theme.h"
#include "ui/settings/languages.h"
#include "ui/storage/files.h"
#include "ui/widgets/statistic.h"
#include "ui/window/game_list.h"

#include <QComboBox>
#include <QLabel>
#include <QListWidget>
#include <QTabWidget>
#include <QTextBrowser>

#include <cmath>

using namespace jobhunt;
using namespace jobhunt::test;
using namespace jobhunt::ui;
using namespace std::chrono_literals;

class SettingsTest : public QObject {
    Q_OBJECT

    static double contrast(const QColor& first, const QColor& second) {
        const auto luminance = [](const QColor& colour) {
            const auto linear = [](double part) {
                return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
            };
            return 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF()) +
                   0.0722 * linear(colour.blueF()) + 0.05;
        };
        return std::max(luminance(first) / luminance(second), luminance(second) / luminance(first));
    }

private slots:
    void damagedSettingsFallBackToDefaults() {
        const QTemporaryDir folder;
        writeFile(
            folder.filePath("s.ini"),
            "[play]\npace=ludicrous\nsize=large\n\xFF\x01[[\n[look]\nlanguage=xx\n[sound]\nvolume=900\n[keys_snake]\nup=80/0\npause=80/0\n[keys_gems]\nup=x\n");
        Settings expected;
        expected.keys = listGameUis({}).defaultKeys();
        expected.size = BoardSize::Large;
        QVERIFY(Settings::load(folder.filePath("s.ini"), expected.keys) == expected);
    }

    void datesFollowTheLanguage() {
        const QTemporaryDir folder;
        const auto month = [](WindowDriver& w) {
            w.window.director().goHome();
            w.settle();
            w.click("day-before");
            return w.find<QLabel>("day")->text().simplified().section(' ', 1, 1);
        };
        const int number = QDate::currentDate().addDays(-1).month();
        for (const QString& language : languages()) {
            {
                WindowDriver changed(classicCatalogue(), folder.path());
                changed.window.preferences().change(
                    [&](Settings& settings) { settings.language = language; });
                changed.settle();
                QCOMPARE(month(changed), QLocale(language).monthName(number, QLocale::ShortFormat));
            }
            QLocale::setDefault(QLocale::c());
            WindowDriver started(classicCatalogue(), folder.path());
            QCOMPARE(month(started), QLocale(language).monthName(number, QLocale::ShortFormat));
        }
    }

    void enterConfirmsTheDialog() {
        WindowDriver w;
        w.trigger("settings");
        w.type("Ada");
        w.press(Qt::Key_Return);
        QCOMPARE(w.window.settings().player, "Ada");
    }

    void theDialogRebindsNamesClashesAndRemembers() {
        WindowDriver w;
        w.trigger("settings");
        w.find<QComboBox>("pace")->setCurrentIndex(static_cast<int>(Pace::Brisk));
        w.find<QTabWidget>()->setCurrentIndex(1);
        w.click("snake-up-0");
        w.press(Qt::Key_P);
        QCOMPARE(w.find<QLabel>("notice")->text(), "P is already used for: Pause.");
        w.click("snake-down-0");
        w.press(Qt::Key_J);
        w.click("Reset keys");
        w.click("snake-up-0");
        w.press(Qt::Key_K);
        w.click("OK");
        QVERIFY(Settings::load(w.folder + "/settings.ini", w.window.uis().defaultKeys()) ==
                w.window.settings());
        QCOMPARE(w.window.settings().keys.at(GameKind::Snake).namesForMoving().last(), "K A S D");

        w.click("python");
        w.press(Qt::Key_K);
        w.pass(640ms); // four steps at the normal pace
        QCOMPARE(w.session().record().inputs.text(), "usssss");
        w.press(Qt::Key_M);
        QVERIFY(w.window.settings().muted);
    }

    void theWindowRemembersItsSize() {
        WindowDriver first;
        first.window.resize(700, 520);
        first.settle();
        first.window.close();
        QCOMPARE(WindowDriver(classicCatalogue(), first.folder).window.size(), QSize(700, 520));
    }

    void textHasContrastInBothThemes() {
        for (const bool dark : {false, true}) {
            const Colours& theme = coloursOf(dark);
            for (const QColor& ink : {theme.text, theme.muted, theme.accent, theme.warning})
                for (const QColor& paper : {theme.window, theme.surface, theme.floor, theme.floorAlternate})
                    QVERIFY2(contrast(ink, paper) >= 4.5, qPrintable(ink.name() + " on " + paper.name()));
            QVERIFY(contrast(theme.onAccent, theme.accent) >= 4.5);
        }
    }

    void themeAndLanguageChangeWithoutLosingTheGame() {
        if (!QFile::exists(":/i18n/jobhunt_tr.qm"))
            QSKIP("built without translations");
        WindowDriver w;
        w.openBoard("H..Q");
        w.press(Qt::Key_Right);
        w.trigger("theme-dark");
        QCOMPARE(colours().window, coloursOf(true).window);
        w.window.preferences().change([](Settings& settings) { settings.language = "tr"; });
        w.settle();
        QCOMPARE(w.find<Statistic>("steps")->accessibleName(), "Adım: 1");
        w.press(Qt::Key_Up);
        QCOMPARE(w.notice(), "Tahta orada bitiyor.");
    }

    void aLanguageIsItsFiles() {
        if (!QFile::exists(":/i18n/jobhunt_tr.qm"))
            QSKIP("built without translations");
        QCOMPARE(languages().size(),
                 1 + QDir(JOBHUNT_SOURCE_DIR "/resources/translations").entryList({"jobhunt_*.ts"}).size());
        QCOMPARE(nameOfLanguage("en"), "English");
        QCOMPARE(nameOfLanguage("tr"), "Türkçe (model çevirisi)");
        QCOMPARE(bestLanguageFor({"xx-YY", "tr-Latn-TR", "en"}), "tr");
        QCOMPARE(bestLanguageFor({"en-GB", "tr"}), "en");
        QCOMPARE(bestLanguageFor({"C"}), "en");
    }

    void theManualOpensAtTheGameInPlay() {
        WindowDriver w;
        w.click("gems");
        w.press(Qt::Key_F1);
        QCOMPARE(w.find<ReaderWindow>()->currentPage(), "gems");
        auto* pages = w.find<QListWidget>();
        QCOMPARE(pages->count(), QDir(":/help").count());
        for (int row = 0; row < pages->count(); ++row) {
            pages->setCurrentRow(row);
            QVERIFY(w.find<QTextBrowser>()->toPlainText().size() > 400);
        }
    }

    void everyDiagramCanBeZoomed() {
        WindowDriver w;
        w.trigger("diagrams");
        auto* pages = w.find<QListWidget>();
        auto* view = w.find<ZoomView>();
        QCOMPARE(pages->count(), QDir(JOBHUNT_SOURCE_DIR "/uml").entryList({"*.puml"}).size() + 1);
        for (int row = 0; row < pages->count(); ++row) {
            pages->setCurrentRow(row);
            const double fitted = view->zoom();
            QVERIFY(view->sceneRect().width() > 100 && view->sceneRect().width() * fitted <= view->width());
            QTest::keyClick(view, Qt::Key_Plus);
            QCOMPARE(view->zoom(), fitted * 1.25);
            QTest::keyClick(view, Qt::Key_0);
            QCOMPARE(view->zoom(), fitted);
        }
    }
};

JOBHUNT_UI_TEST_MAIN(SettingsTest)
#include "settings_test.moc"
