#include "core/snake/cards/acting_decorations.h"
#include "core/snake/cards/adding_decorations.h"
#include "core/snake/cards/daring_decorations.h"
#include "core/snake/cards/paying_decorations.h"
#include "core/snake/cards/reading_decorations.h"
#include "core/snake/cards/remembering_decorations.h"
#include "core/snake/cards/signature_decorations.h"
#include "core/snake/cards/straining_decorations.h"
#include "core/snake/career_decorations.h"
#include "core/snake/catalogue.h"
#include "core/snake/decorations.h"
#include "core/snake/my_cards.h"
#include "core/snake/species.h"

namespace jobhunt::snake {

// Records name rows by id. To retune one, add a class with a new id, and mark the old row Retired.
Catalogue Catalogue::standard() {
    Catalogue catalogue;
    catalogue.addSpecies<Python>(OfferedIn::All);
    catalogue.addSpecies<Anaconda>(OfferedIn::All);
    catalogue.addSpecies<Cobra>(OfferedIn::Career | OfferedIn::Ladder);
    catalogue.addSpecies<Boa>(OfferedIn::Career | OfferedIn::Ladder);

    catalogue.addDecoration<ForeignLanguage>(OfferedIn::All);
    catalogue.addDecoration<TrainingCertificate>(OfferedIn::All);
    catalogue.addDecoration<Internship>(OfferedIn::All);
    catalogue.addDecoration<Networking>(OfferedIn::Career | OfferedIn::Ladder);
    catalogue.addDecoration<MealCard>(OfferedIn::Career | OfferedIn::Ladder);
    catalogue.addDecoration<Mentor>(OfferedIn::Career | OfferedIn::Ladder);
    catalogue.addDecoration<RemoteWork>(OfferedIn::Career | OfferedIn::Ladder);
    catalogue.addDecoration<Freelancing>(OfferedIn::Career);
    catalogue.addDecoration<StartUp>(OfferedIn::Career);
    catalogue.addDecoration<MastersDegree>(OfferedIn::Career);

    catalogue.addDecoration<Hustle>(OfferedIn::Ladder);
    catalogue.addDecoration<Diploma>(OfferedIn::Ladder);
    catalogue.addDecoration<NightShift>(OfferedIn::Ladder);

    catalogue.addDecoration<SideProject>(OfferedIn::Ladder);
    catalogue.addDecoration<Volunteering>(OfferedIn::Ladder);
    catalogue.addDecoration<EveningClass>(OfferedIn::Ladder, {.soloOnly = true});
    catalogue.addDecoration<Tenure>(OfferedIn::Ladder);

    catalogue.addDecoration<Understudy>(OfferedIn::Ladder);
    catalogue.addDecoration<Seniority>(OfferedIn::Ladder);
    catalogue.addDecoration<Generalist>(OfferedIn::Ladder, {.topLevel = 1});
    catalogue.addDecoration<Workaholic>(OfferedIn::Ladder);
    catalogue.addDecoration<CareerCoach>(OfferedIn::Ladder);
    catalogue.addDecoration<Testimonial>(OfferedIn::Ladder);

    catalogue.addDecoration<Referral>(OfferedIn::Ladder);
    catalogue.addDecoration<HungryForIt>(OfferedIn::Ladder);
    catalogue.addDecoration<EarlyBird>(OfferedIn::Ladder);
    catalogue.addDecoration<CornerOffice>(OfferedIn::Ladder);
    catalogue.addDecoration<StraightTalker>(OfferedIn::Ladder);
    catalogue.addDecoration<PowerLunch>(OfferedIn::Ladder);
    catalogue.addDecoration<Closer>(OfferedIn::Ladder, {.topLevel = 1});
    catalogue.addDecoration<Deadline>(OfferedIn::Ladder);
    catalogue.addDecoration<TravelLight>(OfferedIn::Ladder, {.soloOnly = true});
    catalogue.addDecoration<StockOptions>(OfferedIn::Ladder, {.topLevel = 1});

    catalogue.addDecoration<Insurance>(OfferedIn::Ladder, {.soloOnly = true});
    catalogue.addDecoration<Savings>(OfferedIn::Ladder);
    catalogue.addDecoration<Headhunter>(OfferedIn::Ladder, {.soloOnly = true});
    catalogue.addDecoration<Sabbatical>(OfferedIn::Ladder, {.soloOnly = true});
    catalogue.addDecoration<BusinessLunch>(OfferedIn::Ladder);
    catalogue.addDecoration<JobFair>(OfferedIn::Ladder, {.soloOnly = true});
    catalogue.addDecoration<FollowUp>(OfferedIn::Ladder, {.soloOnly = true});
    catalogue.addDecoration<GymPass>(OfferedIn::Ladder, {.soloOnly = true});
    catalogue.addDecoration<SafetyNet>(OfferedIn::Ladder, {.soloOnly = true});
    catalogue.addDecoration<LunchClub>(OfferedIn::Ladder, {.soloOnly = true});
    catalogue.addDecoration<FrequentFlyer>(OfferedIn::Ladder, {.soloOnly = true});
    catalogue.addDecoration<TrackRecord>(OfferedIn::Ladder, {.soloOnly = true});
    catalogue.addDecoration<SigningBonus>(OfferedIn::Ladder, {.soloOnly = true});
    catalogue.addDecoration<Apprentice>(OfferedIn::Ladder, {.soloOnly = true, .topLevel = 1});
    catalogue.addDecoration<FlexibleHours>(OfferedIn::Ladder, {.soloOnly = true});
    catalogue.addDecoration<Whistleblower>(OfferedIn::Ladder,
                                           {.soloOnly = true, .fromRound = 4, .topLevel = 2});
    catalogue.addDecoration<InnerCircle>(OfferedIn::Ladder, {.soloOnly = true, .topLevel = 2});
    catalogue.addDecoration<Moonshot>(OfferedIn::Ladder, {.soloOnly = true});
    catalogue.addDecoration<HardToGet>(OfferedIn::Ladder, {.soloOnly = true});
    catalogue.addDecoration<Takeover>(OfferedIn::Ladder, {.soloOnly = true, .fromRound = 7, .topLevel = 1});
    catalogue.addDecoration<GoldenHandcuffs>(OfferedIn::Ladder, {.soloOnly = true, .fromRound = 7});
    catalogue.addDecoration<BoardSeat>(OfferedIn::Ladder, {.soloOnly = true, .fromRound = 7, .topLevel = 2});

    catalogue.addSignature<Python, Focus>();
    catalogue.addSignature<Anaconda, LongService>();
    catalogue.addSignature<Cobra, ColdCall>();
    catalogue.addSignature<Boa, WellFed>();

    catalogue.addDecoration<NightSchool>(OfferedIn::Retired);
    catalogue.addDecoration<CivilService>(OfferedIn::Retired);
    catalogue.addDecoration<ReferenceLetter>(OfferedIn::Retired);
    catalogue.addDecoration<AllRounder>(OfferedIn::Retired);
    catalogue.addDecoration<WordOfMouth>(OfferedIn::Retired);
    addMyCards(catalogue);
    return catalogue;
}

} // namespace jobhunt::snake
