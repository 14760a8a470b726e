#pragma once

#include <QString>

class QWidget;

namespace jobhunt::ui {

/// Has a screen reader say `news`, wherever the focus is. `source` is the widget that the news is about.
void announce(QWidget& source, const QString& news);

} // namespace jobhunt::ui
