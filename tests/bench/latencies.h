#pragma once

#include <benchmark/benchmark.h>

#include <algorithm>
#include <chrono>

namespace jobhunt::test {

/// Times single calls, for the percentiles that a mean hides.
class Latencies {
public:
    template <class Call>
    auto of(Call call) {
        const auto start = std::chrono::steady_clock::now();
        auto result = call();
        milliseconds_.push_back(
            std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count());
        return result;
    }

    void report(benchmark::State& state, const std::string& name) {
        std::ranges::sort(milliseconds_);
        state.counters[name + "_p99_ms"] = milliseconds_[milliseconds_.size() * 99 / 100];
        state.counters[name + "_max_ms"] = milliseconds_.back();
    }

private:
    std::vector<double> milliseconds_;
};

} // namespace jobhunt::test
