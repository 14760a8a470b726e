#include "core/record_format.h"
#include "core/share_code.h"
#include "core/snake/setup/editions.h"
#include "tests/support/fixtures.h"

#include <QDir>
#include <QTest>

#include <set>

using namespace jobhunt;
using namespace jobhunt::test;

namespace {

const QString kFolder = "tests/playthroughs/";

/// Such as "fb7a295/BOA-00000-1RNPR".
QStringList gamesOf(const QString& release) {
    QStringList names;
    for (const QString& file : QDir(JOBHUNT_SOURCE_DIR "/" + kFolder + release).entryList({"*.jobhunt"}))
        names << release + '/' + file.section('.', 0, 0);
    return names;
}

/// A step of rivals without the computers' moves, which the match must work out again.
Input peoplesPart(const Input& input, const Options& options) {
    if (input.action != Input::Action::AllSeats)
        return input;
    std::vector moves{input.moves.front()};
    for (std::size_t rival = 0; rival < options.rivals.size(); ++rival)
        if (options.rivals[rival].driver == Driver::Human)
            moves.push_back(input.moves[rival + 1]);
    return Input::together(moves);
}

} // namespace

/// Whole games that each release played, and some of the newest edition. Each file is named by its code,
/// unless its floor was typed.
class ReleasedGamesTest : public QObject {
    Q_OBJECT

    const Games games = Games::standard();

    static void addFiles(bool withCodeOnly) {
        QTest::addColumn<QString>("name");
        const QStringList names = gamesOf("fb7a295") + gamesOf("e6b5c5d") + gamesOf("edition-3");
        QVERIFY(names.size() >= 90);
        for (const QString& name : names)
            if (!withCodeOnly || !name.contains("typed"))
                QTest::newRow(qPrintable(name)) << name;
    }

    static Record recordNamed(const QString& name) {
        return readRecord(sourceFile((kFolder + name + ".jobhunt").toStdString()));
    }

private slots:
    void aRecordEndsAsItDid_data() { addFiles(false); }
    void aRecordEndsAsItDid() {
        QFETCH(QString, name);
        const Record record = recordNamed(name);
        const auto session = resumeSession(record, games);
        QVERIFY(session->over());
        for (const auto& [figure, value] : record.result)
            QCOMPARE(session->result().at(figure), value);
    }

    void theGamesHoldAllOfTheSecondEdition() {
        std::set<std::string> met;
        for (const QString& name : gamesOf("e6b5c5d")) {
            const Record record = recordNamed(name);
            if (record.options.game != GameKind::Snake)
                continue;
            const auto session = startSession(record, games);
            const auto& arena = gameOf<snake::Game>(*session);
            met.insert(wordFor(record.options.rules) + std::to_string(record.options.edition.value()));
            for (const Input& input : record.inputs) {
                QVERIFY(!session->play(input));
                met.insert(input.command().substr(0, input.command().find(' ')));
                for (const snake::Event& event : eventsOf<snake::Game>(*session)) {
                    if (event.kind == snake::Event::Kind::AteOffer)
                        for (const snake::Layer& layer : arena.players()[event.seat].snake().layers())
                            met.insert(layer.label.id);
                    if (event.kind == snake::Event::Kind::LeftBehind)
                        met.insert("left behind");
                }
            }
            met.insert(textIn(record.result, "reason"));
        }
        const snake::Content& content = snake::releasedEdition(RuleSet::Ladder, kSecondEdition)->content;
        std::vector<std::string> wanted{"ladder1", "rivals2",     "buy",        "new",
                                        "stay",    "left behind", "turned-down"};
        for (const auto& ids : {content.cards, content.twists})
            wanted.insert(wanted.end(), ids.begin(), ids.end());
        for (const auto& [species, signature] : content.signatures)
            wanted.push_back(signature);
        for (const std::string& each : wanted)
            QVERIFY2(met.contains(each), each.c_str());
    }

    void aCodeGivesTheSameGameToItsEnd_data() { addFiles(true); }
    void aCodeGivesTheSameGameToItsEnd() {
        QFETCH(QString, name);
        const Record released = recordNamed(name);
        const std::string code = name.section('/', 1).toStdString();
        Record dealt = newRecord(fromShareCode(code, games), games);
        QCOMPARE(shareCode(dealt.options), code);
        dealt.result = released.result;
        // Only these two have cards that were corrected since. All else must end the same under today's
        // rules.
        if (dealt.options.rules == RuleSet::Ladder || dealt.options.rules == RuleSet::Rivals)
            dealt.rulesVersion = released.rulesVersion;
        const auto session = startSession(dealt, games);
        for (const Input& input : released.inputs)
            QVERIFY(!session->play(computerReply(*session).value_or(peoplesPart(input, released.options))));
        QCOMPARE(session->record().inputs.text(), released.inputs.text());
        for (const auto& [figure, value] : released.result)
            QCOMPARE(session->result().at(figure), value);
    }
};

QTEST_APPLESS_MAIN(ReleasedGamesTest)
#include "released_games_test.moc"
