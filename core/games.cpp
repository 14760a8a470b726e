#include "core/games.h"

#include "core/gems/computer.h"
#include "core/gems/dealer.h"
#include "core/gems/solver.h"
#include "core/quest/dealer.h"
#include "core/quest/solver.h"
#include "core/snake/autopilot.h"

namespace jobhunt {
namespace {

template <class Board>
Board boardOf(const Record& record) {
    try {
        return Board::parse(joined(record.board, "\n"));
    } catch (const Error& error) {
        throw error.about("\"board\"");
    }
}

template <class Board>
bool isBoard(std::string_view boardFile) {
    try {
        Board::parse(boardFile);
        return true;
    } catch (const Error&) {
        return false;
    }
}

snake::Game snakeGame(const Record& record, const snake::Catalogue& catalogue) {
    return {catalogue,
            {rulesFrom<snake::Rules>(record.numbers), record.options.rules, record.options.seed,
             record.options.snake, record.catalogue}};
}

quest::Game questGame(const Record& record) {
    return quest::Game(boardOf<quest::Board>(record), rulesFrom<quest::Rules>(record.numbers));
}

gems::Game gemsGame(const Record& record) {
    return gems::Game(boardOf<gems::Board>(record), record.options.opponent,
                      rulesFrom<gems::Rules>(record.numbers));
}

Record recordOf(const Options& options, const quest::Board& board) {
    return {.options = options.normalised(), .numbers = numbersOf(quest::Rules{}), .board = board.rows()};
}

Record recordOf(const Options& options, const gems::Board& board) {
    return {.options = options.normalised(), .numbers = numbersOf(gems::Rules{}), .board = board.rows()};
}

std::string textOf(const Result& result, const std::string& name) {
    const auto figure = result.find(name);
    if (figure == result.end())
        return "-";
    const auto* text = std::get_if<std::string>(&figure->second);
    return text ? inQuotes(*text) : std::to_string(std::get<std::int64_t>(figure->second));
}

} // namespace

Record newRecord(const Options& options, const snake::Catalogue& catalogue) {
    if (options.game == GameKind::Quest)
        return recordOf(options, quest::deal(options.seed, options.size));
    if (options.game == GameKind::Gems)
        return recordOf(options, gems::deal(options.seed));

    Record record{.options = options.normalised(),
                  .numbers = numbersOf(snake::Rules::forSize(options.size)),
                  .catalogue = catalogue.decorations(options.rules)};
    const std::vector<std::string> species = catalogue.species(options.rules);
    if (options.snake.empty() && !species.empty())
        record.options.snake = species.front();
    if (std::ranges::count(species, record.options.snake) == 0)
        throw Error(Message::tr("%1 is not a snake of the %2 rules, which have: %3")
                        .arg(inQuotes(options.snake))
                        .arg(wordFor(options.rules))
                        .arg(joined(species)));
    return record;
}

Record newRecordOnBoard(const Options& options, std::string_view boardFile) {
    Record record = options.game == GameKind::Quest ? recordOf(options, quest::Board::parse(boardFile))
                                                    : recordOf(options, gems::Board::parse(boardFile));
    record.typed = true;
    return record;
}

GameKind gameOfBoard(std::string_view boardFile) {
    if (isBoard<quest::Board>(boardFile))
        return GameKind::Quest;
    if (isBoard<gems::Board>(boardFile))
        return GameKind::Gems;
    // The likelier game has the more useful error.
    return gems::Board::likeness(boardFile) > quest::Board::likeness(boardFile) ? GameKind::Gems
                                                                                : GameKind::Quest;
}

std::vector<Message> notesOnBoard(GameKind game, std::string_view boardFile) {
    return game == GameKind::Quest ? quest::Board::notesOn(boardFile) : gems::Board::notesOn(boardFile);
}

std::unique_ptr<Session> startSession(const Record& record, const snake::Catalogue& catalogue) {
    if (record.options.game == GameKind::Quest)
        return std::make_unique<SessionOf<quest::Game>>(record, questGame(record));
    if (record.options.game == GameKind::Gems)
        return std::make_unique<SessionOf<gems::Game>>(record, gemsGame(record));
    return std::make_unique<SessionOf<snake::Game>>(record, snakeGame(record, catalogue));
}

std::unique_ptr<Session> resumeSession(const Record& record, const snake::Catalogue& catalogue,
                                       const std::stop_token& stop) {
    std::unique_ptr<Session> session = startSession(record, catalogue);
    for (const Input& input : record.inputs) {
        stopIfAsked(stop);
        if (const Refusal refusal = session->play(input))
            throw Error(Message::tr("input %1 (%2) is illegal: %3")
                            .arg(session->inputCount() + 1)
                            .arg(inQuotes(input.command()))
                            .arg(*refusal));
    }
    if (record.result.empty())
        return session;
    const auto edited = [](const std::string& name, const std::string& stored, const std::string& played) {
        return Error(
            Message::tr(
                "the record was edited or damaged: it says that \"%1\" is %2, but playing it gives %3")
                .arg(name)
                .arg(stored)
                .arg(played));
    };
    const Result result = session->result();
    for (const auto& [name, value] : result)
        if (const auto stored = record.result.find(name);
            stored == record.result.end() || stored->second != value)
            throw edited(name, textOf(record.result, name), textOf(result, name));
    if (record.assisted != session->assisted())
        throw edited("assisted", record.assisted ? "true" : "false", record.assisted ? "false" : "true");
    return session;
}

std::optional<Input> hintFor(const Session& session) {
    if (session.options().game == GameKind::Snake)
        return snake::hintFor(gameOf<snake::Game>(session));
    return hintSearch(session)({});
}

HintSearch hintSearch(const Session& session) {
    if (session.options().game == GameKind::Gems)
        return std::bind_front(gems::hintFor, gameOf<gems::Game>(session));
    return [game = gameOf<quest::Game>(session), canUndo = session.canUndo()](const std::stop_token& stop) {
        const std::optional<Input> hint = quest::hintFor(game, stop);
        return hint || game.over() || !canUndo ? hint : Input{Input::Action::Undo};
    };
}

std::optional<Input> computerReply(const Session& session) {
    if (session.options().game != GameKind::Gems || session.over())
        return std::nullopt;
    const auto& game = gameOf<gems::Game>(session);
    if (game.awaitsPerson())
        return std::nullopt;
    return Input::move(gems::computerMove(game, game.opponent(), session.options().seed));
}

Solution solveBoard(const Record& record, const std::stop_token& stop) {
    return record.options.game == GameKind::Quest ? quest::solve(questGame(record), stop)
                                                  : gems::solve(gemsGame(record), stop);
}

Record withInputs(const Record& record, const std::vector<Input>& inputs) {
    Record changed = record.rewound();
    for (const Input& input : inputs)
        changed.inputs.append(input);
    return changed;
}

} // namespace jobhunt
