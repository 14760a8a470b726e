#include "core/gems/type.h"

#include "core/gems/computer.h"
#include "core/gems/dealer.h"
#include "core/gems/solver.h"

namespace jobhunt::gems {
namespace {

class Type final : public BoardGameType {
public:
    std::vector<std::string_view> options() const override { return {"opponent", "level"}; }

    Record deal(const Options& options) const override {
        return recordOf(options,
                        options.level ? gems::deal(options.seed, *options.level) : gems::deal(options.seed));
    }
    Record onBoard(const Options& options, std::string_view file) const override {
        return recordOf(options, Board::parse(file));
    }
    int likeness(std::string_view file) const override { return Board::likeness(file); }

    std::unique_ptr<Session> start(const Record& record) const override {
        return std::make_unique<SessionOf<Game>>(record, std::make_unique<Game>(opening(record)));
    }

    Solution solve(const Record& record, const StopToken& stop) const override {
        return gems::solve(opening(record), stop);
    }

    HintSearch hintSearch(const Session& session) const override {
        return [game = gameOf<Game>(session), seed = session.options().seed](const StopToken& stop) {
            return game.over() ? std::nullopt : std::optional(Input::move(adviceAgainst(game, seed, stop)));
        };
    }

    std::optional<Input> computerReply(const Session& session) const override {
        const auto& game = gameOf<Game>(session);
        if (game.over() || game.awaitsPerson())
            return std::nullopt;
        return Input::move(computerMove(game, game.opponent(), session.options().seed));
    }

    Result standing(const Record& record, const StopToken& stop) const override {
        Result result = playedOut(record, stop)->result();
        for (int side = 0; const std::string& name : record.names)
            result["name_" + std::to_string(++side)] = name;
        return result;
    }

    bool isBetter(const Result& first, const Result& second) const override {
        return leadIn(first) > leadIn(second);
    }

private:
    static Record recordOf(const Options& options, const Board& board) {
        return {.options = options, .numbers = numbersOf(Rules{}), .board = board.rows()};
    }

    static Game opening(const Record& record) {
        return Game(boardOf<Board>(record), record.options.opponent, rulesFrom<Rules>(record.numbers));
    }
};

} // namespace

std::shared_ptr<const GameType> gameType() {
    return std::make_shared<Type>();
}

} // namespace jobhunt::gems
