#include "core/encoding.h"

#include <algorithm>
#include <bit>

namespace jobhunt {

std::string_view firstCharacter(std::string_view text) {
    const auto leadingOnes = [](char byte) { return std::countl_one(static_cast<unsigned char>(byte)); };
    const auto length = static_cast<std::size_t>(leadingOnes(text.front()));
    const bool whole =
        length >= 2 && length <= 4 && length <= text.size() &&
        std::ranges::all_of(text.substr(1, length - 1), [&](char byte) { return leadingOnes(byte) == 1; });
    return text.substr(0, whole ? length : 1);
}

Error tooLarge(std::size_t limit) {
    return Error(
        Message::tr("the file is too large (over %1 MB)").arg(static_cast<std::int64_t>(limit >> 20U)));
}

} // namespace jobhunt
