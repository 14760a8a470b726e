#include "ui/pages/page_factory.h"

#include "ui/gems/gems_page.h"
#include "ui/gems/gems_view.h"
#include "ui/quest/quest_page.h"
#include "ui/quest/quest_view.h"
#include "ui/snake/snake_page.h"
#include "ui/snake/snake_view.h"

namespace jobhunt::ui {

GamePage* newGamePage(const Services& services, std::unique_ptr<Session> session) {
    const GameKind game = session->options().game;
    if (game == GameKind::Quest)
        return new QuestPage(services, std::move(session), new QuestView(services, *session));
    if (game == GameKind::Gems)
        return new GemsPage(services, std::move(session), new GemsView(services));
    return new SnakePage(services, std::move(session), new SnakeView(services, *session));
}

ReplayPage* newReplayPage(const Services& services, const Record& record) {
    const std::unique_ptr<Session> start = startSession(record, services.catalogue);
    GameView* view = nullptr;
    if (record.options.game == GameKind::Quest)
        view = new QuestView(services, *start);
    else if (record.options.game == GameKind::Gems)
        view = new GemsView(services);
    else
        view = new SnakeView(services, *start);
    return new ReplayPage(services, record, view, QObject::tr("Replay"));
}

} // namespace jobhunt::ui
