#pragma once

#include "core/snake/catalogue.h"

#include <QString>

namespace jobhunt::ui {

/// Every species and decoration on offer, as a Markdown table for the manual.
QString catalogueTable(const snake::Catalogue& catalogue);

} // namespace jobhunt::ui
