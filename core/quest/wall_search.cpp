#include "core/quest/wall_search.h"

#include "core/quest/dig_site.h"
#include "core/quest/tunnels.h"
#include "core/random.h"

#include <unordered_set>

namespace jobhunt::quest {
namespace {

// What each piece of work costs in effort, whose unit is one step of the bound's inner loop. They keep the
// limit at about the same time on any board. Deals depend on them, so they never change.
constexpr std::int64_t kEffortToTryAWall = 400;
constexpr std::int64_t kEffortToCopyASet = 4;
constexpr std::int64_t kEffortToScanANode = 32;

/// Branch and bound over the order of breaking. Where the hero can afford the forest of DigSite::bound(), the
/// search walks straight down it; otherwise it tries others.
class WallSearch {
public:
    WallSearch(const Game& game, std::int64_t effort, const StopToken& stop)
        : stop_(stop), site_(game, stop), wallPrice_(game.rules().wallPrice),
          effort_(site_.isSmall() ? std::numeric_limits<std::int64_t>::max() : effort) {}

    Plan run() {
        const Dig& start = site_.untouched();
        if (start.untabled > 0)
            digGreedily(start);
        noteEnding(start);
        if (site_.bound(start, effort_) > best_)
            explore(start, site_.frontier(start));
        return bestPlan();
    }

private:
    struct Option {
        int wall;
        int bound;
        int points;
    };

    void noteEnding(const Dig& dig) {
        if (const int points = site_.ending(dig); points > best_) {
            best_ = points;
            bestWalls_ = dig.broken;
        }
    }

    /// The candidates that lead somewhere new, the most promising first.
    std::vector<Option> weigh(const Dig& dig, const std::vector<int>& candidates) {
        std::vector<Option> options;
        for (const int wall : candidates) {
            stopIfAsked(stop_);
            if (effort_ <= 0)
                return {};
            Dig next = dig;
            const bool rewarded = site_.breakWall(next, wall);
            effort_ -= kEffortToTryAWall + kEffortToCopyASet * site_.sets() + std::ssize(next.broken);
            // After a wall without a reward, what may follow depends on which wall that was.
            if (!seen_.insert(next.hash ^ (rewarded ? 0 : Random(wall, 1).next())).second)
                continue;
            noteEnding(next);
            options.push_back({wall, site_.bound(next, effort_), next.points});
        }
        std::ranges::sort(options, std::greater(), [](const Option& option) {
            return std::array{option.bound, option.points, -option.wall};
        });
        return options;
    }

    void explore(const Dig& dig, const std::vector<int>& candidates) {
        if (dig.points < wallPrice_)
            return;
        const std::vector<int> before = site_.frontier(dig);
        for (const Option& option : weigh(dig, candidates)) {
            if (option.bound <= best_ || effort_ <= 0)
                return;
            Dig next = dig;
            const bool rewarded = site_.breakWall(next, option.wall);
            std::vector<int> walls = site_.frontier(next);
            effort_ -= kEffortToScanANode * site_.graph().size();
            // A wall that pays nothing can wait until the very wall that needs it, so only those may follow.
            if (!rewarded)
                std::erase_if(walls, [&](int wall) { return std::ranges::binary_search(before, wall); });
            explore(next, walls);
        }
    }

    /// The room that the hero can afford with the most profit, or the least loss.
    [[nodiscard]] std::optional<int> bestRoom(const Dig& dig, const Tunnels& tunnels) const {
        std::optional<int> room;
        int bestProfit = DigSite::kHopeless;
        for (int node = 0; node < site_.graph().size(); ++node) {
            const int price = tunnels.wallCount(node) * wallPrice_;
            const int reward = site_.graph().nodes[node].reward;
            if (reward > 0 && price > 0 && price <= dig.points && reward - price > bestProfit) {
                room = node;
                bestProfit = reward - price;
            }
        }
        return room;
    }

    /// A good first answer for boards with too many rewards to settle.
    void digGreedily(Dig dig) {
        while (true) {
            stopIfAsked(stop_);
            const Tunnels tunnels(site_.graph(), dig.open);
            const std::optional<int> room = bestRoom(dig, tunnels);
            if (!room)
                return;
            breakAll(dig, tunnels.wallsTo(*room));
            noteEnding(dig);
        }
    }

    void breakAll(Dig& dig, const std::vector<int>& walls) const {
        for (const int wall : walls)
            site_.breakWall(dig, wall);
    }

    [[nodiscard]] Plan bestPlan() const {
        Plan plan{.value = std::nullopt, .exact = effort_ > 0};
        if (best_ == DigSite::kHopeless)
            return plan;
        Dig dig = site_.untouched();
        breakAll(dig, bestWalls_);
        breakAll(dig, Tunnels(site_.graph(), dig.open).wallsTo(RoomGraph::kQueen));
        plan.value = best_;
        for (const int wall : dig.broken)
            plan.walls.push_back(site_.graph().nodes[wall].square);
        return plan;
    }

    StopToken stop_;
    DigSite site_;
    int wallPrice_;
    std::int64_t effort_;
    std::unordered_set<std::uint64_t> seen_;
    int best_ = DigSite::kHopeless;
    std::vector<int> bestWalls_;
};

} // namespace

Plan planWalls(const Game& game, std::int64_t effort, const StopToken& stop) {
    if (game.over())
        return {game.hero().points};
    return WallSearch(game, effort, stop).run();
}

} // namespace jobhunt::quest
