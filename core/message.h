#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

namespace jobhunt {

/// A sentence for the player. Its pattern is kept apart from its values, so that the window can translate it.
class Message {
public:
    /// Gives the pattern in another language, in the plural form for `count`; or else as it is.
    using Translator = std::function<std::string(const std::string& pattern, std::optional<int> count)>;

    /// `pattern` is English, with %1 to %9 for values. The name lets Qt's lupdate find the patterns.
    static Message tr(std::string pattern);
    /// For words that depend on a count: "%n point(s)" reads "1 point" or "2 points". The parameters are
    /// those of Qt's tr(), but the English forms need no translation file, so the window's plurals come here
    /// too.
    static Message tr(std::string pattern, std::nullptr_t noComment, int count);
    /// Text that is shown as it is, such as a file's name.
    static Message verbatim(std::string text);

    [[nodiscard]] Message arg(Message value) const;
    [[nodiscard]] Message arg(std::string value) const;
    [[nodiscard]] Message arg(std::int64_t value) const;

    /// In English, unless a translator is given.
    [[nodiscard]] std::string text(const Translator& translate = {}) const;

private:
    std::string pattern_;
    std::optional<int> count_;
    bool verbatim_ = false;
    std::vector<Message> values_;
};

/// "1 point", "2 points". For the console, which is in English.
std::string counted(int count, const std::string& noun);

/// Why an input was not accepted; empty if it was.
using Refusal = std::optional<Message>;

/// A file, code or catalogue that cannot be used.
class Error : public std::runtime_error {
public:
    explicit Error(Message message) : std::runtime_error(message.text()), message_(std::move(message)) {}

    [[nodiscard]] const Message& message() const { return message_; }

    /// The same error, with the file or option that it is about in front.
    [[nodiscard]] Error about(const std::string& subject) const;

private:
    Message message_;
};

} // namespace jobhunt
