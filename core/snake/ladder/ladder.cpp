#include "core/snake/ladder/ladder.h"

#include "core/snake/floor/ways.h"

#include <algorithm>

namespace jobhunt::snake {

Ladder::Ladder(Catalogue catalogue, const Setup& setup, const std::vector<std::string>& twists)
    : Game(std::move(catalogue), setup, setup.rules.cvSize, std::bind_front(&Ladder::eat, this)),
      itinerary_(setup.rules, twists), placesAtStart_(cv().size()) {
    arena_.wear(0, {cv().species, cv().cards, nullptr, std::max(1, rules().topLevel)});
    beginRound();
}

void Ladder::step(std::span<const Direction> turns) {
    arena_.moveSnakes(turns);
    if (const std::optional<Loss> crash = player().crash()) {
        lose(*crash);
        return;
    }
    if (justRescued())
        return;
    arena_.eatItems();
    passTime();
    arena_.letCardsAct();
    if (version_ == 1) // Growth was lost if her tail could not stay at once.
        arena_.player(0).forgetGrowth();
    if (passedLastInterview() || fillsTheFloor()) {
        win();
    } else if (stamina() == 0) {
        lose(Loss::Stamina);
    } else {
        spawnItems();
        if (arena_.roundIsDone())
            endRound();
    }
}

void Ladder::passTime() {
    sinceCatch_ += stepTime();
    const auto missed = static_cast<int>(std::ranges::count(arena_.passTime(), ItemKind::Offer, &Item::kind));
    arena_.player(0).noteMissedOffers(missed);
    if (rules().streakUs > 0 ? sinceCatch_ > Time(rules().streakUs) : missed > 0) {
        if (streakBonus() > 1_x)
            arena_.report({.kind = Event::Kind::StreakEnded, .at = body().head()});
        streak_ = 0;
    }
}

// ---- Workplaces and interviews

int Ladder::places() const {
    if (rules().firstPlaces == 0)
        return rules().cvSize;
    const int promotions = itinerary_.workplace(round() + (status_ == Status::Choosing ? 1 : 0)) - 1;
    return std::min(rules().cvSize, std::max(placesAtStart_, rules().firstPlaces + promotions));
}

void Ladder::beginRound() {
    handsBought_ = 0;
    hadLastOffer_ = boughtACard_ = false;
    leftBehind_.clear();
    if (twist() || !cv().dealtAtLevelTwo.empty())
        arena_.wear(0, {cv().species, cv().cards, twist() ? twist()->wrap : nullptr, cv().topLevel});
    setSupplies();
    if (itinerary_.enters(round())) {
        earned_ = {};
        favoursHere_ = 0;
        enterFloor(itinerary_.site(round()));
        spawnItems();
    }
}

void Ladder::endRound() {
    if (isShort()) {
        lose(Loss::TurnedDown);
        return;
    }
    Cv kept{cv().species, cv().cards, nullptr, cv().topLevel}; // Any twist comes off.
    if (hasNonCompete() && inInterview() && kept.size() > 0) {
        leftBehind_ = kept.cards.back().id;
        kept = kept.after(Input::drop(kept.placesTaken()));
        arena_.report({.kind = Event::Kind::LeftBehind, .at = body().head(), .card = leftBehind_});
    }
    if (kept != cv())
        arena_.wear(0, kept);
    askForCard({});
    dealHand();
    setSupplies();
}

const Twist* Ladder::twist() const {
    return inInterview() && status_ != Status::Choosing ? itinerary_.interviewTwist(round()) : nullptr;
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

// ---- Items

void Ladder::setSupplies() {
    const LadderRules& rules = this->rules();
    const auto oneFrom = [&](int first) { return first > 0 && round() >= first ? 1 : 0; };
    const bool inOrder = twist() && twist()->inOrder;
    Items& items = arena_.stock();
    items.supplyOf(ItemKind::Offer) = {.most =
                                           std::max(rules.offersOut, rules.itemsOfAKind + (inOrder ? 1 : 0)),
                                       .lifetime = Time(rules.offerUs),
                                       .inOrder = inOrder};
    items.supplyOf(ItemKind::Food) = {overtime() ? 0 : rules.itemsOfAKind, Time(rules.foodUs),
                                      Time(rules.foodDelayUs)};
    items.supplyOf(ItemKind::Dream) = {.most = oneFrom(rules.dreamFromRound),
                                       .lifetime = Time(rules.dreamUs),
                                       .extraWait = Time(rules.dreamDelayUs),
                                       .nearest = 5,
                                       .byWall = true};
    items.supplyOf(ItemKind::Scam) = {.most = oneFrom(rules.scamFromRound),
                                      .lifetime = Time(rules.scamUs),
                                      .extraWait = Time(rules.scamDelayUs),
                                      .nearest = 4};
}

void Ladder::spawnItems() {
    arena_.spawnItems();
    for (const Item& item : items())
        if (!isCommon(item.kind) && !item.dropped && rareKindsSeen_.insert(item.kind).second)
            arena_.report({.kind = Event::Kind::FirstOfItsKind, .at = item.at, .item = item.kind});
}

void Ladder::eat(Player& player, const Item& item) {
    if (item.kind == ItemKind::Scam) {
        arena_.stock().removeAt(item.at);
        player.feed(-rules().scamStamina);
        player.noteScam();
        arena_.report({.kind = Event::Kind::Scammed, .at = item.at});
    } else if (arena_.turnOf(item) > 1) {
        arena_.stock().removeAt(item.at);
        streak_ = 0;
        arena_.report({.kind = Event::Kind::OutOfOrder, .at = item.at});
    } else if (isOffer(item.kind)) {
        catchOffer(player, item);
    } else {
        arena_.eatAsUsual(player, item);
    }
}

// ---- Paying for an offer

Multiplier Ladder::streakBonus() const {
    return Multiplier(100 + std::min(streak_, rules().longestStreak) * rules().streakStep) * 0.01_x;
}

Facts Ladder::facts() const {
    Facts facts = Game::facts();
    facts.hadLastOffer = hadLastOffer_;
    return facts;
}

int Ladder::worthOf(const Item& offer) const {
    if (rules().farSteps == 0)
        return 1;
    return offer.called ? rules().calledWorth
                        : std::array{1, 2, 4}.at(std::min(2, offer.stepsAway / rules().farSteps));
}

Catch Ladder::withTerms(Catch caught, const Item& offer, int count) const {
    caught.factor = streakBonus();
    const int points =
        offer.kind == ItemKind::Dream ? rules().dreamPoints : rules().offerPoints * worthOf(offer);
    caught.points = points * payFactor();
    caught.facts.offerWorth = points / rules().offerPoints;
    if (version_ == 1) { // It took a renewed offer for fresh, and had no last offer in overtime.
        caught.facts.offerAge =
            std::chrono::duration_cast<std::chrono::milliseconds>(offer.lifetime - offer.left);
        caught.facts.offersToGo = rules().offersPerRound - count;
    } else if (count >= rules().offersPerRound && inInterview() && earned_ < salary()) {
        caught.facts.offersToGo = isLastOffer(caught) ? 0 : 1;
    }
    return caught;
}

void Ladder::catchOffer(Player& player, const Item& offer) {
    Catch caught = arena_.countCatch(player, offer);
    caught.facts.encircled = encircles(body(), offer.at, size());
    caught = withTerms(std::move(caught), offer, offers());
    if (version_ == 1) // It read the wall at her head.
        caught.facts.besideWall = floor().wallsAround(body().head()) > 0;
    else if (overtime())
        hadLastOffer_ = hadLastOffer_ || caught.facts.offersToGo == 0;

    const Score points = arena_.payFor(player, offer, std::move(caught));
    earned_ += points;
    bestCatch_ = std::max(bestCatch_, points);
    ++streak_;
    sinceCatch_ = {};
    earnFavours(offer.at);
    if (overtime() && earned_ >= salary().percent(rules().overtimeFrom)) {
        arena_.extendRound();
        if (offers() == rules().offersPerRound)
            arena_.report({.kind = Event::Kind::Overtime, .at = offer.at});
    }
    setSupplies();
}

// Some cards pay more for the last offer. That may be just what brings her the salary, or saves her from
// being turned down. Version 2 lacked the second case.
bool Ladder::isLastOffer(const Catch& caught) const {
    const bool endsInRefusal = version_ > 2 && earnedWith(caught, 1) < salary().percent(rules().overtimeFrom);
    return !hadLastOffer_ && (endsInRefusal || earnedWith(caught, 0) >= salary());
}

Score Ladder::earnedWith(Catch caught, int offersToGo) const {
    caught.facts.offersToGo = offersToGo;
    Score total = earned_;
    total += caught.paidAt(traits().multiplier,
                           askCards(snake(), cv(), Occasion::Offer, caught.facts, caught.dice).bonus);
    return total;
}

} // namespace jobhunt::snake
