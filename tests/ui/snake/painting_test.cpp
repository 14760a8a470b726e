#include "tests/support/window_driver.h"
#include "ui/board/game_view.h"
#include "ui/look/pixels.h"
#include "ui/snake/drawing/body_tiles.h"
#include "ui/snake/drawing/snake_drawing.h"

#include <QPainter>
#include <QScreen>

using namespace jobhunt;
using namespace jobhunt::test;
using namespace jobhunt::ui;
using namespace std::chrono_literals;

class PaintingTest : public QObject {
    Q_OBJECT

    /// How many pixels are plainly different.
    static int differences(const QImage& first, const QImage& second) {
        const auto differs = [&](Position pixel) {
            return std::abs(qGray(first.pixel(pixel.x, pixel.y)) - qGray(second.pixel(pixel.x, pixel.y))) >
                   24;
        };
        return static_cast<int>(
            std::ranges::count_if(Size{first.width(), first.height()}.squares(), differs));
    }

    static int tracesOnScreen(WindowDriver& w) {
        const QImage partial = w.window.screen()->grabWindow(w.window.winId()).toImage();
        const QImage whole = w.window.grab().toImage();
        return partial.size() == whole.size() ? differences(partial, whole) : -1;
    }

private slots:
    void repaintingOnlyWhatMovesLeavesNoTrace_data() {
        QTest::addColumn<int>("rules");
        for (const RuleSet rules : {RuleSet::Career, RuleSet::Ladder, RuleSet::Rivals})
            QTest::newRow(wordFor(rules).c_str()) << static_cast<int>(rules);
    }

    void repaintingOnlyWhatMovesLeavesNoTrace() {
        QFETCH(const int, rules);
        WindowDriver w(snake::Catalogue::standard());
        w.window.director().play(
            newRecord({.seed = 1, .rules = static_cast<RuleSet>(rules)}, Games::standard()),
            {.isDemo = true});
        // Into a later round, and not into the next game, which has a seed of its own.
        w.clock.pass(rules == static_cast<int>(RuleSet::Rivals) ? 20s : 50s, 50ms);
        for (int look = 0; look < 3; ++look) {
            for (int frame = 0; frame < 70; ++frame)
                w.pass(37ms);
            QCOMPARE(tracesOnScreen(w), 0);
        }
        QCOMPARE(w.session().options().seed, 1U);
        QVERIFY(numberIn(w.session().result(), "round") > 1);
        QVERIFY(w.files("saves").isEmpty());
    }

    void theLightLeavesNoTraceInTheDark() {
        WindowDriver w(snake::Catalogue::standard());
        Record record = newRecord({.seed = 1, .rules = RuleSet::Ladder}, Games::standard());
        std::ranges::fill(record.twists, "blackout");
        const auto session = startSession(record, Games::standard());
        playWell(*session, [&] { return gameOf<snake::Ladder>(*session).twist() != nullptr; });
        w.window.director().play(session->record(), {.isDemo = true});
        for (int frame = 0; frame < 70; ++frame)
            w.pass(37ms);
        QVERIFY(gameOf<snake::Ladder>(w.session()).twist()->sight > 0);
        QCOMPARE(tracesOnScreen(w), 0);
    }

    void badgesLeaveNoTraceInALift() {
        WindowDriver w(snake::Catalogue::standard());
        const auto session = newSession({.seed = 1, .rules = RuleSet::Ladder, .level = Level::Easy},
                                        snake::Catalogue::standard());
        const auto& game = gameOf<snake::Game>(*session);
        playWell(*session, [&] { return game.floor().isLift(game.body().head()); });
        QVERIFY(!game.over() && game.cv().size() > 0);
        w.window.director().play(session->record(), {.isDemo = true});
        for (int frame = 0; frame < 60; ++frame)
            w.pass(23ms);
        QCOMPARE(tracesOnScreen(w), 0);
    }

    void aPictureIsDrawnOnceForEachKeyAndSize() {
        int drawn = 0;
        const Picture count = [&](QPainter&, const QRectF&) { ++drawn; };
        for (int pass = 0; pass < 2; ++pass) {
            for (const PictureKey& key :
                 {PictureKey("test", QString("ab"), QString("c")),
                  PictureKey("test", QString("a"), QString("bc")), PictureKey("test", 1, QColor(Qt::red)),
                  PictureKey("test", 1, QColor(Qt::blue))})
                for (const QSize size : {QSize(4, 8), QSize(8, 4)})
                    QCOMPARE(cachedImage(size, key, count).size(), size);
            QCOMPARE(drawn, 8);
        }
    }

    void tilesLookLikeHerOutline() {
        constexpr int side = 32;
        const snake::Floor floor({12, 12});
        const auto pictureOf = [](const std::function<void(QPainter&)>& paint) {
            QImage picture(12 * side, 12 * side, QImage::Format_RGB32);
            picture.fill(Qt::white);
            QPainter painter(&picture);
            painter.setRenderHint(QPainter::Antialiasing);
            painter.scale(side, side);
            paint(painter);
            return picture;
        };
        for (int seat = 0; seat < 4; ++seat) { // Each has other markings.
            SnakeDrawing drawing{.spine = Spine({{3, 3}, {2, 3}}, Direction::Right, floor),
                                 .look = SnakeLook::inSeat(seat, "anaconda", Driver::Human)};
            BodyTiles tiles;
            // Every kind of bend in every direction, growing and not, and across a border.
            for (int step = 0; const Input& input : inputs("rrdrurrrddlldlluluuuurr")) {
                const Direction way = input.direction().value();
                drawing.spine.step(floor.next(drawing.spine.square(0), way, true), way, step++ % 3 == 0);
                for (const double progress : {0.0, 0.3125, 1.0}) {
                    drawing.spine.setProgress(progress);
                    const QImage tiled = pictureOf([&](QPainter& painter) { tiles.paint(painter, drawing); });
                    const QImage drawn = pictureOf([&](QPainter& painter) {
                        drawing.paintBody(painter, 0, drawing.spine.squareCount() - 1);
                    });
                    QCOMPARE(differences(tiled, drawn), 0);
                }
            }
        }
    }
};

JOBHUNT_UI_TEST_MAIN(PaintingTest)
#include "painting_test.moc"
