#include "ui/pages/home_page.h"

#include "ui/dates.h"
#include "ui/pages/today_row.h"
#include "ui/scores/score_texts.h"
#include "ui/settings/settings.h"
#include "ui/widgets/card.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/fitted_text.h"

#include <QGridLayout>
#include <QKeyEvent>
#include <QToolButton>

namespace jobhunt::ui {
namespace {

constexpr int kSavesInARow = 3;

class Masthead : public QWidget {
public:
    explicit Masthead(const QString& tagline) { setAccessibleDescription(tagline); }

    [[nodiscard]] QSize minimumSizeHint() const override { return {200, 40}; }

protected:
    void paintEvent(QPaintEvent*) override {
        QPainter painter(this);
        const double side = std::min(1.0 * height(), width() / 7.5);
        const QRectF icon(0, (height() - side) / 2, side, side);
        drawArt(painter, icon, "jobhunt");
        const double left = 1.2 * side;
        painter.setPen(colours().text);
        drawFitted(painter, {left, icon.top(), width() - left, side * 0.62}, Qt::AlignVCenter, "JobHunt",
                   qRound(side * 0.52), true);
        painter.setPen(colours().muted);
        drawFitted(painter, {left, icon.top() + side * 0.6, width() - left, side * 0.36}, Qt::AlignVCenter,
                   accessibleDescription(), std::max(13, inTypeScale(side * 0.17)));
    }
};

} // namespace

HomePage::HomePage(const Services& services, const std::vector<SavedGame>& waiting, QSize room)
    : services_(services), column_(new QVBoxLayout), front_(new QWidget),
      frontColumn_(new QVBoxLayout(front_)), entryRow_(new QHBoxLayout), workshops_(new QHBoxLayout) {
    setFrameShape(NoFrame);
    setWidgetResizable(true);
    setFocusPolicy(Qt::NoFocus);
    setAccessibleName(tr("Home"));
    setWidget(new QWidget);
    widget()->setLayout(column_);
    column_->setSpacing(4);
    auto* masthead = new Masthead(tr("A new graduate chases job offers, against her falling stamina."));
    masthead->setAccessibleName("JobHunt");
    column_->addWidget(masthead, 1);
    column_->addWidget(front_, 6);
    frontColumn_->setContentsMargins({});
    frontColumn_->setSpacing(6);
    fitTo(room);

    addWaiting(waiting);
    for (const GameKind game : allOf<GameKind>())
        services.uis[game].addTo(*this);
    frontColumn_->addLayout(entryRow_, 1);
    auto* today = new TodayRow(services);
    connect(today, &TodayRow::playWanted, this, &HomePage::playWanted);
    frontColumn_->addWidget(today);
    frontColumn_->addLayout(workshops_);
    fitTo(room);
}

void HomePage::addFirst(const Entry& entry) {
    auto* shelf = new Shelf(*this, entry.title, entry.about);
    frontColumn_->addWidget(shelf, 1);
    entry.fill(*shelf);
    QPushButton* options = newButton(tr("Options…"), this, [this] { emit settingsWanted(); });
    options->setObjectName(QString::fromStdString(entry.name));
    shelf->addToHeading(options);
    prefer(shelf->focusProxy());
}

void HomePage::addEntry(const Entry& entry, const Picture& picture) {
    entries_.push_back(entry);
    auto* card = new Card({picture, entry.title, {}, {{entry.about}}});
    card->setObjectName(QString::fromStdString(entry.name));
    card->setParent(front_); // Tab goes in the order in which they join the page.
    connect(card, &Card::clicked, this, [this, card] { open(card->objectName()); });
    card->setMinimumWidth(100);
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
    opened_ = new Shelf(*this, entry->title, entry->about);
    opened_->setObjectName(name);
    entry->fill(*opened_);
    QPushButton* back = newButton(tr("Back (Esc)"), this, [this] { open({}); });
    back->setObjectName("back");
    opened_->addToHeading(back);
    column_->addWidget(opened_, 6);
    fitTo(size());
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
        QWidget* button = newContinueButton(saved, ++added[saved.record.options.game], waiting);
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

QWidget* HomePage::newContinueButton(const SavedGame& saved, int number, const std::vector<SavedGame>& all) {
    const GameKind game = saved.record.options.game;
    const QString name = QString::fromStdString(wordFor(game) + (number > 1 ? std::to_string(number) : ""));
    QStringList lines{tr("Continue: %1").arg(services_.uis[game].name()),
                      services_.uis[game].progress(saved.record.result)};
    if (std::ranges::count(all, game, [](const SavedGame& other) { return other.record.options.game; }) > 1)
        lines << dateAndTimeText(saved.played);
    auto* button = newButton(lines.join(all.size() == 1 ? " · " : "\n"), this,
                             [this, file = saved.name] { emit continueWanted(file); });
    button->setObjectName("continue-" + name);
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Minimum);
    setPlainToolTip(*button, descriptionOf(services_.uis, saved));
    auto* discard = new QToolButton;
    discard->setObjectName("discard-" + name);
    discard->setText("✕");
    discard->setAutoRaise(true);
    discard->setToolTip(tr("Delete this game"));
    discard->setAccessibleName(discard->toolTip());
    connect(discard, &QToolButton::clicked, this, [this, saved] { emit discardWanted(saved); });

    auto* pair = new QWidget(front_);
    auto* row = new QHBoxLayout(pair);
    row->setContentsMargins({});
    row->setSpacing(0);
    row->addWidget(button, 1);
    row->addWidget(discard);
    pair->setFocusProxy(button);
    prefer(button);
    return pair;
}

void HomePage::prefer(QWidget* control) {
    if (!focusProxy())
        setFocusProxy(control);
}

void HomePage::resizeEvent(QResizeEvent* event) {
    fitTo(size());
    QScrollArea::resizeEvent(event);
}

void HomePage::fitTo(QSize room) {
    const double zoom = zoomFor(room);
    const int side = std::max(16, qRound(room.width() - 800 * zoom) / 2);
    const int top = std::max(4, qRound(room.height() - 640 * zoom) / 2);
    column_->setContentsMargins(side, top, side, top);
    widget()->setFont(fontOf(qRound(13 * zoom)));
    for (QLabel* heading : findChildren<QLabel*>("heading"))
        heading->setFont(fontOf(qRound(17 * zoom), true));
}

} // namespace jobhunt::ui
