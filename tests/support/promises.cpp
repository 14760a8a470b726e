#include "tests/support/promises.h"

#include "core/routes.h"

#include <algorithm>
#include <functional>

namespace jobhunt::test {

using namespace snake;
using namespace std::chrono_literals;
using Kind = Event::Kind;

namespace {

constexpr std::int64_t kMillion = 1'000'000;

/// A card as its face shows it.
struct Face {
    const char* times = "1";
    int plus = 0;
    int speed = 0;
    int hunger = 0;
    int offerTime = 0;
    bool plain = false;
    const char* timesPerCount = "0";
};

const std::map<std::string, Face> kFaces{{"language", {.times = "2", .plain = true}},
                                         {"certificate", {.times = "3", .plain = true}},
                                         {"internship", {.times = "1.5", .plain = true}},
                                         {"networking", {.times = "2", .offerTime = 25, .plain = true}},
                                         {"meal-card", {.times = "1.5", .hunger = -20, .plain = true}},
                                         {"mentor", {.times = "1.5", .speed = -10, .plain = true}},
                                         {"remote", {.times = "1.25", .hunger = -5, .plain = true}},
                                         {"freelance", {.times = "4", .offerTime = -20}},
                                         {"startup", {.times = "6", .speed = 15}},
                                         {"masters", {.times = "5", .hunger = 20}},
                                         {"side-project", {.plus = 5}},
                                         {"night-school", {.plus = 14, .hunger = 15}},
                                         {"civil-service", {}},
                                         {"reference", {}},
                                         {"seniority", {}},
                                         {"all-rounder", {}},
                                         {"workaholic", {}},
                                         {"coach", {"2"}},
                                         {"word-of-mouth", {}},
                                         {"referral", {"2"}},
                                         {"hungry", {"2"}},
                                         {"early-bird", {"2"}},
                                         {"corner-office", {"2"}},
                                         {"straight-talker", {"2"}},
                                         {"power-lunch", {"2"}},
                                         {"closer", {"2.5"}},
                                         {"insurance", {"2"}},
                                         {"savings", {"2"}},
                                         {"headhunter", {"2"}},
                                         {"sabbatical", {"2.5"}},
                                         {"business-lunch", {"2"}},
                                         {"job-fair", {"2.5"}},
                                         {"follow-up", {"2.5"}},
                                         {"hustle", {.times = "4", .speed = 15}},
                                         {"diploma", {.times = "4", .hunger = 25}},
                                         {"night-shift", {.times = "4", .speed = 10, .hunger = 10}},
                                         {"volunteering", {.plus = 8, .offerTime = 15}},
                                         {"evening-class", {.plus = 11, .hunger = 15}},
                                         {"tenure", {}},
                                         {"understudy", {}},
                                         {"generalist", {}},
                                         {"testimonial", {"2"}},
                                         {"deadline", {"2.5"}},
                                         {"travel-light", {"2"}},
                                         {"stock-options", {"1.5"}},
                                         {"gym", {"2.75"}},
                                         {"safety-net", {"2"}},
                                         {"focus", {.plus = 5}},
                                         {"long-service", {.plus = 4}},
                                         {"cold-call", {"1.5"}},
                                         {"well-fed", {.plus = 5}},
                                         {"lunch-club", {.times = "1.5", .timesPerCount = "0.15"}},
                                         {"frequent-flyer", {.times = "1.5", .timesPerCount = "0.2"}},
                                         {"track-record", {.plus = 2}},
                                         {"signing-bonus", {.times = "7", .timesPerCount = "-0.2"}},
                                         {"apprentice", {.times = "1.5", .timesPerCount = "0.1"}},
                                         {"takeover", {.times = "2", .timesPerCount = "10"}},
                                         {"flexible", {"2"}},
                                         {"whistleblower", {"2"}},
                                         {"inner-circle", {"2"}},
                                         {"moonshot", {"1.5"}},
                                         {"hard-to-get", {"2"}},
                                         {"handcuffs", {"7"}},
                                         {"board-seat", {}}};

Traits promisedTraits(const Snake& species, const std::vector<std::string>& cards,
                      const std::vector<int>& counts) {
    Traits her{species.multiplier(), species.hunger(), species.speed()};
    std::function<Multiplier(const Multiplier&)> rule = [own = her.multiplier](const Multiplier& x) {
        return x * own;
    };
    int inside = 0;
    int levelsGained = 0;
    Multiplier forPlainCards;
    Multiplier forPlainCardsUpToX2;
    for (const std::string& id : cards) {
        const Face& face = kFaces.at(id);
        const int count = counts.at(inside);
        Multiplier times = Multiplier(std::string_view(face.times)) +
                           Multiplier(std::string_view(face.timesPerCount)) * Multiplier(count);
        if (id == "board-seat")
            times = Multiplier(2 + levelsGained);
        else if (id == "seniority")
            times = 1_x + 0.5_x * Multiplier(inside);
        else if (id == "all-rounder")
            times = 2_x * forPlainCards;
        else if (id == "generalist")
            times = 2.5_x * forPlainCardsUpToX2;
        else if (id == "workaholic")
            times = Multiplier(2 + (std::max(her.speed, 100) + std::max(her.hunger, 100) - 200) / 15);
        if (id == "civil-service")
            rule = [](const Multiplier& x) { return x <= 30_x ? x * 5_x : std::max(x, 150_x); };
        else if (id == "tenure")
            rule = [](const Multiplier& x) { return x * 3.5_x <= 60_x ? x * 3.5_x : std::max(x, 60_x); };
        else if (id == "understudy")
            rule = [rule](const Multiplier& x) { return std::min(rule(x), x * 4_x); };
        else if (id != "reference")
            rule = [times, plus = Multiplier(face.plus + (id == "track-record" ? count : 0))](
                       const Multiplier& x) { return x * times + plus; };
        her = {rule(her.multiplier), her.hunger + face.hunger, her.speed + face.speed,
               her.offerTime + face.offerTime, her.wraps || id == "remote"};
        if (id == "coach") {
            her.speed -= (std::max(0, her.speed - 100) + 1) / 2;
            her.hunger -= (std::max(0, her.hunger - 100) + 1) / 2;
            her.offerTime += std::max(0, 100 - her.offerTime) / 2;
        }
        forPlainCards = forPlainCards * (face.plain ? 2.5_x : 1_x);
        forPlainCardsUpToX2 = forPlainCardsUpToX2 * (face.plain && times <= 2_x ? 2.5_x : 1_x);
        levelsGained += inside > 0 && cards[inside - 1] == id ? 1 : 0;
        ++inside;
    }
    return her;
}

/// Whether a body has a way to make so many steps.
bool canGoOn(const Ladder& game, const Body& body, Direction heading, int steps) {
    return steps == 0 || std::ranges::any_of(directionsFrom(heading), [&](Direction way) {
               const Position to = game.next(body.head(), way);
               if (way == opposite(heading) || game.floor().blocks(to) || body.blocks(to))
                   return false;
               Body moved = body;
               moved.moveTo(to, false);
               return canGoOn(game, moved, way, steps - 1);
           });
}

bool isEncircled(const Ladder& game, Position square) {
    std::vector<Position> reached{square};
    for (std::size_t next = 0; next < reached.size(); ++next) {
        for (const Direction way : kDirections) {
            const Position to = reached[next].moved(way);
            if (!game.size().contains(to) || game.body().covers(square))
                return false;
            if (!game.body().covers(to) && std::ranges::count(reached, to) == 0)
                reached.push_back(to);
        }
    }
    return true;
}

/// As how many offers it pays.
int worthOf(const Ladder& game, const Item& offer) {
    const bool third = game.rules().farSteps > 0;
    if (offer.kind == ItemKind::Dream)
        return third ? 10 : 4;
    return !third ? 1 : offer.called ? 3 : offer.stepsAway >= 22 ? 4 : offer.stepsAway >= 11 ? 2 : 1;
}

bool isOffer(const Item& item) {
    return item.kind == ItemKind::Offer || item.kind == ItemKind::Dream;
}

} // namespace

std::vector<std::string> Promises::cards() {
    std::vector<std::string> ids(kFaces.size());
    std::ranges::transform(kFaces, ids.begin(), [](const auto& face) { return face.first; });
    return ids;
}

Promises::Promises(const Ladder& game)
    : twist_(game.twist() ? game.twist()->label().id : ""), stamina_(game.player().exactStamina()),
      length_(game.body().length()), offers_(game.offers()) {
    for (const Cv::Card& card : game.cv().cards)
        cards_.push_back(card.id);
    counts_.resize(cards_.size());
    workOutTraits(game);
    checkTraits(game);
}

void Promises::workOutTraits(const Ladder& game) {
    traits_ = promisedTraits(*game.catalogue().newSnake(game.cv().species), cards_, counts_);
    traits_.hunger = std::clamp(traits_.hunger, 40, 180);
}

void Promises::checkTraits(const Ladder& game) {
    const Traits& promised = traits_;
    const Traits& real = game.traits();
    expect(real.multiplier == promised.multiplier, "the multiplier is x" + promised.multiplier.text());
    expect(real.hunger == promised.hunger && real.wraps == promised.wraps &&
               real.speed == std::clamp(promised.speed + (twist_ == "rapid-fire" ? 15 : 0), 70, 175) &&
               real.offerTime == std::clamp(promised.offerTime + (twist_ == "numbered" ? 40 : 0), 40, 250),
           "her traits");
}

void Promises::expect(bool kept, const std::string& promise) {
    if (!kept && broken_.empty())
        broken_ = "step " + std::to_string(steps_) + ": " + promise;
}

int Promises::worn(const std::string& id) const {
    return static_cast<int>(std::ranges::count(cards_, id));
}

int Promises::timesForAnOffer(const std::string& id) const {
    int times = 0;
    for (const std::string& card : cards_)
        times = card == "word-of-mouth" ? 2 * times : times + (card == id ? 1 : 0);
    return times;
}

void Promises::addStamina(std::int64_t points) {
    stamina_ = std::clamp<std::int64_t>(stamina_ + points, 0, 100 * kMillion);
}

void Promises::shed(const Ladder& game, int squares) {
    length_ = std::max(std::min(length_, game.snake().startLength()), length_ - squares);
}

Multiplier Promises::bonusOf(std::size_t count, const std::map<std::string, Multiplier>& pays,
                             Multiplier bonus) {
    if (count == 0)
        return bonus;
    const std::string& id = cards_[count - 1];
    bonus = bonusOf(count - 1, pays, bonus);
    const Multiplier before = bonus;
    if (id == "word-of-mouth")
        bonus = bonusOf(count - 1, pays, bonus);
    else if (id == "testimonial" && bonus > 1_x)
        bonus = bonus * 1.75_x;
    else if (id == "moonshot" && lucky_.contains(count - 1))
        bonus = bonus * 8_x;
    else if (pays.contains(id))
        bonus = bonus * pays.at(id);
    due_[id] += bonus != before ? 1 : 0;
    if (bonus != before)
        paid_.insert(count - 1);
    return bonus;
}

std::string Promises::step(Ladder& game, Direction direction) {
    const std::vector<Item> before = game.items();
    const Time start = game.elapsed();
    for (const Item& item : before)
        appeared_.try_emplace(item.id, start - item.age); // One that a card has called is a step old.
    const bool turns = direction != game.heading() && direction != opposite(game.heading());
    const bool isBlocked = game.wouldCrash(turns ? direction : game.heading());
    const bool hitsWall =
        game.floor().blocks(game.next(game.body().head(), turns ? direction : game.heading()));
    calledAnOffer_ = false;
    Score earned = game.earned();
    int inRound = game.offers();

    const std::vector<Event> events = game.apply(Input::move(direction)).events;
    const Time length = game.elapsed() - start;
    due_["flexible"] += isBlocked && !hitsWall ? worn("flexible") : 0;
    if (isBlocked && (hitsWall || worn("flexible") == 0)) {
        checkCrash(game, hitsWall);
        return broken_;
    }
    ++steps_;
    turns_ += turns ? 1 : 0;
    bool ate = false;
    bool scammed = false;
    int catches = 0;
    // What she has moved onto comes before the step's time passes, and what is drawn in comes after it.
    for (const bool underHead : {true, false}) {
        for (const Event& event : events) {
            if (event.act && event.act->card.id == "moonshot" && event.act->request == Request::Pay)
                lucky_.insert(event.act->layer - 1);
            if (event.kind == Kind::AteOffer && (event.at == game.body().head()) != underHead)
                lucky_.clear();
            if ((event.at == game.body().head()) != underHead)
                continue;
            if (event.kind == Kind::AteFood) {
                ate = hadMeal_ = true;
                addStamina(30 * kMillion);
                shed(game, 2 * worn("gym"));
                due_["gym"] += worn("gym");
                for (std::size_t card = 0; card < cards_.size(); ++card)
                    counts_[card] += cards_[card] == "lunch-club" ? 1 : 0;
                due_["lunch-club"] += worn("lunch-club");
                workOutTraits(game);
            } else if (event.kind == Kind::OutOfOrder) {
                streak_ = 0;
            } else if (event.kind == Kind::Scammed) {
                addStamina(-20 * kMillion);
                scammed = hadScam_ = true;
            } else if (event.kind == Kind::AteOffer) {
                const auto lay = std::ranges::find(before, event.at, &Item::at);
                Item offer =
                    lay == before.end() ? Item{.kind = event.item, .at = event.at, .called = true} : *lay;
                offer.age =
                    lay == before.end() ? 0s : start - appeared_[offer.id] + (underHead ? 0s : length);
                expect(underHead || worn("headhunter") > 0 ||
                           (worn("inner-circle") > 0 && isEncircled(game, event.at)),
                       "only Headhunter and Inner circle draw an offer in");
                due_["headhunter"] += underHead ? 0 : 1;
                length_ += underHead ? 1 : 0;
                ++catches;
                checkCatch(game, {offer, ++inRound, earned}, event);
                earned += event.points;
            }
        }
        if (!underHead)
            break;
        addStamina(-length.count() * 4 * traits_.hunger / 100);
        const auto expires = [&](const Item& item) {
            return item.kind == ItemKind::Offer && item.left <= length && item.at != game.body().head();
        };
        const int missed =
            ate && worn("follow-up") > 0 ? 0 : static_cast<int>(std::ranges::count_if(before, expires));
        missed_ += missed;
        sinceCatch_ += length;
        if (game.rules().streakUs > 0 ? sinceCatch_ > 6s : missed > 0)
            streak_ = 0;
        addStamina(scammed ? 40 * kMillion * worn("whistleblower") : 0);
    }

    if (turns && twist_ == "on-message") {
        addStamina(-kMillion);
        ++due_[twist_];
    }
    if (stamina_ == 0 && refills_ < worn("savings")) {
        stamina_ = 100 * kMillion;
        ++refills_;
        ++due_["savings"];
    }
    expect(game.player().exactStamina() == stamina_, "her stamina is " + std::to_string(stamina_));
    checkBoard(game, before, ate, catches);
    if (game.status() == Status::Playing)
        checkTraits(game);
    return broken_;
}

void Promises::checkCrash(const Ladder& game, bool hitsWall) {
    const auto canRescue = [&](std::size_t place) {
        return rescues_[place] < (cards_[place] == "insurance"                ? 1
                                  : cards_[place] == "safety-net" && hitsWall ? 2
                                                                              : 0);
    };
    std::size_t place = 0;
    while (place < cards_.size() && !canRescue(place))
        ++place;
    expect(game.over() == (place == cards_.size()),
           "Insurance answers for one crash, and Safety net for two walls");
    if (place == cards_.size())
        return;
    ++rescues_[place];
    ++due_[cards_[place]];
    length_ = game.body().length();
    expect(canGoOn(game, game.body(), game.heading(), length_ + 4), "a rescue leaves her a way out");
}

void Promises::checkCatch(const Ladder& game, const Caught& caught, const Event& event) {
    const auto isWall = [&](Direction side) { return game.floor().blocks(caught.offer.at.moved(side)); };
    const auto ifSo = [](bool applies, const Multiplier& bonus) { return applies ? bonus : 1_x; };
    const bool fresh = caught.offer.age < 2001ms;
    ++offers_;
    // The screen rounds her stamina up.
    std::map<std::string, Multiplier> pays{
        {"referral", ifSo(offers_ % 3 == 0, 3_x)},
        {"hungry", ifSo(stamina_ <= 59 * kMillion, 3_x)},
        {"early-bird", ifSo(fresh, 3_x)},
        {"corner-office", ifSo(std::ranges::any_of(kDirections, isWall), 3_x)},
        {"straight-talker", ifSo(turns_ <= 2, 3_x)},
        {"power-lunch", ifSo(hadMeal_, 3_x)},
        {"deadline", ifSo(caught.offer.age >= 4s, 3_x)},
        {"travel-light", ifSo(length_ <= 18, 2.5_x)},
        {"stock-options", ifSo(offers_ % 5 == 0, 10_x)},
        {"focus", ifSo(turns_ <= 3, 2_x)},
        {"whistleblower", ifSo(hadScam_, 4_x)},
        {"inner-circle", ifSo(isEncircled(game, caught.offer.at), 4_x)},
        {"hard-to-get", 1_x + 0.5_x * Multiplier(missed_)},
        {"long-service", 1_x + 0.03_x * Multiplier(length_)},
        {"cold-call", ifSo(fresh, 2_x)},
        {"well-fed", ifSo(stamina_ > 74 * kMillion, 2_x)}};
    calledAnOffer_ = calledAnOffer_ || (fresh && worn("cold-call") > 0);
    const Multiplier worth = traits_.multiplier * (1_x + 0.1_x * Multiplier(std::min(streak_++, 10)));
    const int value = 100 * worthOf(game, caught.offer) * std::max(1, game.rules().interviewPay);
    paid_.clear();
    const Score asUsual = (worth * bonusOf(cards_.size(), pays, 1_x)).appliedTo(value);
    const std::set<std::size_t> paidAsUsual = paid_;
    pays["closer"] = 7_x;
    const Score asLast = (worth * bonusOf(cards_.size(), pays, 1_x)).appliedTo(value);
    // The last offer brings her the salary, or is the one after which she would be turned down.
    const Score salary = game.itinerary().salary(game.round());
    const bool rejected = asUsual < salary.percent(game.rules().overtimeFrom) - caught.earnedBefore;
    const bool last = caught.inRound >= game.rules().offersPerRound && !hadLast_ &&
                      (asLast >= salary - caught.earnedBefore || rejected);
    hadLast_ = hadLast_ || last;
    due_["last offer"] += last && worn("closer") > 0 ? 1 : 0;
    due_["last before a refusal"] += last && rejected && worn("closer") > 0 ? 1 : 0;
    const Score& points = last ? asLast : asUsual;
    expect(event.points == points, "the offer pays " + points.text() + ", not " + event.points.text());

    if (!last)
        paid_ = paidAsUsual;
    if (worn("moonshot") == 0) // Else their order counts, near full stamina.
        addStamina(5 * kMillion * timesForAnOffer("business-lunch"));
    due_["business-lunch"] += worn("business-lunch");
    if (last && worn("sabbatical") > 0) {
        shed(game, 6 * timesForAnOffer("sabbatical"));
        ++due_["sabbatical"];
    }
    afterCatch(game, worthOf(game, caught.offer), last);
    turns_ = missed_ = 0;
    hadMeal_ = hadScam_ = false;
    sinceCatch_ = {};
    lucky_.clear();
}

void Promises::afterCatch(const Ladder& game, int worth, bool last) {
    for (std::size_t card = 0; card < cards_.size(); ++card) {
        const std::string& id = cards_[card];
        const bool counts = (id == "frequent-flyer" && worth >= 4) || (id == "track-record" && turns_ <= 2) ||
                            (id == "signing-bonus" && counts_[card] < 30) ||
                            (id == "apprentice" && paid_.contains(card - 1));
        counts_[card] += counts ? 1 : 0;
        due_[id] += counts ? 1 : 0;
        if (id == "moonshot" && !lucky_.contains(card))
            addStamina(-2 * kMillion);
        if (id == "business-lunch" && worn("moonshot") > 0)
            addStamina(5 * kMillion);
    }
    for (std::size_t card = 1; last && card < cards_.size(); ++card) {
        if (cards_[card] == "takeover") {
            counts_[card--] = 1;
            cards_.erase(cards_.begin() + static_cast<std::ptrdiff_t>(card));
            counts_.erase(counts_.begin() + static_cast<std::ptrdiff_t>(card));
            std::map<std::size_t, int> rescues;
            for (const auto& [place, times] : rescues_)
                if (place != card)
                    rescues[place > card ? place - 1 : place] = times;
            rescues_ = rescues;
            ++due_["takeover"];
        }
    }
    workOutTraits(game);
}

void Promises::checkBoard(const Ladder& game, const std::vector<Item>& before, bool ate, int catches) {
    const Position head = game.body().head();
    const auto earlier = [&](const Item& item) { return std::ranges::find(before, item.id, &Item::id); };
    const auto countNew = [&](ItemKind kind, int reach) {
        return std::ranges::count_if(game.items(), [&](const Item& item) {
            return item.kind == kind && earlier(item) == before.end() && distance(item.at, head) <= reach;
        });
    };

    growthOwed_ += twist_ == "paper-trail" && steps_ % 10 == 0 ? 1 : 0;
    growthOwed_ += steps_ % 8 == 0 ? worn("handcuffs") : 0;
    if (growthOwed_ > 0 && game.body().length() == length_ + 1) {
        due_["handcuffs"] += worn("handcuffs");
        ++length_;
        --growthOwed_;
        ++due_[twist_];
    }
    expect(game.body().length() == length_ && growthOwed_ < 2 + 2 * worn("handcuffs"),
           "her length is " + std::to_string(length_));
    if (game.status() != Status::Playing)
        return;

    // A new item needs a square that she can reach.
    const auto hasRoom = [&] {
        return Routes(game.size(), head,
                      [&](Position square) {
                          return !game.floor().blocks(square) && !game.body().covers(square);
                      })
                   .reached()
                   .size() > 40;
    };
    // Across a border that wraps, "close" is far in rows and columns; and Headhunter may take the offer at
    // once.
    if (worn("job-fair") > 0 && steps_ % 40 == 0 && hasRoom() && !game.traits().wraps &&
        worn("headhunter") == 0) {
        expect(countNew(ItemKind::Offer, twist_ == "moving" ? 5 : 4) > 0, "Job fair brings an offer");
        ++due_["job-fair"];
    }
    if (calledAnOffer_ && hasRoom() && worn("headhunter") == 0)
        expect(countNew(ItemKind::Offer, 99) > 0, "Cold call brings an offer");
    if (twist_ == "background-check" && catches > 0 && hasRoom()) {
        expect(countNew(ItemKind::Scam, 99) == 2 * catches, "each offer brings two scams");
        ++due_[twist_];
    }
    for (const Item& item : game.items()) {
        if (!isOffer(item) || earlier(item) == before.end())
            continue;
        const bool beside =
            std::abs(earlier(item)->at.x - head.x) <= 1 && std::abs(earlier(item)->at.y - head.y) <= 1;
        expect(!beside || worn("headhunter") == 0 || twist_ == "numbered",
               "Headhunter draws in the offers beside her");
        expect(worn("inner-circle") == 0 || !isEncircled(game, earlier(item)->at) || twist_ == "numbered",
               "Inner circle catches the offers that she encircles");
        if (item.at != earlier(item)->at) {
            expect(twist_ == "moving" && distance(item.at, head) > distance(earlier(item)->at, head),
                   "offers only back away");
            ++due_[twist_];
        }
    }
    if (ate && worn("follow-up") > 0) {
        const auto renewed = std::ranges::count_if(game.items(), [&](const Item& item) {
            return isOffer(item) && earlier(item) != before.end() &&
                   item.left + game.stepTime() >= item.lifetime;
        });
        expect(renewed + catches >= std::ranges::count_if(before, isOffer), "a meal renews every offer");
        ++due_["follow-up"];
    }
}

} // namespace jobhunt::test
