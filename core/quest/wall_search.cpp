#include "core/quest/wall_search.h"

#include "core/quest/steiner_table.h"
#include "core/random.h"

#include <bit>
#include <deque>
#include <limits>
#include <unordered_set>

namespace jobhunt::quest {
namespace {

constexpr int kAlwaysExactWalls = 16;
constexpr int kHopeless = std::numeric_limits<int>::min();

/// Branch and bound over the order of breaking. The bound is the best Steiner tree from what is open, as if
/// the hero had credit. Where he can afford that tree the search walks straight down it; otherwise it tries
/// others.
class WallSearch {
public:
    WallSearch(const Game& game, std::int64_t effort, const std::stop_token& stop)
        : stop_(stop), graph_(game.board(), game.hero().at), rules_(game.rules()),
          small_(std::ranges::count(graph_.nodes, true, &RoomGraph::Node::wall) <= kAlwaysExactWalls),
          terminals_(chooseTerminals()), table_(graph_, terminals_, stop), bits_(graph_.size()),
          forest_(table_.sets()), rewards_(table_.sets()),
          effort_(small_ ? std::numeric_limits<std::int64_t>::max() : effort) {
        root_ = {.open = std::vector<bool>(graph_.size()),
                 .attach = std::vector<Walls>(table_.sets(), SteinerTable::kNoWay),
                 .missing = table_.sets() - 1,
                 .points = game.hero().points};
        for (std::size_t index = 0; index < terminals_.size(); ++index)
            bits_[terminals_[index]] = 1U << index;
        for (Set set = 1; set < table_.sets(); ++set)
            rewards_[set] =
                rewards_[set & (set - 1)] + graph_.nodes[terminals_[std::countr_zero(set)]].reward;
        for (int node = 0; node < graph_.size(); ++node)
            root_.untabled += bits_[node] == 0 ? graph_.nodes[node].reward : 0;
        open(root_, RoomGraph::kHero);
    }

    Plan run() {
        if (root_.untabled > 0)
            takeGreedily(root_);
        noteEnding(root_);
        if (bound(root_) > best_)
            explore(root_, frontier(root_));

        Plan plan{.value = std::nullopt, .exact = effort_ > 0};
        if (best_ != kHopeless) {
            plan.value = best_;
            for (const int wall : withWayToQueen(bestWalls_))
                plan.walls.push_back(graph_.nodes[wall].square);
        }
        return plan;
    }

private:
    using Set = SteinerTable::Set;
    using Walls = SteinerTable::Walls;
    static constexpr Set kQueenBit = 1;

    struct State {
        std::vector<bool> open;
        std::vector<Walls>
            attach;      ///< For each set of terminals, the walls of its cheapest tree from an open node.
        Set missing = 0; ///< The terminals not yet reached.
        int points = 0;
        int untabled = 0; ///< The rewards not yet taken in rooms for which the table had no place.
        std::vector<int> broken{};
        std::uint64_t hash = 0;
    };

    /// The queen, then the richest rooms. The table triples with each, and a small board does better without
    /// it.
    [[nodiscard]] std::vector<int> chooseTerminals() const {
        std::vector<int> rooms;
        for (int node = RoomGraph::kQueen + 1; node < graph_.size() && !small_; ++node)
            if (graph_.nodes[node].reward > 0)
                rooms.push_back(node);
        std::ranges::sort(rooms, {}, [&](int room) { return std::pair(-graph_.nodes[room].reward, room); });
        rooms.resize(std::min<std::size_t>(rooms.size(), graph_.size() <= 1000 ? 11 : 9));
        rooms.insert(rooms.begin(), RoomGraph::kQueen);
        return rooms;
    }

    void open(State& state, int node) const {
        state.open[node] = true;
        state.missing &= ~bits_[node];
        state.points += graph_.nodes[node].reward;
        state.untabled -= bits_[node] == 0 ? graph_.nodes[node].reward : 0;
        for (Set set = state.missing; set != 0; set = (set - 1) & state.missing)
            state.attach[set] = std::min(state.attach[set], table_.walls(set, node));
    }

    /// Returns whether the wall led to a reward.
    bool breakWall(State& state, int wall) const {
        const int before = state.points;
        open(state, wall);
        for (const int other : graph_.nodes[wall].neighbours)
            if (!graph_.nodes[other].wall && other != RoomGraph::kQueen && !state.open[other])
                open(state, other);
        const bool rewarded = state.points > before;
        state.points -= rules_.wallPrice;
        state.broken.push_back(wall);
        state.hash ^= Random(wall).next();
        return rewarded;
    }

    [[nodiscard]] std::vector<int> frontier(const State& state) const {
        std::vector<int> walls;
        for (int node = 0; node < graph_.size(); ++node)
            if (graph_.nodes[node].wall && !state.open[node] &&
                std::ranges::any_of(graph_.nodes[node].neighbours,
                                    [&](int other) { return state.open[other]; }))
                walls.push_back(node);
        return walls;
    }

    /// No game from here ends with more.
    int bound(const State& state) {
        int surplus = kHopeless;
        for (Set set = state.missing & -state.missing; set != 0;
             set = (set - state.missing) & state.missing) {
            // The trees need not meet each other: each may start from a different open node.
            int walls = state.attach[set];
            for (Set part = (set - 1) & set; part > (set ^ part); part = (part - 1) & set)
                walls = std::min(walls, forest_[part] + forest_[set ^ part]);
            forest_[set] = walls;
            effort_ -= 1 + (std::int64_t{1} << std::popcount(set)) / 2;
            if ((set & kQueenBit) != 0 && walls < SteinerTable::kNoWay)
                surplus = std::max(surplus, rewards_[set] - walls * rules_.wallPrice);
        }
        surplus += surplus == kHopeless ? 0 : state.points + state.untabled;
        return surplus < 0 ? kHopeless : surplus + rules_.queenPoints;
    }

    /// Any state can end by the shortest way to the queen, if the hero can pay for it.
    void noteEnding(const State& state) {
        const int left = state.points - state.attach[kQueenBit] * rules_.wallPrice;
        if (left >= 0 && left + rules_.queenPoints > best_) {
            best_ = left + rules_.queenPoints;
            bestWalls_ = state.broken;
        }
    }

    void explore(const State& state, const std::vector<int>& candidates) {
        if (state.points < rules_.wallPrice)
            return;
        struct Option {
            int wall;
            int bound;
            int points;
        };
        std::vector<Option> options;
        for (const int wall : candidates) {
            stopIfAsked(stop_);
            if (effort_ <= 0)
                return;
            State next = state;
            const bool rewarded = breakWall(next, wall);
            effort_ -= 400 + 4 * std::int64_t{table_.sets()} + std::ssize(next.broken);
            if (!seen_.insert(next.hash ^ (rewarded ? 0 : Random(wall, 1).next())).second)
                continue;
            noteEnding(next);
            options.push_back({wall, bound(next), next.points});
        }
        std::ranges::sort(options, std::greater(), [](const Option& option) {
            return std::array{option.bound, option.points, -option.wall};
        });

        const std::vector<int> before = frontier(state);
        for (const Option& option : options) {
            if (option.bound <= best_ || effort_ <= 0)
                return;
            State next = state;
            const bool rewarded = breakWall(next, option.wall);
            std::vector<int> walls = frontier(next);
            effort_ -= std::int64_t{32} * graph_.size();
            // A wall that pays nothing can wait until the very wall that needs it, so only those may follow.
            if (!rewarded)
                std::erase_if(walls, [&](int wall) { return std::ranges::binary_search(before, wall); });
            explore(next, walls);
        }
    }

    /// The fewest walls from what is open to every node, and the node before each on that way.
    struct Tunnels {
        std::vector<int> walls;
        std::vector<int> previous;
    };

    [[nodiscard]] Tunnels tunnelsFrom(const State& state) const {
        Tunnels tunnels{std::vector<int>(graph_.size(), SteinerTable::kNoWay),
                        std::vector<int>(graph_.size())};
        std::deque<int> queue;
        for (int node = 0; node < graph_.size(); ++node) {
            if (state.open[node]) {
                tunnels.walls[node] = 0;
                queue.push_back(node);
            }
        }
        while (!queue.empty()) {
            const int node = queue.front();
            queue.pop_front();
            for (const int other : graph_.nodes[node].neighbours) {
                const bool wall = graph_.nodes[other].wall;
                if (const int walls = tunnels.walls[node] + (wall ? 1 : 0); walls < tunnels.walls[other]) {
                    tunnels.walls[other] = walls;
                    tunnels.previous[other] = node;
                    if (other != RoomGraph::kQueen)
                        queue.insert(wall ? queue.end() : queue.begin(), other);
                }
            }
        }
        return tunnels;
    }

    void dig(State& state, const Tunnels& tunnels, int target) const {
        std::vector<int> walls;
        for (int node = target; tunnels.walls[node] > 0; node = tunnels.previous[node])
            if (graph_.nodes[node].wall)
                walls.insert(walls.begin(), node);
        for (const int wall : walls)
            breakWall(state, wall);
    }

    /// A good first answer for boards with too many rewards to settle: always dig to the most profitable
    /// room.
    void takeGreedily(State state) {
        while (true) {
            stopIfAsked(stop_);
            const Tunnels tunnels = tunnelsFrom(state);
            std::optional<int> target;
            int bestProfit = kHopeless;
            for (int node = 0; node < graph_.size(); ++node) {
                const int price = tunnels.walls[node] * rules_.wallPrice;
                const int reward = graph_.nodes[node].reward;
                if (reward > 0 && price > 0 && price <= state.points && reward - price > bestProfit) {
                    target = node;
                    bestProfit = reward - price;
                }
            }
            if (!target)
                return;
            dig(state, tunnels, *target);
            noteEnding(state);
        }
    }

    [[nodiscard]] std::vector<int> withWayToQueen(const std::vector<int>& walls) const {
        State state = root_;
        for (const int wall : walls)
            breakWall(state, wall);
        dig(state, tunnelsFrom(state), RoomGraph::kQueen);
        return state.broken;
    }

    std::stop_token stop_;
    RoomGraph graph_;
    Rules rules_;
    bool small_;
    std::vector<int> terminals_;
    SteinerTable table_;
    std::vector<Set> bits_; ///< For each node, its terminal's bit, or 0.
    std::vector<int> forest_;
    std::vector<int> rewards_;
    std::int64_t effort_;
    State root_;
    std::unordered_set<std::uint64_t> seen_;
    int best_ = kHopeless;
    std::vector<int> bestWalls_;
};

} // namespace

Plan planWalls(const Game& game, std::int64_t effort, const std::stop_token& stop) {
    if (game.over())
        return {game.hero().points};
    return WallSearch(game, effort, stop).run();
}

} // namespace jobhunt::quest
