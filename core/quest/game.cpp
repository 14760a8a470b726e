#include "core/quest/game.h"

namespace jobhunt::quest {
namespace {

Routes walksOn(const Board& board, Position from) {
    return {board.size(), from,
            [&](Position square) { return !board.isWall(square) && square != board.queen(); }};
}

} // namespace

const std::vector<NumberField<Rules>>& Rules::fields() {
    static const std::vector<NumberField<Rules>> fields{
        {"start_points", &Rules::startPoints, 1, 1000, 15},
        {"wall_price", &Rules::wallPrice, 1, 100, 5},
        {"queen_points", &Rules::queenPoints, 0, 10'000, 100},
    };
    return fields;
}

Game::Game(Board board, Rules rules, Signage signage)
    : rules_(rules), start_(std::make_shared<const Start>(Start{std::move(board), std::move(signage)})),
      marks_(std::make_shared<std::vector<DoorMark>>(start_->signage.doors.size())),
      board_(start_, &start_->board), hero_{board_->start(), rules.startPoints} {}

Outcome<Game::Event> Game::apply(const Input& input) {
    if (over())
        return Outcome<Event>::refused(Message::tr("the game is over"));
    if (status_ == Status::Stuck)
        return Outcome<Event>::refused(Message::tr("the hero is stuck: undo a move to go on"));
    if (const auto direction = input.direction())
        return move(*direction);
    if (input.action == Input::Action::Break)
        return breakWall();
    if (input.action == Input::Action::Mark && !signage().doors.empty())
        return mark(input.door, input.mark);
    return Outcome<Event>::refused(Message::tr("this game has no \"%1\"").arg(input.command()));
}

Outcome<Game::Event> Game::move(Direction direction) {
    using Kind = Event::Kind;
    const Position square = hero_.at.moved(direction);
    if (!board().size().contains(square))
        return Outcome<Event>::refused(Message::tr("that is the edge of the board"));

    if (const auto* wall = std::get_if<Wall>(&board()[square])) {
        hero_.facedWall = square;
        if (!wall->hidden)
            return {.events = {{Kind::Bumped, square}}};
        put(square, Wall{});
        note(square, DoorMark::Walled);
        return {.events = {{Kind::Bumped, square}, {Kind::Revealed, square}}};
    }

    hero_ = {square, hero_.points, hero_.steps + 1};
    note(square, wasWall(square) ? DoorMark::Walled : DoorMark::Open);
    std::vector<Event> events{{Kind::Moved, square}};
    if (square == board().queen()) {
        hero_.points += rules_.queenPoints;
        status_ = Status::Won;
        events.push_back({Kind::Won, square, rules_.queenPoints});
    } else if (const int reward = board().rewardAt(square); reward > 0) {
        hero_.points += reward;
        put(square, Floor{});
        events.push_back({Kind::Collected, square, reward});
        checkStuck(events);
    }
    return {.events = std::move(events)};
}

Outcome<Game::Event> Game::breakWall() {
    if (!hero_.facedWall)
        return Outcome<Event>::refused(Message::tr("walk into a wall first, then break it"));
    if (hero_.points < rules_.wallPrice)
        return Outcome<Event>::refused(
            Message::tr("a wall costs %n point(s), and the hero has %1", nullptr, rules_.wallPrice)
                .arg(hero_.points));
    std::vector<Event> events{{Event::Kind::Broke, *hero_.facedWall, -rules_.wallPrice}};
    put(*hero_.facedWall, Floor{});
    hero_.facedWall.reset();
    hero_.points -= rules_.wallPrice;
    checkStuck(events);
    return {.events = std::move(events)};
}

Outcome<Game::Event> Game::mark(Position door, DoorMark mark) {
    if (!signage().doorAt(door))
        return Outcome<Event>::refused(Message::tr("there is no door there"));
    if (isFoundWalled(door))
        return Outcome<Event>::refused(Message::tr("the hero has already found that door walled"));
    note(door, mark);
    return {};
}

void Game::note(Position square, DoorMark mark) {
    if (const std::optional<int> door = signage().doorAt(square); door && marks()[*door] != mark) {
        auto changed = std::make_shared<std::vector<DoorMark>>(marks());
        (*changed)[*door] = mark;
        marks_ = std::move(changed);
    }
}

void Game::put(Position square, Tile tile) {
    auto changed = std::make_shared<Board>(*board_);
    changed->put(square, tile);
    board_ = std::move(changed);
}

// Walking changes neither the points nor what can be reached, so only a break or a reward calls this.
void Game::checkStuck(std::vector<Event>& events) {
    if (hero_.points >= rules_.wallPrice)
        return;
    const Routes routes = walks();
    if (std::ranges::none_of(routes.reached(), [&](Position square) {
            return board().rewardAt(square) > 0 || distance(square, board().queen()) == 1;
        })) {
        status_ = Status::Stuck;
        events.push_back({Event::Kind::GotStuck, hero_.at});
    }
}

Routes Game::walks() const {
    return walksOn(board(), hero_.at);
}

std::vector<Direction> Game::knownWayTo(Position square) const {
    if (!board().size().contains(square) || square == hero_.at)
        return {};
    Board believed = board().seen();
    for (std::size_t door = 0; door < marks().size(); ++door)
        if (const Position at = signage().doors[door];
            marks()[door] == DoorMark::Walled && (!wasWall(at) || board().isWall(at)))
            believed.put(at, Wall{});
    std::vector<Direction> hopeful = wayInto(walksOn(believed, hero_.at), board().size(), square);
    // No door is put to the test where another way is as short.
    for (std::size_t door = 0; door < marks().size(); ++door)
        if (marks()[door] == DoorMark::None)
            believed.put(signage().doors[door], Wall{});
    std::vector<Direction> sure = wayInto(walksOn(believed, hero_.at), board().size(), square);
    return sure.size() == hopeful.size() ? sure : hopeful;
}

Result Game::result() const {
    return {{"status", wordFor(status_)},
            {"points", hero_.points},
            {"steps", hero_.steps},
            {"hero_x", hero_.at.x},
            {"hero_y", hero_.at.y}};
}

std::vector<Direction> wayInto(const Routes& routes, Size size, Position target) {
    std::vector<Direction> best;
    for (const Direction last : kDirections) {
        const Position beside = target.moved(opposite(last));
        if (!size.contains(beside) || !routes.reaches(beside))
            continue;
        std::vector<Direction> way = routes.wayTo(beside);
        way.push_back(last);
        if (best.empty() || way.size() < best.size())
            best = std::move(way);
    }
    return best;
}

int starsFor(int points, int par, const Rules& rules) {
    if (points >= par)
        return 3;
    return points >= par - rules.wallPrice ? 2 : 1;
}

} // namespace jobhunt::quest
