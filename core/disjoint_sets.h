#pragma once

#include <numeric>
#include <vector>

namespace jobhunt {

/// Union-find over the numbers from 0 to count - 1.
class DisjointSets {
public:
    explicit DisjointSets(int count) : parent_(count) { std::iota(parent_.begin(), parent_.end(), 0); }

    int find(int member) {
        while (parent_[member] != member)
            member = parent_[member] = parent_[parent_[member]];
        return member;
    }

    /// False if the two were in one set already.
    bool join(int first, int second) {
        first = find(first);
        second = find(second);
        parent_[first] = second;
        return first != second;
    }

private:
    std::vector<int> parent_;
};

} // namespace jobhunt
