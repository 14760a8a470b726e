#pragma once

#include "core/text.h"

#include <optional>

// An enumeration is spelt in files and on the command line by a function `wordOf(value)` beside it. That is
// a switch, so the compiler names any value that lacks a word. It gives "" for the number after the last.
namespace jobhunt {

template <class Enum>
std::string wordFor(Enum value) {
    return std::string(wordOf(value));
}

template <class Enum>
std::vector<Enum> allOf() {
    std::vector<Enum> values;
    while (!wordOf(static_cast<Enum>(values.size())).empty())
        values.push_back(static_cast<Enum>(values.size()));
    return values;
}

template <class Enum>
std::optional<Enum> fromWord(std::string_view word) {
    for (const Enum value : allOf<Enum>())
        if (wordOf(value) == lowered(word))
            return value;
    return std::nullopt;
}

/// "small, normal, large"
template <class Enum>
std::string listOfWords() {
    std::vector<std::string> words;
    for (const Enum value : allOf<Enum>())
        words.push_back(wordFor(value));
    return joined(words);
}

} // namespace jobhunt
