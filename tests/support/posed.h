#pragma once

#include "core/snake/ladder/ladder.h"
#include "core/snake/rivals/match.h"

namespace jobhunt::test {

/// A snake somewhere other than at her start.
struct Pose {
    std::vector<Position> body;
    Direction heading = Direction::Right;
    int stamina = 100;
    int offers = 0;
    std::vector<std::string> cards{};
};

/// A Game, Ladder or Match that begins in a position of the test's choosing, with a pose for each seat.
template <class Rules>
class Posed final : public Rules {
public:
    /// `more` is what the constructor of those rules takes after its setup.
    template <class... More>
    Posed(const snake::Catalogue& catalogue, const snake::Arena::Setup& setup, const std::vector<Pose>& poses,
          const std::vector<snake::Item>& items = {}, const More&... more)
        : Rules(catalogue, setup, more...) {
        const snake::Ladder* ladder = asLadder(*this);
        for (snake::Player& player : this->players_) {
            const Pose& pose = poses.at(player.seat());
            player.enter(this->floor(), {pose.body, pose.heading});
            player.feed(pose.stamina - setup.rules.fullStamina);
            while (player.offers() < pose.offers)
                player.countOffer();
            snake::Cv cv = player.cv();
            for (const std::string& id : pose.cards)
                cv.cards.push_back({id});
            player.wear(catalogue, cv, ladder && ladder->twist() ? ladder->twist()->wrap : nullptr);
        }
        this->items_ = snake::Items(setup.seed);
        for (const snake::Item& item : items)
            this->items_.add(item);
    }
};

using PosedGame = Posed<snake::Game>;
using PosedLadder = Posed<snake::Ladder>;
using PosedMatch = Posed<snake::Match>;

/// For a PosedLadder.
using Twists = std::vector<std::string>;

} // namespace jobhunt::test
