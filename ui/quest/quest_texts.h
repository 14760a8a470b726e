#pragma once

#include "core/quest/advice.h"
#include "core/quest/review.h"

#include <QStringList>

// How signs, hints and a finished game of Queen's Quest are put into words.
namespace jobhunt::ui {

/// How a square is named: by its column and row in the window, and as in commands in the console.
using Placer = QString (*)(Position square);

QString nameOf(DoorMark mark);
/// "doors walled up: 1 of 3"
QString textOf(const quest::Sign& sign);
QString textOf(const quest::Game& game, const quest::Advice& advice, Placer place);
/// A line for each break that cost points, and one for rewards that were left.
QStringList costsOf(const quest::Review& review, Placer place);

} // namespace jobhunt::ui
