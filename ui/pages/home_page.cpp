#include "ui/pages/home_page.h"

#include "ui/scores/score_texts.h"
#include "ui/settings/settings.h"
#include "ui/storage/game_keeper.h"
#include "ui/widgets/card.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/fitted_text.h"

#include <QComboBox>
#include <QGridLayout>

namespace jobhunt::ui {
namespace {

constexpr int kSavesInARow = 3;

class Masthead : public QWidget {
public:
    explicit Masthead(const QString& tagline) { setAccessibleDescription(tagline); }

    [[nodiscard]] QSize minimumSizeHint() const override { return {200, 52}; }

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
                   accessibleDescription(), std::max(13, qRound(side * 0.17)));
    }
};

} // namespace

HomePage::HomePage(const Services& services, const std::vector<SavedGame>& waiting)
    : services_(services), column_(new QVBoxLayout) {
    setFrameShape(NoFrame);
    setWidgetResizable(true);
    setFocusPolicy(Qt::NoFocus);
    setAccessibleName(tr("Home"));
    setWidget(new QWidget);
    widget()->setLayout(column_);
    column_->setSpacing(8);
    addTitle();
    addWaiting(waiting);
    for (const GameKind game : allOf<GameKind>())
        services.uis[game].addTo(*this);
}

void HomePage::addTitle() {
    auto* masthead = new Masthead(tr("A new graduate chases job offers, against her falling stamina."));
    masthead->setAccessibleName("JobHunt");
    column_->addWidget(masthead, 3);
}

void HomePage::takeOver(const HomePage& old) {
    if (const QWidget* focused = old.focusWidget(); focused && !focused->objectName().isEmpty())
        firstFocus_ = findChild<QWidget*>(focused->objectName());
}

void HomePage::addWaiting(const std::vector<SavedGame>& waiting) {
    if (waiting.empty())
        return;
    auto* grid = new QGridLayout;
    column_->addLayout(grid);
    std::map<GameKind, int> added;
    const auto gameOf = [](const SavedGame& saved) { return saved.record.options.game; };
    for (int index = 0; const SavedGame& saved : waiting) {
        const GameKind game = gameOf(saved);
        QStringList lines{tr("Continue: %1").arg(services_.uis[game].name()),
                          services_.uis[game].progress(saved.record.result)};
        if (std::ranges::count(waiting, game, gameOf) > 1)
            lines << locale().toString(saved.played, QLocale::ShortFormat);
        auto* button =
            newButton(lines.join('\n'), this, [this, name = saved.name] { emit continueWanted(name); });
        setPlainToolTip(*button, descriptionOf(services_.uis, saved));
        button->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Minimum);
        const int number = ++added[game];
        button->setObjectName(
            QString::fromStdString("continue-" + wordFor(game) + (number > 1 ? std::to_string(number) : "")));
        grid->addWidget(button, index / kSavesInARow, index % kSavesInARow);
        if (index++ == 0)
            firstFocus_ = button;
    }
}

void HomePage::addSection(const QString& heading, QLayout* content, int stretch) {
    heading_ = new QHBoxLayout;
    column_->addLayout(heading_);
    QLabel* label = newLabel(heading);
    label->setObjectName("heading");
    heading_->addWidget(label, 1);
    column_->addLayout(content, stretch);
}

void HomePage::addToHeading(QWidget* control) {
    heading_->addWidget(control);
}

void HomePage::addCard(GameKind game, const QString& picture, const QString& details) {
    if (!cards_) {
        cards_ = new QHBoxLayout;
        addSection(tr("Or take your time"), cards_, 4);
    }
    auto* card = new Card({art(picture), services_.uis[game].name(), {}, {{details}}});
    card->setObjectName(QString::fromStdString(wordFor(game)));
    connect(card, &Card::clicked, this, [this, game] { emit playWanted(settings().optionsFor(game)); });
    auto* column = new QVBoxLayout;
    column->setSpacing(4);
    underCard_ = new QHBoxLayout;
    cards_->addLayout(column, 1);
    column->addWidget(card, 1);
    column->addLayout(underCard_);
    addToCard(newLevelBox(game));
}

void HomePage::addToCard(QWidget* control) {
    underCard_->addWidget(control, 1);
}

QComboBox* HomePage::newLevelBox(GameKind game) {
    auto* box = new QComboBox;
    box->setObjectName(QString::fromStdString("level-" + wordFor(game)));
    box->setAccessibleName(tr("Level of %1").arg(services_.uis[game].name()));
    box->setToolTip(box->accessibleName());
    std::vector<std::optional<Level>> levels;
    for (const Level level : allOf<Level>()) {
        levels.emplace_back(level);
        box->addItem(boardTypeOf(game) ? tr("%1 puzzle").arg(nameOf(level)) : nameOf(level));
    }
    if (boardTypeOf(game)) {
        levels.emplace_back();
        box->addItem(tr("Plain board"));
    }
    box->setCurrentIndex(
        static_cast<int>(std::ranges::find(levels, settings().levelOf(game)) - levels.begin()));
    connect(box, &QComboBox::currentIndexChanged, this, [this, game, levels](int index) {
        emit settingChosen([&](Settings& changed) { changed.levels[game] = levels.at(index); });
    });
    return box;
}

void HomePage::focusInEvent(QFocusEvent*) {
    if (firstFocus_)
        firstFocus_->setFocus();
    else if (auto* card = findChild<Card*>())
        card->setFocus();
}

void HomePage::resizeEvent(QResizeEvent* event) {
    const double zoom = zoomFor(size());
    const int side = std::max(16, qRound(width() - 800 * zoom) / 2);
    const int top = std::max(10, qRound(height() - 590 * zoom) / 2);
    column_->setContentsMargins(side, top, side, top);
    widget()->setFont(fontOf(qRound(13 * zoom)));
    for (QLabel* heading : findChildren<QLabel*>("heading"))
        heading->setFont(fontOf(qRound(17 * zoom), true));
    QScrollArea::resizeEvent(event);
}

} // namespace jobhunt::ui
