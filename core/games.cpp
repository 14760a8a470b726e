#include "core/games.h"

#include "core/board_file.h"
#include "core/gems/type.h"
#include "core/quest/board.h"
#include "core/quest/type.h"
#include "core/snake/setup/card_check.h"
#include "core/snake/setup/type.h"

namespace jobhunt {
namespace {

const BoardGameType& requireBoards(GameKind game) {
    if (const BoardGameType* type = boardTypeOf(game))
        return *type;
    throw Error(Message::tr("%1 has no board to solve").arg(wordFor(game)));
}

} // namespace

Games::Games(const snake::Catalogue& catalogue)
    : catalogue_(snake::checked(catalogue)), types_{{GameKind::Snake, snake::gameType(catalogue_)},
                                                    {GameKind::Quest, quest::gameType()},
                                                    {GameKind::Gems, gems::gameType()}} {}

const GameType& typeOf(GameKind game) {
    static const Games bare(snake::Catalogue{});
    return bare[game];
}

const BoardGameType* boardTypeOf(GameKind game) {
    return dynamic_cast<const BoardGameType*>(&typeOf(game));
}

// It is here because only the games know which options are theirs.
Options Options::normalised() const {
    Options result{
        .game = game, .seed = seed, .edition = typeOf(game).hasEditions() ? edition : std::nullopt};
    forEachOption([&](std::string_view name, auto member) {
        if (typeOf(game).takes(name))
            result.*member = this->*member;
    });
    return typeOf(game).tidied(result);
}

Record newRecord(const Options& options, const Games& games) {
    const GameType& type = games[options.game];
    return type.deal(type.completed(options.normalised()));
}

Record newRecordOnBoard(const Options& options, std::string_view boardFile, const Games& games) {
    const GameType& type = games[options.game];
    Record record = type.onBoard(type.completed(options.normalised()), boardFile);
    record.typed = true;
    if (boardTypeOf(options.game)) // There a level says only how the board is dealt.
        record.options.level.reset();
    return record;
}

GameKind gameOfBoard(std::string_view boardFile) {
    // Floors come last: any letter may be a square of theirs.
    constexpr std::array games{GameKind::Quest, GameKind::Gems, GameKind::Snake};
    for (const GameKind game : games) {
        try {
            static_cast<void>(newRecordOnBoard({game}, boardFile));
            return game;
        } catch (const Error&) {
            continue;
        }
    }
    // The likeliest game has the most useful error.
    return std::ranges::max(games, {}, [&](GameKind game) { return typeOf(game).likeness(boardFile); });
}

Record newRecordOnAnyBoard(Options options, std::string_view boardFile, const Games& games) {
    options.game = gameOfBoard(boardFile);
    try {
        return newRecordOnBoard(options, boardFile, games);
    } catch (const Error&) {
        if (typeOf(options.game).likeness(boardFile) > 0)
            throw;
        // Nothing tells whose board it is. A typo in it is still named first.
        throw BoardFile::read(boardFile, quest::Board::symbols())
            .error(Message::tr("the board has no start: S for a floor, or H and Q for Queen's Quest"));
    }
}

std::unique_ptr<Session> startSession(const Record& record, const Games& games) {
    return games[record.options.game].start(record);
}

std::unique_ptr<Session> resumeSession(const Record& record, const Games& games, const StopToken& stop) {
    std::unique_ptr<Session> session = startSession(record, games);
    session->playThrough(record, stop);
    return session;
}

std::optional<Input> hintFor(const Session& session) {
    return typeOf(session.options().game).hintSearch(session)({});
}

std::optional<Input> computerReply(const Session& session) {
    return typeOf(session.options().game).computerReply(session);
}

Solution solveBoard(const Record& record, const StopToken& stop) {
    return requireBoards(record.options.game).solve(record, stop);
}

Record withInputs(const Record& record, const std::vector<Input>& inputs) {
    Record changed = record.rewound();
    for (const Input& input : inputs)
        changed.inputs.append(input);
    return changed;
}

} // namespace jobhunt
