#include "core/snake/setup/editions.h"

#include "core/random.h"
#include "core/snake/floor/built_in_floors.h"
#include "core/snake/floor/floor_file.h"
#include "core/snake/ladder/itinerary.h"

#include <algorithm>
#include <ranges>

namespace jobhunt::snake {
namespace {

// All editions have these alike.
constexpr std::string_view kWorkplaceFloors =
    "campus/grove campus/lawn campus/quad startup/garage startup/hub startup/loft agency/pods agency/rows "
    "agency/studio head-office/atrium head-office/boardroom head-office/wings";
constexpr std::string_view kTwistIds =
    "moving numbered blackout rapid-fire on-message paper-trail background-check";
constexpr std::string_view kMatchFloors =
    "rivals/courts rivals/cross rivals/gates rivals/island rivals/lanes rivals/pillars";

std::vector<std::string> ids(std::string_view words) {
    const std::vector<std::string_view> parts = splitAt(' ', words);
    return {parts.begin(), parts.end()};
}

const std::vector<ReleasedEdition>& releasedEditions() {
    static const std::string secondCards =
        "language certificate internship networking meal-card mentor remote hustle diploma night-shift "
        "side-project volunteering evening-class tenure understudy seniority generalist workaholic coach "
        "testimonial referral hungry early-bird corner-office straight-talker power-lunch closer deadline "
        "travel-light stock-options insurance savings headhunter sabbatical business-lunch job-fair "
        "follow-up gym safety-net";
    static const std::map<std::string, std::string> signatures{
        {"python", "focus"}, {"anaconda", "long-service"}, {"cobra", "cold-call"}, {"boa", "well-fed"}};
    static const std::vector<ReleasedEdition> editions{
        {1, RuleSet::Classic, ids("python anaconda"), {ids("language certificate internship")}},
        {1,
         RuleSet::Career,
         ids("python anaconda cobra boa"),
         {ids(
             "language certificate internship networking meal-card mentor remote freelance startup masters")}},
        {1,
         RuleSet::Ladder,
         ids("python anaconda cobra boa"),
         {ids("language certificate internship networking meal-card mentor remote freelance startup masters "
              "side-project night-school civil-service reference seniority all-rounder workaholic coach "
              "word-of-mouth referral hungry early-bird corner-office straight-talker power-lunch closer "
              "insurance savings headhunter sabbatical business-lunch job-fair follow-up"),
          ids(kWorkplaceFloors), ids(kTwistIds)}},
        {1,
         RuleSet::Rivals,
         ids("python anaconda boa"),
         {ids("language certificate internship meal-card remote masters side-project night-school "
              "civil-service reference seniority all-rounder workaholic coach word-of-mouth referral hungry "
              "early-bird corner-office straight-talker power-lunch closer savings business-lunch"),
          ids(kMatchFloors)}},
        {2,
         RuleSet::Ladder,
         ids("python anaconda cobra boa"),
         {ids(secondCards), ids(kWorkplaceFloors), ids(kTwistIds), signatures}},
        {3,
         RuleSet::Ladder,
         ids("python anaconda cobra boa"),
         {ids(secondCards + " lunch-club frequent-flyer track-record signing-bonus apprentice flexible "
                            "whistleblower inner-circle moonshot hard-to-get takeover handcuffs board-seat"),
          ids(kWorkplaceFloors), ids(kTwistIds), signatures}},
        {2,
         RuleSet::Rivals,
         ids("python anaconda boa"),
         {ids("language certificate internship meal-card remote diploma side-project tenure "
              "understudy seniority generalist workaholic coach testimonial referral hungry early-bird "
              "corner-office straight-talker power-lunch closer deadline stock-options savings business-lunch"),
          ids(kMatchFloors)}},
    };
    return editions;
}

/// All that can be read off a species, a card or a twist without playing it.
std::string describe(const Snake& snake) {
    const Label label = snake.label();
    std::string text = label.id + '|' + label.description + '|' + snake.multiplier().text();
    for (const int trait :
         {snake.startLength(), snake.hunger(), snake.speed(), snake.offerTime(), snake.wraps() ? 1 : 0})
        text += '|' + std::to_string(trait);
    return text + '\n';
}

Edition fingerprintOf(const Content& content, const std::vector<std::string>& species,
                      const Catalogue& catalogue) {
    std::string text;
    for (const std::string& id : species)
        text += describe(*catalogue.newSnake(id));
    for (const std::string& id : content.cards)
        text += describe(*catalogue.sample(id));
    for (const auto& [owner, id] : content.signatures)
        text += owner + describe(*catalogue.sample(id));
    for (const std::string& id : content.twists)
        text += describe(*Twist::withId(id).sample());
    for (const std::string& name : content.floors)
        text += name + joined(rowsOf(builtInFloor(name)));
    return kFirstFingerprint + static_cast<Edition>(stableHash(0, text) % kFingerprints);
}

} // namespace

const ReleasedEdition* releasedEdition(RuleSet rules, Edition number) {
    for (const ReleasedEdition& edition : releasedEditions())
        if (edition.rules == rules && edition.number == number)
            return &edition;
    return nullptr;
}

bool isReleased(const std::string& cardId) {
    return std::ranges::any_of(releasedEditions(), [&](const ReleasedEdition& edition) {
        return std::ranges::count(edition.content.cards, cardId) +
                   std::ranges::count(std::views::values(edition.content.signatures), cardId) >
               0;
    });
}

Content ownContent(const Catalogue& catalogue, RuleSet rules) {
    Content content{catalogue.decorations(rules)};
    if (rules == RuleSet::Rivals)
        content.floors = floorNamesIn("rivals");
    if (rules == RuleSet::Ladder) {
        for (const std::string_view workplace : kWorkplaces)
            std::ranges::copy(floorNamesIn(workplace), std::back_inserter(content.floors));
        for (const Twist& twist : Twist::all())
            content.twists.push_back(twist.label().id);
        for (const std::string& species : catalogue.species(rules))
            if (const std::string id = catalogue.signatureOf(species); !id.empty())
                content.signatures[species] = id;
    }
    return content;
}

Edition editionOf(const Content& content, const std::vector<std::string>& species, const Catalogue& catalogue,
                  RuleSet rules) {
    for (const ReleasedEdition& edition : releasedEditions()) {
        const auto isInEdition = [&](const std::string& id) {
            return std::ranges::count(edition.species, id) > 0;
        };
        if (edition.rules == rules && edition.content == content && std::ranges::all_of(species, isInEdition))
            return edition.number;
    }
    return fingerprintOf(content, species, catalogue);
}

} // namespace jobhunt::snake
