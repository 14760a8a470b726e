#include "tests/lab/exercise.h"

using namespace jobhunt::snake;
using namespace jobhunt::test;

class Exercise1Test : public QObject {
    Q_OBJECT

private slots:
    void aNewSnake() {
        checkExercise("Mamba", "mamba", [](const Catalogue& catalogue) {
            const SnakePointer mamba = Cv::of("mamba", {}).build(catalogue);
            expect("Mamba's multiplier", mamba->multiplier(), 3_x, "multiplier() returns it.");
            expect("Mamba's length at the start", mamba->startLength(), 6, "startLength() returns it.");
            expect("Mamba's hunger", mamba->hunger(), 120,
                   "Override hunger(). Without that, she inherits 100 from Species.");
            expect("Mamba's speed", mamba->speed(), 100, "Do not override speed().");
        });
    }
};

QTEST_APPLESS_MAIN(Exercise1Test)
#include "exercise1_test.moc"
