#include "tests/lab/exercise.h"

using namespace jobhunt::snake;
using namespace jobhunt::test;

class Exercise3Test : public QObject {
    Q_OBJECT

private slots:
    void theOrderOfWrapping() {
        checkExercise("Hackathon", "hackathon", [](const Catalogue& catalogue) {
            const SnakePointer inside = Cv::of("python", {"hackathon", "language"}).build(catalogue);
            expect("The multiplier of ForeignLanguage(Hackathon(Python))", inside->multiplier(), 8_x,
                   "It is (1 + 3) * 2. Add 3_x to wrapped().multiplier().");

            const SnakePointer outside = Cv::of("python", {"language", "hackathon"}).build(catalogue);
            expect("The multiplier of Hackathon(ForeignLanguage(Python))", outside->multiplier(), 5_x,
                   "It is 1 * 2 + 3. Add 3_x to wrapped().multiplier().");
            expect(
                outside->layers().back().operation == Operation::Plus,
                "The numbers are right, but the game shows this card as x2.5, and not as +3. Derive Hackathon from AddingDecorator.");
        });
    }
};

QTEST_APPLESS_MAIN(Exercise3Test)
#include "exercise3_test.moc"
