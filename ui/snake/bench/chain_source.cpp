#include "ui/snake/bench/chain_source.h"

#include "ui/snake/texts/multiplier_texts.h"

#include <QDirIterator>
#include <QRegularExpression>

#include <ranges>

namespace jobhunt::ui {

std::vector<ChainObject> objectsOf(const snake::Catalogue& catalogue, const snake::Cv& cv) {
    std::vector<ChainObject> chain;
    const snake::SnakePointer snake = cv.build(catalogue);
    checkAnswers(*snake);
    for (const snake::Layer& layer : snake->layers())
        chain.push_back({QString::fromStdString(catalogue.className(layer.label.id)),
                         shortened(layer.total.text()),
                         chain.empty() ? 0 : cv.cards[chain.size() - 1].count});
    return chain;
}

QString expressionOf(const std::vector<ChainObject>& chain) {
    QStringList lines;
    qsizetype open = 0;
    for (const ChainObject& object : std::views::reverse(chain)) {
        const QString counted = object.count == 0 ? QString() : QString("withCount(%1, ").arg(object.count);
        lines << QString(lines.size(), ' ') + counted + "std::make_unique<" + object.className + ">(";
        open += lines.back().count('(');
    }
    return lines.join('\n') + QString(open, ')');
}

QString definitionIn(const QString& source, const QString& className) {
    const QRegularExpression head(R"(^(?:[ \t]*//.*\n)*[ \t]*(?:class|struct)\s+)" +
                                      QRegularExpression::escape(className.section('<', 0, 0)) +
                                      R"(\b[^;{]*(?=\{))",
                                  QRegularExpression::MultilineOption);
    // A brace in a text, a character or a comment does not count.
    static const QRegularExpression token(R"("(?:\\.|[^"\\])*"|'\\?.'|//.*|(?s:/\*.*?\*/)|\{|\};?)");
    const QRegularExpressionMatch found = head.match(source);
    if (!found.hasMatch())
        return {};
    int depth = 0;
    for (const QRegularExpressionMatch& next : token.globalMatch(source, found.capturedEnd())) {
        depth += next.capturedView().startsWith('{') ? 1 : next.capturedView().startsWith('}') ? -1 : 0;
        if (depth == 0)
            return source.sliced(found.capturedStart(), next.capturedEnd() - found.capturedStart());
    }
    return {};
}

QString sourceOf(const QString& className) {
    static const QRegularExpression oneLiner(R"(^( +)(\w[^{\n]*) \{ (.*;) \}$)",
                                             QRegularExpression::MultilineOption);
    for (QDirIterator files(":/core", QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
        QFile file(files.next());
        if (!file.open(QFile::ReadOnly | QFile::Text))
            continue;
        if (QString found = definitionIn(QString::fromUtf8(file.readAll()), className); !found.isEmpty())
            return "// " + file.fileName().mid(2) + '\n' +
                   found.replace(oneLiner, "\\1\\2 {\n\\1    \\3\n\\1}");
    }
    return "// " + QObject::tr("No header in core/snake defines %1.").arg(className);
}

} // namespace jobhunt::ui
