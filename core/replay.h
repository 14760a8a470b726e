#pragma once

#include "core/games.h"

#include <algorithm>

namespace jobhunt {

/// A position in a record whose inputs are legal, which can be moved to any point.
class Replay {
public:
    Replay(Record record, Games games)
        : record_(std::move(record)), games_(std::move(games)), session_(startSession(record_, games_)) {}

    [[nodiscard]] const Record& record() const { return record_; }
    /// Seeking backward replaces the session.
    [[nodiscard]] const Session& session() const { return *session_; }
    [[nodiscard]] int position() const { return position_; }
    [[nodiscard]] int length() const { return record_.inputs.count(); }
    [[nodiscard]] bool atEnd() const { return position_ == length(); }

    /// Plays the next input, and returns it. There must be one.
    Input step() {
        Input input = record_.inputs.read(offset_);
        session_->play(input);
        ++position_;
        return input;
    }

    /// Goes to the state after so many inputs.
    void seek(int position) {
        position = std::clamp(position, 0, length());
        if (position < position_) {
            session_ = startSession(record_, games_);
            position_ = 0;
            offset_ = 0;
        }
        while (position_ < position)
            step();
    }

private:
    Record record_;
    Games games_;
    std::unique_ptr<Session> session_;
    int position_ = 0;
    std::size_t offset_ = 0;
};

} // namespace jobhunt
