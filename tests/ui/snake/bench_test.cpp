#include "core/snake/cards/call_trace.h"
#include "core/snake/cards/rehearsal.h"
#include "core/snake/setup/editions.h"
#include "tests/support/odd_cards.h"
#include "tests/support/window_driver.h"
#include "ui/snake/bench/bench_page.h"
#include "ui/snake/bench/chain_source.h"
#include "ui/snake/bench/code_view.h"
#include "ui/snake/cv/chain_view.h"
#include "ui/snake/cv/cv_editor.h"
#include "ui/widgets/zoom_view.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QScrollBar>
#include <QSpinBox>
#include <QXmlStreamReader>

using namespace jobhunt;
using namespace jobhunt::snake;
using namespace jobhunt::test;
using namespace jobhunt::ui;

class BenchTest : public QObject {
    Q_OBJECT

    std::unique_ptr<WindowDriver> w;

    /// The bench with Python in these cards alone, put on by the keyboard, and with the values shown.
    void open(const QStringList& cards, const Catalogue& catalogue = Catalogue::standard()) {
        w.reset();
        w = std::make_unique<WindowDriver>(catalogue);
        w->click("bench");
        w->find<QCheckBox>("hideValues")->click();
        for (int example = 0; example < 2; ++example) {
            clickFirstCard();
            w->press(Qt::Key_Delete);
        }
        for (const QString& id : cards)
            wrapIn(id);
    }

    void clickFirstCard() {
        auto* editor = w->find<CvEditor>();
        QTest::mouseClick(editor, Qt::LeftButton, {}, editor->findChild<ChainView*>()->areaOf(1).center());
    }

    void wrapIn(const QString& id) {
        auto* list = w->find<QListWidget>("cards");
        list->setFocus();
        list->setCurrentIndex(
            list->model()->match(list->model()->index(0, 0), Qt::UserRole, id, 1, Qt::MatchExactly).at(0));
        w->press(Qt::Key_Return);
    }

    [[nodiscard]] std::string code(const char* name) const {
        return w->find<CodeView>(name)->toPlainText().toStdString();
    }
    [[nodiscard]] std::string label(const char* name) const {
        return w->find<QLabel>(name)->text().toStdString();
    }
    [[nodiscard]] QString objects() const { return w->find<ZoomView>()->accessibleDescription(); }

    /// The multipliers under the badges.
    [[nodiscard]] QStringList totals() const {
        QStringList texts;
        for (const Link& link : w->find<CvEditor>()->findChild<ChainView*>()->links())
            texts << link.total;
        return texts;
    }
    [[nodiscard]] int typeSize() const { return w->find<CodeView>("source")->font().pixelSize(); }
    void stepThrough(const char* call) { w->find<QComboBox>("call")->setCurrentText(call); }

    std::string afterSteps(int steps) {
        for (int step = 0; step < steps; ++step)
            w->press(Qt::Key_F8);
        return label("stepWords");
    }

    QByteArray savedAs(const QString& name) {
        w->click("saveDiagram");
        w->type(w->scratch.filePath(name));
        QFile file(w->scratch.filePath(name));
        return file.open(QFile::ReadOnly) ? file.readAll() : QByteArray();
    }

private slots:
    void cleanup() { w.reset(); }

    void theObjectsAndTheCodeFollowTheCv() {
        open({"side-project", "certificate"});
        QCOMPARE(objects(), "TrainingCertificate: 18\nSideProject: 6\nPython: 1");
        QCOMPARE(code("expression"),
                 "std::make_unique<TrainingCertificate>(\n std::make_unique<SideProject>(\n"
                 "  std::make_unique<Python>()))");
        clickFirstCard();
        VERIFY_CONTAINS(code("source"), "class SideProject final");
        w->press(Qt::Key_Right, Qt::ShiftModifier);
        QCOMPARE(objects(), "SideProject: 8\nTrainingCertificate: 3\nPython: 1");
        w->find<QComboBox>("species")->setFocus();
        w->press(Qt::Key_Down);
        QCOMPARE(objects(), "SideProject: 11\nTrainingCertificate: 6\nAnaconda: 2");
        VERIFY_CONTAINS(code("source"), "class Anaconda final");
    }

    void aFullCvSaysSo() {
        open(QStringList(7, "language"));
        VERIFY_CONTAINS(label("verdict"), "The CV is full");
        QVERIFY(objects().startsWith("ForeignLanguage: 64\n"));
    }

    void theCallGoesInAndTheValueComesOut() {
        open({"side-project", "certificate"});
        QCOMPARE(afterSteps(1), "1/6  Player calls multiplier() on TrainingCertificate.");
        QCOMPARE(afterSteps(3), "4/6  Python returns her own multiplier, 1.");
        QCOMPARE(
            afterSteps(1),
            "5/6  SideProject gets 1 from the snake that it wraps, and returns 6 to TrainingCertificate.");
        VERIFY_CONTAINS(
            w->find<CodeView>("source")->extraSelections().at(0).cursor.selectedText().toStdString(),
            "wrapped().multiplier() + ");
        w->press(Qt::Key_F7);
        VERIFY_CONTAINS(code("source"), "class Python final");
    }

    void aValueIsHiddenUntilItsCallReturns() {
        w = std::make_unique<WindowDriver>(classicCatalogue());
        w->click("bench");
        QCOMPARE(objects(), "TrainingCertificate: ?\nForeignLanguage: ?\nPython: ?");
        afterSteps(3);
        QCOMPARE(totals(), QStringList({"?", "?", "?"}));
        afterSteps(2);
        QCOMPARE(objects(), "TrainingCertificate: ?\nForeignLanguage: 2\nPython: 1");
        QCOMPARE(totals(), QStringList({"x1", "x2", "?"}));
        w->press(Qt::Key_F7);
        QCOMPARE(totals(), QStringList({"x1", "?", "?"}));
        wrapIn("internship");
        QCOMPARE(totals(), QStringList({"?", "?", "?", "?"}));
        w->find<QCheckBox>("hideValues")->click();
        QCOMPARE(totals(), QStringList({"x1", "x2", "x6", "x9"}));
    }

    void theSourceOfADroppedCardGoesWithIt() {
        open({"certificate"});
        clickFirstCard();
        w->press(Qt::Key_Delete);
        VERIFY_CONTAINS(code("source"), "class Python final");
    }

    void theCodeFillsItsRoomAndZooms() {
        open({"certificate"});
        const int small = typeSize();
        w->window.resize(1920, 1080);
        w->settle();
        const int fitted = typeSize();
        QVERIFY(fitted > small && fitted >= 22);
        QCOMPARE(w->find<CodeView>("source")->verticalScrollBar()->maximum(), 0);
        w->press(Qt::Key_Plus, Qt::ControlModifier);
        QVERIFY(typeSize() > fitted);
        w->press(Qt::Key_0, Qt::ControlModifier);
        QCOMPARE(typeSize(), fitted);
        w->press(Qt::Key_Minus, Qt::ControlModifier);
        QVERIFY(typeSize() < fitted);
    }

    void everyMomentCanBeSteppedThrough_data() {
        QTest::addColumn<QString>("call");
        QTest::addColumn<QString>("card");
        QTest::newRow("an offer that is counted") << "onOffer()" << "track-record";
        QTest::newRow("a meal") << "onMeal()" << "lunch-club";
        QTest::newRow("a crash") << "beforeCrash()" << "insurance";
        QTest::newRow("a step") << "afterStep()" << "headhunter";
        QTest::newRow("no stamina") << "beforeStarving()" << "savings";
    }

    void everyMomentCanBeSteppedThrough() {
        const QFETCH(QString, call);
        const QFETCH(QString, card);
        open({card, "language"});
        stepThrough(qPrintable(call));
        QCOMPARE(afterSteps(1), "1/6  Player calls " + call.toStdString() +
                                    " on ForeignLanguage. The function comes from its base class.");
        VERIFY_CONTAINS(afterSteps(4), " acts, and returns: ");
        VERIFY_CONTAINS(
            w->find<CodeView>("source")->extraSelections().at(0).cursor.selectedText().toStdString(),
            "wrapped()." + call.chopped(1).toStdString() + "now);");
    }

    void aCardThatDoesNotCallInwardIsPointedOut() {
        open({"lunch-club", "selfish"}, oddCatalogue());
        stepThrough("onMeal()");
        VERIFY_CONTAINS(afterSteps(2), "2/2  Selfish acts");
        VERIFY_CONTAINS(afterSteps(1), "It never called wrapped().onMeal()"); // The last step stays.
        QCOMPARE(objects(), "Selfish: acted\nLunchClub: ?\nPython: ?");
    }

    void noReleasedCardIsPointedOut() {
        const Catalogue catalogue = Catalogue::standard();
        for (const std::string& id : catalogue.allDecorations()) {
            if (!isReleased(id))
                continue;
            const Cv cv = Cv::of("python", {"side-project", "language", id});
            QCOMPARE(std::ranges::count(traceMultiplier(catalogue, cv), true, &CallStep::skippedInside), 0);
            for (const Occasion occasion : kOccasions)
                QCOMPARE(std::ranges::count(traceMoment(catalogue, cv, occasion, usualFacts(occasion)), true,
                                            &CallStep::skippedInside),
                         0);
        }
    }

    void aCardThatReadsTheLayersIsShownAskingForThem() {
        open({"tenure"});
        afterSteps(1);
        VERIFY_CONTAINS(afterSteps(1), "Tenure calls layers() on Python.");
        VERIFY_CONTAINS(afterSteps(1), "Python returns the list of its layers to Tenure. Their total is 1.");
    }

    void anOfferShowsWhichCardActs() {
        open({"closer"});
        w->find<QComboBox>("call")->setCurrentIndex(1);
        VERIFY_CONTAINS(afterSteps(4), "Closer returns without acting");
        w->find<QSpinBox>("offer")->setValue(Rehearsal::kCatches);
        VERIFY_CONTAINS(afterSteps(4), "Closer acts");
    }

    void aTraceHoldsTheCallsThatTheCardsReallyMake() {
        const Cv cv = Cv::of("python", {"closer", "word-of-mouth"});
        const auto steps = traceMoment(Catalogue::standard(), cv, Occasion::Offer,
                                       usualFacts(Occasion::Offer, Rehearsal::kCatches));
        std::string calls;
        for (const CallStep& step : steps)
            calls.append(step.returns ? "<" : ">")
                .append(std::to_string(step.layer))
                .append(step.acts.size(), '*');
        QCOMPARE(calls, ">2>1>0<0<1*>1>0<0<1*<2");
        QVERIFY(Multiplier(steps.back().answer) == Multiplier(steps[4].answer) * Multiplier(steps[4].answer));
    }

    void everyRowOfTheCatalogueHasItsSource() {
        const Catalogue catalogue = Catalogue::standard();
        for (const auto& ids : {catalogue.allSpecies(), catalogue.allDecorations()})
            for (const std::string& id : ids) {
                const QString source = sourceOf(QString::fromStdString(catalogue.className(id)));
                VERIFY_CONTAINS(source.toStdString(), id);
                QVERIFY(source.endsWith("};") && source.count("\nclass ") == 1);
            }
        QCOMPARE(sourceOf("Nowhere"), "// No header in core/snake defines Nowhere.");
    }

    void aClassIsCutOutWhateverItsLayoutAndTexts() {
        const QString wanted = "  /// Why.\n  struct Cup : Base {\n auto a = \"\\\"}\"; char b = '}'; // }\n"
                               " int c = 1'000; /* }\n */ void f() { {} }\n  };";
        QCOMPARE(definitionIn("class Cup;\nclass Cups {};\n" + wanted + "\nclass Next {};", "Cup"), wanted);
    }

    void aCardThatFailsIsNamed() {
        open({"thrower"}, oddCatalogue());
        w->find<QComboBox>("call")->setCurrentIndex(1);
        VERIFY_CONTAINS(label("stepWords"), "\"thrower\" failed: out of ink");
        open({"side-project", "sour"}, oddCatalogue());
        VERIFY_CONTAINS(label("stepWords"), "must be positive");
        w->press(Qt::Key_F5);
        VERIFY_CONTAINS(w->message(), "must be positive");
    }

    void oneKeyPlaysTheChainUnrankedAndComesBack() {
        open({"side-project", "certificate"});
        w->press(Qt::Key_F5);
        QCOMPARE(w->session().options().rules, RuleSet::Ladder);
        QCOMPARE(gameOf<Game>(w->session()).snake().multiplier().text(), "18");
        w->steerToRoundEnd();
        QVERIFY(!w->session().record().hasCode());
        w->press(Qt::Key_Escape);
        w->trigger("try");
        QCOMPARE(objects(), "TrainingCertificate: 18\nSideProject: 6\nPython: 1");

        open({"certificate"});
        w->press(Qt::Key_F5);
        QCOMPARE(w->session().options().rules, RuleSet::Classic);
        w->press(Qt::Key_Up);
        w->pass(std::chrono::seconds(10));
        QVERIFY(w->session().over() && !w->session().ranked());
    }

    void theAutopilotPlaysTheChain() {
        open({"certificate"});
        w->click("watchCards");
        w->pass(std::chrono::seconds(8));
        const auto& game = gameOf<Game>(w->session());
        QVERIFY(game.offers() > 0);
        QCOMPARE(game.cv().cards.front().id, "certificate");
    }

    void theDiagramIsSavedAsSvg() {
        open({"certificate"});
        QStringList texts;
        QXmlStreamReader svg(savedAs("chain.svg"));
        while (!svg.atEnd())
            if (svg.readNext() == QXmlStreamReader::StartElement && svg.name() == u"text")
                texts << svg.readElementText();
        QVERIFY(!svg.hasError());
        QVERIFY(texts.contains(": TrainingCertificate") && texts.contains("multiplier() = 3"));
    }

    void aChangeOfThemeKeepsTheChain() {
        open({"certificate"});
        w->window.preferences().change([](Settings& settings) { settings.theme = ThemeChoice::Dark; });
        w->settle();
        VERIFY_CONTAINS(code("expression"), "TrainingCertificate");
        w->press(Qt::Key_Escape);
        QVERIFY(!w->find<BenchPage>());
    }
};

JOBHUNT_UI_TEST_MAIN(BenchTest)
#include "bench_test.moc"
