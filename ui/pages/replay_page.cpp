#include "ui/pages/replay_page.h"

#include "ui/board/board_scene.h"
#include "ui/settings/key.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/legend.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QKeyEvent>
#include <QSlider>

namespace jobhunt::ui {
namespace {

constexpr std::array kSpeeds{0.25, 0.5, 1.0, 2.0, 4.0, 8.0};
constexpr int kUsualSpeed = 2;
constexpr Time kLongestFrame = std::chrono::milliseconds(100);

} // namespace

ReplayPage::ReplayPage(const Services& services, const Record& record, QString title, bool revealing,
                       int first)
    : Page(services, *startSession(record, services.games)), replay_(record, services.games),
      title_(std::move(title)), playButton_(newButton(tr("Play"), this, [this] { togglePause(); })),
      slider_(new QSlider(Qt::Horizontal)), speed_(new QComboBox) {
    setAccessibleName(title_);
    playButton_->setMinimumWidth(fontMetrics().horizontalAdvance(tr("Pause")) + 36);
    slider_->setRange(0, replay_.length());
    slider_->setPageStep(std::max(1, replay_.length() / 20));
    slider_->setAccessibleName(tr("Position in the replay"));
    connect(slider_, &QSlider::valueChanged, this, &ReplayPage::seek);
    for (const double speed : kSpeeds)
        speed_->addItem(locale().toString(speed) + "×");
    speed_->setCurrentIndex(kUsualSpeed);
    speed_->setAccessibleName(tr("Speed"));

    // Space pauses wherever the focus is, as the legend says.
    addAction(QString(), Qt::Key_Space, this, [this] { togglePause(); })->setAutoRepeat(false);

    auto* controls = new QHBoxLayout;
    controls->setContentsMargins(10, 2, 10, 6);
    controls->setSpacing(8);
    controls->addWidget(playButton_);
    controls->addWidget(slider_, 1);
    controls->addWidget(speed_);
    controls->addWidget(newButton(tr("Close"), this, [this] { emit requested(Request::Back); }));
    static_cast<QBoxLayout*>(layout())->addLayout(controls);
    setFocusProxy(slider_);

    view().legend().setKeys({tr("Play or pause") + ": " + Key{Qt::Key_Space}.name(), tr("One step") + ": ← →",
                             tr("Close") + ": Esc"});
    if (revealing)
        view().revealSecrets();
    view().display(session());
    seek(first);
    setPlaying(true);
}

Record ReplayPage::record() const {
    // A solution's record has no result until it is played.
    return replay_.record().result.empty() ? resumeSession(replay_.record(), services().games)->record()
                                           : replay_.record();
}

void ReplayPage::seek(int position) {
    setPlaying(false);
    if (position == replay_.position() + 1 && !replay_.atEnd()) {
        step();
    } else {
        replay_.seek(position);
        view().display(session());
        showPosition();
        emit changed();
    }
    dwelt_ = view().showTime(session());
    view().setProgress(1);
    wake();
}

void ReplayPage::setPlaying(bool playing) {
    if (playing && replay_.atEnd())
        seek(0);
    playing_ = playing;
    playButton_->setText(playing ? tr("Pause") : tr("Play"));
    if (playing)
        wake();
}

bool ReplayPage::advance(Time passed) {
    if (!playing_)
        return false;
    dwelt_ += std::chrono::duration_cast<Time>(std::min(passed, kLongestFrame) *
                                               kSpeeds.at(speed_->currentIndex()));
    while (playing_ && dwelt_ >= view().showTime(session())) {
        if (replay_.atEnd()) {
            setPlaying(false);
        } else {
            dwelt_ -= view().showTime(session());
            step();
        }
    }
    view().setProgress(playing_ ? 1.0 * dwelt_ / view().showTime(session()) : 1);
    return playing_;
}

void ReplayPage::step() {
    follow(replay_.step());
    showPosition();
}

void ReplayPage::showPosition() {
    const QSignalBlocker quiet(slider_);
    slider_->setValue(replay_.position());
    view().legend().say(tr("%1 · %2 of %3").arg(title_).arg(replay_.position()).arg(replay_.length()));
}

void ReplayPage::keyPressEvent(QKeyEvent* event) {
    if (event->isAutoRepeat())
        return;
    if (event->key() == Qt::Key_Escape)
        emit requested(Request::Back);
    else if (Key::of(*event).latin().code == Qt::Key_P)
        togglePause();
    else
        Page::keyPressEvent(event);
}

} // namespace jobhunt::ui
