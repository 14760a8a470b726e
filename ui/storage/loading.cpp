#include "ui/storage/loading.h"

#include "core/board_file.h"
#include "core/record_format.h"

namespace jobhunt::ui {
namespace {

LoadedGame gameIn(std::string_view bytes, const Games& games) {
    LoadedGame game{readRecord(bytes), nullptr};
    game.session = resumeSession(game.record, games);
    return game;
}

Opening boardIn(std::string_view bytes, const Options& options, const Games& games) {
    return {newRecordOnBoard(options, bytes, games), notesOnBoard(options.game, bytes)};
}

Record toPlayOn(LoadedGame game) {
    game.record.retried = game.record.retried || !game.session->over();
    return std::move(game.record);
}

} // namespace

LoadedGame loadGame(const QString& path, const Games& games) {
    const std::string bytes = readFile(path, kMaxRecordBytes);
    return aboutFile(path, [&] { return gameIn(bytes, games); });
}

Opening loadBoard(const QString& path, const Options& options, const Games& games) {
    const std::string bytes = readStart(path, kMaxBoardFileBytes + 1);
    return aboutFile(path, [&] {
        if (looksLikeRecord(bytes))
            throw Error(Message::tr("this is a record, not a board file"));
        return boardIn(bytes, options, games);
    });
}

Record loadToPlayOn(const QString& path, const Games& games, GameKind expected) {
    Record record = toPlayOn(loadGame(path, games));
    if (record.options.game != expected)
        throw Error(Message::tr("this is a record of %1, not of %2")
                        .arg(wordFor(record.options.game))
                        .arg(wordFor(expected)))
            .about(bytesOfName(path));
    return record;
}

Opening loadRecordOrBoard(const QString& path, const Games& games, Options options) {
    const std::string bytes = readStart(path, kMaxRecordBytes + 1);
    return aboutFile(path, [&]() -> Opening {
        if (path.endsWith(kRecordSuffix, Qt::CaseInsensitive) || looksLikeRecord(bytes))
            return {toPlayOn(gameIn(bytes, games))};
        options.game = gameOfBoard(bytes);
        return boardIn(bytes, options, games);
    });
}

} // namespace jobhunt::ui
