#pragma once

#include <QOperatingSystemVersion>

namespace jobhunt::ui {

/// Unlike an #ifdef, this lets every compiler check the code for macOS.
inline constexpr bool kOnMac = QOperatingSystemVersion::currentType() == QOperatingSystemVersion::MacOS;

} // namespace jobhunt::ui
