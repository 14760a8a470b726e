#include "core/quest/type.h"

#include "core/quest/dealer.h"
#include "core/quest/solver.h"

namespace jobhunt::quest {
namespace {

class Type final : public BoardGameType {
public:
    std::vector<std::string_view> options() const override { return {"size"}; }

    Record deal(const Options& options) const override {
        return recordOf(options, quest::deal(options.seed, options.size));
    }
    Record onBoard(const Options& options, std::string_view file) const override {
        return recordOf(options, Board::parse(file));
    }
    std::vector<Message> notesOn(std::string_view file) const override { return Board::notesOn(file); }
    int likeness(std::string_view file) const override { return Board::likeness(file); }

    std::unique_ptr<Session> start(const Record& record) const override {
        return std::make_unique<SessionOf<Game>>(record, opening(record));
    }

    Solution solve(const Record& record, const std::stop_token& stop) const override {
        return quest::solve(opening(record), stop);
    }

    HintSearch hintSearch(const Session& session) const override {
        return [game = gameOf<Game>(session), canUndo = session.canUndo()](const std::stop_token& stop) {
            const std::optional<Input> hint = hintFor(game, stop);
            return hint || game.over() || !canUndo ? hint : Input{Input::Action::Undo};
        };
    }

    Result standing(const Session& session, const std::stop_token& stop) const override {
        Result result = session.result();
        const int points = gameOf<Game>(session).hero().points;
        // A typed board is never ranked, and may take seconds to solve.
        if (session.ranked())
            result["below_par"] = solve(session.record(), stop).value.value_or(points) - points;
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
        return Game(boardOf<Board>(record), rulesFrom<Rules>(record.numbers, record.rulesVersion));
    }
};

} // namespace

std::shared_ptr<const GameType> gameType() {
    return std::make_shared<Type>();
}

} // namespace jobhunt::quest
