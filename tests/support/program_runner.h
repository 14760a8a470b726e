#pragma once

#include "tests/support/fixtures.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

namespace jobhunt::test {

/// Runs the built program, as a script would, in a folder and a home of its own.
struct ProgramRunner {
    struct Run {
        int status;
        std::string out;
        std::string error;

        [[nodiscard]] QJsonObject state(int line) const {
            const QList<QByteArray> lines = QByteArray::fromStdString(out).trimmed().split('\n');
            return QJsonDocument::fromJson(lines.value(line < 0 ? lines.size() + line : line)).object();
        }
    };

    QTemporaryDir folder;

    void start(QProcess& process, const QString& program, const QStringList& arguments) {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const char* variable :
             {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM", "XDG_CONFIG_HOME", "XDG_DATA_HOME"})
            environment.remove(variable);
        environment.insert("HOME", folder.filePath("home"));
        environment.insert("PATH", QFileInfo(JOBHUNT_PROGRAM).path() + QDir::listSeparator() +
                                       environment.value("PATH"));
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(folder.path());
        process.start(program, arguments);
    }

    Run run(const QString& arguments, const QByteArray& input = {},
            const QString& program = JOBHUNT_PROGRAM) {
        QProcess process;
        start(process, program, QProcess::splitCommand(arguments));
        process.write(input);
        process.closeWriteChannel();
        process.waitForFinished(120'000);
        return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
                process.readAllStandardOutput().toStdString(), process.readAllStandardError().toStdString()};
    }

    void write(const QString& name, const std::string& bytes) {
        QFile file(folder.filePath(name));
        QVERIFY(file.open(QIODevice::WriteOnly) && file.write(bytes.c_str()) >= 0);
    }

    /// A shell script in which `jobhunt` is the program.
    Run shell(const std::string& script) {
        write("script.sh", script);
        return run("script.sh", {}, "sh");
    }
};

} // namespace jobhunt::test
