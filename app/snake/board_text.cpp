#include "app/snake/board_text.h"

#include "core/snake/ladder/ladder.h"
#include "core/snake/rivals/match.h"

namespace jobhunt::app {
namespace {

std::vector<std::string> bareRowsOf(const snake::Floor& floor) {
    constexpr std::string_view liftLetters = "ABCDE"; // No item has one of these.
    std::vector<std::string> rows(floor.size().height, std::string(floor.size().width, '.'));
    for (const auto [x, y] : floor.desks())
        rows[y][x] = '#';
    for (std::size_t lift = 0; lift < floor.lifts().size(); ++lift)
        for (const auto [x, y] : floor.lifts()[lift])
            rows[y][x] = liftLetters[lift % liftLetters.size()];
    return rows;
}

} // namespace

char letterOf(snake::ItemKind kind) {
    switch (kind) {
    case snake::ItemKind::Offer: return 'J';
    case snake::ItemKind::Food: return 'F';
    case snake::ItemKind::Dream: return '*';
    case snake::ItemKind::Scam: return '!';
    case snake::ItemKind::Dropped: return '%';
    }
    return '?';
}

std::vector<std::string> boardRowsOf(const snake::Game& game) {
    std::vector<std::string> rows = bareRowsOf(game.floor());
    const auto at = [&](Position square) -> char& { return rows[square.y][square.x]; };
    const snake::Ladder* ladder = asLadder(game);
    const snake::Match* match = asMatch(game);
    for (const Position square : game.floor().size().squares())
        if (ladder && !ladder->canSee(square))
            at(square) = ' ';
    for (const snake::Player& player : game.players())
        if (match && match->seats()[player.seat()].mark)
            for (const Position square : match->seats()[player.seat()].mark->body)
                at(square) = ':';
    for (const snake::Item& item : game.items()) {
        const int number = game.arena().turnOf(item);
        at(item.at) = at(item.at) == ' ' ? '?'
                      : number > 0       ? static_cast<char>('0' + std::min(number, 9))
                                         : letterOf(item.kind);
    }
    for (const snake::Player& player : game.players()) {
        if (player.isOut())
            continue;
        for (const Position square : player.body().squares())
            at(square) = "oxz+"[player.seat()];
        at(player.body().head()) = match ? "1234"[player.seat()] : "^v<>"[static_cast<int>(player.heading())];
    }
    return rows;
}

std::string keyTo(const snake::Floor& floor) {
    if (!floor.lifts().empty())
        return "# is a desk, and a step into a lift's letter ends on the other.\n";
    return floor.room() < floor.size().area() ? "# is a desk.\n" : "";
}

} // namespace jobhunt::app
