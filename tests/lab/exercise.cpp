#include "tests/lab/exercise.h"

#include "core/snake/setup/card_check.h"

#include <QFile>
#include <QRegularExpression>

#include <algorithm>

namespace jobhunt::test {
namespace {

bool isWritten(const std::string& className) {
    QFile file(JOBHUNT_MY_CARDS);
    expect(file.open(QFile::ReadOnly), "The file " JOBHUNT_MY_CARDS " cannot be read.");
    const QRegularExpression comment(R"(//.*|(?s:/\*.*?\*/))");
    const QRegularExpression head(QString(R"(\b(class|struct)\s+%1\b)").arg(className.c_str()),
                                  QRegularExpression::CaseInsensitiveOption);
    return QString::fromUtf8(file.readAll()).remove(comment).contains(head);
}

/// The id under which the catalogue has this class, or "" if it has no row.
std::string idOfClass(const snake::Catalogue& catalogue, const std::string& className) {
    for (const auto& ids : {catalogue.allSpecies(), catalogue.allDecorations()})
        for (const std::string& id : ids)
            if (QString(catalogue.className(id).c_str()).compare(className.c_str(), Qt::CaseInsensitive) == 0)
                return id;
    return {};
}

} // namespace

void checkExercise(const std::string& className, const std::string& id,
                   const std::function<void(const snake::Catalogue&)>& checks) try {
    snake::Catalogue catalogue = snake::Catalogue::standard();
    if (catalogue.rulesOffering(id).empty()) { // With the right id, the class may have any name.
        if (!isWritten(className))
            QSKIP(("core/snake/my_cards.h has no class " + className + " yet.").c_str());
        const std::string found = idOfClass(catalogue, className);
        expect(!found.empty(), className + " has no row. Add one to addMyCards(), at the end of my_cards.h.");
        expect(found == id, "The id of " + className + " should be \"" + id + "\", but it is \"" + found +
                                "\". It is the first part of label().");
    }
    expect(std::ranges::count(catalogue.rulesOffering(id), RuleSet::Ladder) > 0,
           "The ladder does not offer " + className +
               ". Write OfferedIn::All or OfferedIn::Ladder in its row.");
    checks(catalogue);
    // The game makes these checks when it starts.
    for (snake::Catalogue::Row& row : catalogue.cardRows())
        if (row.id == id)
            checkCard(row, catalogue.remarks);
} catch (const Error& mistake) {
    QFAIL(mistake.what());
}

void expect(const std::string& what, const snake::Multiplier& found, const snake::Multiplier& wanted,
            const std::string& advice) {
    expect(found == wanted,
           what + " should be " + wanted.text() + ", but it is " + found.text() + ". " + advice);
}

void expect(const std::string& what, int found, int wanted, const std::string& advice) {
    expect(what, snake::Multiplier(found), snake::Multiplier(wanted), advice);
}

void expect(bool isRight, const std::string& advice) {
    if (!isRight)
        throw Error(Message::verbatim(advice));
}

} // namespace jobhunt::test
