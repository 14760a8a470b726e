#include "ui/snake/collection/collection_page.h"

#include "core/games.h"
#include "core/snake/collection/goals.h"
#include "ui/settings/settings.h"
#include "ui/snake/drawing/portrait.h"
#include "ui/snake/texts/families.h"
#include "ui/snake/texts/snake_texts.h"
#include "ui/storage/score_book.h"
#include "ui/widgets/controls.h"

#include <QGridLayout>
#include <QPainter>
#include <QScrollArea>

namespace jobhunt::ui {

namespace {

constexpr int kBadgesInARow = 6;

Picture greyed(const std::string& name, const Picture& picture) {
    return [=](QPainter& painter, const QRectF& area) {
        drawCached(painter, area, {"grey", name}, [&](QPainter& into, const QRectF& unit) {
            picture(into, unit);
            into.setCompositionMode(QPainter::CompositionMode_SourceAtop);
            into.fillRect(unit, QColor(150, 145, 140, 205));
        });
    };
}

} // namespace

CollectionPage::CollectionPage(const Services& services)
    : services_(services),
      summary_(newParagraph(tr("Reading the scores…"), Type::Strong, Qt::AlignLeft | Qt::AlignVCenter)),
      wall_(new QScrollArea), about_(newParagraph(tr("Ranked games count. Nothing is locked."))) {
    setAccessibleName(tr("Collection"));
    summary_->setObjectName("summary");
    wall_->setWidgetResizable(true);
    wall_->setFrameShape(QFrame::NoFrame);
    wall_->setFocusPolicy(Qt::NoFocus);
    keepSize(*about_, 0, 3);
    QPushButton* close = newButton(tr("Close"), this, [this] { emit closeWanted(); });
    QBoxLayout* top = newBox(kRow, {close});
    top->insertWidget(0, summary_, 1);
    QBoxLayout* column = newBox(kColumn, {wall_, about_}, this);
    column->insertLayout(0, top);
    column->setContentsMargins(10, 6, 10, 4);
    setFocusProxy(close);
    // The wall is built once, when the scores have been read again.
    connect(&services.scores, &ScoreBook::changed, this, &CollectionPage::refresh, Qt::SingleShotConnection);
    services.scores.refresh();
}

std::vector<CollectionPage::Run> CollectionPage::runs() const {
    std::vector<Run> runs;
    for (const Level level : allOf<Level>())
        for (const std::string& species : services_.games.catalogue().species(RuleSet::Ladder))
            runs.emplace_back(species, level);
    return runs;
}

void CollectionPage::refresh() {
    const snake::Catalogue& catalogue = services_.games.catalogue();
    collection_ = Collection::of(services_.scores.folder().entries);
    auto* wall = new QWidget;
    newBox(kColumn, {}, wall);
    wall_->setWidget(wall);

    QGridLayout* goals = addSection(tr("Goals"));
    for (const snake::Goal& goal : snake::goals()) {
        const std::string id(goal.id);
        addBadge(*goals, id, {art(QString::fromStdString("goals/" + id)), translated(goal.name)},
                 collection_.goals.contains(id), translated(goal.text));
    }

    QGridLayout* wins = addSection(tr("Wins"));
    int won = 0;
    for (const Run& run : runs()) {
        const Collection::Runs tally = collection_.runs[run];
        won += tally.won > 0 ? 1 : 0;
        const Card::Content content{portraitOf(SnakeLook::of(run.first, tally.won > 0 ? 5 : 0),
                                               tally.won > 0 ? Face::Mood::Happy : Face::Mood::Keen),
                                    speciesText(catalogue, run.first).name,
                                    {},
                                    {{nameOf(run.second)}}};
        const Card* badge =
            addBadge(*wins, run.first + '-' + wordFor(run.second), content, tally.won > 0,
                     tr("Hired in %1 of %2. A click starts this run.").arg(tally.won).arg(tally.played));
        connect(badge, &Card::clicked, this, [this, run] { start(run); });
    }

    QGridLayout* cards = addSection(tr("Cards"));
    for (const std::string& id : catalogue.allDecorations()) {
        const int games = collection_.cards.contains(id) ? collection_.cards.at(id) : 0;
        if (games == 0 &&
            catalogue.rulesOffering(id).empty()) // A retired card is shown only to a player who has had it.
            continue;
        const CardText text = decorationText(catalogue, id);
        addBadge(*cards, id,
                 {.picture = badgeOf(catalogue.sample(id)->label()),
                  .title = text.name,
                  .colour = Family::of(catalogue, id).colour},
                 games > 0, text.whole + ' ' + tr("Games with it: %1.").arg(games));
    }
    summary_->setText(tr("Goals: %1 of %2 · Wins: %3 of %4 · Cards taken: %5 of %6")
                          .arg(collection_.goals.size())
                          .arg(goals->count())
                          .arg(won)
                          .arg(wins->count())
                          .arg(collection_.cards.size())
                          .arg(cards->count()));
    setAccessibleDescription(summary_->text());
}

QGridLayout* CollectionPage::addSection(const QString& title) {
    auto* column = static_cast<QBoxLayout*>(wall_->widget()->layout());
    auto* section = new QGridLayout;
    column->addWidget(newLabel(title, Type::Heading));
    column->addLayout(section);
    return section;
}

Card* CollectionPage::addBadge(QGridLayout& section, const std::string& name, Card::Content content,
                               bool isDone, const QString& about) {
    if (!isDone) {
        content.picture = greyed(name, content.picture);
        content.colour = {};
    } else if (!content.colour.isValid()) {
        content.colour = 0x17766B;
    }
    content.key = isDone ? "✓" : "";
    auto* badge = new Card(content);
    badge->setObjectName(QString::fromStdString(name));
    badge->setAccessibleDescription((isDone ? tr("Done") : tr("Not yet")) + ". " + about);
    badge->installEventFilter(this);
    section.addWidget(badge, section.count() / kBadgesInARow, section.count() % kBadgesInARow);
    return badge;
}

bool CollectionPage::eventFilter(QObject* watched, QEvent* event) {
    auto* badge = static_cast<QWidget*>(watched);
    if (event->type() == QEvent::Enter || event->type() == QEvent::FocusIn)
        about_->setText(badge->accessibleName() + ": " + badge->accessibleDescription());
    if (event->type() == QEvent::FocusIn)
        wall_->ensureWidgetVisible(badge);
    return false;
}

void CollectionPage::play() {
    if (const std::vector<Run> all = runs(); !all.empty())
        start(std::ranges::min(all, {}, [this](const Run& run) { return collection_.runs[run].won > 0; }));
}

void CollectionPage::start(const Run& run) {
    const Options options = services_.settings.optionsFor(GameKind::Snake, [&](Options& wanted) {
        wanted.rules = RuleSet::Ladder;
        std::tie(wanted.snake, wanted.level) = run;
    });
    emit playWanted(newRecord(options, services_.games));
}

} // namespace jobhunt::ui
