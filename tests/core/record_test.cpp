#include "core/code_format.h"
#include "core/record_format.h"
#include "core/replay.h"
#include "core/share_code.h"
#include "tests/support/fixtures.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

using namespace jobhunt;
using namespace jobhunt::test;
using namespace std::chrono_literals;

class RecordTest : public QObject {
    Q_OBJECT

    static Record sample() {
        const auto session = newSession({.seed = 7});
        play(*session, "ssuh");
        Record record = session->record();
        record.player = "Şule, \"<b>\"";
        return record;
    }

    static std::string errorLoading(const std::string& bytes) {
        return errorOf([&] { resumeSession(readRecord(bytes), classicGames()); });
    }

    static std::string errorAfterEdit(const QString& from, const QString& to) {
        return errorLoading(QString::fromStdString(textOfRecord(sample())).replace(from, to).toStdString());
    }

private slots:
    void theGeneratorIsSplitMix64() {
        Random random(1234567); // the algorithm's published test values
        QCOMPARE(random.next(), 6457827717110365317U);
        QCOMPARE(random.next(), 3203168211198807973U);
    }

    void committedPlaythroughsEndAsTheyDid() {
        const QJsonObject endings =
            QJsonDocument::fromJson(QByteArray::fromStdString(sourceFile("tests/playthroughs/endings.json")))
                .object();
        QCOMPARE(QDir(JOBHUNT_SOURCE_DIR "/tests/playthroughs").entryList({"*.jobhunt"}), endings.keys());
        QVERIFY(endings.size() >= 3);
        for (const QString& name : endings.keys()) {
            const Result result =
                resumeSession(readRecord(sourceFile("tests/playthroughs/" + name.toStdString())),
                              Games::standard())
                    ->result();
            const QJsonObject expected = endings[name].toObject();
            for (const QString& figure : expected.keys()) {
                const auto& value = result.at(figure.toStdString());
                QCOMPARE(value.index() == 0 ? QJsonValue(qint64{std::get<0>(value)})
                                            : QJsonValue(QString::fromStdString(std::get<1>(value))),
                         expected[figure]);
            }
        }
    }

    void seedsDealTheCommittedBoards() {
        for (const char* name : {"quest-par", "gems-perfect"}) {
            const Record record =
                readRecord(sourceFile(std::string("tests/playthroughs/") + name + ".jobhunt"));
            QCOMPARE(newRecord(record.options, classicGames()).board, record.board);
        }
    }

    void opensAfterAnEditorHasSavedIt() {
        QCOMPARE(readRecord(textOfRecord(sample())), sample());
        const QByteArray resaved = QJsonDocument::fromJson(QByteArray::fromStdString(textOfRecord(sample())))
                                       .toJson()
                                       .replace("\n", "\r\n");
        QCOMPARE(readRecord(resaved.toStdString()), sample());
        QVERIFY(looksLikeRecord(resaved.toStdString()));
        QVERIFY(!looksLikeRecord("{my board}\nHQ"));
    }

    void namesWhatIsWrong() {
        QCOMPARE(errorLoading(""), "the file is empty");
        QCOMPARE(errorLoading(textOfRecord(sample()).substr(0, 200)), "the record is cut short");
        QCOMPARE(errorLoading("{\"name\": 1}"), "not a JobHunt record");
        VERIFY_CONTAINS(errorLoading("{\n\n?}"), "line 3");
        VERIFY_CONTAINS(errorLoading(std::string(100'000, '[')), "nested too deeply");
        VERIFY_CONTAINS(errorLoading("[1e999]"), "too large");
        VERIFY_CONTAINS(errorAfterEdit("\"format_version\": 1", "\"format_version\": 2"), "newer JobHunt");
        VERIFY_CONTAINS(errorAfterEdit("\"rules_version\": 3", "\"rules_version\": 4"), "newer JobHunt");
        VERIFY_CONTAINS(errorAfterEdit("\"seed\": 7", "\"seed\": 4294967303"), "\"seed\"");
        VERIFY_CONTAINS(errorAfterEdit("\"width\": 24", "\"width\": 0"), "\"width\" must be");
        VERIFY_CONTAINS(errorAfterEdit("classic", "modern"), "classic, career");
        VERIFY_CONTAINS(errorAfterEdit("\"internship\"", "\"sabbatical\""),
                        "not in this JobHunt's catalogue");
        VERIFY_CONTAINS(errorAfterEdit("ssuh", "ss?h"), "cannot be read from \"?h\"");
        VERIFY_CONTAINS(errorAfterEdit("ssuh", "ss[none]"), "input 3 (\"choose none\") is illegal");
        VERIFY_CONTAINS(errorAfterEdit("\"score\": \"0\"", "\"score\": \"9\""),
                        "\"score\" is \"9\", but playing it gives \"0\"");
        VERIFY_CONTAINS(errorAfterEdit("\"assisted\": true", "\"assisted\": false"), "\"assisted\"");
    }

    void outlivesTuningAndNewDecorations() {
        Record old = newRecord({.seed = 3, .rules = RuleSet::Career}, classicGames());
        old.numbers["offer_points"] = 7;
        const auto then = startSession(old, classicGames());
        playWell(*then, [&] { return gameOf<snake::Game>(*then).round() == 2; });
        const auto now = resumeSession(readRecord(textOfRecord(then->record())), Games::standard());
        QCOMPARE(gameOf<snake::Game>(*now).score().text(), "35");
        QCOMPARE(gameOf<snake::Game>(*now).traits().multiplier.text(), "3");
    }

    void opensWithoutANumberOrAFigureThatIsNewerThanItIs() {
        for (const char* name : {"snake-career", "quest-par", "gems-perfect"}) {
            const Record whole =
                readRecord(sourceFile(std::string("tests/playthroughs/") + name + ".jobhunt"));
            Record old = whole;
            old.numbers.clear();
            old.result = {{"status", whole.result.at("status")}};
            const Result result = resumeSession(readRecord(textOfRecord(old)), Games::standard())->result();
            for (const auto& [figure, value] : whole.result)
                QCOMPARE(result.at(figure), value);
        }
    }

    void aRecordIsPlayedByTheRulesOfItsVersion() {
        Record record = readRecord(sourceFile("tests/playthroughs/fb7a295/COBRA-00003-RGSQB-00003.jobhunt"));
        QCOMPARE(resumeSession(record, Games::standard())->record().rulesVersion, 1);
        record.rulesVersion = kRulesVersion;
        QVERIFY(!errorOf([&] { resumeSession(record, Games::standard()); }).empty());
    }

    void codesHaveRoomToGrow() {
        const CodeFields full{"SEA5", 4294967295, 3, 3, 31, 3, 7, {7, 0, 5}, 1023, kFingerprints - 1};
        QCOMPARE(readCode(writeCode(full), 4), full);
        QCOMPARE(readCode(writeCode(full) + 'X', 4), std::nullopt);
        QCOMPARE(writeCode({.word = "QUEST", .seed = 1, .game = 1, .pace = 1}), "QUEST-00000-0A1MD");
        for (const CodeFields& later :
             {CodeFields{.word = "PYTHON", .variant = 9}, CodeFields{.word = "PYTHON", .edition = 500}})
            VERIFY_CONTAINS(errorOf([&] { fromShareCode(writeCode(later), classicGames()); }),
                            "newer JobHunt");
    }

    void aReplaySeeksBothWays() {
        Replay replay(sample(), classicGames());
        replay.seek(99);
        QCOMPARE(replay.session().result(), sample().result);
        replay.seek(1);
        QCOMPARE(gameOf<snake::Game>(replay.session()).body().head(), (Position{12, 9}));
    }

    void commandsComeInAnyCase() {
        QCOMPARE(Input::fromCommand(" CHOOSE\tINTERNSHIP\r"), Input::choose("internship"));
        QCOMPARE(Input::fromCommand("Right"), Input::move(Direction::Right));
        QCOMPARE(Input::fromCommand("rr"), std::nullopt);
    }

    void messagesKeepTheirValuesAsText() {
        QCOMPARE(Message::tr("%2 and %1").arg("%2").arg(7).text(), "7 and %2");
        QCOMPARE(inQuotes("a\x1B[0m"), "\"a?[0m\"");
    }

    void codesCarryTheOptions() {
        const Options snake{GameKind::Snake,
                            4294967295,
                            BoardSize::Large,
                            RuleSet::Career,
                            Pace::Brisk,
                            Opponent::Human,
                            "anaconda",
                            {},
                            {},
                            {},
                            kFirstEdition};
        for (const Options& options : {snake, Options{GameKind::Quest, 1, BoardSize::Small},
                                       Options{.game = GameKind::Gems, .opponent = Opponent::Perfect}}) {
            const QString code = QString::fromStdString(shareCode(options));
            QCOMPARE(fromShareCode(code.toLower().replace('-', "  ").replace('0', 'o').toStdString(),
                                   classicGames()),
                     options);
            const QString mistyped = code.chopped(1) + (code.endsWith('A') ? 'B' : 'A');
            VERIFY_CONTAINS(errorOf([&] { fromShareCode(mistyped.toStdString(), classicGames()); }),
                            "not a game code");
        }
        VERIFY_CONTAINS(errorOf([] { fromShareCode(shareCode({.snake = "eel"}), classicGames()); }),
                        "python, anaconda");
    }

    void theDailyChallengeDependsOnTheDateAlone() {
        const Options today = dailyChallenge({GameKind::Quest, 1, BoardSize::Small}, 2027y / 1 / 5);
        QCOMPARE(today, dailyChallenge({GameKind::Quest, 2, BoardSize::Large}, 2027y / 1 / 5));
        QVERIFY(today.seed != dailyChallenge({GameKind::Quest}, 2027y / 1 / 6).seed);
    }
};

QTEST_APPLESS_MAIN(RecordTest)
#include "record_test.moc"
