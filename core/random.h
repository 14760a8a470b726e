#pragma once

#include <cstdint>
#include <string_view>
#include <utility>
#include <vector>

namespace jobhunt {

/// SplitMix64. The standard library's distributions differ between platforms, and records must not.
///
/// Draw once in each statement: C++ leaves the order of a call's arguments to the compiler.
class Random {
public:
    /// Each stream of a seed is a sequence of its own.
    explicit Random(std::uint32_t seed, std::uint32_t stream = 0)
        : state_(std::uint64_t{stream} << 32U | seed) {}

    std::uint64_t next() {
        std::uint64_t bits = state_ += 0x9E3779B97F4A7C15U;
        bits = (bits ^ bits >> 30U) * 0xBF58476D1CE4E5B9U;
        bits = (bits ^ bits >> 27U) * 0x94D049BB133111EBU;
        return bits ^ bits >> 31U;
    }

    /// Both ends included. With 64 bits, the remainder's bias is under one in four billion.
    int between(int low, int high) {
        return low + static_cast<int>(next() % static_cast<std::uint64_t>(high - low + 1));
    }

    bool chance(int percent) { return between(1, 100) <= percent; }

    template <class T>
    T pick(const std::vector<T>& values) {
        return values[next() % values.size()];
    }

    template <class T>
    void shuffle(std::vector<T>& values) {
        for (std::size_t left = values.size(); left > 1; --left)
            std::swap(values[left - 1], values[next() % left]);
    }

private:
    std::uint64_t state_;
};

/// A hash of a text that is the same on every platform, which std::hash is not.
inline std::uint64_t stableHash(std::uint64_t hash, std::string_view text) {
    for (const char letter : text)
        hash = Random(static_cast<std::uint32_t>(hash) + static_cast<unsigned char>(letter),
                      static_cast<std::uint32_t>(hash >> 32U))
                   .next();
    return hash;
}

} // namespace jobhunt
