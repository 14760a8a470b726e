#pragma once

#include "core/snake/floor.h"
#include "ui/snake/snake_texts.h"

#include <string>

// What the consoles of one snake and of rivals both print.
namespace jobhunt::app {

/// Its desks and lifts, with nobody on it.
std::vector<std::string> bareRowsOf(const snake::Floor& floor);
/// What those characters mean, as a line; empty if it has none.
std::string keyTo(const snake::Floor& floor);

std::string inAscii(QString text);
/// "  choose mentor: Mentor, x1 -> x1.5. She moves 10% slower"
std::string choiceLine(const std::string& id, const ui::CardText& card);

} // namespace jobhunt::app
