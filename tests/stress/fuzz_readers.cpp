// A libFuzzer target for the two readers of people's files. tests/README.md has the command.
#include "core/games.h"
#include "core/record_format.h"

#include <cstdlib>

using namespace jobhunt;

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    static const snake::Catalogue catalogue = snake::Catalogue::standard();
    const std::string_view bytes(data, size);
    try {
        Record record =
            looksLikeRecord(bytes) ? readRecord(bytes) : newRecordOnBoard({gameOfBoard(bytes)}, bytes);
        // Without its result to check, a changed record gets as far as being played and written.
        record.result.clear();
        const Record played = resumeSession(record, catalogue)->record();
        if (readRecord(writeRecord(played)) != played)
            std::abort();
    } catch (const Error&) {
        return 0;
    }
    return 0;
}
