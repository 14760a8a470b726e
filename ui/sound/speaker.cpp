#include "ui/sound/speaker.h"

#include "ui/settings/settings.h"

namespace jobhunt::ui {

Speaker::Speaker(const Settings& settings) : settings_(settings) {
    thread_.setMaxThreadCount(1);
    // Some sound servers tie a stream to the thread that opened it.
    thread_.setExpiryTimeout(-1);
    // An open device wakes the processor forty times a second, so it is closed when the game goes quiet.
    closing_.setSingleShot(true);
    closing_.setInterval(std::chrono::seconds(8));
    connect(&closing_, &QTimer::timeout, this, [this] { thread_.start([this] { device_.close(); }); });
}

// The thread uses the device and the timer, so it must finish before either goes.
Speaker::~Speaker() {
    thread_.clear();
    thread_.start([this] { device_.close(); });
    thread_.waitForDone();
}

void Speaker::play(const std::vector<Cue>& cues) {
    if (cues.empty() || settings_.muted || settings_.volume == 0)
        return;
    thread_.clear(); // A sound that is late is worse than none.
    thread_.start([this, cues, volume = settings_.volume] {
        if (!device_.open())
            return;
        std::vector<std::int16_t> samples;
        for (const Cue& cue : cues)
            std::ranges::copy(samplesOf(cue.sound, volume, cue.motif), std::back_inserter(samples));
        if (device_.play(samples))
            QMetaObject::invokeMethod(&closing_, qOverload<>(&QTimer::start));
    });
    for (const Cue& cue : cues)
        emit played(cue.sound);
}

} // namespace jobhunt::ui
