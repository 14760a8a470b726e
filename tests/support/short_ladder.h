#pragma once

#include "tests/support/fixtures.h"

namespace jobhunt::test {

/// A run of the second edition with three offers a round, and the same salary at every workplace.
inline std::unique_ptr<Session> shortLadder(Level level, int salary) {
    Record record = newRecord(
        {.seed = 3, .rules = RuleSet::Ladder, .level = level, .edition = kSecondEdition}, Games::standard());
    record.numbers["offers_per_round"] = 3;
    for (const char* name : {"salary_1", "salary_2", "salary_3", "salary_4"})
        record.numbers[name] = salary;
    return startSession(record, Games::standard());
}

} // namespace jobhunt::test
