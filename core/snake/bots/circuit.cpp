#include "core/snake/bots/circuit.h"

#include "core/disjoint_sets.h"

#include <algorithm>

namespace jobhunt::snake {
namespace {

// The order of Circuit::exits().
constexpr std::size_t kRound = 0;
constexpr std::size_t kOutward = 1;

} // namespace

Circuit::Circuit(Size board, Position head, bool clockwise)
    : board_(board), head_(head), clockwise_(clockwise), gates_(board.area() / 2),
      joinedFor_(board.area() / 4) {}

std::optional<Circuit> Circuit::around(const Body& body, Direction heading, Size board) {
    if (board.width % 2 != 0 || board.height % 2 != 0)
        return std::nullopt;
    Circuit circuit(board, body.head(), isClockwise(body.head(), heading));
    if (!circuit.settleGates(body) || !circuit.findSafeMoves())
        return std::nullopt;
    return circuit;
}

std::array<Direction, 2> Circuit::exits(Position square, bool clockwise) {
    const Direction along = (square.y % 2 == 0) == clockwise ? Direction::Right : Direction::Left;
    const Direction across = (square.x % 2 == 0) == clockwise ? Direction::Up : Direction::Down;
    const bool alongStays = (along == Direction::Right) == (square.x % 2 == 0);
    return alongStays ? std::array{along, across} : std::array{across, along};
}

bool Circuit::isClockwise(Position head, Direction heading) {
    // A step stays in its row or column, whose direction is the same at both its ends.
    return std::ranges::count(exits(head, true), heading) > 0;
}

std::optional<int> Circuit::gateAt(Position square) const {
    const Position beyond = square.moved(exits(square, clockwise_)[kOutward]);
    if (!board_.contains(beyond))
        return std::nullopt;
    return 2 * std::min(blockOf(square), blockOf(beyond)) + (beyond.x == square.x ? 1 : 0);
}

std::pair<int, int> Circuit::blocksOf(int gate) const {
    return {gate / 2, gate / 2 + (gate % 2 == 0 ? 1 : board_.width / 2)};
}

bool Circuit::settleGates(const Body& body) {
    const auto& squares = body.squares();
    for (int index = body.length() - 1; index > 0; --index) {
        const Position from = squares[index];
        const auto ways = exits(from, clockwise_);
        const bool open = from.moved(ways[kOutward]) == squares[index - 1];
        if (!open && from.moved(ways[kRound]) != squares[index - 1])
            return false;
        const std::optional<int> gate = gateAt(from);
        if (!gate)
            continue;
        if (gates_[*gate].settledFor > 0 && gates_[*gate].open != open)
            return false;
        gates_[*gate] = {open, body.length() - index};
        if (open)
            joinedFor_[blockOf(from)] = joinedFor_[blockOf(squares[index - 1])] = body.length() - index;
    }
    return true;
}

bool Circuit::findSafeMoves() {
    const int blocks = board_.area() / 4;
    const int across = board_.width / 2;
    const std::optional<int> ahead = gateAt(head_);
    const bool undecided = ahead && gates_[*ahead].settledFor == 0;

    DisjointSets opened(blocks);   // by the gates that are open
    DisjointSets possible(blocks); // by those that are or could be, the one ahead aside
    int parts = blocks;
    for (int gate = 0; gate < 2 * blocks; ++gate) {
        const auto [first, second] = blocksOf(gate);
        if (second >= blocks || (gate % 2 == 0 && second % across == 0) || (undecided && gate == ahead))
            continue;
        if (gates_[gate].open && !opened.join(first, second))
            return false;
        if ((gates_[gate].open || gates_[gate].settledFor == 0) && possible.join(first, second))
            --parts;
    }

    const auto ways = exits(head_, clockwise_);
    if (!undecided) {
        safeMoves_ = {ways[ahead && gates_[*ahead].open ? kOutward : kRound]};
        return parts == 1;
    }
    const auto [first, second] = blocksOf(*ahead);
    if (parts == 1)
        safeMoves_.push_back(ways[kRound]);
    if (opened.join(first, second) && parts - (possible.join(first, second) ? 1 : 0) == 1)
        safeMoves_.push_back(ways[kOutward]);
    return !safeMoves_.empty();
}

Grid<Way> Circuit::ways() const {
    Grid<Way> ways(board_);
    std::vector<Position> queue;
    const auto reach = [&](Position square, Way way) {
        if (ways[square].steps == 0) {
            ways[square] = way;
            queue.push_back(square);
        }
    };
    for (const Direction move : safeMoves_)
        reach(head_.moved(move), {move, 1});

    for (std::size_t next = 0; next < queue.size();) {
        const Position square = queue[next++];
        const auto [first, steps] = ways[square];
        const auto moves = exits(square, clockwise_);
        const Position beyond = square.moved(moves[kOutward]);
        const std::optional<int> gate = gateAt(square);
        const bool settled = gate && gates_[*gate].settledFor > steps;
        if (!settled || !gates_[*gate].open)
            reach(square.moved(moves[kRound]), {first, steps + 1});
        if (gate && (settled ? gates_[*gate].open : joinedFor_[blockOf(beyond)] <= steps))
            reach(beyond, {first, steps + 1});
    }
    return ways;
}

} // namespace jobhunt::snake
