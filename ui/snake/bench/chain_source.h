#pragma once

#include "core/snake/arena/cv.h"

#include <QString>

// A chain of decorators as C++.
namespace jobhunt::ui {

struct ChainObject {
    QString className;
    QString multiplier; ///< With all that it wraps.
    int count = 0;
};
/// From the species outward. Throws Error if a card fails.
std::vector<ChainObject> objectsOf(const snake::Catalogue& catalogue, const snake::Cv& cv);

/// The expression that makes these objects.
QString expressionOf(const std::vector<ChainObject>& chain);

/// The definition of a class in C++ source, with the comment above it. Empty if it is not there.
QString definitionIn(const QString& source, const QString& className);
/// The same from the files of core/snake that the build puts into the program, under the file's name. A
/// function of one line is spread over three, so that the type can be larger.
QString sourceOf(const QString& className);

} // namespace jobhunt::ui
