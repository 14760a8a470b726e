#pragma once

// The cards as they were under rules version 1, so that its records end as they did. The other faults of that
// version are where Ladder and Match look at version_.
namespace jobhunt::snake {

class Catalogue;

/// With each card as it was under that rules version.
Catalogue catalogueOfVersion(Catalogue catalogue, int version);

} // namespace jobhunt::snake
