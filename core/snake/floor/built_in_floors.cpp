#include "core/snake/floor/built_in_floors.h"

#include "core/snake/floor/floor_file.h"
#include "core/text.h"

#include <algorithm>

namespace jobhunt::snake {
namespace {

using namespace std::string_view_literals;

struct File {
    std::string_view path;
    std::string_view text;

    [[nodiscard]] std::string_view name() const { return path.substr(0, path.rfind('.')); }
};

std::vector<File> floorFiles() {
    return {
#if __has_include("floor_files.inc") // CMake writes it. The rest of the core builds without.
#include "floor_files.inc"
#endif
    };
}

} // namespace

std::vector<std::string> floorNamesIn(std::string_view folder) {
    std::vector<std::string> names;
    for (const File& file : floorFiles())
        if (file.path.substr(0, file.path.find('/')) == folder)
            names.emplace_back(file.name());
    return names;
}

Floor builtInFloor(std::string_view name) {
    const std::vector<File> files = floorFiles();
    const auto file = std::ranges::find(files, name, &File::name);
    if (file == files.end())
        throw Error(Message::tr("this JobHunt has no floor %1").arg(inQuotes(name)));
    try {
        return readFloor(file->text);
    } catch (const Error& error) {
        throw error.about("resources/floors/" + std::string(file->path));
    }
}

} // namespace jobhunt::snake
