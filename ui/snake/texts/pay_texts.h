#pragma once

#include "core/snake/ladder/outlook.h"
#include "ui/widgets/note.h"

// How payslips and forecasts are put into words.
namespace jobhunt::ui {

/// Her catches in the input that caused these events.
std::span<const snake::Catch> catchesIn(const std::vector<snake::Event>& events, const snake::Player& player);

/// "+4 800", "−200"
QString withSign(const snake::Score& points);

/// "Offer", "Streak", or a card's name.
QString nameOf(const snake::Payslip::Line& line);
/// The value after a line, in whole points.
QString totalOf(const snake::Payslip::Line& line);
/// "Offer 100 → Python x1: 100 → Referral x3: 300"
QString textOf(const snake::Payslip& payslip);

/// What another CV would have made of her last round, and what else it changes.
struct CvChange {
    QString points;     ///< "48 000". Empty if a card fails in that order.
    QString figure;     ///< "48 000 (+36 000)"
    Notes otherChanges; ///< What money does not show.
    /// Benefit only if it pays more and costs nothing, and Cost if it pays less.
    Note::Tone tone = Note::Tone::Plain;

    static CvChange of(const snake::Game& game, const snake::Player& player, const snake::Cv& proposed);
};

} // namespace jobhunt::ui
