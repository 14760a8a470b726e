#include "core/snake/bots/pathfinder.h"

#include "core/snake/ladder/ladder.h"

#include <algorithm>
#include <limits>
#include <tuple>

namespace jobhunt::snake {
namespace {

// On the ladder she weighs worth against way. Worths are whole numbers, so that no rounding decides a move.
constexpr std::int64_t kBestOfferWorth = 15'000; ///< The other offers have a share of it, by their tags.
constexpr std::int64_t kStarvingWorth = 60'000;  ///< Of food, with no stamina left.
constexpr std::int64_t kLeastWorth = 100;
constexpr int kStepsToAnItem = 20;
/// A round has only so many offers, so a good one is worth a long way.
constexpr int kStepsAfterAnItem = 30;

/// Before overtime she eats whenever she can, as it brings no food.
bool overtimeLooms(const Ladder& game) {
    return game.twist() && game.earned() < game.salary();
}

/// What an offer's tag says, in hundredths. Any other item has 1.
std::int64_t tagOf(const Ladder& game, const Item& item) {
    constexpr double most = 1e12;
    if (!isOffer(item.kind))
        return 1;
    // Where a lost offer ends the streak, one that would not wait for her counts for more.
    const bool urgent = game.rules().streakUs == 0 && item.left < kStepsToAnItem * game.stepTime();
    return static_cast<std::int64_t>(std::clamp(
        game.quote(game.player(), item).factor.appliedTo(urgent ? 150 : 100).roughly(), 1.0, most));
}

std::int64_t foodWorth(const Ladder& game) {
    const std::int64_t full = game.rules().fullStamina * Player::kStaminaUnit;
    const std::int64_t lack = full - game.player().exactStamina();
    const std::int64_t worth = kStarvingWorth * lack / full;
    return overtimeLooms(game) ? worth : worth * lack / full;
}

/// The lower the sooner. No two items rank alike.
std::tuple<std::int64_t, int, Time, int> rankOf(const Game& game, const Item& item, int steps,
                                                std::int64_t worth) {
    const Rules& rules = game.rules();
    constexpr std::int64_t precision = 1'000'000'000'000;
    if (asLadder(game))
        return {(steps + kStepsAfterAnItem) * precision / (worth + kLeastWorth), steps, item.left, item.id};
    // She prefers food once she has room for two thirds of a meal.
    const bool hungry = 3 * game.player().exactStamina() <
                        (3 * rules.fullStamina - 2 * rules.foodStamina) * Player::kStaminaUnit;
    return {item.kind == (hungry ? ItemKind::Food : ItemKind::Offer) ? 0 : 1, steps, item.left, item.id};
}

bool scamsFeedHer(const Game& game) {
    const auto feeds = [&](bool justScammed) {
        Facts facts = game.facts();
        facts.justScammed = justScammed;
        return std::ranges::count(askCards(game.snake(), game.cv(), Occasion::Step, facts).acts,
                                  Request::Feed, &Act::request);
    };
    return feeds(true) > feeds(false);
}

bool isBad(const Game& game, const Item& item) {
    if (item.kind == ItemKind::Scam)
        return !scamsFeedHer(game);
    return item.dropped ? item.dropped->worth() < 0
                        : item.kind != ItemKind::Food && !game.arena().isCatchable(item);
}

Ways openWays(const Game& game, const Body& body, Direction heading, const std::vector<Item>& toAvoid = {}) {
    Grid<int> freeAfter(game.size());
    markBody(freeAfter, body);
    for (const Item& item : toAvoid)
        if (isBad(game, item))
            freeAfter[item.at] = std::numeric_limits<int>::max();
    return waysFrom(game.floor(), body.head(), heading, game.traits().wraps, freeAfter);
}

/// How she would stand after one move. The greater is the better, member by member.
struct Prospect {
    bool survives = false;
    bool reachesTail = false; ///< Then she can go round for ever.
    std::ptrdiff_t room = 0;  ///< The squares in reach, which matter only if her tail is not.
    bool unharmed = false;
    std::ptrdiff_t urgency = 0; ///< Highest for the move toward the most wanted item.
    bool clearAhead = false;
    bool straight = false;

    auto operator<=>(const Prospect&) const = default;
};

Prospect prospectOf(const Game& game, Direction move, const std::vector<Item>& items,
                    const std::vector<Direction>& wanted) {
    if (move == opposite(game.heading()) || game.wouldCrash(move))
        return {};
    const Position to = game.next(game.body().head(), move);
    const auto item = std::ranges::find(items, to, &Item::at);
    Body after = game.body();
    after.moveTo(to, item != items.end() && isOffer(item->kind));

    const Ways ways = openWays(game, after, move);
    const auto inReach = [&](Position square) { return ways[square].steps > 0; };
    const bool reachesTail = inReach(after.tail());
    const Position beyond = game.next(to, move);
    return {.survives = true,
            .reachesTail = reachesTail,
            .room = reachesTail ? 0 : std::ranges::count_if(game.size().squares(), inReach),
            .unharmed = item == items.end() || !isBad(game, *item),
            .urgency = wanted.end() - std::ranges::find(wanted, move),
            .clearAhead = !game.floor().blocks(beyond) && !after.blocks(beyond),
            .straight = move == game.heading()};
}

} // namespace

std::vector<Direction> movesTowardItems(const Game& game, std::vector<Item> items, const Ways& ways) {
    std::erase_if(items, [&](const Item& item) {
        return isBad(game, item) || ways[item.at].steps == 0 ||
               (ways[item.at].steps - 1) * game.stepTime() >= item.left;
    });
    std::map<int, std::int64_t> worths; // By the item's id.
    if (const Ladder* ladder = asLadder(game)) {
        std::int64_t best = 1;
        for (const Item& item : items)
            best = std::max(best, worths[item.id] = tagOf(*ladder, item));
        for (const Item& item : items)
            worths[item.id] = item.kind == ItemKind::Food ? foodWorth(*ladder)
                              : isOffer(item.kind)        ? kBestOfferWorth * worths[item.id] / best
                                                          : kBestOfferWorth;
    }
    std::ranges::sort(items, {}, [&](const Item& item) {
        return rankOf(game, item, ways[item.at].steps, worths[item.id]);
    });
    std::vector<Direction> moves(items.size());
    std::ranges::transform(items, moves.begin(), [&](const Item& item) { return ways[item.at].first; });
    return moves;
}

Direction findSafeMove(const Game& game, const std::vector<Item>& items) {
    const std::vector<Direction> wanted =
        movesTowardItems(game, items, openWays(game, game.body(), game.heading(), items));
    // Nearly always the most wanted move is safe, and the others need no search.
    if (!wanted.empty() && prospectOf(game, wanted.front(), items, wanted).reachesTail)
        return wanted.front();
    std::array<Prospect, kDirections.size()> prospects;
    std::ranges::transform(kDirections, prospects.begin(),
                           [&](Direction move) { return prospectOf(game, move, items, wanted); });
    return kDirections[std::ranges::max_element(prospects) - prospects.begin()];
}

} // namespace jobhunt::snake
