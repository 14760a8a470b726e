#include "core/text.h"

#include <algorithm>
#include <array>

namespace jobhunt {

std::string lowered(std::string_view text) {
    std::string result(text);
    for (char& letter : result)
        letter = lowered(letter);
    return result;
}

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view blanks = " \t\r\n";
    const std::size_t first = text.find_first_not_of(blanks);
    if (first == std::string_view::npos)
        return {};
    return text.substr(first, text.find_last_not_of(blanks) - first + 1);
}

std::string printable(std::string_view text) {
    struct Range {
        std::string_view first;
        std::string_view last;
    };
    // In UTF-8, which sorts as the characters do.
    constexpr std::array<Range, 5> controls{{
        {{"\x00", 1}, "\x1F"},
        {"\x7F", "\x7F"},
        {"\xC2\x80", "\xC2\x9F"},         // the second set of control characters
        {"\xE2\x80\xA8", "\xE2\x80\xAE"}, // line separators, and changes of direction
        {"\xE2\x81\xA6", "\xE2\x81\xA9"}, // more changes of direction
    }};
    std::string result;
    while (!text.empty()) {
        const auto control = std::ranges::find_if(controls, [&](const Range& range) {
            const std::string_view start = text.substr(0, range.first.size());
            return range.first <= start && start <= range.last;
        });
        result += control == controls.end() ? text.front() : '?';
        text.remove_prefix(control == controls.end() ? 1 : control->first.size());
    }
    return result;
}

std::string inQuotes(std::string_view text) {
    constexpr std::size_t longest = 40;
    std::string result = "\"";
    for (const char letter : text) {
        const auto byte = static_cast<unsigned char>(letter);
        const bool continuesCharacter = (byte & 0xC0U) == 0x80U;
        if (result.size() > longest + (continuesCharacter ? 3 : 0))
            return printable(result) + "...\"";
        result += letter;
    }
    return printable(result) + '"';
}

std::string joined(const std::vector<std::string>& parts, std::string_view separator) {
    std::string result;
    for (const std::string& part : parts) {
        if (&part != parts.data())
            result += separator;
        result += part;
    }
    return result;
}

std::string squeezed(std::string_view text) {
    std::string result;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char letter = raised(text[at]);
        if (text.substr(at, 2) == "\xC4\xB0" || text.substr(at, 2) == "\xC4\xB1")
            result += 'I';
        else if ((letter >= 'A' && letter <= 'Z') || (letter >= '0' && letter <= '9'))
            result += letter;
    }
    return result;
}

bool isId(std::string_view text) {
    const auto isLetter = [](char c) { return c >= 'a' && c <= 'z'; };
    return !text.empty() && isLetter(text.front()) && std::ranges::all_of(text, [&](char c) {
        return isLetter(c) || (c >= '0' && c <= '9') || c == '-' || c == '_';
    });
}

std::vector<std::string_view> splitAt(char separator, std::string_view text) {
    std::vector<std::string_view> pieces;
    for (std::size_t start = 0; start <= text.size();) {
        const std::size_t end = std::min(text.find(separator, start), text.size());
        pieces.push_back(trimmed(text.substr(start, end - start)));
        start = end + 1;
    }
    return pieces;
}

} // namespace jobhunt
