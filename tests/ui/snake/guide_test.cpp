#include "core/snake/snake_decorator.h"
#include "core/snake/species.h"
#include "tests/support/window_driver.h"
#include "ui/widgets/card.h"
#include "ui/window/multiplier_button.h"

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

Catalogue extendedCatalogue() {
    Catalogue catalogue = classicCatalogue();
    catalogue.addSpecies<Viper>(OfferedIn::All);
    catalogue.addDecoration<Portfolio>(OfferedIn::All);
    catalogue.addDecoration<CoffeeBreak>(OfferedIn::Ladder);
    return catalogue;
}

} // namespace walkthrough

class GuideTest : public QObject {
    Q_OBJECT

private slots:
    void aNewSnakeAndDecorationNeedOnlyTheirRows() {
        const auto w = std::make_unique<WindowDriver>(walkthrough::extendedCatalogue());
        QCOMPARE(w->find<Card>("viper")->accessibleDescription(), "Points x4\nLength: 5");
        w->click("viper");
        w->steerToRoundEnd();
        w->pass(400ms);
        VERIFY_CONTAINS(w->find<Card>("portfolio")->accessibleDescription().toStdString(),
                        "Offers stay 10% longer");
        w->press(Qt::Key_4);
        QCOMPARE(w->find<MultiplierButton>()->text(), "x10 = Viper x4 · Portfolio x2.5");
        w->press(Qt::Key_F1);
        VERIFY_CONTAINS(w->find<QTextBrowser>()->toPlainText().toStdString(), "Portfolio");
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

    void theWalkThroughShowsThisFilesCode() {
        const QString source =
            QString::fromStdString(sourceFile("tests/ui/snake/guide_test.cpp")).simplified();
        const QStringList blocks =
            QString::fromStdString(sourceFile("uml/README.md")).split("```cpp\n").mid(1);
        QVERIFY(blocks.size() >= 5);
        for (const QString& block : blocks)
            QVERIFY2(source.contains(block.section("```", 0, 0).simplified()), qPrintable(block.left(60)));
    }
};

JOBHUNT_UI_TEST_MAIN(GuideTest)
#include "guide_test.moc"
