#include "core/snake/arena/arena.h"
#include "core/snake/snake_decorator.h"
#include "core/snake/species.h"
#include "tests/support/student_cards.h"
#include "tests/support/window_driver.h"
#include "ui/snake/play/step_news.h"
#include "ui/widgets/card.h"

#include <QTextBrowser>

using namespace jobhunt;
using namespace jobhunt::snake;
using namespace jobhunt::test;
using namespace jobhunt::ui;
using namespace std::chrono_literals;

// The code of the walk-throughs in uml/README.md. Its own namespace lets a reader add the same classes to the
// core.
namespace walkthrough {
class Viper final : public Species {
public:
    Label label() const override { return {"viper", "Viper"}; }
    Multiplier multiplier() const override { return 4_x; }
    int startLength() const override { return 5; }
};

class Portfolio final : public SnakeDecorator {
public:
    using SnakeDecorator::SnakeDecorator;
    Label label() const override { return {"portfolio", "Portfolio"}; }
    Multiplier multiplier() const override { return wrapped().multiplier() * 2.5_x; }
    Percent offerTime() const override { return wrapped().offerTime() + 10; }
};

class CoffeeBreak final : public SnakeDecorator {
public:
    using SnakeDecorator::SnakeDecorator;
    Label label() const override { return {"coffee", "Coffee break", "Every second offer gives 8 stamina."}; }
    Multiplier multiplier() const override { return wrapped().multiplier() * 2_x; }
    void onOffer(Moment& now) const override {
        wrapped().onOffer(now);
        if (now.offers % 2 == 0)
            now.feed(*this, 8);
    }
};

class CallFood final : public Effect {
public:
    bool applyTo(Player& player, Arena& arena) const override {
        return arena.spawnNear(player, ItemKind::Food, 5);
    }
    Message words(const std::string& card) const override { return Message::tr("%1 brings food").arg(card); }
};

class Canteen final : public SnakeDecorator {
public:
    using SnakeDecorator::SnakeDecorator;
    Label label() const override { return {"canteen", "Canteen", "Every third offer brings food."}; }
    Multiplier multiplier() const override { return wrapped().multiplier() * 2_x; }
    void onOffer(Moment& now) const override {
        wrapped().onOffer(now);
        if (now.offers % 3 == 0)
            now.act<CallFood>(*this);
    }
};

Catalogue extendedCatalogue() {
    Catalogue catalogue = classicCatalogue();
    catalogue.addSpecies<Viper>(OfferedIn::All);
    catalogue.addDecoration<Portfolio>(OfferedIn::All);
    catalogue.addDecoration<CoffeeBreak>(OfferedIn::Ladder);
    catalogue.addDecoration<Canteen>(OfferedIn::Ladder);
    return catalogue;
}

} // namespace walkthrough

class GuideTest : public QObject {
    Q_OBJECT

private slots:
    void aNewSnakeAndDecorationNeedOnlyTheirRows() {
        const auto w = std::make_unique<WindowDriver>(walkthrough::extendedCatalogue());
        QCOMPARE(w->find<Card>("viper")->accessibleDescription(), "Points x4\nStarting length: 5");
        w->click("viper");
        w->steerToRoundEnd();
        w->pass(400ms);
        VERIFY_CONTAINS(w->find<Card>("portfolio")->accessibleDescription().toStdString(),
                        "Offers stay 10% longer");
        w->press(Qt::Key_4);
        QCOMPARE(w->status(), "x10 = Viper x4 · Portfolio x2.5");
        w->trigger("collection");
        QVERIFY(w->window.findChild<Card*>("portfolio"));
    }

    void aCardThatActsNeedsOnlyItsRow() {
        const Catalogue catalogue = walkthrough::extendedCatalogue();
        WindowDriver w(catalogue);
        w.window.director().play(atChoice({"coffee"}, {}, catalogue)->record());
        w.settle();
        w.press(Qt::Key_Return);
        VERIFY_CONTAINS(w.find<Card>("coffee")->accessibleDescription().toStdString(),
                        "Every second offer gives 8 stamina.");
        w.click("coffee");
        w.steerToRoundEnd();
        QCOMPARE(w.notice(), "Coffee break: +8 stamina");
        QCOMPARE(gameOf<Game>(w.session()).cv().cards[0].timesActed, 2);
    }

    void aNewEffectNeedsOnlyItsClass() {
        auto game = ladderOn({"........", "ba>JJJ.."}, {"canteen"}, 100, 0, walkthrough::extendedCatalogue());
        test::apply(game, "ss");
        const StepNews news = StepNews::of(game, game.apply({}).events);
        QCOMPARE(news.line, "Canteen brings food");
        QVERIFY(std::ranges::any_of(game.items(), [&](const Item& item) {
            return item.kind == ItemKind::Food && distance(item.at, game.body().head()) <= 5;
        }));
    }

    void theCardsThatStudentsThinkOfPlayInTheWindow() {
        const Catalogue catalogue = student::catalogueWithAllSix();
        WindowDriver w(catalogue);
        const auto begun = newSession({.seed = 4,
                                       .rules = RuleSet::Ladder,
                                       .level = Level::Easy,
                                       .cards = {"cookbook", "lucky-tie", "bakery", "trainers", "ghost"}},
                                      catalogue);
        w.window.director().play(begun->record());
        w.settle();
        VERIFY_CONTAINS(w.status().toStdString(), "+ Cookbook 0");
        playWell(*begun, [&] { return gameOf<Game>(*begun).facts().mealsEaten == 1; });
        w.window.director().play(begun->record());
        w.settle();
        VERIFY_CONTAINS(w.status().toStdString(), "+ Cookbook 1");
        w.press(Qt::Key_Return);
        w.steerToRoundEnd();
        QCOMPARE(gameOf<Game>(w.session()).status(), Status::Choosing);
    }

    void theReadingOrderIsShortAndItsFunctionsExist() {
        const QString guide =
            QString::fromStdString(sourceFile("uml/README.md")).section("## The Decorator", 0, 0);
        QString classic;
        int files = 0;
        for (const auto& row :
             QRegularExpression(R"(\n\| \d+ \| \[`[^`]+`\]\(\.\./([^)]+)\))").globalMatch(guide)) {
            classic += QString::fromStdString(sourceFile(row.captured(1).toStdString()));
            ++files;
        }
        QVERIFY(files > 0 && files <= 10);
        QVERIFY2(classic.count('\n') < 850, qPrintable(QString::number(classic.count('\n'))));
        classic += QString::fromStdString(sourceFile("core/snake/arena/arena_squares.cpp"));
        for (const auto& name :
             QRegularExpression(R"(`((?:Classic|Arena|Player|Items)::\w+)`)").globalMatch(guide))
            QVERIFY2(classic.contains(name.captured(1) + '('), qPrintable(name.captured(1)));
    }

    void theTestingPageShowsTheWholeExample() {
        VERIFY_CONTAINS(sourceFile("tests/README.md"), sourceFile("tests/core/snake/example_test.cpp"));
    }

    void theWalkThroughShowsThisFilesCode() {
        const QString source = QString::fromStdString(sourceFile("tests/ui/snake/guide_test.cpp") +
                                                      sourceFile("tests/support/student_cards.h") +
                                                      sourceFile("core/snake/classic/classic.cpp") +
                                                      sourceFile("core/snake/arena/player.cpp"))
                                   .simplified();
        const QStringList blocks =
            QString::fromStdString(sourceFile("uml/README.md") + sourceFile("README.md"))
                .split("```cpp\n")
                .mid(1);
        QVERIFY(blocks.size() >= 5);
        for (const QString& block : blocks)
            QVERIFY2(source.contains(block.section("```", 0, 0).simplified()), qPrintable(block.left(60)));
    }
};

JOBHUNT_UI_TEST_MAIN(GuideTest)
#include "guide_test.moc"
