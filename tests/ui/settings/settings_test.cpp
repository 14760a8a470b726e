#include "tests/support/window_driver.h"
#include "tests/support/write_limits.h"
#include "ui/help/help_window.h"
#include "ui/look/theme.h"
#include "ui/settings/languages.h"
#include "ui/snake/texts/families.h"
#include "ui/storage/files.h"
#include "ui/widgets/statistic.h"
#include "ui/widgets/zoom_view.h"
#include "ui/window/game_list.h"

#include <QComboBox>
#include <QLabel>
#include <QListWidget>
#include <QTabWidget>
#include <QTextBlock>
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
        expected.keys = listGameUis(classicGames()).defaultKeys();
        expected.size = BoardSize::Large;
        QVERIFY(Settings::load(folder.filePath("s.ini"), expected.keys) == expected);
    }

    void settingsThatCannotBeWrittenAreToldWithTheCauseAndWrittenLater() {
#ifdef Q_OS_LINUX
        const OrdinaryUser user;
        for (const std::string content : {"[sound]\nvolume=5\n", "[sound]\nvolume=5\ndamaged\n[[\n"}) {
            const QTemporaryDir folder;
            const QString file = folder.filePath("settings.ini");
            writeFile(file, content);
            QVERIFY(QFile::setPermissions(file, QFile::ReadOwner));
            Preferences preferences(file, {});
            std::string told;
            connect(&preferences, &Preferences::notSaved, this,
                    [&](const Message& why) { told += why.text(); });
            preferences.change([](Settings& settings) { settings.muted = true; });
            VERIFY_CONTAINS(told, "settings.ini: cannot be written: Existing file");
            QCOMPARE(readFile(file, 100), content);
            QVERIFY(QFile::setPermissions(file, QFile::ReadOwner | QFile::WriteOwner));
            preferences.change([](Settings&){}); // as on quitting
            VERIFY_CONTAINS(readFile(file, 100), "muted=true\nvolume=5");
        }
#else
        QSKIP("needs Linux's permissions");
#endif
    }

    void aSettingsWriteThatFailsHalfWayKeepsTheOldFile() {
#ifdef Q_OS_LINUX
        const QTemporaryDir folder;
        const QString file = folder.filePath("settings.ini");
        writeFile(file, "[sound]\nvolume=5\n");
        Settings changed;
        changed.geometry = QByteArray(900, 'x');
        VERIFY_CONTAINS(errorOf([&] {
                            const FileSizeLimit limit(512);
                            changed.saveChanges(file, {});
                        }),
                        "cannot be written: File too large");
        QCOMPARE(readFile(file, 100), "[sound]\nvolume=5\n");
#else
        QSKIP("needs a limit on file size");
#endif
    }

    void damageDoesNotHideALaterFailure() {
#ifdef Q_OS_LINUX
        // The file can be written, but its lock, which goes beside the link, cannot.
        const OrdinaryUser user;
        const QTemporaryDir folder;
        const QTemporaryDir readOnly;
        const QString link = readOnly.filePath("settings.ini");
        writeFile(folder.filePath("target"), "damaged\n[[\n");
        QVERIFY(QFile::link(folder.filePath("target"), link));
        QVERIFY(QFile::setPermissions(readOnly.path(), QFile::ReadOwner | QFile::ExeOwner));
        Settings changed;
        changed.muted = true;
        const std::string error = errorOf([&] { changed.saveChanges(link, {}); });
        QVERIFY(
            QFile::setPermissions(readOnly.path(), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner));
        VERIFY_CONTAINS(error, "settings.ini: cannot be read or locked");
#else
        QSKIP("needs Linux's permissions");
#endif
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
        QCOMPARE(w.window.settings().keys.at(GameKind::Snake).namesForMoving(), "↑ ← ↓ → / K A S D");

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

    void textCanBeReadOnEveryStageAndEveryFamilysBand() {
        for (const bool dark : {true, false}) {
            applyTheme(dark);
            for (int hue = 0; hue < 360; hue += 15) {
                const Colours stage = stageColours(QColor::fromHsl(hue, 128, 128));
                for (const QColor& ink : {stage.text, stage.muted, stage.accent, stage.warning})
                    QVERIFY(contrast(ink, stage.window) >= 4.5 && contrast(ink, stage.surface) >= 4.5);
            }
        }
        const snake::Catalogue catalogue = snake::Catalogue::standard();
        for (const std::string& id : catalogue.allDecorations())
            QVERIFY2(contrast(Qt::white, Family::of(catalogue, id).colour) >= 4.5, id.c_str());
    }

    void aPageFollowsTheThemeWithoutBeingBuiltAgain() {
        WindowDriver w;
        w.play({.seed = 2});
        const GamePage* page = &w.page();
        const auto floor = [&] {
            return w.window.grab().toImage().pixelColor(w.boardArea().topLeft() + QPoint(4, 4));
        };
        QCOMPARE(floor(), coloursOf(false).floor);
        w.window.preferences().change([](Settings& settings) { settings.theme = ThemeChoice::Dark; });
        w.settle();
        QCOMPARE(floor(), coloursOf(true).floor);
        QCOMPARE(&w.page(), page);
    }

    void themeAndLanguageChangeWithoutLosingTheGame() {
        if (!QFile::exists(":/i18n/jobhunt_tr.qm"))
            QSKIP("built without translations");
        WindowDriver w;
        w.openBoard("H..Q");
        w.press(Qt::Key_Right);
        w.window.preferences().change([](Settings& settings) { settings.theme = ThemeChoice::Dark; });
        w.settle();
        QCOMPARE(colours().window, coloursOf(true).window);
        w.window.preferences().change([](Settings& settings) { settings.language = "tr"; });
        w.settle();
        QCOMPARE(w.find<Statistic>("rewards")->accessibleName(), "Kalan ödül: $0");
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
        w.playGems(Opponent::Human);
        w.press(Qt::Key_F1);
        QCOMPARE(w.find<HelpWindow>()->currentPage(), "gems");
        auto* pages = w.find<QListWidget>();
        const qsizetype count = QDir(":/help").entryList(QDir::Files).size();
        QCOMPARE(pages->item(count)->flags(), Qt::NoItemFlags); // The heading of the diagrams.
        for (int row = 0; row < count; ++row) {
            pages->setCurrentRow(row);
            QVERIFY(w.find<QTextBrowser>()->toPlainText().size() > 400);
        }
    }

    void aLinkToASectionLeadsToItsHeading() {
        WindowDriver w;
        w.trigger("manual");
        auto* browser = w.find<QTextBrowser>();
        emit browser->anchorClicked(QUrl("ladder.md#the-cv"));
        QCOMPARE(browser->cursorForPosition({20, 12}).block().text(), "The CV");
        emit browser->anchorClicked(QUrl("#staying-on"));
        QCOMPARE(browser->cursorForPosition({20, 12}).block().text(), "Staying on");
    }

    void everyDiagramCanBeZoomed() {
        WindowDriver w;
        w.trigger("diagrams");
        auto* pages = w.find<QListWidget>();
        auto* view = w.find<ZoomView>();
        QCOMPARE(pages->count() - pages->currentRow(),
                 QDir(JOBHUNT_SOURCE_DIR "/uml").entryList({"*.puml"}).size());
        for (int row = pages->currentRow(); row < pages->count(); ++row) {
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
