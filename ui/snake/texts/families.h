#pragma once

#include "core/snake/catalogue.h"

#include <QColor>

namespace jobhunt::ui {

/// Cards that work alike share a name and a colour.
struct Family {
    QString name;
    QColor colour; ///< White text can be read on it.

    /// The family is told from what the card does, so a new card needs no entry anywhere.
    static Family of(const snake::Catalogue& catalogue, const std::string& id);
};

} // namespace jobhunt::ui
