#include "core/message.h"

#include <string_view>

namespace jobhunt {
namespace {

std::string withCount(std::string pattern, int count) {
    const auto replace = [&](std::string_view mark, const std::string& text) {
        for (std::size_t at = pattern.find(mark); at != std::string::npos; at = pattern.find(mark, at))
            pattern.replace(at, mark.size(), text);
    };
    replace("(s)", count == 1 ? "" : "s");
    replace("%n", std::to_string(count));
    return pattern;
}

} // namespace

std::string counted(int count, const std::string& noun) {
    return withCount("%n " + noun + "(s)", count);
}

Message Message::tr(std::string pattern) {
    Message message;
    message.pattern_ = std::move(pattern);
    return message;
}

Message Message::tr(std::string pattern, std::nullptr_t, int count) {
    Message message = tr(std::move(pattern));
    message.count_ = count;
    return message;
}

Message Message::verbatim(std::string text) {
    Message message;
    message.pattern_ = std::move(text);
    message.verbatim_ = true;
    return message;
}

Message Message::arg(Message value) const {
    Message message = *this;
    message.values_.push_back(std::move(value));
    return message;
}

Message Message::arg(std::string value) const {
    return arg(verbatim(std::move(value)));
}

Message Message::arg(std::int64_t value) const {
    return arg(std::to_string(value));
}

std::string Message::text(const Translator& translate) const {
    if (verbatim_)
        return pattern_;
    std::string pattern = translate ? translate(pattern_, count_) : pattern_;
    if (count_)
        pattern = withCount(std::move(pattern), *count_);
    std::string result;
    // One pass, so that a "%2" in someone's file name stays as it is.
    for (std::size_t at = 0; at < pattern.size(); ++at) {
        const auto value = static_cast<std::size_t>(pattern[at + 1] - '1');
        if (pattern[at] == '%' && value < values_.size()) {
            result += values_[value].text(translate);
            ++at;
        } else {
            result += pattern[at];
        }
    }
    return result;
}

Error Error::about(const std::string& subject) const {
    return Error(Message::tr("%1: %2").arg(subject).arg(message_));
}

} // namespace jobhunt
