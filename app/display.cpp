#include "app/display.h"

#include "app/report.h"
#include "core/text.h"
#include "ui/window/application.h"

#include <QDir>
#include <QLibrary>
#include <QMutex>

#include <algorithm>
#include <clocale>
#include <cstdlib>
#include <future>

namespace jobhunt::app {
namespace {

// A message handler can reach nothing but globals.
QMutex heldMutex;
QStringList heldMessages;

std::string whyNoDisplay() {
    std::vector<std::string> tried;
    for (const char* variable : {"QT_QPA_PLATFORM", "WAYLAND_DISPLAY", "DISPLAY"})
        if (!qEnvironmentVariableIsEmpty(variable))
            tried.push_back(variable + ('=' + inQuotes(qgetenv(variable).toStdString())));
    if (tried.empty())
        return "neither DISPLAY nor WAYLAND_DISPLAY is set";
    const QString cause = heldMessages.value(0).simplified();
    return "none answers at " + joined(tried) + (cause.isEmpty() ? "" : " (" + cause.toStdString() + ')');
}

/// Empty unless the window has failed for want of Qt's plug-in for this desktop.
std::string missingPlugIn() {
    const bool onlyThat = std::ranges::all_of(heldMessages, [](const QString& message) {
        return message.startsWith("Could not find the Qt platform plugin");
    });
    return onlyThat && !heldMessages.isEmpty() && qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM")
               ? heldMessages.last().section('"', 1, 1).toStdString()
               : "";
}

void holdMessage(QtMsgType type, const QMessageLogContext&, const QString& message) {
    const QMutexLocker lock(&heldMutex);
    if (type != QtFatalMsg) {
        heldMessages << message;
        return;
    }
    if (const std::string plugIn = missingPlugIn(); !plugIn.empty()) {
        report("Qt's plug-in " + inQuotes(plugIn) +
               " is not in its \"platforms\" folder: unpack or install JobHunt again");
        std::_Exit(kFailure);
    }
    report("the window needs a display, and " + whyNoDisplay() + "; \"jobhunt console snake\" needs none");
    std::_Exit(kWrongCall); // Qt aborts if this returns, and is in no state to be unwound.
}

/// Reading fontconfig's files takes as long as connecting to the display, so the two go side by side. Qt
/// finds the work done. The future waits for it when it is destroyed.
std::future<int> readFontSettings() {
#ifdef Q_OS_LINUX
    std::setlocale(LC_ALL, ""); // Qt would change it under the thread.
    if (const QFunctionPointer init = QLibrary::resolve("fontconfig", 1, "FcInit"))
        return std::async(std::launch::async, reinterpret_cast<int (*)()>(init));
#endif
    return {};
}

/// The Linux archive's own Qt cannot draw a window's frame on Wayland, so it goes through X11 where there is
/// one.
void preferX11InArchive() {
    if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM") && !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") &&
        !qEnvironmentVariableIsEmpty("DISPLAY") &&
        QFileInfo(QFile::symLinkTarget("/proc/self/exe")).dir().exists("qt.conf"))
        qputenv("QT_QPA_PLATFORM", "xcb;wayland");
}

} // namespace

std::unique_ptr<QApplication> connectToDisplay(int& argumentCount, char** arguments) {
    preferX11InArchive();
    [[maybe_unused]] const std::future<int> fonts = readFontSettings();
    const QtMessageHandler usual = qInstallMessageHandler(holdMessage);
    auto application = std::make_unique<ui::Application>(argumentCount, arguments);
    qInstallMessageHandler(usual);
    const QMutexLocker lock(&heldMutex);
    for (const QString& message : std::exchange(heldMessages, {}))
        qWarning().noquote() << message;
    return application;
}

} // namespace jobhunt::app
