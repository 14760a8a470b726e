#include "core/snake/cards/payslip.h"
#include "tests/support/odd_cards.h"
#include "tests/support/window_driver.h"
#include "ui/look/art.h"
#include "ui/snake/cv/chain_view.h"
#include "ui/snake/cv/cv_editor.h"
#include "ui/snake/play/step_news.h"
#include "ui/snake/solo/snake_page.h"
#include "ui/snake/texts/snake_texts.h"
#include "ui/widgets/card.h"
#include "ui/widgets/zoom_view.h"

#include <QComboBox>
#include <QLabel>

#include <ranges>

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

    ChainView& row() { return *w->find<CvEditor>()->findChild<ChainView*>(); }

    /// The running multipliers in the row.
    QString totals() {
        QStringList totals;
        for (const Link& link : row().links() | std::views::drop(1))
            totals << link.total;
        return totals.join(' ');
    }

    std::string labels() {
        std::string texts;
        for (const QLabel* label : w->dialog()->findChildren<QLabel*>())
            if (label->isVisible())
                texts += label->text().toStdString() + '\n';
        return texts;
    }

    /// Between two places of the row, from 1. It is a click if they are the same.
    void drag(int from, int to) {
        const auto middle = [&](int place) { return row().mapTo(&w->window, row().areaOf(place).center()); };
        const QPoint start = middle(from);
        const QPoint end = middle(to);
        QTest::mousePress(w->window.windowHandle(), Qt::LeftButton, {}, start);
        for (int step = 1; step <= 8 && from != to; ++step)
            QTest::mouseMove(w->window.windowHandle(), start + (end - start) * step / 8);
        QTest::mouseRelease(w->window.windowHandle(), Qt::LeftButton, {}, end);
        w->settle();
    }

private slots:
    void cleanup() { w.reset(); }

    void oneNumberIsEnough() {
        open({"side-project"});
        pressNumberOf("certificate");
        QCOMPARE(chosen(), "[certificate]");
        QCOMPARE(w->status(), "x18 = (Python x1 + Side project 5) · Training certificate x3");
        QTest::mouseClick(w->find<QAbstractButton>("status"), Qt::LeftButton);
        QCOMPARE(w->find<ZoomView>()->accessibleDescription(),
                 "TrainingCertificate: 18\nSideProject: 6\nPython: 1");
    }

    void aClickPutsACardWhereItPaysMost() {
        open({"startup", "certificate"});
        VERIFY_CONTAINS(labels(), "paid 9180");
        w->find<Card>("side-project")->setFocus();
        VERIFY_CONTAINS(labels(), "▲ With this CV, a round like the last pays 6 times as much.");
        // A cost reads the same in the hand as when it is worn.
        VERIFY_CONTAINS(w->find<Card>("startup")->accessibleDescription().toStdString(),
                        "She moves 15% faster");
        VERIFY_CONTAINS(row().links().at(2).rule.toStdString(), "She moves 15% faster");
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

    void theMouseDoesTheSame() {
        open({"startup", "certificate"});
        w->click("Arrange");
        w->click("side-project");
        QCOMPARE(totals(), "x6 x36 x108");
        drag(1, 2);
        QCOMPARE(totals(), "x6 x11 x33");
        drag(1, 1);
        w->click("✕");
        QCOMPARE(totals(), "x6 x18");
        w->click("▶");
        w->click("Done");
        QCOMPARE(chosen(), "[drop 1][side-project]");
    }

    void aLevelTakesOnePressAndStaysInItsPlace() {
        Record record = newRecord({.seed = 2,
                                   .rules = RuleSet::Ladder,
                                   .cards = {"side-project", "certificate", "closer", "generalist"}},
                                  Games::standard());
        record.numbers["offers_per_round"] = 3;
        record.numbers["workplace_rounds"] = 1;
        record.numbers.erase("salary_1");
        record.numbers.erase("most_favours");
        const auto session = startSession(record, Games::standard());
        playWell(*session, [&] { return !gameOf<Game>(*session).choices().empty(); });
        w = std::make_unique<WindowDriver>(Catalogue::standard());
        w->window.director().play(session->record());
        w->settle();
        w->press(Qt::Key_Return);
        w->pass(400ms);

        VERIFY_CONTAINS(labels(), "Her CV has a new place.");
        VERIFY_CONTAINS(labels(), "Training certificate, level 2");
        w->find<Card>("side-project")->setFocus();
        QCOMPARE(totals(), "x11 x33 x82.5 x206.25");
        QCOMPARE(row().links().at(1).step, "+10");
        pressNumberOf("certificate");
        QCOMPARE(joined(game().cv().ids()), "side-project, certificate, closer, generalist");
        QCOMPARE(game().traits().multiplier, 337.5_x);
    }

    void aSwapTakesTwoPresses() {
        const std::vector<std::string> full{"side-project", "certificate", "startup",
                                            "startup",      "startup",     "startup"};
        open(full);
        pressNumberOf("startup");
        VERIFY_CONTAINS(
            labels(),
            "▲ With the new card in place of Training certificate, a round like the last pays 2 times");
        QCOMPARE(chosen(), "");
        w->press(Qt::Key_Return);
        QCOMPARE(chosen(), "[drop 2][startup]");

        open(full);
        w->click("startup");
        drag(1, 1); // another card than the one that was proposed
        QCOMPARE(chosen(), "[drop 1][startup]");

        open(full);
        w->click("startup");
        w->click("startup");
        QCOMPARE(chosen(), "[drop 2][startup]");
    }

    void thePayslipOpensOnRequestAndJudgesACardAsTheForecastDoes() {
        open({"side-project", "certificate"});
        QVERIFY(labels().find("Best offer") == std::string::npos);
        w->click("Payslip");
        const Score without =
            forecast(game().catalogue(), game().cv().after(Input::drop(1)), game().player().catches());
        VERIFY_CONTAINS(labels(),
                        "Side project +5.  \n+" +
                            shortened((game().player().earnedInRound() - without).text()).toStdString());
        VERIFY_CONTAINS(labels(), "Best offer: Offer ");
    }

    void escapeAndSkipForgetTheDraft() {
        open({"certificate", "side-project"});
        drag(1, 2);
        w->press(Qt::Key_Escape);
        w->press(Qt::Key_Return);
        w->pass(400ms);
        QCOMPARE(totals(), "x3 x8");
        drag(1, 2);
        w->click("none");
        QCOMPARE(chosen(), "[none]");
    }

    void doneKeepsANewOrderWithoutANewCard() {
        open({"certificate", "side-project"});
        w->press(Qt::Key_Down);
        w->press(Qt::Key_Left, Qt::ShiftModifier);
        w->press(Qt::Key_Return);
        QCOMPARE(chosen(), "[move 2 1][none]");
    }

    void itCoversItsPageAndKeepsTheFocus() {
        open({"certificate"});
        for (const QSize size : {QSize(640, 480), QSize(1900, 1400)}) {
            w->window.resize(size);
            w->settle();
            QCOMPARE(w->dialog()->geometry(), w->page().rect());
        }
        for (int presses = 0; presses < 12; ++presses) {
            w->press(Qt::Key_Tab);
            QVERIFY(w->dialog()->isAncestorOf(QApplication::focusWidget()));
        }
    }

    void itShowsAtMostTwentyFigures() {
        static const QRegularExpression figure("\\d[\\d.·\u202F]*");
        w = std::make_unique<WindowDriver>(Catalogue::standard());
        for (std::uint32_t seed = 1; seed <= 4; ++seed) {
            const auto session = newSession({.seed = seed, .rules = RuleSet::Ladder, .level = Level::Easy},
                                            Catalogue::standard());
            const auto& ladder = gameOf<Ladder>(*session);
            for (int round = 1; round < 12 && !session->over(); ++round) {
                playWell(*session, [&] { return ladder.round() == round && !ladder.choices().empty(); });
                if (session->over())
                    break;
                w->window.director().play(session->record());
                w->press(Qt::Key_Return);
                w->find<Card>()->setFocus();
                w->settle();
                const auto keys = static_cast<qsizetype>(ladder.choices().size());
                QVERIFY2(QString::fromStdString(labels()).split(figure).size() - 1 - keys <= 20,
                         labels().c_str());
            }
        }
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

    void aFailingCardIsToldAndTheChoiceStays() {
        open({"startup"}, {"startup", "sour"});
        for (const char* button : {"Arrange", "sour", "▶", "Done"})
            w->click(button);
        VERIFY_CONTAINS(labels(), "is -1, but must be positive");
        w->find<CvEditor>()->setFocus();
        w->click("◀");
        w->click("Done");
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
        QCOMPARE(w->find<ChainView>()->links().at(1).remark, "Used");
    }

    void aCardThatActsTwiceIsNamedOnce() {
        auto game = ladderOn({"ba>J"}, {"corner-office", "corner-office"});
        const StepNews news = StepNews::of(game, game.apply(Input{}).events);
        QCOMPARE(news.line, "Corner office x3 (2 times)");
    }

    void thePointsFloatUpAndTheCardIsHeardAfterTheBadges() {
        auto game = ladderOn({"ba>J"}, {"corner-office"});
        const StepNews news = StepNews::of(game, game.apply(Input{}).events);
        QCOMPARE(news.floats.at(0).words, "+600");
        QCOMPARE(news.cues.at(0).motif, 1U);
        QCOMPARE(news.cues.at(1).motif, cueOf({"corner-office", {}}).motif);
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
