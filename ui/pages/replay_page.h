#pragma once

#include "core/replay.h"
#include "ui/pages/page.h"

class QComboBox;
class QPushButton;
class QSlider;

namespace jobhunt::ui {

/// Plays a record of any game, with pause, speed, single steps and a slider.
class ReplayPage : public Page {
    Q_OBJECT

public:
    /// It begins to play after the `first` inputs. With `revealing` it shows what the game hides from a
    /// player.
    ReplayPage(const Services& services, const Record& record, QString title, bool revealing, int first = 0);

    [[nodiscard]] const Session& session() const final { return replay_.session(); }
    [[nodiscard]] Record record() const override;
    [[nodiscard]] int position() const { return replay_.position(); }
    [[nodiscard]] bool playing() const { return playing_; }

    /// Pauses, and shows the state after so many inputs.
    void seek(int position);

    void setPlaying(bool playing);
    [[nodiscard]] bool canPause() const override { return true; }
    void togglePause() override { setPlaying(!playing_); }
    void interrupt() override { setPlaying(false); }

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    bool advance(Time passed) override;
    void step();
    void showPosition();

    Replay replay_;
    QString title_;
    bool playing_ = false;
    Time dwelt_{}; ///< On the last input.
    QPushButton* playButton_;
    QSlider* slider_;
    QComboBox* speed_;
};

} // namespace jobhunt::ui
