#include "tests/support/window_driver.h"
#include "ui/board/board_view.h"
#include "ui/snake/cv/payslip_header.h"
#include "ui/snake/play/step_news.h"
#include "ui/snake/solo/chain_panel.h"
#include "ui/snake/solo/ladder_scenes.h"
#include "ui/snake/solo/snake_page.h"
#include "ui/snake/solo/snake_view.h"
#include "ui/snake/texts/pay_texts.h"
#include "ui/sound/speaker.h"

using namespace jobhunt;
using namespace jobhunt::snake;
using namespace jobhunt::test;
using namespace jobhunt::ui;
using namespace std::chrono_literals;
using Phase = RealTimePage::Phase;

/// The chain beside the board, the payslip, and the ladder's scenes.
class ChainPayingTest : public QObject {
    Q_OBJECT

    std::unique_ptr<WindowDriver> w;
    std::vector<Sound> sounds;

    const Game& game() { return gameOf<Game>(w->session()); }
    RealTimePage& page() { return dynamic_cast<RealTimePage&>(w->page()); }
    ArenaView& view() { return dynamic_cast<ArenaView&>(w->page().view()); }
    ChainPanel& chain() { return dynamic_cast<SnakeView&>(view()).chain(); }

    /// At the start of a round of three offers. After two cards it is the third round, which is an interview.
    void startWith(const std::vector<std::string>& cards) {
        const auto session = atChoice(cards, {cards.begin(), cards.end() - 1});
        session->play(Input::choose(cards.back()));
        w->window.director().play(session->record());
        w->settle();
    }

    /// Steers as the hints say, a frame at a time.
    void playUntil(const std::function<bool()>& done) {
        for (int steps = -1; !done(); w->clock.pass(16ms)) {
            if (game().status() == Status::Playing &&
                std::exchange(steps, w->session().inputCount()) != steps)
                QTest::keyClick(w->window.windowHandle(), keyFor(hintFor(w->session()).value()));
            if (!w->clock.running() && !done())
                throw std::runtime_error("the page is at rest");
        }
    }

    static CvChange changeTo(const std::vector<std::string>& worn, const Input& change) {
        auto game = ladderOn({"........", "........", "ba>JJJ.."}, worn);
        test::apply(game, "sss");
        return CvChange::of(game, game.player(), game.cv().after(change));
    }

private slots:
    void init() {
        w = std::make_unique<WindowDriver>(Catalogue::standard());
        w->window.resize(1200, 760);
        sounds.clear();
        connect(&w->window.speaker(), &Speaker::played, this,
                [this](Sound sound) { sounds.push_back(sound); });
    }
    void cleanup() { w.reset(); }

    void theValueRunsOutwardAndEachCardSaysWhatItEarned() {
        startWith({"side-project", "referral"});
        QCOMPARE(chain().rows()[2].rule, "Every third offer pays x3.");
        QCOMPARE(chain().rows()[2].progress, "3 more offers");
        playUntil([&] { return game().offers() == 2; });
        QCOMPARE(chain().rows()[2].progress, "Next offer");
        playUntil([&] { return game().offers() == 3; });
        std::vector<int> lit;
        for (; page().phase() == Phase::Arriving; w->clock.pass(16ms))
            if (const auto row = chain().litRow(); row && (lit.empty() || lit.back() != *row))
                lit.push_back(*row);
        QCOMPARE(lit, (std::vector{0, 1, 2}));
        QVERIFY(chain().rows()[2].acted && !chain().rows()[1].acted);
        // The streak, at x1.6 to x1.8, brings 510 points into the chain.
        QCOMPARE(chain().rows()[1].earned, "+2550");
        QCOMPARE(chain().rows()[2].earned, "+7380");
        VERIFY_CONTAINS(chain().accessibleDescription().toStdString(), "Side project +5. This round: +2550");
        QVERIFY(std::ranges::count(sounds, Sound::Card) > 0);
    }

    void classicShowsHerChainTooAndANarrowWindowFoldsIt() {
        const auto session = newSession({.seed = 2}, Catalogue::standard());
        playWell(*session, [&] { return gameOf<Game>(*session).round() == 12; });
        w->window.director().play(session->record());
        w->settle();
        QCOMPARE(chain().rows().back().name, "Training certificate");
        QCOMPARE(chain().rows().back().step, "x3¹¹");
        QVERIFY(!chain().isFolded());
        w->window.resize(640, 480);
        w->settle();
        QVERIFY(chain().isFolded() && chain().isVisible() && chain().width() < 50);
    }

    void theCatchLandsAndThePayslipCountsUpUntilAKey() {
        startWith({"certificate"});
        const Score before = game().score();
        playUntil([&] { return game().status() == Status::Choosing; });
        w->pass(800ms);
        QVERIFY(!w->find<PayslipHeader>());
        w->waitOutScenes();
        const QString paid = "Round 2 paid " + QString::fromStdString((game().score() - before).text());
        w->pass(400ms);
        QVERIFY(w->find<PayslipHeader>()->headline() != paid);
        w->press(Qt::Key_Right);
        QCOMPARE(w->find<PayslipHeader>()->headline(), paid);
        VERIFY_CONTAINS(w->top().accessibleDescription().toStdString(), paid.toStdString());
        VERIFY_CONTAINS(w->top().accessibleDescription().toStdString(),
                        "Offer 100 → Streak x1.5: 150 → Python x1: 150 → Training certificate x3: 450");
        w->pass(1300ms);
        QVERIFY(!w->clock.running());
    }

    void onlyWhatIsBetterInEveryRespectIsGreen() {
        QCOMPARE(changeTo({"referral"}, Input::choose("word-of-mouth")).figure, "2200 (+1200)");
        QCOMPARE(changeTo({"referral"}, Input::choose("word-of-mouth")).tone, Note::Tone::Benefit);
        QCOMPARE(changeTo({"referral", "word-of-mouth"}, Input::drop(2)).tone, Note::Tone::Cost);
        QCOMPARE(changeTo({"referral"}, Input::choose("startup")).tone, Note::Tone::Plain);
        const CvChange uninsured = changeTo({"insurance", "side-project"}, Input::drop(1));
        QCOMPARE(textsOf(uninsured.otherChanges), QStringList{"No more “Insurance saves her”"});
        QCOMPARE(changeTo({"business-lunch", "word-of-mouth"}, Input::reorder(2, 1)).otherChanges.at(0).tone,
                 Note::Tone::Cost);
    }

    void anInterviewAndAPromotionEachHaveAScene() {
        for (const bool reduced : {false, true}) {
            init();
            w->window.preferences().change([&](Settings& settings) { settings.reduceMotion = reduced; });
            startWith({"side-project", "referral"});
            playUntil([&] { return page().phase() == Phase::Celebrating; });
            QCOMPARE(sounds.back(), Sound::Interview);
            w->press(Qt::Key_Up); // still meant for the game
            const QImage first = view().board().grab().toImage();
            w->pass(500ms);
            QCOMPARE(view().board().grab().toImage() == first, reduced);
            QCOMPARE(page().phase(), Phase::Celebrating);
            w->press(Qt::Key_Up);
            w->click("none");
            QCOMPARE(page().phase(), Phase::Celebrating);
            QCOMPARE(sounds.back(), Sound::Promotion);
            w->pass(2s);
            QCOMPARE(page().phase(), Phase::Ready);
        }
    }

    void theDirectorGetsHerCvAsAPicture() {
        const auto session = atChoice({"certificate"}, {});
        const Ladder& ladder = gameOf<Ladder>(*session);
        playWell(*session, [&] { return ladder.round() == 12; });
        w->window.director().play(session->record());
        w->settle();
        w->steerToRoundEnd();
        QCOMPARE(sounds.back(), Sound::Director);
        VERIFY_CONTAINS(w->panelText(), "She is the Director");
        const Celebration scene = directorScene(gameOf<Ladder>(w->session()), {});
        VERIFY_CONTAINS(scene.words.toStdString(), "Multiplier: x729");
        w->pass(400ms);
        w->click("Save her CV");
        w->type(w->scratch.filePath("cv"));
        QCOMPARE(QImage(w->scratch.filePath("cv.png")).size(), QSize(1600, 1200));
    }

    void aBigPaymentIsLargerAndSoundsSo() {
        auto game = ladderOn({"........", "........", "ba>JJJ.."}, {"referral", "word-of-mouth"});
        QCOMPARE(StepNews::of(game, game.apply({}).events).floats.front().weight, 1);
        game.apply({});
        const StepNews big = StepNews::of(game, game.apply({}).events);
        QCOMPARE(big.floats.front().weight, 3);
        QCOMPARE(big.cues.back().sound, Sound::BigOffer);
    }

    void noPopUpCoversAHeadOrAnother() {
        constexpr Position head{10, 8};
        BoardScene scene({24, 18}, false);
        PopUps popUps(scene);
        for (int weight = 0; weight <= 3; ++weight)
            popUps.add({.words = "+1200", .weight = weight}, head, {head}, {});
        const std::vector<QRectF> areas = popUps.areas();
        QCOMPARE(areas.size(), 4U);
        for (const QRectF& area : areas) {
            QVERIFY(!area.intersects(around(centreOf(head), 1)));
            QCOMPARE(
                std::ranges::count_if(areas, [&](const QRectF& other) { return other.intersects(area); }), 1);
        }
    }

    void noItemIsDrawnOverTheBriefing() {
        for (std::uint32_t seed = 1; seed <= 12; ++seed) {
            w->window.director().play(Options{
                .seed = seed, .rules = RuleSet::Ladder, .snake = "anaconda", .edition = kFirstEdition});
            w->settle();
            const QRectF briefing = page().banner().area();
            QVERIFY(!briefing.contains(centreOf(game().body().head())));
            for (const Item& item : game().items())
                if (briefing.contains(centreOf(item.at)))
                    QCOMPARE(view().scene().itemAt(centreOf(item.at), {})->sceneBoundingRect(), briefing);
        }
    }
};

JOBHUNT_UI_TEST_MAIN(ChainPayingTest)
#include "chain_paying_test.moc"
