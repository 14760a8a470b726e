#pragma once

#include "core/snake/catalogue.h"

// The word that a snake game's code begins with says which snake is in each seat.
namespace jobhunt::snake {

/// Of every seat.
std::vector<std::string> speciesOf(const Options& options);

/// The first seat's snake. If the seats differ, each one's initial; or, in the first edition and in one that
/// was never released, each one's whole id.
std::string codeWordOf(const Options& options);
/// Throws Error.
Options withSpeciesOf(std::string_view word, Options options, const Catalogue& catalogue);

} // namespace jobhunt::snake
