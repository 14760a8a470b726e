#pragma once

#include "core/grid.h"
#include "core/message.h"
#include "core/options.h"

#include <QString>

// The words that several parts of the window share, in the player's language.
namespace jobhunt::ui {

QString nameOf(BoardSize size);
QString nameOf(RuleSet rules);
QString nameOf(Level level);
QString nameOf(Driver driver);
QString nameOf(Pace pace);
QString nameOf(Opponent opponent);
QString nameOf(Direction direction);

/// "column 3, row 5", counted from 1, for screen readers.
QString placeOf(Position square);

QString translated(const Message& message);
/// With a capital and a full stop.
QString sentence(const Message& message);
QString capitalised(const QString& text);

/// A tooltip that shows `text` as it is, whatever markup it seems to hold, in lines of a bearable length.
QString plainToolTip(const QString& text);

} // namespace jobhunt::ui
