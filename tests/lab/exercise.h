#pragma once

#include "tests/support/fixtures.h"

#include <QTest>

// What the tests of the lab (uml/lab.md) share. They look at the student's classes through the catalogue, as
// the game does, so they compile before those classes exist.
namespace jobhunt::test {

/// Skips the test until my_cards.h has the class. Then it runs `checks`, and fails with the first mistake.
void checkExercise(const std::string& className, const std::string& id,
                   const std::function<void(const snake::Catalogue&)>& checks);

/// Only inside `checks`. Ends them, unless `found` is `wanted`. The failure reads: "`what` should be
/// `wanted`, but it is `found`. `advice`"
void expect(const std::string& what, const snake::Multiplier& found, const snake::Multiplier& wanted,
            const std::string& advice);
void expect(const std::string& what, int found, int wanted, const std::string& advice);
/// The same for a mistake that has no numbers.
void expect(bool isRight, const std::string& advice);

} // namespace jobhunt::test
