#pragma once

#include "ui/sound/tunes.h"

#include <QString>

#include <chrono>
#include <functional>

class QPainter;
class QRectF;

namespace jobhunt::ui {

/// A short scene over the board.
struct Celebration {
    QString words; ///< For a screen reader.
    Sound sound;
    std::chrono::milliseconds duration;
    /// `progress` goes from 0 to 1. Its picture at 1 is the still frame for reduced motion.
    std::function<void(QPainter& painter, const QRectF& board, double progress)> paint;
};

} // namespace jobhunt::ui
