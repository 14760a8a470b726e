#include "app/game_list.h"

#include "app/gems/gems_console.h"
#include "app/quest/quest_console.h"
#include "app/snake/snake_console.h"

namespace jobhunt::app {

const GameConsole& consoleOf(GameKind game) {
    switch (game) {
    case GameKind::Quest: return questConsole();
    case GameKind::Gems: return gemsConsole();
    case GameKind::Snake: break;
    }
    return snakeConsole();
}

} // namespace jobhunt::app
