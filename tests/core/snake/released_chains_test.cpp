#include "core/snake/setup/version_1.h"
#include "core/text.h"
#include "tests/support/fixtures.h"

#include <QTest>

using namespace jobhunt;
using namespace jobhunt::snake;
using namespace jobhunt::test;

namespace {

/// As the files write it: "x2", "+5" or "=60", and "!" for a card with a rule of its own.
std::string wordFor(const Layer& layer) {
    return "x+="[static_cast<int>(layer.operation)] + layer.factor.text() + (layer.hasOwnRule ? "!" : "");
}

} // namespace

/// The multipliers and layers of release e6b5c5d: every pair of cards on every snake, and on Cobra every
/// triple with a card that reads others.
///
/// The first line of version-2.txt lists the cards. Each later line has a chain, and then the layer that each
/// of those cards adds to it, or "-" where that was not kept. version-1.txt has the lines that differ there.
class ReleasedChainsTest : public QObject {
    Q_OBJECT

private slots:
    void everyChainHasItsLayers_data() {
        QTest::addColumn<int>("version");
        for (const int version : {1, kRulesVersion}) // Version 2 has today's cards.
            QTest::addRow("rules version %d", version) << version;
    }

    void everyChainHasItsLayers() {
        QFETCH(const int, version);
        const std::string folder = "tests/released/e6b5c5d-chains/";
        const std::string text =
            sourceFile(folder + "version-2.txt") + (version == 1 ? sourceFile(folder + "version-1.txt") : "");
        const std::vector<std::string_view> lines = splitAt('\n', trimmed(text));
        const std::vector<std::string_view> cards = splitAt(' ', lines.front());
        std::map<std::string_view, std::string_view> layersAfter;
        for (const std::string_view line : std::span(lines).subspan(1))
            layersAfter[splitAt(':', line).front()] = splitAt(':', line).back();
        QCOMPARE(layersAfter.size(), 4U * 52 + 51 * 51);

        const Catalogue catalogue = catalogueOfVersion(Games::standard().catalogue(), version);
        for (const auto& [chain, frozen] : layersAfter) {
            const std::vector<std::string_view> ids = splitAt(' ', chain);
            const std::vector<std::string_view> words = splitAt(' ', frozen);
            for (std::size_t card = 0; card < cards.size(); ++card) {
                // Version 1 has other classes for a few cards. Only its Reference letter reads the cards
                // inside.
                const bool asToday = version == 1 && ids.size() > 2 && cards[card] != "reference" &&
                                     std::ranges::count(ids, "reference") == 0;
                if (words.at(card) == "-" || asToday)
                    continue;
                SnakePointer snake = catalogue.newSnake(ids.front());
                for (const std::string_view id : std::span(ids).subspan(1))
                    snake = catalogue.decorate(std::move(snake), id);
                const Multiplier inside = snake->multiplier();
                snake = catalogue.decorate(std::move(snake), cards[card]);
                const Layer layer = snake->layers().back();
                // The release took Civil service on x50 for a sum. The multiplier is the same.
                const bool corrected =
                    inside == 50_x && words[card] == "+100!" && layer.operation != Operation::Plus;
                if (wordFor(layer) != (corrected ? "=150!" : words[card]) ||
                    layer.total != layer.appliedTo(inside) || snake->multiplier() != layer.total)
                    QFAIL(joined({std::string(chain), std::string(cards[card]), "gives", wordFor(layer),
                                  "for", std::string(words[card])},
                                 " ")
                              .c_str());
            }
        }
    }
};

QTEST_APPLESS_MAIN(ReleasedChainsTest)
#include "released_chains_test.moc"
