#include "core/snake/rival_bot.h"

#include "core/snake/rehearsal.h"
#include "core/snake/ways.h"

#include <cmath>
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
class Outlook {
public:
    Outlook(const Match& match, int seat)
        : match_(match), own_(match.seats()[seat].player), bodies_(match.bodies()) {
        for (const Match::Seat& other : match.seats())
            if (!other.out && &other.player != &own_)
                rivals_.push_back(&other.player);
    }

    [[nodiscard]] Direction asBeginner(const Habits& habits, Random whim) const {
        const Ways ways = waysOf(own_, bodies_);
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
        return std::ranges::max(directionsFrom(own_.heading()), {},
                                [&](Direction move) { return isOpen(move) ? judge(move).room : -1; });
    }

    [[nodiscard]] Direction asExpert() const {
        const std::optional<Direction> race = raceToWin();
        std::array<std::tuple<bool, bool, bool, int, bool, int>, kDirections.size()> worths{};
        const std::array moves = directionsFrom(own_.heading());
        std::ranges::transform(moves, worths.begin(), [&](Direction move) {
            const Verdict after = isOpen(move) ? judge(move) : Verdict{};
            return std::tuple(isOpen(move), after.room > own_.body().length(), !after.risksHeadOn,
                              after.rivalsTrapped, move == race, after.territory);
        });
        return moves[std::ranges::max_element(worths) - worths.begin()];
    }

private:
    /// How she would stand after a move.
    struct Verdict {
        int room = 0;      ///< The squares that she can reach.
        int territory = 0; ///< Those that she can reach before any rival.
        int rivalsTrapped = 0;
        bool risksHeadOn = false;
    };

    [[nodiscard]] Ways waysOf(const Player& player, const Grid<int>& inTheWay) const {
        return waysFrom(match_.floor(), player.body().head(), player.heading(), player.traits().wraps,
                        inTheWay);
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
        const Ways ways = waysOf(own_, bodies_);
        std::vector<Item> items = match_.items();
        for (const Player* rival : rivals_) {
            const Ways theirs = waysOf(*rival, bodies_);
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

    [[nodiscard]] Verdict judge(Direction move) const {
        const Position to = target(move);
        Grid<int> inTheWay = bodies_;
        Verdict verdict;
        const Ways mine = waysFrom(match_.floor(), to, move, own_.traits().wraps, inTheWay);
        inTheWay[to] = own_.body().length() + 1;
        std::vector<Ways> theirs;
        for (const Player* rival : rivals_) {
            theirs.push_back(waysOf(*rival, inTheWay));
            for (const Direction way : kDirections)
                verdict.risksHeadOn =
                    verdict.risksHeadOn || match_.floor().next(rival->body().head(), rival->steered(way),
                                                               rival->traits().wraps) == to;
        }
        std::vector<int> theirRoom(theirs.size());
        for (const Position square : match_.floor().size().squares()) {
            bool hers = mine[square].steps > 0;
            verdict.room += hers ? 1 : 0;
            for (std::size_t rival = 0; rival < theirs.size(); ++rival) {
                theirRoom[rival] += theirs[rival][square].steps > 0 ? 1 : 0;
                hers = hers && mine[square].steps < stepsOf(theirs[rival][square]);
            }
            verdict.territory += hers ? 1 : 0;
        }
        for (std::size_t rival = 0; rival < theirs.size(); ++rival)
            verdict.rivalsTrapped += theirRoom[rival] < rivals_[rival]->body().length() ? 1 : 0;
        return verdict;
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
    const Player& player = match.seats()[seat].player;
    if (match.seats()[seat].out)
        return player.heading();
    const Outlook outlook(match, seat);
    if (level != Driver::Easy && level != Driver::Medium)
        return outlook.asExpert();
    // Her whims go by where she is, and not by her seat.
    const Random whim(match.seed() + match.floor().size().indexOf(player.body().head()),
                      kWhimStreams + match.stepsMade());
    return outlook.asBeginner(level == Driver::Easy ? kEasy : kMedium, whim);
}

Input rivalChoice(const Match& match, Driver level) {
    const Cv& cv = match.seats()[match.chooser().value_or(0)].player.cv();
    Random whim(match.seed(), kWhimStreams - match.stepsMade());
    std::pair best(std::numeric_limits<double>::lowest(), std::string(Input::kNoChoice));
    for (const std::string& id : match.choices()) {
        try {
            const Cv tried = cv.after(Input::choose(id));
            const Catalogue::SnakePointer snake = tried.build(match.catalogue());
            double worth = Traits::of(*snake).multiplier.logarithm();
            if (level == Driver::Easy)
                worth = whim.between(0, kFar);
            else if (level != Driver::Medium)
                worth += std::log(rehearse(*snake, tried.timesActed()).meanBonus);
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
