#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace jobhunt {

// These know ASCII alone, so that no locale (Turkish, with its dotless i) can change an id.

constexpr char lowered(char letter) {
    return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

constexpr char raised(char letter) {
    return letter >= 'a' && letter <= 'z' ? static_cast<char>(letter - 'a' + 'A') : letter;
}

std::string lowered(std::string_view text);
std::string_view trimmed(std::string_view text);

/// With a '?' for each character that would give a terminal orders, break the line or turn it round.
std::string printable(std::string_view text);

/// Someone's text, made fit for a one-line message: in quotes, short, and printable().
std::string inQuotes(std::string_view text);

std::string joined(const std::vector<std::string>& parts, std::string_view separator = ", ");

/// Upper-case letters and digits alone, as a share code is read. The Turkish I's are read as I, since a
/// keyboard may have changed the case.
std::string squeezed(std::string_view text);

/// Lower-case letters, digits, '-' and '_', beginning with a letter.
bool isId(std::string_view text);

/// The pieces between separators, trimmed. There is always at least one.
std::vector<std::string_view> splitAt(char separator, std::string_view text);

} // namespace jobhunt
