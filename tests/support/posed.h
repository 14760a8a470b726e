#pragma once

#include "core/snake/classic/classic.h"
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

/// A Classic, Ladder or Match that begins in a position of the test's choosing, with a pose for each seat.
template <class Rules>
class Posed final : public Rules {
public:
    /// `more` is what the constructor of those rules takes after its setup.
    template <class... More>
    Posed(const snake::Catalogue& catalogue, const typename Rules::Setup& setup,
          const std::vector<Pose>& poses, const std::vector<snake::Item>& items = {}, const More&... more)
        : Rules(catalogue, setup, more...) {
        auto& arena = this->arena_;
        for (int seat = 0; const Pose& pose : poses) {
            snake::Player& player = arena.player(seat);
            arena.place(seat, {pose.body, pose.heading});
            player.feed(pose.stamina - setup.rules.fullStamina);
            while (player.offers() < pose.offers)
                arena.countCatch(player, {.at = {}});
            snake::Cv cv = player.cv();
            for (const std::string& id : pose.cards)
                cv.cards.push_back({id});
            arena.wear(seat++, cv);
        }
        snake::Items posed(setup.seed, setup.rules);
        for (const snake::ItemKind kind : snake::kItemKinds)
            posed.supplyOf(kind) = arena.stock().supplyOf(kind);
        for (const snake::Item& item : items)
            posed.add(item);
        arena.stock() = posed;
    }
};

using PosedGame = Posed<snake::Classic>;
using PosedLadder = Posed<snake::Ladder>;
using PosedMatch = Posed<snake::Match>;

/// For a PosedLadder.
using Twists = std::vector<std::string>;

} // namespace jobhunt::test
