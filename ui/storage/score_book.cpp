#include "ui/storage/score_book.h"

#include <QDir>
#include <QFileSystemWatcher>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace jobhunt::ui {

void ScoreBook::open(std::function<Scan()> newScan, const QString& watched) {
    newScan_ = std::move(newScan);
    refresh();
    if (QDir().mkpath(watched))
        connect(new QFileSystemWatcher({watched}, this), &QFileSystemWatcher::directoryChanged, this, [this] {
            if (!job_.running()) // A scan writes there too.
                refresh();
        });
}

void ScoreBook::refresh() {
    if (!isOpen())
        return;
    job_.start(newScan_(), [this](ScoreFolder read) {
        folder_ = std::move(read);
        isRead_ = true;
#ifdef __GLIBC__
        malloc_trim(0); // Or the room of the scan and of the last scores would stay taken.
#endif
        emit changed();
    });
}

} // namespace jobhunt::ui
