#pragma once

#include "core/snake/ladder/ladder.h"
#include "ui/snake/play/celebration.h"

#include <QImage>

// The ladder's three moments.
namespace jobhunt::ui {

/// As an interview's round ends: her application is stamped.
Celebration interviewScene(const snake::Ladder& game);
/// As she enters the next workplace: she climbs a step.
Celebration promotionScene(const snake::Ladder& game);
/// Her finished CV. `signature` is a small line at its foot.
Celebration directorScene(const snake::Ladder& game, const QString& signature);

/// A scene's last frame.
QImage pictureOf(const Celebration& scene, QSize size);

} // namespace jobhunt::ui
