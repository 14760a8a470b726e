#pragma once

class QTextDocument;

namespace jobhunt::ui {

/// Qt sets Markdown with no room between paragraphs or cells. This gives them some.
void typeset(QTextDocument& document);

} // namespace jobhunt::ui
