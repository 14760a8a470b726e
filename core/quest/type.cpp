#include "core/quest/type.h"

#include "core/quest/dealer.h"
#include "core/quest/solver.h"
#include "core/quest/wall_search.h"

namespace jobhunt::quest {
namespace {

class Type final : public BoardGameType {
public:
    std::vector<std::string_view> options() const override { return {"size", "level"}; }

    Record deal(const Options& options) const override {
        if (!options.level)
            return recordOf(options, quest::deal(options.seed, options.size));
        const auto [board, signage] = quest::deal(options.seed, options.size, *options.level);
        Record record = recordOf(options, board);
        record.doors = signage.doors;
        for (const Sign& sign : signage.signs)
            record.signs.push_back(sign.at);
        return record;
    }
    Record onBoard(const Options& options, std::string_view file) const override {
        return recordOf(options, Board::parse(file));
    }
    int likeness(std::string_view file) const override { return Board::likeness(file); }

    std::unique_ptr<Session> start(const Record& record) const override {
        return std::make_unique<SessionOf<Game>>(record, std::make_unique<Game>(withPar(opening(record))));
    }

    Solution solve(const Record& record, const StopToken& stop) const override {
        return quest::solve(opening(record), stop);
    }

    HintSearch hintSearch(const Session& session) const override {
        return [game = gameOf<Game>(session), canUndo = session.canUndo()](const StopToken& stop) {
            const std::optional<Input> hint = hintFor(game, stop);
            return hint || game.over() || !canUndo ? hint : Input{Input::Action::Undo};
        };
    }

    Result standing(const Record& record, const StopToken& stop) const override {
        const std::unique_ptr<Session> session = playedOut(record, stop);
        Result result = session->result();
        // A typed board is never ranked, and may take seconds to solve.
        if (record.typed)
            return result;
        const auto& game = gameOf<Game>(*session);
        const int points = game.hero().points;
        const int par = planWalls(opening(record), kFullEffort, stop).value.value_or(points);
        result["below_par"] = par - points;
        result["stars"] = starsFor(points, par, game.rules());
        return result;
    }

    bool isBetter(const Result& first, const Result& second) const override {
        const auto cost = [](const Result& result) {
            return std::pair(numberIn(result, "below_par"), numberIn(result, "steps"));
        };
        return cost(first) < cost(second);
    }

private:
    static Record recordOf(const Options& options, const Board& board) {
        return {.options = options, .numbers = numbersOf(Rules{}), .board = board.rows()};
    }

    static Game opening(const Record& record) {
        const auto board = boardOf<Board>(record);
        const auto rules = rulesFrom<Rules>(record.numbers);
        return Game(board, rules, Signage::on(board, record.doors, record.signs));
    }

    /// A board with signs shows its par in play.
    static Game withPar(const Game& game) {
        Signage signage = game.signage();
        if (!signage.doors.empty())
            signage.par = planWalls(Game(game.board(), game.rules()), kFullEffort).value.value_or(0);
        return Game(game.board(), game.rules(), std::move(signage));
    }
};

} // namespace

std::shared_ptr<const GameType> gameType() {
    return std::make_shared<Type>();
}

} // namespace jobhunt::quest
