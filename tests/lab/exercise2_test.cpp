#include "tests/lab/exercise.h"

using namespace jobhunt::snake;
using namespace jobhunt::test;

class Exercise2Test : public QObject {
    Q_OBJECT

private slots:
    void aPlainCard() {
        checkExercise("CompanyCar", "company-car", [](const Catalogue& catalogue) {
            // A card must be right on every snake. Cobra has the multiplier 5 and the speed 125.
            const SnakePointer cobra = Cv::of("cobra", {"company-car"}).build(catalogue);
            expect("The multiplier of CompanyCar(Cobra)", cobra->multiplier(), 12.5_x,
                   "Cobra's own is 5. Multiply wrapped().multiplier() by 2.5_x.");
            expect("The speed of CompanyCar(Cobra)", cobra->speed(), 135,
                   "Cobra's own is 125. Add 10 to wrapped().speed().");
            expect("The length of CompanyCar(Cobra)", cobra->startLength(), 4,
                   "Do not override startLength(): SnakeDecorator passes that question inward.");

            const SnakePointer python = Cv::of("python", {"company-car", "company-car"}).build(catalogue);
            expect("The multiplier of Python in two of these cards", python->multiplier(), 6.25_x,
                   "Each card multiplies wrapped().multiplier() by 2.5_x.");
            expect("The speed of Python in two of these cards", python->speed(), 120,
                   "Each card adds 10 to wrapped().speed().");
        });
    }
};

QTEST_APPLESS_MAIN(Exercise2Test)
#include "exercise2_test.moc"
