#pragma once

#include "core/random.h"
#include "core/snake/catalogue.h"

namespace jobhunt::snake {

/// Whether nobody could want `card` in place of `other`: it never acts, and on each of a range of snakes it
/// leaves her no better off in any trait.
bool isSimplyWorse(const Catalogue& catalogue, const std::string& card, const std::string& other);

/// Up to `size` of `cards`, of which none is simply worse than another. Those `leftOut` are passed over after
/// the shuffle, so that two players of one seed meet much the same hands.
std::vector<std::string> fairHand(const Catalogue& catalogue, std::vector<std::string> cards, int size,
                                  Random random, const std::vector<std::string>& leftOut = {});

} // namespace jobhunt::snake
