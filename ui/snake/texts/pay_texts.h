#pragma once

#include "core/snake/ladder/outlook.h"
#include <QString>

// How payslips and forecasts are put into words.
namespace jobhunt::ui {

/// Her catches in the input that caused these events.
std::span<const snake::Catch> catchesIn(const std::vector<snake::Event>& events, const snake::Player& player);

/// "+4 800", "−200"
QString withSign(const snake::Score& points);

/// "Offer 100 → Python x1: 100 → Referral x3: 300"
QString textOf(const snake::Payslip& payslip);

} // namespace jobhunt::ui
