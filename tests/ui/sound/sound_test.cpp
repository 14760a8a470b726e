#include "ui/sound/audio_device.h"
#include "ui/sound/tunes.h"

#include <QFileInfo>
#include <QLibrary>
#include <QTemporaryDir>
#include <QTest>

#include <array>

#ifdef Q_OS_UNIX
#include <csignal>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>
#endif

using namespace jobhunt::ui;

/// SDL's "disk" driver stands in for a sound card: it plays into a file.
class SoundTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder;
    std::vector<std::int16_t> samples = samplesOf(Sound::Win, 100);

    static void plugIn(const QString& file) {
        qputenv("SDL_AUDIODRIVER", "disk");
        qputenv("SDL_DISKAUDIODELAY", "1");
        qputenv("SDL_DISKAUDIOFILE", QFile::encodeName(file));
    }

    /// It numbers itself from 2.32.50 on.
    static bool sdl2IsALayerOverSdl3() {
        std::array<std::uint8_t, 3> version{};
        if (const QFunctionPointer get = QLibrary::resolve("SDL2-2.0", 0, "SDL_GetVersion"))
            reinterpret_cast<void (*)(void*)>(get)(version.data());
        return version[2] >= 50;
    }

private slots:
    void soundsAreAudibleAndFollowTheVolume() {
        for (int sound = 0; sound <= static_cast<int>(Sound::Crumble); ++sound) {
            const int loud = std::ranges::max(samplesOf(static_cast<Sound>(sound), 100));
            QVERIFY(loud > 5000 && std::ranges::max(samplesOf(static_cast<Sound>(sound), 50)) < loud / 3);
        }
    }

#ifdef JOBHUNT_SDL2
    void aDeviceThatWouldNotOpenIsTriedAgain() {
        AudioDevice device;
        const AudioDevice::Moment start = std::chrono::steady_clock::now();
        plugIn(folder.filePath("missing/card"));
        QVERIFY(!device.play(samples, start));
        plugIn(folder.filePath("card"));
        QVERIFY(!device.play(samples, start + AudioDevice::kRetryAfter / 2));
        QVERIFY(device.play(samples, start + AudioDevice::kRetryAfter));
    }

    void aLostDeviceIsReplaced() {
#ifdef Q_OS_UNIX
        if (sdl2IsALayerOverSdl3())
            QSKIP("sdl2-compat does not report this device as lost");
        // A pipe whose reader has gone is a card that was unplugged.
        const QByteArray pipe = QFile::encodeName(folder.filePath("pipe"));
        QCOMPARE(mkfifo(pipe.constData(), S_IRUSR | S_IWUSR), 0);
        const int reader = open(pipe.constData(), O_RDONLY | O_NONBLOCK);
        std::signal(SIGPIPE, SIG_IGN);
        AudioDevice device;
        plugIn(folder.filePath("pipe"));
        QVERIFY(device.play(samples));
        close(reader);
        plugIn(folder.filePath("second"));
        QTRY_VERIFY_WITH_TIMEOUT(device.play(samples) && QFileInfo(folder.filePath("second")).size() > 0,
                                 60'000);
#else
        QSKIP("Only Unix has a device that can be made to fail.");
#endif
    }
#endif
};

QTEST_GUILESS_MAIN(SoundTest)
#include "sound_test.moc"
