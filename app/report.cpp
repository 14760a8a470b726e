#include "app/report.h"

#include "core/text.h"

#include <QString>

#include <iostream>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#endif

namespace jobhunt::app {

void report(std::string_view line) {
#ifdef Q_OS_WIN
    if (GetFileType(GetStdHandle(STD_ERROR_HANDLE)) == FILE_TYPE_UNKNOWN) {
        MessageBoxW(nullptr, QString::fromStdString(printable(line)).toStdWString().c_str(), L"JobHunt",
                    MB_ICONERROR);
        return;
    }
#endif
    std::cerr << "jobhunt: " << printable(line) << '\n';
}

} // namespace jobhunt::app
