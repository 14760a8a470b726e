#include "app/save_target.h"

#include "app/report.h"
#include "core/record_format.h"

namespace jobhunt::app {

SaveTarget::SaveTarget(QString path, const QString& resumed) : path_(std::move(path)) {
    ui::checkWritable(path_);
    if (std::error_code ignored;
        std::filesystem::equivalent(ui::nativePath(path_), ui::nativePath(resumed), ignored))
        resumed_ = present();
    else if (!present().empty())
        ui::checkWritable(backup());
}

std::string SaveTarget::present() const {
    std::error_code ignored;
    const bool holds = std::filesystem::exists(ui::nativePath(path_), ignored) && !ui::isStream(path_);
    return holds ? ui::readStart(path_, kMaxRecordBytes + 1) : "";
}

void SaveTarget::write(const Record& record) const {
    const std::string bytes = writeRecord(record);
    if (const std::string old = present(); !old.empty() && old != resumed_ && old != bytes) {
        ui::keepAs(path_, backup());
        report(ui::bytesOfName(path_) + ": what it held before is kept as " + ui::bytesOfName(backup()));
    }
    ui::writeFile(path_, bytes);
}

} // namespace jobhunt::app
