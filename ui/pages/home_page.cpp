#include "ui/pages/home_page.h"

#include "ui/look/art.h"
#include "ui/pages/today_row.h"
#include "ui/scores/score_texts.h"
#include "ui/settings/settings.h"
#include "ui/storage/score_book.h"
#include "ui/widgets/pictures.h"

#include <QGridLayout>
#include <QKeyEvent>

namespace jobhunt::ui {
namespace {

constexpr int kSavesInARow = 3;

constexpr int kWidthInEms = 62;

} // namespace

HomePage::HomePage(const Services& services, const std::vector<SavedGame>& waiting)
    : services_(services), column_(newBox(kColumn)), front_(new QWidget),
      frontColumn_(newBox(kColumn, {}, front_)), entryRow_(newBox(kRow)), workshops_(newBox(kRow)) {
    setFrameShape(NoFrame);
    setWidgetResizable(true);
    setFocusPolicy(Qt::NoFocus);
    setAccessibleName(tr("Home"));
    setWidget(new QWidget);
    widget()->setLayout(column_);
    QBoxLayout* masthead =
        newBox(kRow, {new PictureBox(3, art("jobhunt")), newLabel("JobHunt", Type::Title)});
    masthead->addWidget(newParagraph(tr("A new graduate chases job offers, against her falling stamina."),
                                     Type::Muted, Qt::AlignRight | Qt::AlignVCenter),
                        1);
    column_->addLayout(masthead);
    column_->addWidget(front_, 1);

    addWaiting(waiting);
    for (const GameKind game : allOf<GameKind>())
        services.uis[game].addTo(*this);
    frontColumn_->addLayout(entryRow_, 4);
    auto* today = new TodayRow(services);
    connect(today, &TodayRow::playWanted, this, &HomePage::playWanted);
    frontColumn_->addWidget(today, 3);
    frontColumn_->addLayout(workshops_);
}

void HomePage::addFirst(const Entry& entry) {
    auto* shelf = new Shelf(*this, entry.title, entry.about, Card::Shape::Wide);
    frontColumn_->addWidget(shelf, 5);
    entry.fill(*shelf);
    QPushButton* options = newButton(tr("Options…"), this, [this] { emit settingsWanted(); });
    options->setObjectName(QString::fromStdString(entry.name));
    shelf->addToHeading(options);
    prefer(shelf->focusProxy());
}

void HomePage::addEntry(const Entry& entry) {
    entries_.push_back(entry);
    auto* card = new Card({});
    // It shows the best in the table that was played last.
    const auto show = [this, card, entry] {
        const ScoreEntry* last = nullptr;
        for (const ScoreEntry& score : services_.scores.folder().entries)
            if (score.ranked && score.options.game == entry.game && score.options.rules == entry.rules &&
                (!last || score.date > last->date))
                last = &score;
        const std::optional<Note> best = last ? bestOf(services_, last->table()) : std::nullopt;
        const Notes first = best ? Notes{{best->text.section(" · ", 0, 0), best->tone}} : Notes();
        card->display({entry.picture, entry.title, {}, first, entry.colour});
        setPlainToolTip(*card, entry.about + (best ? '\n' + best->text : QString()));
    };
    connect(&services_.scores, &ScoreBook::changed, card, show);
    show();
    card->setObjectName(QString::fromStdString(entry.name));
    card->setParent(front_); // Tab goes in the order in which they join the page.
    connect(card, &Card::clicked, this, [this, card] { open(card->objectName()); });
    entryRow_->addWidget(card, 1);
}

void HomePage::open(const QString& name) {
    const auto entry = std::ranges::find(entries_, name.toStdString(), &Entry::name);
    if (Shelf* old = std::exchange(opened_, nullptr)) {
        front_->show();
        setFocusProxy(front_->findChild<QWidget*>(old->objectName()));
        setFocus();
        old->hide();
        old->deleteLater(); // Its own button may have led here.
    }
    if (entry == entries_.end())
        return;
    opened_ = new Shelf(*this, entry->title, entry->about, Card::Shape::Tall);
    opened_->setObjectName(name);
    entry->fill(*opened_);
    QPushButton* back = newButton(tr("Back (Esc)"), this, [this] { open({}); });
    back->setObjectName("back");
    opened_->addToHeading(back);
    column_->addWidget(opened_, 1);
    opened_->show();
    setFocusProxy(opened_);
    setFocus();
    front_->hide();
}

void HomePage::keyPressEvent(QKeyEvent* event) {
    if (opened_ && event->key() == Qt::Key_Escape)
        open({});
    else
        QScrollArea::keyPressEvent(event);
}

void HomePage::addWorkshop(const std::string& name, const QString& title, const QString& about,
                           const std::function<void()>& open) {
    QPushButton* button = newButton(title, this, open);
    button->setObjectName(QString::fromStdString(name));
    setPlainToolTip(*button, about);
    workshops_->addWidget(button);
}

// The games that were played last are on show, and the others come at a click.
void HomePage::addWaiting(const std::vector<SavedGame>& waiting) {
    if (waiting.empty())
        return;
    auto* grid = new QGridLayout;
    frontColumn_->addLayout(grid);
    const int shown = std::ssize(waiting) > kSavesInARow ? kSavesInARow - 1 : kSavesInARow;
    QPushButton* more = nullptr;
    std::map<GameKind, int> added;
    for (int index = 0; const SavedGame& saved : waiting) {
        QWidget* button = newContinueButton(saved, ++added[saved.record.options.game], waiting.size() == 1);
        grid->addWidget(button, index / kSavesInARow, index % kSavesInARow);
        if (index == shown) {
            more = newButton(tr("%1 more").arg(waiting.size() - shown), button,
                             [button] { button->setFocus(); });
            more->setObjectName("more-saves");
            grid->addWidget(more, 0, shown);
            connect(more, &QPushButton::clicked, more, &QWidget::hide);
        }
        if (index++ >= shown) {
            button->hide();
            connect(more, &QPushButton::pressed, button, &QWidget::show);
        }
    }
}

QWidget* HomePage::newContinueButton(const SavedGame& saved, int number, bool isAlone) {
    const GameKind game = saved.record.options.game;
    const QString name = QString::fromStdString(wordFor(game) + (number > 1 ? std::to_string(number) : ""));
    const QStringList lines{tr("Continue: %1").arg(modeOf(services_.uis, saved.record.options)),
                            services_.uis[game].progress(saved.record.result)};
    auto* button = newButton(lines.join(isAlone ? " · " : "\n"), this,
                             [this, file = saved.name] { emit continueWanted(file); });
    button->setObjectName("continue-" + name);
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Minimum);
    setPlainToolTip(*button, descriptionOf(services_.uis, saved));
    QAbstractButton* discard =
        newSignButton("×", tr("Delete this game"), this, [this, saved] { emit discardWanted(saved); });
    discard->setObjectName("discard-" + name);
    auto* pair = new QWidget(front_);
    newBox(kRow, {button, discard}, pair)->setSpacing(0);
    pair->setFocusProxy(button);
    prefer(button);
    return pair;
}

void HomePage::prefer(QWidget* control) {
    if (!focusProxy())
        setFocusProxy(control);
}

// The page keeps to a column, and spreads out as far as the window has room.
void HomePage::resizeEvent(QResizeEvent* event) {
    const int em = emOf(font());
    const int side = std::max(10, (width() - kWidthInEms * em) / 2);
    const int gap = std::clamp((height() - 36 * em) / 7, 4, 2 * em);
    const int top = std::max(gap, (height() - 46 * em) / 2);
    column_->setContentsMargins(side, top, side, top);
    column_->setSpacing(gap);
    frontColumn_->setSpacing(gap);
    entryRow_->setSpacing(8);
    workshops_->setSpacing(8);
    QScrollArea::resizeEvent(event);
}

} // namespace jobhunt::ui
