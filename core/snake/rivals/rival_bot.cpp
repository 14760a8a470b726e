#include "core/snake/rivals/rival_bot.h"

#include "core/snake/cards/rehearsal.h"
#include "core/snake/floor/ways.h"

#include <limits>

namespace jobhunt::snake {
namespace {

using namespace std::chrono_literals;

constexpr int kFar = 1000;
constexpr std::uint32_t kWhimStreams = 0x50000000;

/// How the two lower levels fall short.
struct Habits {
    Time noticesAfter;
    int eatsBelow; ///< Stamina.
    int dawdles;   ///< The chance in a hundred that she goes straight on where she should turn.
    int overlooks; ///< The chance that she does so even into a crash.
};
constexpr Habits kEasy{1200ms, 25, 45, 8};
constexpr Habits kMedium{550ms, 45, 15, 1};
constexpr int kHardEatsBelow = 40;

/// The board as one seat sees it.
class SeatView {
public:
    SeatView(const Match& match, int seat)
        : match_(match), own_(match.players()[seat]), bodies_(match.arena().bodies()) {
        for (const Player& other : match.players())
            if (!other.isOut() && &other != &own_)
                rivals_.push_back(&other);
    }

    [[nodiscard]] Direction asBeginner(const Habits& habits, Random whim) const {
        const Ways ways = waysOf(own_);
        const Item* goal = nullptr;
        for (const Item& item : match_.items())
            if (item.kind == wanted(habits.eatsBelow) && item.lifetime - item.left >= habits.noticesAfter &&
                ways[item.at].steps > 0 && (!goal || ways[item.at].steps < ways[goal->at].steps))
                goal = &item;
        const int roll = whim.between(1, 100);
        if (roll <= habits.overlooks || (isOpen(own_.heading()) && (!goal || roll <= habits.dawdles)))
            return own_.heading();
        if (goal)
            return ways[goal->at].first;
        return std::ranges::max(directionsFrom(own_.heading()), {}, [&](Direction move) {
            return isOpen(move) ? std::ssize(reachAfter(move)) : -1;
        });
    }

    [[nodiscard]] Direction asExpert() const {
        const std::array all = directionsFrom(own_.heading());
        std::array<Safety, kDirections.size()> safeties;
        std::ranges::transform(all, safeties.begin(), [&](Direction move) { return safetyOf(move); });
        std::vector<Direction> safest;
        for (std::size_t index = 0; index < all.size(); ++index)
            if (safeties[index] == std::ranges::max(safeties))
                safest.push_back(all[index]);
        if (const std::optional<Direction> race = raceToWin(); race && std::ranges::count(safest, *race) > 0)
            return *race;
        std::vector<int> territories(safest.size());
        if (safest.size() > 1)
            std::ranges::transform(safest, territories.begin(),
                                   [&](Direction move) { return territoryAfter(move); });
        return safest[std::ranges::max_element(territories) - territories.begin()];
    }

private:
    static constexpr int kAll = std::numeric_limits<int>::max();

    /// How she would stand after a move. The greater is the better, member by member.
    struct Safety {
        bool open = false;
        bool roomy = false; ///< She can reach more squares than she is long.
        bool clearOfHeads = false;
        int rivalsTrapped = 0;

        auto operator<=>(const Safety&) const = default;
    };

    [[nodiscard]] Ways waysOf(const Player& player) const {
        return waysFrom(match_.floor(), player.body().head(), player.heading(), player.traits().wraps,
                        bodies_);
    }
    [[nodiscard]] std::vector<Arrival> reachOf(const Player& player, const Grid<int>& inTheWay,
                                               int enough = kAll) const {
        return arrivalsFrom(match_.floor(), player.body().head(), player.heading(), player.traits().wraps,
                            inTheWay, enough);
    }
    [[nodiscard]] std::vector<Arrival> reachAfter(Direction move, int enough = kAll) const {
        return arrivalsFrom(match_.floor(), target(move), move, own_.traits().wraps, bodies_, enough);
    }
    [[nodiscard]] Grid<int> bodiesAfter(Direction move) const {
        Grid<int> inTheWay = bodies_;
        inTheWay[target(move)] = own_.body().length() + 1;
        return inTheWay;
    }
    [[nodiscard]] Position target(Direction move) const {
        return match_.floor().next(own_.body().head(), move, own_.traits().wraps);
    }
    [[nodiscard]] bool isOpen(Direction move) const {
        return move != opposite(own_.heading()) && !match_.floor().blocks(target(move)) &&
               bodies_[target(move)] <= 1;
    }
    [[nodiscard]] ItemKind wanted(int eatsBelow) const {
        return own_.stamina() < eatsBelow ? ItemKind::Food : ItemKind::Offer;
    }
    static int stepsOf(const Way& way) { return way.steps > 0 ? way.steps : kFar; }

    /// Toward the nearest item that she can reach first: an offer if there is one, unless she is hungry.
    [[nodiscard]] std::optional<Direction> raceToWin() const {
        const Ways ways = waysOf(own_);
        std::vector<Item> items = match_.items();
        for (const Player* rival : rivals_) {
            const Ways theirs = waysOf(*rival);
            std::erase_if(items, [&](const Item& item) {
                return item.kind == ItemKind::Offer &&
                       stepsOf(theirs[item.at]) <= stepsOf(ways[item.at]) - kLeadToGiveUp;
            });
        }
        std::erase_if(items, [&](const Item& item) {
            const bool sated = item.kind == ItemKind::Food &&
                               own_.stamina() > match_.rules().fullStamina - match_.rules().foodStamina;
            return sated || (stepsOf(ways[item.at]) - 1) * match_.stepTime() >= item.left;
        });
        if (items.empty())
            return std::nullopt;
        return ways[std::ranges::min(items, {},
                                     [&](const Item& item) {
                                         return std::pair(item.kind != wanted(kHardEatsBelow),
                                                          ways[item.at].steps);
                                     })
                        .at]
            .first;
    }

    [[nodiscard]] Safety safetyOf(Direction move) const {
        if (!isOpen(move))
            return {};
        const int length = own_.body().length();
        Safety safety{true, std::ssize(reachAfter(move, length + 1)) > length, true};
        const Grid<int> inTheWay = bodiesAfter(move);
        for (const Player* rival : rivals_) {
            const int hers = rival->body().length();
            safety.rivalsTrapped += std::ssize(reachOf(*rival, inTheWay, hers)) < hers ? 1 : 0;
            for (const Direction way : kDirections)
                if (match_.floor().next(rival->body().head(), rival->steered(way), rival->traits().wraps) ==
                    target(move))
                    safety.clearOfHeads = false;
        }
        return safety;
    }

    /// The squares that she could then reach before any rival.
    [[nodiscard]] int territoryAfter(Direction move) const {
        if (!isOpen(move))
            return 0;
        const Grid<int> inTheWay = bodiesAfter(move);
        Grid<int> theirs(match_.floor().size(), kFar);
        for (const Player* rival : rivals_)
            for (const Arrival& arrival : reachOf(*rival, inTheWay))
                theirs.atIndex(arrival.square) = std::min(theirs.atIndex(arrival.square), arrival.steps);
        return static_cast<int>(std::ranges::count_if(
            reachAfter(move), [&](const Arrival& mine) { return mine.steps < theirs.atIndex(mine.square); }));
    }

    /// A rival who is this many steps nearer to an offer is left to have it.
    static constexpr int kLeadToGiveUp = 2;

    const Match& match_;
    const Player& own_;
    Grid<int> bodies_;
    std::vector<const Player*> rivals_;
};

} // namespace

Direction rivalMove(const Match& match, int seat, Driver level) {
    const Player& player = match.players()[seat];
    if (match.players()[seat].isOut())
        return player.heading();
    const SeatView view(match, seat);
    if (level != Driver::Easy && level != Driver::Medium)
        return view.asExpert();
    // Her whims go by where she is, and not by her seat.
    const Random whim(match.seed() + match.floor().size().indexOf(player.body().head()),
                      kWhimStreams + match.stepsMade());
    return view.asBeginner(level == Driver::Easy ? kEasy : kMedium, whim);
}

Input rivalChoice(const Match& match, Driver level) {
    const Cv& cv = match.players()[match.chooser().value_or(0)].cv();
    Random whim(match.seed(), kWhimStreams - match.stepsMade());
    // Worths are exact, and the id settles equal ones, so that every processor picks the same card.
    std::pair best(-1_x, std::string(Input::kNoChoice));
    for (const std::string& id : match.choices()) {
        try {
            const Cv tried = cv.after(Input::choose(id));
            const SnakePointer snake = tried.build(match.catalogue());
            Multiplier worth = Traits::of(*snake).multiplier;
            if (level == Driver::Easy)
                worth = Multiplier(whim.between(0, kFar));
            else if (level != Driver::Medium)
                worth = worth * rehearse(*snake, tried).bonuses;
            best = std::max(best, {worth, id});
        } catch (const Error&) {
            continue; // The card fails on her.
        }
    }
    return Input::choose(best.second);
}

std::optional<Input> hintFor(const Match& match) {
    if (match.over())
        return std::nullopt;
    if (const std::optional<int> chooser = match.chooser())
        return rivalChoice(match, match.seats()[*chooser].driver);
    std::vector<Input::Action> moves;
    for (int seat = 0; seat < match.seatCount(); ++seat)
        if (match.seats()[seat].driver == Driver::Human)
            moves.push_back(Input::move(rivalMove(match, seat, Driver::Hard)).action);
    return Input::together(moves);
}

} // namespace jobhunt::snake
