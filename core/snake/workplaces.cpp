#include "core/snake/workplaces.h"

#include "core/snake/floor_file.h"
#include "core/text.h"

namespace jobhunt::snake {
namespace {

using namespace std::string_view_literals;

struct File {
    std::string_view path;
    std::string_view bytes;
};

std::vector<File> filesIn(std::string_view folder) {
    std::vector<File> files{
#if __has_include("floor_files.inc") // CMake writes it. The rest of the core builds without.
#include "floor_files.inc"
#endif
    };
    std::erase_if(files,
                  [&](const File& file) { return file.path.substr(0, file.path.find('/')) != folder; });
    if (files.empty())
        throw Error(Message::tr("this JobHunt was built without floors for %1").arg(inQuotes(folder)));
    return files;
}

Floor floorIn(const File& file) {
    try {
        return readFloor(file.bytes);
    } catch (const Error& error) {
        throw error.about("resources/floors/" + std::string(file.path));
    }
}

} // namespace

std::vector<Floor> floorsIn(std::string_view folder) {
    std::vector<Floor> floors;
    for (const File& file : filesIn(folder))
        floors.push_back(floorIn(file));
    return floors;
}

Floor drawFloor(std::string_view folder, Random& random) {
    return floorIn(random.pick(filesIn(folder)));
}

} // namespace jobhunt::snake
