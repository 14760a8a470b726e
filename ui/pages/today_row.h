#pragma once

#include "core/options.h"
#include "ui/services.h"

#include <QDate>
#include <QWidget>

#include <map>

class QAbstractButton;
class QLabel;

namespace jobhunt::ui {

/// The home page's row of the day's three games. It can be turned back to any earlier day.
class TodayRow : public QWidget {
    Q_OBJECT

public:
    explicit TodayRow(const Services& services);

signals:
    void playWanted(const jobhunt::Options& options);

private:
    void showDay(QDate day);
    void copyResult();

    Services services_;
    QDate day_;
    QLabel* date_;
    QAbstractButton* later_;
    QAbstractButton* copy_;
    std::map<GameKind, QAbstractButton*> games_;
};

} // namespace jobhunt::ui
