#include "tests/support/window_driver.h"
#include "ui/snake/cv/chain_view.h"
#include "ui/snake/drawing/floor_look.h"
#include "ui/snake/drawing/portrait.h"
#include "ui/snake/drawing/snake_graphic.h"
#include "ui/snake/play/real_time_page.h"
#include "ui/snake/play/step_news.h"
#include "ui/snake/solo/snake_view.h"

#include <QPainter>

using namespace jobhunt;
using namespace jobhunt::snake;
using namespace jobhunt::test;
using namespace jobhunt::ui;
using namespace std::chrono_literals;
using Phase = RealTimePage::Phase;

/// The play screen: the offers' tags, the badges and the rail, the salary bar, and the portraits.
class StageTest : public QObject {
    Q_OBJECT

    std::unique_ptr<WindowDriver> w;
    std::vector<Sound> sounds;

    const Game& game() { return gameOf<Game>(w->session()); }
    RealTimePage& page() { return dynamic_cast<RealTimePage&>(w->page()); }
    SnakeView& view() { return dynamic_cast<SnakeView&>(w->page().view()); }

    void open(const Session& session) {
        w->window.director().play(session.record());
        w->settle();
    }

    /// At the start of a round of three offers. After two cards it is the third round, which is an interview.
    void startWith(const std::vector<std::string>& cards) {
        const auto session = atChoice(cards, {cards.begin(), cards.end() - 1});
        session->play(Input::choose(cards.back()));
        open(*session);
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

    static QImage imageOf(const Picture& picture) {
        QImage image(64, 64, QImage::Format_ARGB32);
        image.fill(Qt::transparent);
        QPainter painter(&image);
        picture(painter, image.rect());
        return image;
    }

private slots:
    void init() {
        w = std::make_unique<WindowDriver>(Catalogue::standard());
        sounds.clear();
        connect(&w->window.speaker(), &Speaker::played, this,
                [this](Sound sound) { sounds.push_back(sound); });
    }
    void cleanup() { w.reset(); }

    void anOffersTagIsWhatHerCardsMakeOfIt() {
        BoardScene scene({12, 10}, w->window.settings().reduceMotion);
        const auto tagsWith = [&](const std::vector<std::string>& cards) {
            const auto ladder = ladderOn({".......J", "........", "ba>..J..", "....F..."}, cards);
            ItemSprites items(scene);
            items.display(ladder, &ladder.player());
            return QStringList{items.tagAt({7, 0}).first, items.tagAt({5, 2}).first,
                               items.tagAt({4, 3}).first};
        };
        QCOMPARE(tagsWith({"certificate"}), (QStringList{"", "", ""}));
        QCOMPARE(tagsWith({"corner-office"}), (QStringList{"x3", "", ""}));
        QCOMPARE(tagsWith({"corner-office", "straight-talker", "testimonial"}),
                 (QStringList{"x16", "x5.3", ""}));
    }

    void noTagHidesAnItemOrADeskOrShowsInTheDark() {
        int tags = 0;
        for (std::uint32_t seed = 1; seed <= 3; ++seed) {
            Record record =
                newRecord({.seed = seed, .rules = RuleSet::Ladder, .snake = "anaconda", .level = Level::Easy},
                          Games::standard());
            record.twists[0] = "blackout";
            const auto session = startSession(record, Games::standard());
            const auto& ladder = gameOf<Ladder>(*session);
            BoardScene scene({24, 18}, w->window.settings().reduceMotion);
            ItemSprites items(scene);
            int faults = 0;
            playWell(*session, [&] {
                items.display(ladder, &ladder.player());
                for (const Item& item : ladder.items()) {
                    const QRectF tag = items.tagAt(item.at).second;
                    const auto isHidden = [&](Position square) {
                        return tag.intersects(around(centreOf(square), 0.9));
                    };
                    tags += tag.isEmpty() ? 0 : 1;
                    faults += std::ranges::any_of(ladder.floor().desks(), isHidden) ||
                                      std::ranges::any_of(ladder.items(), isHidden, &Item::at) ||
                                      (!tag.isEmpty() && !ladder.canSee(item.at))
                                  ? 1
                                  : 0;
                }
                return false;
            });
            QCOMPARE(faults, 0);
        }
        QVERIFY(tags > 3000);
    }

    void theBadgesAndTheRailFireInOrder() {
        startWith({"side-project", "referral"});
        const ChainView& rail = view().rail();
        QCOMPARE(rail.links()[2].inWords(), "Referral x2. Every third offer pays x3. 3 more offers.");
        playUntil([&] { return game().offers() == 3; });
        std::vector<int> fired;
        for (; page().phase() == Phase::Arriving; w->clock.pass(16ms)) {
            const int badge = view().snakeGraphic().drawing().firing;
            QCOMPARE(rail.marked(ChainView::Mark::Lit), badge < 0 ? -1 : badge + 1);
            if (fired.empty() || fired.back() != badge)
                fired.push_back(badge);
        }
        QCOMPARE(fired, (std::vector{0, 1, -1}));
        QCOMPARE(sounds.back(), Sound::Interview);
    }

    void eachBadgeAddsANote() {
        QVERIFY(samplesOf(Sound::Offer, 50, 3).size() > samplesOf(Sound::Offer, 50, 2).size());
    }

    void theValueLandsWhereSheCannotGoNext() {
        startWith({"certificate"});
        for (int offers = 1; offers <= 3; ++offers) {
            playUntil([&] { return game().offers() == offers; });
            const QRectF text = view().popUps().areas().back();
            for (const Direction way : kDirections)
                for (int steps = 0; steps < 6 && way != opposite(game().heading()); ++steps)
                    QVERIFY(!text.contains(centreOf(game().body().head()) + steps * vectorOf(way)));
        }
    }

    void aPauseShowsEachCardsRuleAndEarnings() {
        startWith({"side-project", "referral"});
        playUntil([&] { return game().offers() == 1; });
        QVERIFY(!view().legend().accessibleDescription().contains("Steer"));
        w->press(Qt::Key_P);
        VERIFY_CONTAINS(w->panelText(),
                        "Every third offer pays x3. 2 more offers. Without it, this round pays ");
    }

    void equalCardsOfALongChainAreOneLink() {
        const auto session = newSession({.seed = 2}, classicCatalogue());
        playWell(*session, [&] { return gameOf<Game>(*session).round() == 12; });
        open(*session);
        QCOMPARE(view().rail().links().size(), 2U);
        QCOMPARE(view().rail().links().back().step, "x3¹¹");
    }

    void theBoardHasHalfOfTheSmallestWindowAndNeverMoves() {
        w->window.resize(640, 480);
        for (const RuleSet rules : allOf<RuleSet>()) {
            w->play({.seed = 1, .rules = rules});
            const QRect board = w->boardArea();
            QVERIFY2(board.width() * board.height() > 0.44 * 640 * 480, wordOf(rules).data());
            w->press(Qt::Key_Up);
            w->pass(1600ms);
            QCOMPARE(w->boardArea(), board);
            w->pass(20s);
            QCOMPARE(w->boardArea(), board);
        }
    }

    void theSalaryBarTurnsGoldAndStaysFull() {
        QCOMPARE(salaryReading(Score(999'999), Score(1'000'000)).colour, QColor(kMint));
        for (const int earned : {1000, 2500, 900'000}) {
            const Meter::Reading bar = salaryReading(Score(earned), Score(1000));
            QVERIFY(bar.value == bar.most && bar.colour == kGold);
        }
    }

    void aBigPaymentIsLargerAndSoundsSo() {
        auto ladder = ladderOn({"........", "........", "ba>JJJ.."}, {"referral", "word-of-mouth"});
        QCOMPARE(StepNews::of(ladder, ladder.apply({}).events).floats.front().weight, 1);
        ladder.apply({});
        const StepNews big = StepNews::of(ladder, ladder.apply({}).events);
        QCOMPARE(big.floats.front().weight, 3);
        QCOMPARE(big.cues.front().sound, Sound::BigOffer);
    }

    void everySnakeMoodJobAndRivalLooksDifferent() {
        std::vector<QImage> seen;
        for (const std::string& species : Catalogue::standard().allSpecies())
            for (int job = 0; job <= 5; ++job)
                for (const Face::Mood mood :
                     {Face::Mood::Keen, Face::Mood::Tired, Face::Mood::Dazed, Face::Mood::Happy})
                    seen.push_back(imageOf(portraitOf(SnakeLook::of(species, job), mood)));
        for (const Driver driver : {Driver::Easy, Driver::Medium, Driver::Hard})
            for (int seat = 1; seat <= 3; ++seat)
                seen.push_back(imageOf(portraitOf(SnakeLook::inSeat(seat, "python", driver))));
        for (const QImage& image : seen)
            QCOMPARE(std::ranges::count(seen, image), 1);
    }

    void noLiftHasADesksColour() {
        for (int desk = 1; desk <= 4; ++desk) {
            const QColor usual = imageOf(art("desk-" + QString::number(desk)))
                                     .scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                                     .pixelColor(0, 0);
            for (int lift = 0; lift < 4; ++lift) {
                const QColor door = colourOfLift(lift);
                QVERIFY(std::abs(door.red() - usual.red()) + std::abs(door.green() - usual.green()) +
                            std::abs(door.blue() - usual.blue()) >
                        130);
            }
        }
    }
};

JOBHUNT_UI_TEST_MAIN(StageTest)
#include "stage_test.moc"
