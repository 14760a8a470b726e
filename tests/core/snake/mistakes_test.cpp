#include "core/snake/cards/acting_decorations.h"
#include "core/snake/cards/adding_decorations.h"
#include "core/snake/cards/paying_decorations.h"
#include "core/snake/cards/reading_decorations.h"
#include "core/snake/setup/card_check.h"
#include "core/snake/species.h"
#include "tests/support/fixtures.h"

#include <QTest>

using namespace jobhunt;
using namespace jobhunt::snake;
using namespace jobhunt::test;

namespace {

class Mine : public SnakeDecorator {
public:
    using SnakeDecorator::SnakeDecorator;
    Label label() const override { return {"mine", "Mine", "A card of a reader's."}; }
    bool hasOwnRule() const override { return true; }
};

class Fickle final : public Mine {
public:
    using Mine::Mine;
    void onOffer(Moment& now) const override {
        static int calls = 0;
        wrapped().onOffer(now);
        if (++calls % 25 == 0)
            now.pay(*this, 3_x);
    }
};

class SilentAdder final : public Mine {
public:
    using Mine::Mine;
    Multiplier multiplier() const override { return wrapped().multiplier() + 5_x; }
};

class SilentLimit final : public Mine {
public:
    using Mine::Mine;
    Multiplier multiplier() const override { return std::min(wrapped().multiplier() * 4_x, 100_x); }
};

class Deaf final : public Mine {
public:
    using Mine::Mine;
    void onMeal(Moment& now) const override { now.feed(*this, 1); }
};

class FixedSpeed final : public Mine {
public:
    using Mine::Mine;
    Percent speed() const override { return 90; }
};

class AsksTwice final : public Mine {
public:
    using Mine::Mine;
    Multiplier multiplier() const override { return wrapped().multiplier() + wrapped().multiplier(); }
};

class Wordy final : public SnakeDecorator {
public:
    using SnakeDecorator::SnakeDecorator;
    Label label() const override { return {"mine", "Mine", "A fine thing to have."}; }
};

template <int Bonus>
class Tuned final : public Mine {
public:
    using Mine::Mine;
    void onOffer(Moment& now) const override {
        wrapped().onOffer(now);
        now.pay(*this, Multiplier(Bonus));
    }
};

template <class Card>
Catalogue catalogueWith() {
    Catalogue catalogue = classicCatalogue();
    catalogue.addDecoration<Card>(OfferedIn::All);
    return catalogue;
}

template <class Card>
std::string remarkOn() {
    const std::vector<Message> remarks = checked(catalogueWith<Card>()).remarks;
    return remarks.size() == 1 ? remarks.front().text() : std::to_string(remarks.size()) + " remarks";
}

template <class Card>
SnakePointer round(SnakePointer inside) {
    return std::make_unique<Card>(std::move(inside));
}

} // namespace

/// What a reader of the guide is told about a card that is wrong. .ci/check-guide.py has the mistakes that do
/// not compile.
class MistakesTest : public QObject {
    Q_OBJECT

private slots:
    void aChainBuiltByHandScoresAsInTheGame() {
        const auto python = [] { return std::make_unique<Python>(); };
        QCOMPARE(round<Understudy>(round<SideProject>(python()))->multiplier(), 11_x);
        QCOMPARE(round<Generalist>(round<Referral>(python()))->multiplier(), 5_x);

        const SnakePointer insured = round<Insurance>(python());
        Cv cv = Cv::of("python", {"insurance"});
        QCOMPARE(askCards(*insured, cv, Occasion::Crash, {}).acts.size(), 1U);
        cv.countAct(1);
        QCOMPARE(askCards(*insured, cv, Occasion::Crash, {}).acts.size(), 0U);
    }

    void anAnswerThatChangesIsRefusedBeforeAnyGame() {
        VERIFY_CONTAINS(errorOf([] { return Games(catalogueWith<Fickle>()); }),
                        "\"mine\" answers differently when it is asked again");
    }

    void whatMayBeMeantIsNamedAndStillPlays() {
        VERIFY_CONTAINS(remarkOn<SilentAdder>(), "derive it from AddingDecorator");
        VERIFY_CONTAINS(remarkOn<SilentLimit>(), "FormulaDecorator");
        VERIFY_CONTAINS(remarkOn<Deaf>(), "\"mine\" does not call wrapped().onMeal()");
        VERIFY_CONTAINS(remarkOn<FixedSpeed>(), "\"mine\" does not call wrapped().speed()");
        VERIFY_CONTAINS(remarkOn<Wordy>(), "override hasOwnRule()");
        QCOMPARE(remarkOn<Tuned<2>>(), "0 remarks");
        const auto session = newSession({.cards = {"mine"}}, catalogueWith<FixedSpeed>());
        QCOMPARE(gameOf<Game>(*session).traits().speed, 90);
    }

    void aHundredThatAskTwiceAreRefusedByName() {
        const auto start = [](std::size_t cards) {
            return newSession({.cards = std::vector<std::string>(cards, "mine")}, catalogueWith<AsksTwice>());
        };
        QCOMPARE(gameOf<Game>(*start(10)).traits().multiplier, 1024_x);
        VERIFY_CONTAINS(errorOf([&] { start(100); }), "\"mine\" asks wrapped() more than once");
    }

    void aSaveFromBeforeARetuningSaysSo() {
        const auto session = newSession({.cards = {"mine"}}, catalogueWith<Tuned<2>>());
        playWell(*session, [&] { return gameOf<Game>(*session).offers() > 0; });
        VERIFY_CONTAINS(errorOf([&] { resumeSession(session->record(), Games(catalogueWith<Tuned<3>>())); }),
                        "was retuned");
    }

    // The program does not check these as it starts.
    void theShippedCardsHaveNoMistakes() {
        Catalogue catalogue = Catalogue::standard();
        std::vector<Message> remarks;
        for (Catalogue::Row& row : catalogue.cardRows())
            checkCard(row, remarks);
        std::vector<std::string> texts;
        texts.reserve(remarks.size());
        for (const Message& remark : remarks)
            texts.push_back(remark.text());
        QCOMPARE(QString::fromStdString(joined(texts)), "");
    }
};

QTEST_APPLESS_MAIN(MistakesTest)
#include "mistakes_test.moc"
