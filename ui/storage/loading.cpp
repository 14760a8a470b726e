#include "ui/storage/loading.h"

#include "core/record_format.h"

#include <QTextStream>

namespace jobhunt::ui {
namespace {

LoadedGame toPlayOn(LoadedGame game) {
    if (!game.session->over()) {
        game.record.retried = true;
        game.session->noteRetried();
    }
    return game;
}

} // namespace

LoadedGame LoadedGame::of(Record record, const Games& games) {
    std::unique_ptr<Session> session = resumeSession(record, games);
    record.inputs = session->record().inputs; // One text serves both.
    return {std::move(record), std::move(session)};
}

std::string decoded(std::string_view bytes) {
    return QTextStream(QByteArray::fromRawData(bytes.data(), static_cast<qsizetype>(bytes.size())))
        .readAll()
        .toStdString();
}

Record loadRecord(const QString& path) {
    const std::string text = decoded(readFile(path, kMaxRecordBytes));
    return aboutFile(path, [&] { return readRecord(text); });
}

LoadedGame loadGame(const QString& path, const Games& games) {
    Record record = loadRecord(path);
    return aboutFile(path, [&] { return LoadedGame::of(std::move(record), games); });
}

std::string readBoardText(const QString& path) {
    std::string text = decoded(readFile(path, kMaxBoardBytes));
    if (looksLikeRecord(text))
        throw Error(Message::tr("this is a record, not a board file")).about(path.toStdString());
    return text;
}

LoadedGame loadBoard(const QString& path, const Options& options, const Games& games) {
    const std::string text = readBoardText(path);
    return aboutFile(path, [&] { return LoadedGame::of(newRecordOnBoard(options, text, games), games); });
}

LoadedGame loadToPlayOn(const QString& path, const Games& games, GameKind expected) {
    LoadedGame game = toPlayOn(loadGame(path, games));
    if (game.record.options.game != expected)
        throw Error(Message::tr("this is a record of %1, not of %2")
                        .arg(wordFor(game.record.options.game))
                        .arg(wordFor(expected)))
            .about(path.toStdString());
    return game;
}

LoadedGame loadRecordOrBoard(const QString& path, const Games& games, const Options& options) {
    const std::string bytes = readFile(path, kMaxRecordBytes);
    const std::string text = decoded(bytes);
    return aboutFile(path, [&] {
        if (path.endsWith(kRecordSuffix, Qt::CaseInsensitive) || looksLikeRecord(text))
            return toPlayOn(LoadedGame::of(readRecord(text), games));
        if (bytes.size() > kMaxBoardBytes)
            throw tooLarge(kMaxBoardBytes);
        return LoadedGame::of(newRecordOnAnyBoard(options, text, games), games);
    });
}

} // namespace jobhunt::ui
