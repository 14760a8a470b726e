#include "tests/lab/exercise.h"

using namespace jobhunt::snake;
using namespace jobhunt::test;

class Exercise4Test : public QObject {
    Q_OBJECT

private slots:
    void aCardThatActs() {
        checkExercise("SecondWind", "second-wind", [](const Catalogue& catalogue) {
            // The stamina that so many of these cards give when she catches an offer.
            const auto given = [&](int cards, int stamina) {
                const Cv cv = Cv::of("python", std::vector<std::string>(cards, "second-wind"));
                const Answer answer =
                    askCards(*cv.build(catalogue), cv, Occasion::Offer, {.stamina = stamina});
                expect(!answer.failure, answer.failure ? answer.failure->text() : "");
                int points = 0;
                for (const Act& act : answer.acts)
                    points += act.request == Request::Feed ? act.amount : 0;
                return points;
            };
            expect("The stamina that it gives at an offer, when she has 59,", given(1, 59), 20,
                   "In onOffer(), call now.feed(*this, 20) if now.stamina is below 60.");
            expect("The stamina that it gives at an offer, when she has 60,", given(1, 60), 0,
                   "It acts only if now.stamina is below 60.");
            expect("The stamina that two of these cards give", given(2, 10), 40,
                   "Call wrapped().onOffer(now) exactly once, so that the cards inside yours act too.");

            // Referral pays for every third offer. It must do so when SecondWind has nothing to do, too.
            const Cv cv = Cv::of("python", {"referral", "second-wind"});
            expect(
                !askCards(*cv.build(catalogue), cv, Occasion::Offer, {.offers = 3, .stamina = 90})
                     .acts.empty(),
                "When she has 90 stamina, the card inside SecondWind never hears of the offer. Call wrapped().onOffer(now) outside the if.");
        });
    }
};

QTEST_APPLESS_MAIN(Exercise4Test)
#include "exercise4_test.moc"
