#include "ui/snake/catalogue_table.h"

#include "ui/snake/texts/snake_texts.h"
#include "ui/texts.h"

#include <QObject>
#include <QRegularExpression>

namespace jobhunt::ui {
namespace {

QString asPlainMarkdown(QString text) {
    static const QRegularExpression markup(R"([\\`*_\[\]<>|&#])");
    return text.replace(markup, R"(\\0)");
}

using IdsOf = std::vector<std::string> (snake::Catalogue::*)(RuleSet) const;
using TextOf = CardText (*)(const snake::Catalogue&, const std::string& id);

/// A row for each id that any rules offer, in the order of its first appearance.
QString rowsOf(const snake::Catalogue& catalogue, IdsOf idsOf, TextOf textOf) {
    std::vector<std::string> ids;
    std::map<std::string, QStringList> offeredIn;
    for (const RuleSet rules : allOf<RuleSet>()) {
        for (const std::string& id : (catalogue.*idsOf)(rules)) {
            if (!offeredIn.contains(id))
                ids.push_back(id);
            offeredIn[id] << nameOf(rules);
        }
    }
    QString rows;
    for (const std::string& id : ids) {
        const CardText card = textOf(catalogue, id);
        const QStringList cells{asPlainMarkdown(card.name), '`' + QString::fromStdString(id) + '`',
                                card.factor, card.notes.empty() ? "–" : asPlainMarkdown(card.sentences()),
                                offeredIn[id].join(", ")};
        rows += "| " + cells.join(" | ") + " |\n";
    }
    return rows;
}

} // namespace

QString catalogueTable(const snake::Catalogue& catalogue) {
    return QObject::tr("| Name | Id | Multiplier | Also | Rules |") + "\n|---|---|---|---|---|\n" +
           rowsOf(catalogue, &snake::Catalogue::species, speciesText) +
           rowsOf(catalogue, &snake::Catalogue::decorations, decorationText);
}

} // namespace jobhunt::ui
