#pragma once

#include "core/snake/catalogue.h"
#include "ui/help/reader_window.h"

class QTextBrowser;

namespace jobhunt::ui {

/// Shows resources/help. Where a page says "<!-- catalogue -->", the catalogue's own table is put in.
class ManualWindow : public ReaderWindow {
    Q_OBJECT

public:
    ManualWindow(const snake::Catalogue& catalogue, QWidget* parent);

private:
    void load(const QString& name) override;

    QString catalogueTable_;
    QTextBrowser* browser_;
};

} // namespace jobhunt::ui
