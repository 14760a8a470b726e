#include "app/save_target.h"

#include "app/report.h"
#include "core/record_format.h"
#include "ui/storage/files.h"

namespace jobhunt::app {

SaveTarget::SaveTarget(QString path, const QString& resumed) : path_(std::move(path)) {
    ui::checkWritable(path_);
    if (ui::isSameFile(path_, resumed))
        resumed_ = present();
    else if (!present().empty())
        ui::checkWritable(backup());
}

std::string SaveTarget::present() const {
    const bool holds = ui::fileExists(path_) && !ui::isStream(path_);
    return holds ? ui::readStart(path_, kMaxRecordBytes + 1) : "";
}

void SaveTarget::write(const Record& record) const {
    const std::string bytes = textOfRecord(record);
    if (const std::string old = present(); !old.empty() && old != resumed_ && old != bytes) {
        ui::keepAs(path_, backup());
        report(path_.toStdString() + ": what it held before is kept as " + backup().toStdString());
    }
    ui::writeFile(path_, bytes);
}

} // namespace jobhunt::app
