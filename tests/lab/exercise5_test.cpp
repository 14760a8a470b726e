#include "tests/lab/exercise.h"

using namespace jobhunt::snake;
using namespace jobhunt::test;

class Exercise5Test : public QObject {
    Q_OBJECT

private slots:
    void aCardThatRemembers() {
        checkExercise("Momentum", "momentum", [](const Catalogue& catalogue) {
            // A real game. Her head is the >, and she goes straight on: offer, offer, food, offer.
            const auto multiplierAfter = [&](const std::string& steps,
                                             const std::vector<std::string>& cards) {
                PosedLadder game = ladderOn({"ba>JJFJ"}, cards, 50, 0, catalogue);
                jobhunt::test::apply(game, steps);
                return game.snake().multiplier();
            };
            const std::vector<std::string> one{"momentum"};
            expect("Python's multiplier at the start", multiplierAfter("", one), 1_x,
                   "Add Multiplier(count()) to wrapped().multiplier(). count() starts at 0.");
            expect(
                "Python's multiplier after two offers", multiplierAfter("ss", one), 3_x,
                "In onOffer(), call now.addToCount(*this, 1), and add Multiplier(count()) in multiplier().");
            expect("Python's multiplier after two offers and a meal", multiplierAfter("sss", one), 1_x,
                   "In onMeal(), add -count() to the count, so that it is 0 again.");
            expect("Python's multiplier after two offers, a meal and an offer", multiplierAfter("ssss", one),
                   2_x, "After a meal it counts on from 0.");

            const std::vector<std::string> two{"momentum", "momentum"};
            expect("The multiplier of two of these cards after two offers", multiplierAfter("ss", two), 5_x,
                   "Call wrapped().onOffer(now) once, so that the inner card counts too.");
            expect("The multiplier of two of these cards after a meal", multiplierAfter("sss", two), 1_x,
                   "Call wrapped().onMeal(now) once, so that the inner card starts again too.");
            expect(
                Cv::of("python", one).build(catalogue)->layers().back().operation == Operation::Plus,
                "The numbers are right, but the game shows this card as if it multiplied. Derive Momentum from AddingDecorator.");
        });
    }
};

QTEST_APPLESS_MAIN(Exercise5Test)
#include "exercise5_test.moc"
