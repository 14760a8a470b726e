#pragma once

#include "core/replay.h"
#include "ui/pages/page.h"

class QComboBox;
class QHBoxLayout;
class QPushButton;
class QSlider;

namespace jobhunt::ui {

/// Plays a record of any game, with pause, speed, single steps and a slider.
class ReplayPage : public Page {
    Q_OBJECT

public:
    ReplayPage(const Services& services, const Record& record, QString title);

    [[nodiscard]] const Session& session() const final { return replay_.session(); }
    [[nodiscard]] Record record() const override;
    [[nodiscard]] int position() const { return replay_.position(); }
    [[nodiscard]] bool playing() const { return playing_; }

    /// Pauses, and shows the state after so many inputs.
    void seek(int position);
    /// Goes to so long before the end, as the replay takes at its usual speed.
    void seekToLast(Time time);

    void setPlaying(bool playing);
    [[nodiscard]] bool canPause() const override { return true; }
    void togglePause() override { setPlaying(!playing_); }
    void interrupt() override { setPlaying(false); }

    /// For a game that is over, or a solution.
    void revealSecrets();

protected:
    /// Called whenever the position has changed.
    virtual void arrived();
    [[nodiscard]] QHBoxLayout& controls() const { return *controls_; }

    void keyPressEvent(QKeyEvent* event) override;

private:
    bool advance(Time passed) override;
    void step();
    void showPosition();

    Replay replay_;
    QString title_;
    bool playing_ = false;
    Time dwelt_{}; ///< On the last input.
    QHBoxLayout* controls_;
    QPushButton* playButton_;
    QSlider* slider_;
    QComboBox* speed_;
};

} // namespace jobhunt::ui
