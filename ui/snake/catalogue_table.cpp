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

using TextOf = CardText (*)(const snake::Catalogue&, const std::string& id);

/// A row for each id that any rules offer.
QString rowsOf(const snake::Catalogue& catalogue, const std::vector<std::string>& ids, TextOf textOf) {
    QString rows;
    for (const std::string& id : ids) {
        QStringList offeredIn;
        for (const RuleSet rules : catalogue.rulesOffering(id))
            offeredIn << nameOf(rules);
        if (offeredIn.isEmpty())
            continue;
        const CardText card = textOf(catalogue, id);
        const QStringList cells{asPlainMarkdown(card.name), '`' + QString::fromStdString(id) + '`',
                                card.factor, card.notes.empty() ? "–" : asPlainMarkdown(card.sentences()),
                                offeredIn.join(", ")};
        rows += "| " + cells.join(" | ") + " |\n";
    }
    return rows;
}

} // namespace

QString catalogueTable(const snake::Catalogue& catalogue) {
    return QObject::tr("| Name | Id | Multiplier | Also | Rules |") + "\n|---|---|---|---|---|\n" +
           rowsOf(catalogue, catalogue.allSpecies(), speciesText) +
           rowsOf(catalogue, catalogue.allDecorations(), decorationText);
}

} // namespace jobhunt::ui
