#pragma once

#include <QString>

#include <functional>

namespace jobhunt::ui {

/// A button of a panel or a question.
struct Choice {
    QString text;
    std::function<void()> action;
};

} // namespace jobhunt::ui
