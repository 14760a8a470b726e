#pragma once

#include "ui/sound/audio_device.h"
#include "ui/sound/tunes.h"

#include <QThreadPool>
#include <QTimer>

namespace jobhunt::ui {

struct Settings;

/// Plays the game's sounds on a thread of its own, so that a slow device never holds up a frame.
class Speaker : public QObject {
    Q_OBJECT

public:
    explicit Speaker(const Settings& settings);
    ~Speaker() override;

    void play(Sound sound) { play(std::vector{Cue{sound}}); }
    /// One after the other, in place of whatever is sounding.
    void play(const std::vector<Cue>& cues);

signals:
    void played(jobhunt::ui::Sound sound);

private:
    const Settings& settings_;
    AudioDevice device_;
    QThreadPool thread_;
    QTimer closing_;
};

} // namespace jobhunt::ui
