#include "core/record_format.h"
#include "core/share_code.h"
#include "tests/support/fixtures.h"

#include <QDir>
#include <QTest>

using namespace jobhunt;
using namespace jobhunt::test;

namespace {

const QString kFolder = "tests/playthroughs/fb7a295/";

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

/// Whole games that the release played. Each file is named by its code, unless its floor was typed.
class ReleasedGamesTest : public QObject {
    Q_OBJECT

    const Games games = Games::standard();

    static void addFiles(bool withCodeOnly) {
        QTest::addColumn<QString>("name");
        const QStringList files = QDir(JOBHUNT_SOURCE_DIR "/" + kFolder).entryList({"*.jobhunt"});
        QVERIFY(files.size() >= 40);
        for (const QString& file : files)
            if (!withCodeOnly || !file.startsWith("typed"))
                QTest::newRow(qPrintable(file)) << file.section('.', 0, 0);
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

    void aCodeGivesTheSameGameToItsEnd_data() { addFiles(true); }
    void aCodeGivesTheSameGameToItsEnd() {
        QFETCH(QString, name);
        const Record released = recordNamed(name);
        Record dealt = newRecord(fromShareCode(name.toStdString(), games), games);
        QCOMPARE(shareCode(dealt.options), name.toStdString());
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
