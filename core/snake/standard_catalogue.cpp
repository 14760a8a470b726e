#include "core/snake/career_decorations.h"
#include "core/snake/catalogue.h"
#include "core/snake/decorations.h"
#include "core/snake/species.h"

namespace jobhunt::snake {

// Records name rows by id. To retune one, add a class with a new id, and mark the old row Retired.
Catalogue Catalogue::standard() {
    Catalogue catalogue;
    catalogue.addSpecies<Python>(OfferedIn::Both);
    catalogue.addSpecies<Anaconda>(OfferedIn::Both);
    catalogue.addSpecies<Cobra>(OfferedIn::Career);
    catalogue.addSpecies<Boa>(OfferedIn::Career);

    catalogue.addDecoration<ForeignLanguage>(OfferedIn::Both);
    catalogue.addDecoration<TrainingCertificate>(OfferedIn::Both);
    catalogue.addDecoration<Internship>(OfferedIn::Both);
    catalogue.addDecoration<Networking>(OfferedIn::Career);
    catalogue.addDecoration<MealCard>(OfferedIn::Career);
    catalogue.addDecoration<Mentor>(OfferedIn::Career);
    catalogue.addDecoration<RemoteWork>(OfferedIn::Career);
    catalogue.addDecoration<Freelancing>(OfferedIn::Career);
    catalogue.addDecoration<StartUp>(OfferedIn::Career);
    catalogue.addDecoration<MastersDegree>(OfferedIn::Career);
    return catalogue;
}

} // namespace jobhunt::snake
