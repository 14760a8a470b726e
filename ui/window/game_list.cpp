#include "ui/window/game_list.h"

#include "ui/editor/editor_page.h"
#include "ui/gems/gems_ui.h"
#include "ui/quest/quest_ui.h"
#include "ui/snake/bench/bench_page.h"
#include "ui/snake/collection/collection_page.h"
#include "ui/snake/snake_ui.h"

namespace jobhunt::ui {

GameUis listGameUis(const Games& games) {
    return GameUis({{GameKind::Snake, snakeUi(games.catalogue())},
                    {GameKind::Quest, questUi()},
                    {GameKind::Gems, gemsUi()}});
}

std::vector<Workshop> listWorkshops() {
    return {{"bench", QObject::tr("Card bench"),
             QObject::tr("Stack any cards, see their objects and code, and play in them"),
             QKeySequence("Ctrl+D"), BenchPage::make},
            {"editor", QObject::tr("Board editor"),
             QObject::tr("Draw a board for any of the games, and play it"), QKeySequence("Ctrl+B"),
             EditorPage::make},
            {"collection", QObject::tr("Collection"), QObject::tr("Your goals, wins and cards"),
             QKeySequence("Ctrl+L"), CollectionPage::make}};
}

} // namespace jobhunt::ui
