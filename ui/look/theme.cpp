#include "ui/look/theme.h"

#include "ui/look/style.h"

#include <QApplication>
#include <QToolTip>

#include <cmath>

namespace jobhunt::ui {

const Colours& coloursOf(bool dark) {
    static const Colours lightColours{.window = 0xFBF3E4,
                                      .surface = 0xFFFDF7,
                                      .line = 0xDCCBAC,
                                      .text = 0x33291F,
                                      .muted = 0x6B5B49,
                                      .accent = 0x16695F,
                                      .onAccent = 0xFFFFFF,
                                      .warning = 0xB3261E,
                                      .floor = 0xEEF0CF,
                                      .floorAlternate = 0xE5E9C0,
                                      .frame = 0x9A7B56};
    static const Colours darkColours{.window = 0x221E25,
                                     .surface = 0x302A35,
                                     .line = 0x51485A,
                                     .text = 0xF5ECDD,
                                     .muted = 0xC0B3A4,
                                     .accent = 0x74D6C6,
                                     .onAccent = 0x10302C,
                                     .warning = 0xFF9F94,
                                     .floor = 0x36413C,
                                     .floorAlternate = 0x303A36,
                                     .frame = 0x7C6950};
    return dark ? darkColours : lightColours;
}

const Colours& colours() {
    return coloursOf(QApplication::palette().color(QPalette::Window) == coloursOf(true).window);
}

QColor blend(const QColor& from, const QColor& to, float share) {
    return QColor::fromRgbF(std::lerp(from.redF(), to.redF(), share),
                            std::lerp(from.greenF(), to.greenF(), share),
                            std::lerp(from.blueF(), to.blueF(), share));
}

Colours stageColours(const QColor& tint) {
    const float depth = isDarkTheme() ? 0.13F : 0.2F;
    const auto shade = [&](float lightness) {
        return QColor::fromHslF(tint.hslHueF(), 0.36F, lightness).toRgb();
    };
    Colours stage = coloursOf(true);
    stage.window = shade(depth);
    stage.surface = shade(depth - 0.06F);
    stage.line = shade(depth + 0.17F);
    stage.muted = shade(0.8F);
    stage.accent = kGold;
    return stage;
}

QPalette paletteOf(const Colours& theme) {
    QPalette palette(theme.surface, theme.window);
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, theme.text);
        palette.setColor(QPalette::Disabled, role, QColor(0x8F857C));
    }
    for (const auto role : {QPalette::Base, QPalette::ToolTipBase})
        palette.setColor(role, theme.surface);
    for (const auto role : {QPalette::Highlight, QPalette::Link, QPalette::LinkVisited})
        palette.setColor(role, theme.accent);
    palette.setColor(QPalette::AlternateBase, theme.window);
    palette.setColor(QPalette::HighlightedText, theme.onAccent);
    // A list without the focus shows its selection more quietly, so that the focus can be told.
    palette.setColor(QPalette::Inactive, QPalette::Highlight, theme.line);
    palette.setColor(QPalette::Inactive, QPalette::HighlightedText, theme.text);
    palette.setColor(QPalette::PlaceholderText, theme.muted);
    palette.setColor(QPalette::BrightText, theme.warning);
    palette.setColor(QPalette::Mid, theme.line);
    return palette;
}

void applyTheme(bool dark) {
    const QPalette palette = paletteOf(coloursOf(dark));

    if (!qobject_cast<Style*>(QApplication::style()))
        QApplication::setStyle(new Style);
    QApplication::setPalette(palette);
    QToolTip::setPalette(palette);
}

QFont fontOf(int pixels, bool bold) {
    QFont font = QApplication::font();
    font.setPixelSize(pixels);
    font.setBold(bold);
    return font;
}

} // namespace jobhunt::ui
