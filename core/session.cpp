#include "core/session.h"

namespace jobhunt {
namespace {

std::string shown(const Result::mapped_type& figure) {
    const auto* text = std::get_if<std::string>(&figure);
    return text ? inQuotes(*text) : std::to_string(std::get<std::int64_t>(figure));
}

Error edited(const std::string& name, const std::string& stored, const std::string& played) {
    return Error(
        Message::tr("the record was edited or damaged: it says that \"%1\" is %2, but playing it gives %3")
            .arg(name)
            .arg(stored)
            .arg(played));
}

// A record may be older than some of today's figures.
void checkResult(const Record& record, const Session& played) {
    for (const auto& [name, value] : played.result())
        if (const auto stored = record.result.find(name);
            stored != record.result.end() && stored->second != value)
            throw edited(name, shown(stored->second), shown(value));
    if (record.assisted != played.assisted())
        throw edited("assisted", record.assisted ? "true" : "false", record.assisted ? "false" : "true");
}

} // namespace

void Session::playThrough(const Record& record, const StopToken& stop, const Watcher& watcher) {
    try {
        for (const Input& input : record.inputs) {
            stopIfAsked(stop);
            if (const Refusal refusal = play(input))
                throw Error(Message::tr("input %1 (%2) is illegal: %3")
                                .arg(inputCount() + 1)
                                .arg(inQuotes(input.command()))
                                .arg(*refusal));
            if (watcher)
                watcher(*this, input);
        }
        if (!record.result.empty())
            checkResult(record, *this);
    } catch (const Error&) {
        if (record.options.edition.value_or(kFirstEdition) < kFirstFingerprint)
            throw;
        throw Error(Message::tr(
            "it was saved before a card, snake or twist of your own was retuned, and now plays differently: put that back to open it, and give the retuned one a new id"));
    }
}

} // namespace jobhunt
