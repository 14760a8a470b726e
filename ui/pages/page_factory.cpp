#include "ui/pages/page_factory.h"

#include "ui/gems/gems_page.h"
#include "ui/gems/gems_view.h"
#include "ui/quest/quest_page.h"
#include "ui/quest/quest_view.h"
#include "ui/snake/snake_page.h"
#include "ui/snake/snake_view.h"

namespace jobhunt::ui {

GamePage* newGamePage(const Services& services, std::unique_ptr<Session> session) {
    switch (session->options().game) {
    case GameKind::Quest: return new QuestPage(services, std::move(session));
    case GameKind::Gems: return new GemsPage(services, std::move(session));
    case GameKind::Snake: break;
    }
    return new SnakePage(services, std::move(session));
}

ReplayPage* newReplayPage(const Services& services, const Record& record) {
    const std::array<ViewMaker, 3> views{viewOf<SnakeView>, viewOf<QuestView>, viewOf<GemsView>};
    auto* page = new ReplayPage(services, record, views.at(static_cast<std::size_t>(record.options.game)),
                                QObject::tr("Replay"));
    if (resumeSession(record, services.catalogue)->over())
        page->revealSecrets();
    return page;
}

} // namespace jobhunt::ui
