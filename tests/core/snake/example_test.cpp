#include "tests/support/fixtures.h"

#include <QTest>

using namespace jobhunt;

class ExampleTest : public QObject {
    Q_OBJECT

private slots: // Each of these functions is one test.
    void anOfferScoresAndGrows() {
        auto game = test::snakeOn({"ba>J"}); // > is her head, a and b are her body, and J is an offer.
        test::apply(game, "s");              // One step, straight on.
        QCOMPARE(game.score().text(), "100");
        QCOMPARE(game.player().facts().length, 4);
    }

    void aCardMultipliesThePoints() {
        auto game = test::ladderOn({"ba>J"}, {"certificate"}); // She wears Training certificate, x3.
        test::apply(game, "s");
        QCOMPARE(game.score().text(), "300");
    }
};

QTEST_APPLESS_MAIN(ExampleTest) // This writes main().
#include "example_test.moc"     // Qt makes this file for a class with Q_OBJECT. It has the name of this file.
