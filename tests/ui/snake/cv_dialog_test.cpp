#include "tests/support/odd_cards.h"
#include "tests/support/window_driver.h"
#include "ui/look/art.h"
#include "ui/snake/cv/cv_draft.h"
#include "ui/snake/cv/cv_strip.h"
#include "ui/snake/cv/decoration_dialog.h"
#include "ui/snake/play/step_news.h"
#include "ui/snake/solo/snake_page.h"
#include "ui/snake/texts/snake_texts.h"
#include "ui/widgets/card.h"
#include "ui/widgets/zoom_view.h"
#include "ui/window/multiplier_button.h"

#include <QComboBox>
#include <QLabel>

#include <set>

using namespace jobhunt;
using namespace jobhunt::snake;
using namespace jobhunt::test;
using namespace jobhunt::ui;
using namespace std::chrono_literals;

namespace {

const std::vector<std::string> kHand{"side-project", "certificate", "startup"};

} // namespace

class CvDialogTest : public QObject {
    Q_OBJECT

    std::unique_ptr<WindowDriver> w;
    std::size_t inputsBefore = 0;

    const Game& game() { return gameOf<Game>(w->session()); }
    std::string chosen() { return w->session().record().inputs.text().substr(inputsBefore); }

    void open(const std::vector<std::string>& worn, const std::vector<std::string>& hand = kHand) {
        w = std::make_unique<WindowDriver>(oddCatalogue());
        w->window.director().play(atChoice(hand, worn, oddCatalogue())->record());
        w->settle();
        inputsBefore = w->session().record().inputs.text().size();
        w->press(Qt::Key_Return);
        w->pass(400ms);
    }

    void pressNumberOf(const std::string& id) {
        w->press(static_cast<Qt::Key>(Qt::Key_1 +
                                      (std::ranges::find(game().choices(), id) - game().choices().begin())));
    }

    /// The running multipliers on the strip.
    QString totals() {
        QStringList totals;
        for (const CvTile* tile : w->find<CvStrip>()->tiles())
            if (tile->isVisible())
                totals << tile->content().total;
        return totals.join(' ');
    }

    std::string labels() {
        std::string texts;
        for (const QLabel* label : w->top().findChildren<QLabel*>())
            texts += label->text().toStdString() + '\n';
        return texts;
    }

    void drag(const QString& from, const QString& to, const std::function<void()>& onTheWay = [] {}) {
        const auto middle = [&](const QString& name) {
            const auto* widget = w->top().findChild<QWidget*>(name);
            return widget->mapTo(&w->top(), widget->rect().center());
        };
        QWindow* window = w->top().windowHandle();
        const QPoint start = middle(from);
        const QPoint end = middle(to);
        QTest::mousePress(window, Qt::LeftButton, {}, start);
        for (int step = 1; step <= 8; ++step) {
            QTest::mouseMove(window, start + (end - start) * step / 8);
            if (step == 7)
                onTheWay();
        }
        QTest::mouseRelease(window, Qt::LeftButton, {}, end);
        w->settle();
    }

private slots:
    void cleanup() { w.reset(); }

    void oneNumberIsEnough() {
        open({"side-project"});
        pressNumberOf("certificate");
        QCOMPARE(chosen(), "[certificate]");
        QCOMPARE(w->find<MultiplierButton>()->text(),
                 "x18 = (Python x1 + Side project 5) · Training certificate x3");
        QTest::mouseClick(w->find<MultiplierButton>(), Qt::LeftButton);
        QCOMPARE(w->find<ZoomView>()->accessibleDescription(),
                 "TrainingCertificate: 18\nSideProject: 6\nPython: 1");
    }

    void aClickPutsACardWhereItPaysMost() {
        open({"startup", "certificate"});
        VERIFY_CONTAINS(labels(), "Last round paid 9180");
        VERIFY_CONTAINS(w->find<Card>("side-project")->accessibleDescription().toStdString(),
                        "Last round would have paid 55\u202F080 (+45\u202F900)");
        VERIFY_CONTAINS(w->find<Card>("startup")->accessibleDescription().toStdString(),
                        "She moves 13% faster");
        w->click("side-project");
        QCOMPARE(chosen(), "[choose side-project at 1]");
    }

    void theKeyboardPlacesMovesAndDrops() {
        open({"startup", "certificate", "certificate"});
        w->find<Card>("side-project")->setFocus();
        w->press(Qt::Key_Down);
        QCOMPARE(totals(), "x6 x36 x108 x324");
        for (int step = 0; step < 4; ++step)
            w->press(Qt::Key_Right, Qt::ShiftModifier);
        QCOMPARE(totals(), "x6 x18 x54 x59");
        for (int step = 0; step < 4; ++step)
            w->press(Qt::Key_Left, Qt::ShiftModifier);
        QCOMPARE(totals(), "x6 x36 x108 x324");
        w->press(Qt::Key_Right);
        w->press(Qt::Key_Right, Qt::ShiftModifier);
        w->press(Qt::Key_Right);
        w->press(Qt::Key_Delete);
        QCOMPARE(totals(), "x6 x18 x108");
        QCOMPARE(chosen(), "");
        w->press(Qt::Key_Return);
        QCOMPARE(chosen(), "[drop 3][move 2 1][choose side-project at 1]");
    }

    void clicksDoTheSame() {
        open({"startup", "certificate"});
        for (const char* button : {"try-side-project", "place-2", "drop"})
            w->click(button);
        QCOMPARE(totals(), "x6 x18");
        w->click("start-over");
        QCOMPARE(totals(), "x6 x18");
        for (const char* button : {"place-1", "outward", "try-side-project", "outward", "done"})
            w->click(button);
        QCOMPARE(chosen(), "[move 2 1][choose side-project at 2]");
    }

    void andSoDoesDragging() {
        open({"startup", "certificate"});
        drag("side-project", "place-1");
        QCOMPARE(totals(), "x6 x36 x108");
        drag("place-1", "place-2");
        QCOMPARE(totals(), "x6 x11 x33");
        drag("place-1", "certificate");
        QCOMPARE(totals(), "x6 x18");
        w->click("done");
        QCOMPARE(chosen(), "[drop 1][choose side-project at 1]");
    }

    void undoTakesBackOneChangeAndAWholeDrag() {
        open({"startup", "certificate"});
        drag("side-project", "place-1");
        VERIFY_CONTAINS(w->find<Card>("side-project")->accessibleDescription().toStdString(),
                        "Last round would have paid 55\u202F080 (+45\u202F900)");
        drag("place-1", "place-3");
        w->press(Qt::Key_Delete);
        for (const char* before : {"x6 x18 x23", "x6 x36 x108", "x6 x18", "x6 x18"}) {
            w->press(Qt::Key_Z, Qt::ControlModifier);
            QCOMPARE(totals(), before);
        }
    }

    void aDropThatLosesPointsIsRed() {
        open({"certificate", "certificate", "certificate", "startup", "startup", "side-project"});
        pressNumberOf("certificate");
        std::vector<Note::Tone> tones;
        for (const char* place : {"place-7", "place-4", "place-6"})
            tones.push_back(w->find<CvTile>(place)->content().remarkTone);
        QCOMPARE(tones, (std::vector{Note::Tone::Plain, Note::Tone::Cost, Note::Tone::Benefit}));
    }

    void startingOverInMidDragDropsNothing() {
        open({"startup", "certificate"});
        drag("place-1", "certificate", [&] { // by way of the second place
            QVERIFY(w->find<QAbstractButton>("start-over")->isEnabled());
            w->find<QAbstractButton>("start-over")->click();
        });
        QVERIFY(labels().find("Let go here") == std::string::npos);
        QCOMPARE(totals(), "x6 x18");
    }

    void aFullCvAsksWhichCardGoes() {
        open(std::vector<std::string>(6, "side-project"));
        pressNumberOf("certificate");
        VERIFY_CONTAINS(labels(), "Her CV is full");
        w->press(Qt::Key_7); // the new card itself, which goes back to the hand
        QCOMPARE(chosen(), "");
        pressNumberOf("startup");
        QVERIFY(w->find<CvTile>("place-1")->hasFocus()); // It is proposed.
        w->press(Qt::Key_2);
        QCOMPARE(chosen(), ""); // A key that bounced loses no card.
        VERIFY_CONTAINS(labels(), "Last round, at her next length: ");
        w->press(Qt::Key_Return);
        QCOMPARE(chosen(), "[drop 2][startup]");
    }

    void escapeAndNoDecorationForgetTheDraft() {
        open({"certificate", "side-project"});
        for (const char* button : {"place-1", "drop"})
            w->click(button);
        w->press(Qt::Key_Escape);
        w->press(Qt::Key_Return);
        w->pass(400ms);
        QCOMPARE(totals(), "x3 x8");
        for (const char* button : {"place-2", "inward", "try-startup", "none"})
            w->click(button);
        QCOMPARE(chosen(), "[none]");
    }

    void doneKeepsANewOrderWithoutANewCard() {
        open({"certificate", "side-project"});
        w->press(Qt::Key_Down);
        QCOMPARE(totals().count('x'), 3);
        w->press(Qt::Key_Delete);
        w->press(Qt::Key_Left, Qt::ShiftModifier);
        w->press(Qt::Key_Return);
        QCOMPARE(chosen(), "[move 2 1][none]");
    }

    void aHintArrangesTheCvForEnter() {
        open({"certificate", "side-project"}, {"certificate", "side-project"});
        w->takeHint();
        VERIFY_CONTAINS(labels(), "Hint: Move ");
        w->press(Qt::Key_Return);
        QCOMPARE(game().traits().multiplier, 54_x);
    }

    void anyDraftBecomesItsInputs() {
        const Cv worn{"python", {{"a", 1}, {"b"}, {"c", 2}, {"a"}, {"d"}, {"e"}}};
        for (std::uint32_t seed = 0; seed < 200; ++seed) {
            Random random(seed);
            CvDraft draft(worn);
            for (int change = 0; change < 5; ++change) {
                const int place = random.between(0, draft.size() - 1);
                if (random.chance(25))
                    draft.tryOn("new");
                else if (random.chance(30))
                    draft.drop(place);
                else
                    draft.move(place, random.between(0, draft.size() - 1));
            }
            Cv played = worn;
            for (const Input& input : draft.inputs())
                played = played.after(input);
            QVERIFY(played == draft.cv());
        }
    }

    void theDialogGrowsWithTheWindowAndFitsTheSmallest() {
        open(std::vector<std::string>(6, "side-project"));
        const auto sizeIn = [&](QSize window) {
            w->press(Qt::Key_Escape);
            w->window.resize(window);
            w->settle();
            w->press(Qt::Key_Return);
            w->pass(400ms);
            return w->top().size();
        };
        const QSize small = sizeIn({640, 480});
        QCOMPARE(small, small.boundedTo({640, 480}));
        QVERIFY(sizeIn({1900, 1400}).width() > 2 * small.width());
    }

    void aFailingCardIsToldAndTheChoiceStays() {
        open({"startup"}, {"startup", "sour"});
        for (const char* button : {"try-sour", "outward"})
            w->click(button);
        VERIFY_CONTAINS(w->find<Card>("sour")->accessibleDescription().toStdString(), "must be positive");
        w->click("done");
        VERIFY_CONTAINS(labels(), "is -1, but must be positive");
        w->click("inward");
        w->click("done");
        QCOMPARE(chosen(), "[choose sour at 1]");

        open({}, {"thrower"});
        w->click("thrower");
        w->steerToRoundEnd();
        VERIFY_CONTAINS(w->notice(), "out of ink");
        QCOMPARE(game().status(), Status::Choosing);
    }

    void afterARescueSheWaitsForADirection() {
        open({}, {"insurance"});
        w->click("insurance");
        std::vector<Sound> sounds;
        connect(&w->window.speaker(), &Speaker::played, this, [&](Sound sound) { sounds.push_back(sound); });
        w->press(keyFor(Input::move(game().heading())));
        w->pass(15s);
        QCOMPARE(w->notice(), "Insurance saves her");
        QCOMPARE(sounds.back(), Sound::Card);
        w->window.speaker().disconnect(this);
        w->takeHint();
        w->window.director().rebuild();
        w->settle();
        w->press(keyFor(Input::move(game().heading())));
        w->pass(2s);
        QCOMPARE(dynamic_cast<SnakePage&>(w->page()).phase(), SnakePage::Phase::Ready);
        w->steerToRoundEnd();
        QCOMPARE(w->find<CvTile>("place-1")->content().step, "x2, used");
    }

    void aCardThatActsTwiceIsNamedOnce() {
        auto game = ladderOn({"ba>J"}, {"corner-office", "corner-office"});
        const StepNews news = StepNews::of(game, game.apply(Input{}).events);
        QCOMPARE(news.line, "Corner office x3 (2 times)");
        QCOMPARE(news.floats.size(), 2U);
    }

    void thePointsThatFloatUpSayWhy() {
        auto game = ladderOn({"ba>J"}, {"corner-office"});
        const StepNews news = StepNews::of(game, game.apply(Input{}).events);
        QCOMPARE(news.floats.at(0).text, "+600");
        QCOMPARE(news.floats.at(1).text, "Corner office x3");
        QCOMPARE(news.cues.at(0).motif, cueOf({"corner-office", {}}).motif);
    }

    void theFormulaIsTrue() {
        const auto working = [](const std::vector<std::string>& cards) {
            return MultiplierText::of(ladderOn({"a>"}, cards, 100, 0, oddCatalogue()).snake().layers(), true);
        };
        QCOMPARE(working({"language", "side-project", "language", "side-project", "certificate"}).brief,
                 "x57 = ((1 · 2 + 5) · 2 + 5) · 3");
        QCOMPARE(working({"startup", "startup", "capped", "side-project"}).line,
                 "x105 = (Python x1 · Start-up x6 · Start-up x6 → Capped x100) + Side project 5");
        QCOMPARE(working({"certificate", "sour"}).brief, "x2 = 1 · 3 → 2");
    }

    void costsAndBenefitsAreToldApart() {
        QCOMPARE(decorationText(Catalogue::standard(), "freelance").notes.at(0).tone, Note::Tone::Cost);
        QCOMPARE(decorationText(Catalogue::standard(), "startup").notes.at(0).tone, Note::Tone::Cost);
        QCOMPARE(decorationText(Catalogue::standard(), "mentor").notes.at(0).tone, Note::Tone::Benefit);
    }

    // Only for the cards that ship with a badge: a new card owes none.
    void eachShippedCardHasItsOwnTuneAndItsTurkish() {
        const Catalogue catalogue = Catalogue::standard();
        const QString turkish = QString::fromStdString(sourceFile("resources/translations/catalogue_tr.ts"));
        std::set<std::vector<std::int16_t>> tunes;
        int badges = 0;
        for (const std::string& id : catalogue.allDecorations()) {
            if (!hasArt(QString::fromStdString("badges/" + id)))
                continue;
            ++badges;
            const Label label = catalogue.sample(id)->label();
            QVERIFY2(!catalogue.rowOf(id).acts ||
                         tunes.insert(samplesOf(Sound::Card, 50, cueOf(label).motif)).second,
                     id.c_str());
            QVERIFY2(!turkish.contains(QString::fromStdString('>' + label.name + '<')) ||
                         turkish.contains(QString::fromStdString(label.description)),
                     id.c_str());
        }
        QVERIFY(badges >= 51);
    }

    void theLevelIsPickedOnTheHomePage() {
        w = std::make_unique<WindowDriver>(Catalogue::standard());
        w->click("ladder");
        w->find<QComboBox>("level-snake")->setCurrentIndex(2);
        w->click("cobra");
        QCOMPARE(w->session().options().level, Level::Hard);
        w->play({.seed = 1});
        QCOMPARE(w->session().options().level, std::nullopt);
    }
};

JOBHUNT_UI_TEST_MAIN(CvDialogTest)
#include "cv_dialog_test.moc"
