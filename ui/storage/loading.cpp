#include "ui/storage/loading.h"

#include "core/board_file.h"
#include "core/record_format.h"

namespace jobhunt::ui {
namespace {

LoadedGame boardIn(std::string_view bytes, const Options& options, const Games& games) {
    Record record = newRecordOnBoard(options, bytes, games);
    return LoadedGame::of(std::move(record), games, notesOnBoard(options.game, bytes));
}

LoadedGame toPlayOn(LoadedGame game) {
    if (!game.session->over()) {
        game.record.retried = true;
        game.session->noteRetried();
    }
    return game;
}

} // namespace

LoadedGame LoadedGame::of(Record record, const Games& games, std::vector<Message> notes) {
    std::unique_ptr<Session> session = resumeSession(record, games);
    record.inputs = session->record().inputs; // One text serves both.
    return {std::move(record), std::move(session), std::move(notes)};
}

Record loadRecord(const QString& path) {
    const std::string bytes = readFile(path, kMaxRecordBytes);
    return aboutFile(path, [&] { return readRecord(bytes); });
}

LoadedGame loadGame(const QString& path, const Games& games) {
    Record record = loadRecord(path);
    return aboutFile(path, [&] { return LoadedGame::of(std::move(record), games); });
}

LoadedGame loadBoard(const QString& path, const Options& options, const Games& games) {
    const std::string bytes = readStart(path, kMaxBoardFileBytes + 1);
    return aboutFile(path, [&] {
        if (looksLikeRecord(bytes))
            throw Error(Message::tr("this is a record, not a board file"));
        return boardIn(bytes, options, games);
    });
}

LoadedGame loadToPlayOn(const QString& path, const Games& games, GameKind expected) {
    LoadedGame game = toPlayOn(loadGame(path, games));
    if (game.record.options.game != expected)
        throw Error(Message::tr("this is a record of %1, not of %2")
                        .arg(wordFor(game.record.options.game))
                        .arg(wordFor(expected)))
            .about(bytesOfName(path));
    return game;
}

LoadedGame loadRecordOrBoard(const QString& path, const Games& games, Options options) {
    std::string bytes = readStart(path, kMaxRecordBytes + 1);
    return aboutFile(path, [&] {
        if (path.endsWith(kRecordSuffix, Qt::CaseInsensitive) || looksLikeRecord(bytes)) {
            // The bytes are let go before the game is played, which takes as much room again.
            Record record = readRecord(std::exchange(bytes, {}));
            return toPlayOn(LoadedGame::of(std::move(record), games));
        }
        options.game = gameOfBoard(bytes);
        return boardIn(bytes, options, games);
    });
}

} // namespace jobhunt::ui
