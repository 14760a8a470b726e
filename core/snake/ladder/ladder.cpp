#include "core/snake/ladder/ladder.h"

#include <algorithm>

namespace jobhunt::snake {

Ladder::Ladder(Catalogue catalogue, Setup setup, const std::vector<std::string>& twists)
    : Game(std::move(catalogue), std::move(setup)), itinerary_(rules(), twists) {}

// ---- Workplaces and interviews

void Ladder::beginRound() {
    Game::beginRound();
    handsBought_ = 0;
    hadLastOffer_ = false;
    leftBehind_.clear();
    if (twist())
        players_.front().wear(catalogue_, cv(), twist()->wrap);
    if (itinerary_.enters(round_)) {
        earned_ = {};
        favoursHere_ = 0;
        enterFloor(itinerary_.site(round_));
    }
}

void Ladder::endRound() {
    if (isShort()) {
        lose(Loss::TurnedDown);
        return;
    }
    Cv kept = cv();
    if (hasNonCompete() && inInterview() && kept.size() > 0) {
        leftBehind_ = kept.cards.back().id;
        kept.cards.pop_back();
        report({.kind = Event::Kind::LeftBehind, .at = body().head(), .card = leftBehind_});
    }
    players_.front().wear(catalogue_, kept); // Any twist comes off.
    Game::endRound();
}

const Twist* Ladder::twist() const {
    return inInterview() && status_ != Status::Choosing ? itinerary_.interviewTwist(round_) : nullptr;
}

bool Ladder::isShort() const {
    return offers() >= rules().offersPerRound && inInterview() && earned_ < salary();
}

bool Ladder::canSee(Position square) const {
    const int sight = twist() && !over() ? twist()->sight : 0;
    const int across = square.x - body().head().x;
    const int down = square.y - body().head().y;
    return sight == 0 || across * across + down * down <= sight * sight;
}

int Ladder::catchOrder(const Item& item) const {
    if (item.kind != ItemKind::Offer || !twist() || !twist()->inOrder)
        return 0;
    return static_cast<int>(std::ranges::count_if(
        items(), [&](const Item& other) { return other.kind == item.kind && other.id <= item.id; }));
}

// ---- Items

Supply Ladder::supplyOf(ItemKind kind) const {
    const Rules& rules = this->rules();
    const auto oneFrom = [&](int round) { return round > 0 && round_ >= round ? 1 : 0; };
    if (kind == ItemKind::Dream)
        return {.kind = kind,
                .most = oneFrom(rules.dreamFromRound),
                .lifetime = Time(rules.dreamUs) * traits().offerTime / 100,
                .extraWait = Time(rules.dreamDelayUs),
                .nearest = 5,
                .byWall = true};
    if (kind == ItemKind::Scam)
        return {.kind = kind,
                .most = oneFrom(rules.scamFromRound),
                .lifetime = Time(rules.scamUs),
                .extraWait = Time(rules.scamDelayUs),
                .nearest = 4};

    Supply supply = Game::supplyOf(kind);
    if (kind == ItemKind::Food && overtime())
        supply.most = 0;
    if (kind == ItemKind::Offer && twist() && twist()->inOrder) {
        ++supply.most;
        supply.comesAtOnce = true;
    }
    return supply;
}

void Ladder::spawnItems() {
    Game::spawnItems();
    for (const Item& item : items())
        if (!isCommon(item.kind) && rareKindsSeen_.insert(item.kind).second)
            report({.kind = Event::Kind::FirstOfItsKind, .at = item.at, .item = item.kind});
}

void Ladder::eat(Player& player, const Item& item) {
    if (item.kind == ItemKind::Scam) {
        items_.removeAt(item.at);
        player.feed(-rules().scamStamina);
        report({.kind = Event::Kind::Scammed, .at = item.at});
    } else if (catchOrder(item) > 1) {
        items_.removeAt(item.at);
        streak_ = 0;
        report({.kind = Event::Kind::OutOfOrder, .at = item.at});
    } else {
        Game::eat(player, item);
    }
}

void Ladder::itemExpired(const Item& item) {
    if (item.kind != ItemKind::Offer)
        return;
    if (streakBonus() > 1_x)
        report({.kind = Event::Kind::StreakEnded, .at = body().head()});
    streak_ = 0;
}

// ---- Paying for an offer

Multiplier Ladder::streakBonus() const {
    return Multiplier(100 + std::min(streak_, rules().longestStreak) * rules().streakStep) * 0.01_x;
}

Facts Ladder::factsOf(const Player& player) const {
    Facts facts = Game::factsOf(player);
    if (!rules().faults().overtimeHasNoLast)
        facts.offersToGo =
            std::max(facts.offersToGo, hadLastOffer_ || (overtime() && !roundIsDone()) ? 1 : 0);
    facts.hadLastOffer = hadLastOffer_;
    return facts;
}

Catch Ladder::describeCatch(const Player& player, const Item& offer) const {
    Catch caught = Game::describeCatch(player, offer);
    caught.factor = streakBonus();
    caught.points = (offer.kind == ItemKind::Dream ? rules().dreamPoints : rules().offerPoints) * payFactor();
    if (overtime() && !rules().faults().overtimeHasNoLast)
        caught.facts.offersToGo = isLastOffer(caught) ? 0 : 1;
    return caught;
}

// Some cards pay more for the last offer. That may be just what brings her the salary, or saves her from
// being turned down.
bool Ladder::isLastOffer(const Catch& caught) const {
    const bool endsInRefusal =
        rules().version > 2 && earnedWith(caught, 1) < salary().percent(rules().overtimeFrom);
    return !hadLastOffer_ && (endsInRefusal || earnedWith(caught, 0) >= salary());
}

Score Ladder::earnedWith(Catch caught, int offersToGo) const {
    caught.facts.offersToGo = offersToGo;
    Moment now(Occasion::Offer, caught.facts, cv());
    try {
        now.handTo(snake());
    } catch (const Error&) {
        return earned_; // The real moment reports it.
    }
    Score total = earned_;
    total += caught.paidAt(traits().multiplier, now.bonus());
    return total;
}

Score Ladder::catchOffer(Player& player, const Item& offer) {
    Score points = Game::catchOffer(player, offer);
    earned_ += points;
    bestCatch_ = std::max(bestCatch_, points);
    ++streak_;
    hadLastOffer_ = overtime() && (hadLastOffer_ || player.catches().back().facts.offersToGo == 0);
    earnFavours(offer.at);
    if (overtime() && offers() == rules().offersPerRound && !roundIsDone())
        report({.kind = Event::Kind::Overtime, .at = offer.at});
    return points;
}

} // namespace jobhunt::snake
