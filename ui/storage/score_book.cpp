#include "ui/storage/score_book.h"

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace jobhunt::ui {

void ScoreBook::refresh() {
    if (!isOpen())
        return;
    job_.start(newScan_(), [this](ScoreFolder read) {
        folder_ = std::move(read);
#ifdef __GLIBC__
        malloc_trim(0); // Or the room of the scan and of the last scores would stay taken.
#endif
        emit changed();
    });
}

} // namespace jobhunt::ui
