#include "core/gems/game.h"

#include <algorithm>

namespace jobhunt::gems {

const std::vector<NumberField<Rules>>& Rules::fields() {
    static const std::vector<NumberField<Rules>> fields{{"turns_each", &Rules::turnsEach, 1, 30, 15}};
    return fields;
}

Game::Game(Board board, Opponent opponent, Rules rules)
    : rules_(rules), board_(std::move(board)), opponent_(opponent),
      players_{{{board_.starts[0]}, {board_.starts[1]}}}, gemsLeft_(static_cast<int>(board_.gems().size())) {
    // A typed board may wall player 1 in from the start.
    std::vector<Event> passes;
    passWhileBlocked(passes);
}

Outcome<Game::Event> Game::apply(const Input& input) {
    if (over())
        return Outcome<Event>::refused(Message::tr("the game is over"));
    const std::optional<Direction> direction = input.direction();
    if (!direction)
        return Outcome<Event>::refused(Message::tr("this game has no \"%1\"").arg(input.command()));

    Player& player = players_[turn()];
    const Position square = player.at.moved(*direction);
    if (!Board::kSize.contains(square))
        return Outcome<Event>::refused(Message::tr("that is the edge of the board"));
    if (!isOpen(square))
        return Outcome<Event>::refused(board_.cells[square] == Cell::Obstacle
                                           ? Message::tr("an obstacle is in the way")
                                           : Message::tr("the other player is in the way"));

    player.at = square;
    std::vector<Event> events{{Event::Kind::Moved, turn(), square}};
    if (board_.cells[square] == Cell::Gem) {
        board_.cells[square] = Cell::Floor;
        ++player.gems;
        --gemsLeft_;
        events.push_back({Event::Kind::Collected, turn(), square});
    }
    ++moves_;
    passWhileBlocked(events);
    if (over())
        events.push_back({Event::Kind::Finished});
    return {.events = std::move(events)};
}

bool Game::isOpen(Position square) const {
    return Board::kSize.contains(square) && board_.cells[square] != Cell::Obstacle &&
           square != players_[1 - turn()].at;
}

std::vector<Direction> Game::legalMoves() const {
    std::vector<Direction> moves;
    for (const Direction direction : kDirections)
        if (!over() && isOpen(players_[turn()].at.moved(direction)))
            moves.push_back(direction);
    return moves;
}

void Game::passWhileBlocked(std::vector<Event>& events) {
    for (; !over() && legalMoves().empty(); ++moves_)
        events.push_back({Event::Kind::Passed, turn(), players_[turn()].at});
}

std::optional<int> Game::winner() const {
    if (!over())
        return std::nullopt;
    if (lead() == 0)
        return 0;
    return lead() > 0 ? 1 : 2;
}

Result Game::result() const {
    return {{"status", over() ? "finished" : "playing"},
            {"moves", moves_},
            {"gems_1", players_[0].gems},
            {"gems_2", players_[1].gems},
            {"square_1", Board::kSize.indexOf(players_[0].at)},
            {"square_2", Board::kSize.indexOf(players_[1].at)}};
}

} // namespace jobhunt::gems
