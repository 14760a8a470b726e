#include "core/record_format.h"
#include "tests/support/fixtures.h"

#include <QTest>

#include <rapidcheck.h>

using namespace jobhunt;
using namespace jobhunt::test;

class PropertiesTest : public QObject {
    Q_OBJECT

    static Options anyOptions(GameKind game, std::uint32_t seed) {
        return {game,
                seed,
                static_cast<BoardSize>(seed % 2),
                static_cast<RuleSet>(seed / 2 % 2),
                Pace::Normal,
                static_cast<Opponent>(seed / 4 % 4)};
    }

    static std::string damaged(std::string bytes, std::uint32_t seed) {
        Random random(seed);
        for (int edits = random.between(1, 4); edits > 0 && !bytes.empty(); --edits) {
            const int at = random.between(0, static_cast<int>(bytes.size()) - 1);
            const int removed = random.between(0, 2);
            const int added = random.between(0, 1);
            bytes.replace(at, removed, added,
                          random.chance(50) ? static_cast<char>(random.between(0, 255))
                                            : bytes[random.next() % bytes.size()]);
        }
        return bytes;
    }

private slots:
    void multipliersAgreeWithWholeNumbersOfThousandths() {
        QVERIFY(rc::check([](std::int16_t first, std::int16_t second) {
            const auto thousandths = [](int count) {
                return snake::Multiplier(count) * snake::Multiplier("0.001");
            };
            const snake::Multiplier left = thousandths(first);
            const snake::Multiplier right = thousandths(second);
            RC_ASSERT((left + right).text() == thousandths(first + second).text());
            RC_ASSERT((left - right).text() == thousandths(first - second).text());
            RC_ASSERT((left * right).appliedTo(1'000'000).text() == std::to_string(first * second));
            RC_ASSERT((left < right) == (first < second));
            RC_ASSERT(snake::Multiplier(left.text()).text() == left.text());
            if (second > 0)
                RC_ASSERT((left * right).decimalOver(right).value().text() == left.text());
        }));
    }

    void theSnakeAndHerItemsStayWhole() {
        QVERIFY(rc::check([](std::uint32_t seed) {
            const auto session = newSession(anyOptions(GameKind::Snake, seed), snake::Catalogue::standard());
            const auto& game = gameOf<snake::Game>(*session);
            for (std::uint32_t step = 0; step < 400; ++step) {
                playAtRandom(*session, seed + step, 1);
                RC_ASSERT(game.body().length() ==
                          game.snake().startLength() + 5 * (game.round() - 1) + game.offers());
                RC_ASSERT(game.stamina() >= 0);
                RC_ASSERT(game.stamina() <= 100);
                Grid<int> taken(game.size());
                for (const Position square : game.body().squares())
                    RC_ASSERT(++taken[square] == 1);
                for (const snake::Item& item : game.items()) {
                    RC_ASSERT(++taken[item.at] == 1);
                    RC_ASSERT(std::ranges::count(game.items(), item.kind, &snake::Item::kind) <= 2);
                }
            }
        }));
    }

    void savingAndLoadingChangesNothingThatFollows() {
        QVERIFY(rc::check([](std::uint32_t seed, std::uint8_t tries) {
            const snake::Catalogue catalogue = snake::Catalogue::standard();
            for (const GameKind game : allOf<GameKind>()) {
                const auto straight = newSession(anyOptions(game, seed), catalogue);
                playAtRandom(*straight, seed, game == GameKind::Gems ? tries / 4 : tries);
                const auto loaded =
                    resumeSession(readRecord(textOfRecord(straight->record())), Games(catalogue));
                RC_ASSERT(computerReply(*loaded) == computerReply(*straight));
                playAtRandom(*straight, seed + 1, 150);
                playAtRandom(*loaded, seed + 1, 150);
                RC_ASSERT(textOfRecord(loaded->record()) == textOfRecord(straight->record()));
            }
        }));
    }

    void aDamagedBoardIsReadOrRefusedWithItsLine() {
        QVERIFY(rc::check([](std::uint32_t seed) {
            for (const GameKind game : {GameKind::Quest, GameKind::Gems}) {
                const std::string file =
                    joined(newRecord(anyOptions(game, seed), classicGames()).board, "\r\n");
                for (std::uint32_t count = 0; count < 50; ++count) {
                    Record read;
                    const std::string error =
                        errorOf([&] { read = newRecordOnBoard({game}, damaged(file, seed + count)); });
                    if (error.empty())
                        RC_ASSERT(newRecordOnBoard({game}, joined(read.board, "\n")) == read);
                    else
                        RC_ASSERT(error.starts_with("line"));
                }
            }
        }));
    }

    void aDamagedRecordIsRefusedOrStillTrue() {
        QVERIFY(rc::check([](std::uint32_t seed) {
            const auto session = newSession(anyOptions(static_cast<GameKind>(seed % 3), seed));
            playAtRandom(*session, seed, 40);
            for (std::uint32_t count = 0; count < 50; ++count) {
                std::unique_ptr<Session> loaded;
                errorOf([&] {
                    loaded = resumeSession(readRecord(damaged(textOfRecord(session->record()), seed + count)),
                                           classicGames());
                });
                RC_ASSERT(bool{!loaded || loaded->result() == session->result()});
            }
        }));
    }
};

QTEST_APPLESS_MAIN(PropertiesTest)
#include "properties_test.moc"
