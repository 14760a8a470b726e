<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>Message</name>
    <message>
        <source>the file is empty</source>
        <translation>el archivo está vacío</translation>
    </message>
    <message>
        <source>not a JobHunt record: it is nested too deeply</source>
        <translation>no es una partida de JobHunt: tiene demasiados niveles</translation>
    </message>
    <message>
        <source>not a JobHunt record: it holds too many values</source>
        <translation>no es una partida de JobHunt: tiene demasiados valores</translation>
    </message>
    <message>
        <source>the record is cut short</source>
        <translation>la partida grabada está cortada</translation>
    </message>
    <message>
        <source>not a JobHunt record: line %1 is not valid JSON</source>
        <translation>no es una partida de JobHunt: la línea %1 no es JSON válido</translation>
    </message>
    <message>
        <source>not a JobHunt record: a number is too large</source>
        <translation>no es una partida de JobHunt: un número es demasiado grande</translation>
    </message>
    <message>
        <source>cannot be read: %1</source>
        <translation>no se puede leer: %1</translation>
    </message>
    <message>
        <source>a file of this board would be read as another board: add a row of floor</source>
        <translation>un archivo de este tablero se leería como otro tablero: añade una fila de suelo</translation>
    </message>
    <message>
        <source>this is a record, not a board file</source>
        <translation>esto es una partida grabada, no un tablero</translation>
    </message>
</context>
<context>
    <name>QObject</name>
    <message>
        <source>Computer</source>
        <translation>Ordenador</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>Jugador %1</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Ronda %1</translation>
    </message>
    <message>
        <source>Gems: %1 to %2</source>
        <translation>Gemas: %1 a %2</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 a %2</translation>
    </message>
    <message>
        <source>Not ranked: a hint or undo was used</source>
        <translation>No puntúa: se usó una pista o deshacer</translation>
    </message>
    <message>
        <source>Not ranked: a board from a file</source>
        <translation>No puntúa: tablero de un archivo</translation>
    </message>
    <message>
        <source>New personal best!</source>
        <translation>¡Nuevo récord personal!</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Espacio</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Manual</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Pantalla completa</translation>
    </message>
    <message>
        <source>Moving between controls</source>
        <translation>Moverse entre controles</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Break wall</source>
        <translation>Romper muro</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Silencio</translation>
    </message>
    <message>
        <source>Same as the desktop</source>
        <translation>Como el escritorio</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Claro</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Oscuro</translation>
    </message>
    <message>
        <source>Points %1</source>
        <translation>Puntos %1</translation>
    </message>
    <message>
        <source>She moves %1% faster</source>
        <translation>Va un %1&#xa0;% más rápido</translation>
    </message>
    <message>
        <source>She moves %1% slower</source>
        <translation>Va un %1&#xa0;% más despacio</translation>
    </message>
    <message>
        <source>Stamina falls %1% faster</source>
        <translation>La energía baja un %1&#xa0;% más rápido</translation>
    </message>
    <message>
        <source>Stamina falls %1% slower</source>
        <translation>La energía baja un %1&#xa0;% más despacio</translation>
    </message>
    <message>
        <source>Offers stay %1% longer</source>
        <translation>Las ofertas duran un %1&#xa0;% más</translation>
    </message>
    <message>
        <source>Offers stay %1% shorter</source>
        <translation>Las ofertas duran un %1&#xa0;% menos</translation>
    </message>
    <message>
        <source>The borders wrap</source>
        <translation>Los bordes se atraviesan</translation>
    </message>
    <message>
        <source>The borders are walls again</source>
        <translation>Los bordes vuelven a ser muros</translation>
    </message>
    <message>
        <source>Queen&apos;s Quest</source>
        <translation>Hacia la reina</translation>
    </message>
    <message>
        <source>Gem Hunters</source>
        <translation>Cazagemas</translation>
    </message>
    <message>
        <source>Small board</source>
        <translation>Tablero pequeño</translation>
    </message>
    <message>
        <source>Normal board</source>
        <translation>Tablero normal</translation>
    </message>
    <message>
        <source>Large board</source>
        <translation>Tablero grande</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Clásico</translation>
    </message>
    <message>
        <source>Relaxed pace</source>
        <translation>Ritmo tranquilo</translation>
    </message>
    <message>
        <source>Normal pace</source>
        <translation>Ritmo normal</translation>
    </message>
    <message>
        <source>Brisk pace</source>
        <translation>Ritmo vivo</translation>
    </message>
    <message>
        <source>Two players</source>
        <translation>Dos jugadores</translation>
    </message>
    <message>
        <source>Easy computer</source>
        <translation>Ordenador fácil</translation>
    </message>
    <message>
        <source>Medium computer</source>
        <translation>Ordenador medio</translation>
    </message>
    <message>
        <source>Perfect computer</source>
        <translation>Ordenador perfecto</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Arriba</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Abajo</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Izquierda</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Derecha</translation>
    </message>
    <message>
        <source>column %1, row %2</source>
        <translation>columna %1, fila %2</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>Aceptar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Open a record or a board</source>
        <translation>Abrir una partida o un tablero</translation>
    </message>
    <message>
        <source>Records and boards (*.jobhunt *.txt *.csv *.tsv);;All files (*)</source>
        <translation>Partidas y tableros (*.jobhunt *.txt *.csv *.tsv);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Save a record</source>
        <translation>Guardar una partida</translation>
    </message>
    <message>
        <source>Records (*.jobhunt)</source>
        <translation>Partidas (*.jobhunt)</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>No se ha guardado</translation>
    </message>
    <message>
        <source>Points: %1 · Steps: %2</source>
        <translation>Puntos: %1 · Pasos: %2</translation>
    </message>
    <message>
        <source>A board from a file</source>
        <translation>Un tablero de un archivo</translation>
    </message>
    <message>
        <source>Code: %1</source>
        <translation>Código: %1</translation>
    </message>
    <message>
        <source>Last played: %1</source>
        <translation>Última vez: %1</translation>
    </message>
    <message>
        <source>Your best so far: %1</source>
        <translation>Tu récord: %1</translation>
    </message>
    <message>
        <source>New personal best! Your previous best: %1</source>
        <translation>¡Nuevo récord personal! El anterior: %1</translation>
    </message>
    <message>
        <source>Her speed stays at its limit</source>
        <translation>Su velocidad sigue en el límite</translation>
    </message>
    <message>
        <source>Her hunger stays at its limit</source>
        <translation>Su hambre sigue en el límite</translation>
    </message>
    <message>
        <source>The offers&apos; time stays at its limit</source>
        <translation>El tiempo de las ofertas sigue en el límite</translation>
    </message>
    <message>
        <source>%1 (the limit)</source>
        <translation>%1 (el límite)</translation>
    </message>
    <message>
        <source>The borders wrap already</source>
        <translation>Los bordes ya se atraviesan</translation>
    </message>
    <message>
        <source>Replace the file?</source>
        <translation>¿Reemplazar el archivo?</translation>
    </message>
    <message>
        <source>%1 already exists. Replace it?</source>
        <translation>%1 ya existe. ¿Reemplazarlo?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Reemplazar</translation>
    </message>
    <message>
        <source>Gems</source>
        <translation>Gemas</translation>
    </message>
    <message>
        <source>Tie</source>
        <translation>Empate</translation>
    </message>
    <message>
        <source>Win</source>
        <translation>Victoria</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>Derrota</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Below par</source>
        <translation>Bajo el par</translation>
    </message>
    <message>
        <source>floor</source>
        <translation>suelo</translation>
    </message>
    <message>
        <source>hidden wall</source>
        <translation>muro oculto</translation>
    </message>
    <message>
        <source>wall</source>
        <translation>muro</translation>
    </message>
    <message>
        <source>queen</source>
        <translation>reina</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Juego</translation>
    </message>
    <message>
        <source>English</source>
        <extracomment>Not &quot;English&quot;, but the name of this file&apos;s own language, and whether the translation is model-made.</extracomment>
        <translation>Español (traducido por un modelo)</translation>
    </message>
    <message>
        <source>She hit the border</source>
        <translation>Chocó con el borde</translation>
    </message>
    <message>
        <source>She ran into herself</source>
        <translation>Chocó consigo misma</translation>
    </message>
    <message>
        <source>She ran out of stamina</source>
        <translation>Se quedó sin energía</translation>
    </message>
    <message>
        <source>Snake</source>
        <translation>Serpiente</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Ronda</translation>
    </message>
    <message>
        <source>Multiplier</source>
        <translation>Multiplicador</translation>
    </message>
    <message>
        <source>Drop %1</source>
        <translation>Quitar %1</translation>
    </message>
    <message>
        <source>Move %1 to place %2</source>
        <translation>Mover %1 al puesto %2</translation>
    </message>
    <message>
        <source>No decoration</source>
        <translation>Sin adorno</translation>
    </message>
    <message>
        <source>She went on without the cards.</source>
        <translation>Siguió sin las cartas.</translation>
    </message>
    <message>
        <source>Career ladder</source>
        <translation>Carrera</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Fácil</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Medio</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difícil</translation>
    </message>
    <message>
        <source>Place %1 of %2</source>
        <translation>Puesto %1 de %2</translation>
    </message>
    <message>
        <source>The campus</source>
        <translation>El campus</translation>
    </message>
    <message>
        <source>The start-up</source>
        <translation>La start-up</translation>
    </message>
    <message>
        <source>The agency</source>
        <translation>La agencia</translation>
    </message>
    <message>
        <source>The head office</source>
        <translation>La sede central</translation>
    </message>
    <message>
        <source>Intern</source>
        <translation>Becaria</translation>
    </message>
    <message>
        <source>Junior associate</source>
        <translation>Empleada júnior</translation>
    </message>
    <message>
        <source>Specialist</source>
        <translation>Especialista</translation>
    </message>
    <message>
        <source>Team lead</source>
        <translation>Jefa de equipo</translation>
    </message>
    <message>
        <source>Director</source>
        <translation>Directora</translation>
    </message>
    <message>
        <source>Interview in round %1: %2</source>
        <translation>Entrevista en la ronda %1: %2</translation>
    </message>
    <message>
        <source>%1 is next, with a salary of %2.</source>
        <translation>Lo siguiente: %1, con un sueldo de %2.</translation>
    </message>
    <message>
        <source>A streak: each offer in a row pays %1% more, until one runs out of time.</source>
        <translation>Una racha: cada oferta seguida paga un %1&#xa0;% más, hasta que una caduque.</translation>
    </message>
    <message>
        <source>Overtime! Offers come until she has her salary, and food does not.</source>
        <translation>¡Horas extra! Llegan ofertas hasta que tenga su sueldo, pero no comida.</translation>
    </message>
    <message>
        <source>She hit a desk</source>
        <translation>Chocó con una mesa</translation>
    </message>
    <message>
        <source>Scam: −%1 stamina</source>
        <translation>Estafa: −%1 de energía</translation>
    </message>
    <message>
        <source>Not its turn</source>
        <translation>No le toca</translation>
    </message>
    <message>
        <source>Streak lost</source>
        <translation>Racha perdida</translation>
    </message>
    <message>
        <source>Num %1</source>
        <translation>Num %1</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Puesto</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Contra</translation>
    </message>
    <message>
        <source>She loses %1.</source>
        <translation>Pierde %1.</translation>
    </message>
    <message>
        <source>%1 takes no card.</source>
        <translation>%1 no toma carta.</translation>
    </message>
    <message>
        <source>%1 takes %2.</source>
        <translation>%1 toma %2.</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>¡Gana %1!</translation>
    </message>
    <message>
        <source>A tie: %1</source>
        <translation>Empate: %1</translation>
    </message>
    <message>
        <source>Two to four snakes race for the same offers.</source>
        <translation>De dos a cuatro serpientes, tras las mismas ofertas.</translation>
    </message>
    <message>
        <source>She ran into a rival</source>
        <translation>Chocó con una rival</translation>
    </message>
    <message>
        <source>She met a rival head on</source>
        <translation>Chocó de frente con una rival</translation>
    </message>
    <message>
        <source>Rivals</source>
        <translation>Rivales</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>Persona</translation>
    </message>
    <message>
        <source>Hard computer</source>
        <translation>Ordenador difícil</translation>
    </message>
    <message>
        <source>Ties: %1</source>
        <translation>Empates: %1</translation>
    </message>
    <message>
        <source>The sign at %1 says %2, so all its doors are open.</source>
        <translation>El cartel en %1 dice %2, así que todas sus puertas están abiertas.</translation>
    </message>
    <message>
        <source>The sign at %1 says %2, and that many are known to be walled. Its other doors are open.</source>
        <translation>El cartel en %1 dice %2, y ya se sabe de tantas tapiadas. Sus otras puertas están abiertas.</translation>
    </message>
    <message>
        <source>door, not marked</source>
        <translation>puerta, sin marcar</translation>
    </message>
    <message>
        <source>door, marked open</source>
        <translation>puerta, marcada como abierta</translation>
    </message>
    <message>
        <source>door, marked walled</source>
        <translation>puerta, marcada como tapiada</translation>
    </message>
    <message>
        <source>doors walled up: %1 of %2</source>
        <translation>puertas tapiadas: %1 de %2</translation>
    </message>
    <message>
        <source>The queen can no longer be reached: undo.</source>
        <translation>Ya no se puede llegar a la reina: deshaz.</translation>
    </message>
    <message>
        <source>No more walls are worth breaking. Take what is in reach, and end with %1.</source>
        <translation>No compensa romper más muros. Recoge lo que alcances y termina con %1.</translation>
    </message>
    <message>
        <source>the queen</source>
        <translation>la reina</translation>
    </message>
    <message>
        <source>a later wall</source>
        <translation>otro muro más adelante</translation>
    </message>
    <message>
        <source>$%1 and the queen</source>
        <translation>$%1 y la reina</translation>
    </message>
    <message>
        <source>Plain board</source>
        <translation>Tablero simple</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rehacer</translation>
    </message>
    <message>
        <source>Next door</source>
        <translation>Otra puerta</translation>
    </message>
    <message>
        <source>Mark door</source>
        <translation>Marcar puerta</translation>
    </message>
    <message>
        <source>Board size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>Estrellas</translation>
    </message>
    <message>
        <source>%1, with help</source>
        <translation>%1, con ayuda</translation>
    </message>
    <message>
        <source>Days in a row: %1</source>
        <translation>Días seguidos: %1</translation>
    </message>
    <message>
        <source>%1.%2</source>
        <translation>%1,%2</translation>
    </message>
    <message>
        <source>%1 million</source>
        <translation>%1 M</translation>
    </message>
    <message>
        <source>%1 billion</source>
        <translation>%1 mil M</translation>
    </message>
    <message>
        <source>%1 trillion</source>
        <translation>%1 bill</translation>
    </message>
    <message>
        <source>%1 quadrillion</source>
        <translation>%1 mil bill</translation>
    </message>
    <message>
        <source>%1 quintillion</source>
        <translation>%1 trill</translation>
    </message>
    <message>
        <source>%1 sextillion</source>
        <translation>%1 mil trill</translation>
    </message>
    <message>
        <source>%1 septillion</source>
        <translation>%1 cuatrill</translation>
    </message>
    <message>
        <source>%1 octillion</source>
        <translation>%1 mil cuatrill</translation>
    </message>
    <message>
        <source>%1 nonillion</source>
        <translation>%1 quintill</translation>
    </message>
    <message>
        <source>%1 decillion</source>
        <translation>%1 mil quintill</translation>
    </message>
    <message>
        <source>The door at %1 is open. Suppose it walled, and follow the signs at %2 and at %3: the one at %4 is then wrong.</source>
        <translation>La puerta en %1 está abierta. Suponla tapiada y sigue los carteles en %2 y en %3: entonces falla el de %4.</translation>
    </message>
    <message>
        <source>The door at %1 is walled. Suppose it open, and follow the signs at %2 and at %3: the one at %4 is then wrong.</source>
        <translation>La puerta en %1 está tapiada. Suponla abierta y sigue los carteles en %2 y en %3: entonces falla el de %4.</translation>
    </message>
    <message>
        <source>The sign at %1 says %2. To make up that number, all its remaining doors must be walled.</source>
        <translation>El cartel en %1 dice %2. Para llegar a ese número, todas las puertas que le quedan deben estar tapiadas.</translation>
    </message>
    <message>
        <source>%1 (%2 times)</source>
        <translation>%1 (%2 veces)</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>Ganador</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Break %1 (%2): −%3</source>
        <translation>Romper %1 (%2): −%3</translation>
    </message>
    <message>
        <source>Rewards left behind: −%1</source>
        <translation>Premios sin recoger: −%1</translation>
    </message>
    <message>
        <source>Not ranked: this board&apos;s solution was shown before</source>
        <translation>No puntúa: ya se mostró la solución de este tablero</translation>
    </message>
    <message>
        <source>Not ranked: continued from a file</source>
        <translation>No puntúa: continuada desde un archivo</translation>
    </message>
    <message>
        <source>Here she earned %1 of the salary of %2.</source>
        <translation>Aquí ganó %1 de un sueldo de %2.</translation>
    </message>
    <message>
        <source>Take %1, in place %2</source>
        <translation>Tomar %1, en el puesto %2</translation>
    </message>
    <message>
        <source>Take %1</source>
        <translation>Tomar %1</translation>
    </message>
    <message>
        <source>%1, %2 points</source>
        <translation>%1, %2 puntos</translation>
    </message>
    <message>
        <source>%1 holds: %2.</source>
        <translation>%1 tiene: %2.</translation>
    </message>
    <message>
        <source>Your wins: %1 · Ties: %2 · Losses: %3</source>
        <translation>Victorias: %1 · Empates: %2 · Derrotas: %3</translation>
    </message>
    <message>
        <source>Won by %1: %2</source>
        <translation>Ganadas por %1: %2</translation>
    </message>
    <message>
        <source>Overtime brings no food.</source>
        <translation>En las horas extra no hay comida.</translation>
    </message>
    <message>
        <source>%1 of %2 against %3</source>
        <translation>%1 de %2 contra %3</translation>
    </message>
    <message>
        <source>people</source>
        <translation>personas</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Pasos</translation>
    </message>
    <message>
        <source>Used</source>
        <translation>Gastada</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Lista</translation>
    </message>
    <message>
        <source>Offer</source>
        <translation>Oferta</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Racha</translation>
    </message>
    <message>
        <source>Save a picture</source>
        <translation>Guardar una imagen</translation>
    </message>
    <message>
        <source>Pictures (*.png)</source>
        <translation>Imágenes (*.png)</translation>
    </message>
    <message>
        <source>A red triangle is a scam. It costs %1 stamina.</source>
        <translation>Un triángulo rojo es una estafa. Cuesta %1 de energía.</translation>
    </message>
    <message>
        <source>Multiplier %1</source>
        <translation>Multiplicador %1</translation>
    </message>
    <message>
        <source>With cards picked at the start</source>
        <translation>Con cartas elegidas al empezar</translation>
    </message>
    <message>
        <source>Not ranked: her cards were picked at the start</source>
        <translation>No puntúa: sus cartas se eligieron al empezar</translation>
    </message>
    <message>
        <source>Click where this player starts. Player 1 moves first.</source>
        <translation>Haz clic donde empieza este jugador. El jugador 1 mueve primero.</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>Suelo</translation>
    </message>
    <message>
        <source>Click or drag to clear squares.</source>
        <translation>Haz clic o arrastra para despejar casillas.</translation>
    </message>
    <message>
        <source>Gem</source>
        <translation>Gema</translation>
    </message>
    <message>
        <source>Click to lay gems, up to %1.</source>
        <translation>Haz clic para poner gemas, hasta %1.</translation>
    </message>
    <message>
        <source>Obstacle</source>
        <translation>Obstáculo</translation>
    </message>
    <message>
        <source>Nobody can step on an obstacle.</source>
        <translation>Nadie puede pisar un obstáculo.</translation>
    </message>
    <message>
        <source>Perfect play ends in a tie.</source>
        <translation>El juego perfecto acaba en empate.</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Muro</translation>
    </message>
    <message>
        <source>Click or drag to build walls. Breaking one costs points.</source>
        <translation>Haz clic o arrastra para levantar muros. Romper uno cuesta puntos.</translation>
    </message>
    <message>
        <source>Hidden wall</source>
        <translation>Muro oculto</translation>
    </message>
    <message>
        <source>It looks like floor until the hero bumps into it.</source>
        <translation>Parece suelo hasta que el héroe choca con él.</translation>
    </message>
    <message>
        <source>Hero</source>
        <translation>Héroe</translation>
    </message>
    <message>
        <source>Click where the hero starts.</source>
        <translation>Haz clic donde empieza el héroe.</translation>
    </message>
    <message>
        <source>Queen</source>
        <translation>Reina</translation>
    </message>
    <message>
        <source>Click where the queen waits.</source>
        <translation>Haz clic donde espera la reina.</translation>
    </message>
    <message>
        <source>Reward $%1</source>
        <translation>Premio $%1</translation>
    </message>
    <message>
        <source>Rewards pay for the walls that the hero breaks.</source>
        <translation>Los premios pagan los muros que rompe el héroe.</translation>
    </message>
    <message>
        <source>It cannot be won: the hero cannot pay for the walls before the queen.</source>
        <translation>No se puede ganar: el héroe no puede pagar los muros hasta la reina.</translation>
    </message>
    <message>
        <source>The search found no way to the queen.</source>
        <translation>La búsqueda no halló camino a la reina.</translation>
    </message>
    <message>
        <source>Par: %1.</source>
        <translation>Par: %1.</translation>
    </message>
    <message>
        <source>Par: at least %1.</source>
        <translation>Par: al menos %1.</translation>
    </message>
    <message>
        <source>A chain of decorators</source>
        <translation>Una cadena de decoradores</translation>
    </message>
    <message>
        <source>No header in core/snake defines %1.</source>
        <translation>Ninguna cabecera de core/snake define %1.</translation>
    </message>
    <message>
        <source>Desk</source>
        <translation>Mesa</translation>
    </message>
    <message>
        <source>Click or drag to put desks in her way.</source>
        <translation>Haz clic o arrastra para ponerle mesas en medio.</translation>
    </message>
    <message>
        <source>Lift</source>
        <translation>Ascensor</translation>
    </message>
    <message>
        <source>Click two squares: she goes in at one door, and comes out at the other.</source>
        <translation>Haz clic en dos casillas: entra por una puerta y sale por la otra.</translation>
    </message>
    <message>
        <source>Her start</source>
        <translation>Su salida</translation>
    </message>
    <message>
        <source>Click where her head starts.</source>
        <translation>Haz clic donde empieza su cabeza.</translation>
    </message>
    <message>
        <source>Save a board</source>
        <translation>Guardar un tablero</translation>
    </message>
    <message>
        <source>Boards (*.txt)</source>
        <translation>Tableros (*.txt)</translation>
    </message>
    <message>
        <source>Save the diagram</source>
        <translation>Guardar el diagrama</translation>
    </message>
    <message>
        <source>Card bench</source>
        <translation>Taller de cartas</translation>
    </message>
    <message>
        <source>Stack any cards, see their objects and code, and play in them</source>
        <translation>Apila cartas, mira sus objetos y su código, y juega con ellas</translation>
    </message>
    <message>
        <source>Board editor</source>
        <translation>Editor de tableros</translation>
    </message>
    <message>
        <source>Draw a board for any of the games, and play it</source>
        <translation>Dibuja un tablero para cualquiera de los juegos, y juégalo</translation>
    </message>
    <message>
        <source>Take turns at one keyboard, on a plain board</source>
        <translation>Por turnos en un teclado, en un tablero simple</translation>
    </message>
    <message>
        <source>A computer that often wanders</source>
        <translation>Un ordenador que suele despistarse</translation>
    </message>
    <message>
        <source>A computer that heads for the nearest gem</source>
        <translation>Un ordenador que va a por la gema más cercana</translation>
    </message>
    <message>
        <source>A computer that never errs</source>
        <translation>Un ordenador que nunca falla</translation>
    </message>
    <message>
        <source>Race for the gems, in 15 turns each.</source>
        <translation>Corre a por las gemas, en 15 turnos.</translation>
    </message>
    <message>
        <source>A sign in every room tells which doors are walled up</source>
        <translation>Un cartel en cada sala dice qué puertas están tapiadas</translation>
    </message>
    <message>
        <source>Some signs are missing, and one leads to the next</source>
        <translation>Faltan carteles, y uno lleva al siguiente</translation>
    </message>
    <message>
        <source>No single sign is enough</source>
        <translation>Ningún cartel basta por sí solo</translation>
    </message>
    <message>
        <source>%1 puzzle</source>
        <translation>Acertijo: %1</translation>
    </message>
    <message>
        <source>Hidden walls, and no signs</source>
        <translation>Muros ocultos, y sin carteles</translation>
    </message>
    <message>
        <source>Break the right walls to reach the queen.</source>
        <translation>Rompe los muros justos hasta la reina.</translation>
    </message>
    <message>
        <source>Edition %1</source>
        <translation>Edición %1</translation>
    </message>
    <message>
        <source>A favour!</source>
        <translation>¡Un favor!</translation>
    </message>
    <message>
        <source>Match points</source>
        <translation>Puntos de partido</translation>
    </message>
    <message>
        <source>Her own card: %1</source>
        <translation>Su carta: %1</translation>
    </message>
    <message>
        <source>Errs like a beginner</source>
        <translation>Falla como una novata</translation>
    </message>
    <message>
        <source>Minds her own business</source>
        <translation>Va a lo suyo</translation>
    </message>
    <message>
        <source>Races you, and cuts you off</source>
        <translation>Te adelanta y te corta el paso</translation>
    </message>
    <message>
        <source>Set up…</source>
        <translation>Configurar…</translation>
    </message>
    <message>
        <source>Up to four friends and computers</source>
        <translation>Hasta cuatro amigos y ordenadores</translation>
    </message>
    <message>
        <source>Pace</source>
        <translation>Ritmo</translation>
    </message>
    <message>
        <source>Build a CV in twelve rounds, and get the job.</source>
        <translation>Haz un CV en doce rondas y logra el puesto.</translation>
    </message>
    <message>
        <source>Reached</source>
        <translation>Llegó a</translation>
    </message>
    <message>
        <source>Its offers are worth x%1.</source>
        <translation>Sus ofertas valen x%1.</translation>
    </message>
    <message>
        <source>When she leaves, this workplace keeps her outermost card.</source>
        <translation>Cuando se vaya, este trabajo se queda su carta más externa.</translation>
    </message>
    <message>
        <source>Director, year %1</source>
        <translation>Directora, año %1</translation>
    </message>
    <message>
        <source>Lower salaries, and a slower snake.</source>
        <translation>Sueldos más bajos y una serpiente más lenta.</translation>
    </message>
    <message>
        <source>A good CV gets the job about every other time.</source>
        <translation>Un buen CV logra el puesto una de cada dos veces.</translation>
    </message>
    <message>
        <source>Higher salaries, and later promotions cost her a card.</source>
        <translation>Sueldos más altos, y los últimos ascensos le cuestan una carta.</translation>
    </message>
    <message>
        <source>Her last workplace keeps %1.</source>
        <translation>Su último trabajo se queda %1.</translation>
    </message>
    <message>
        <source>Overtime needs %1% of the salary.</source>
        <translation>Las horas extra exigen el %1&#xa0;% del sueldo.</translation>
    </message>
    <message>
        <source>A favour, for earning well past the salary! After a round it buys a new hand, or a second card.</source>
        <translation>¡Un favor, por superar el sueldo con creces! Tras una ronda compra otra mano o una segunda carta.</translation>
    </message>
    <message>
        <source>Noodle,Button,Pretzel</source>
        <translation>Fideo,Botón,Churro</translation>
    </message>
    <message>
        <source>Hazel,Ziggy,Maple</source>
        <translation>Canela,Zigzag,Miel</translation>
    </message>
    <message>
        <source>Fang,Onyx,Blaze</source>
        <translation>Zarpa,Ónix,Brasa</translation>
    </message>
    <message>
        <source>She was turned down</source>
        <translation>La han rechazado</translation>
    </message>
    <message>
        <source>Spend a favour on a new hand</source>
        <translation>Gastar un favor en otra mano</translation>
    </message>
    <message>
        <source>Spend a favour to take two</source>
        <translation>Gastar un favor para tomar dos</translation>
    </message>
    <message>
        <source>Classic plus</source>
        <translation>Clásico plus</translation>
    </message>
    <message>
        <source>Collection</source>
        <translation>Colección</translation>
    </message>
    <message>
        <source>Your goals, wins and cards</source>
        <translation>Tus metas, victorias y cartas</translation>
    </message>
    <message>
        <source>Starts at %1</source>
        <translation>Empieza en %1</translation>
    </message>
    <message>
        <source>Pick a snake. Each round&apos;s decoration multiplies her score.</source>
        <translation>Elige serpiente. Cada adorno multiplica sus puntos.</translation>
    </message>
    <message>
        <source>Year %1 as Director</source>
        <translation>Año %1 de directora</translation>
    </message>
    <message>
        <source>After the interview this workplace keeps her outermost card: %1.</source>
        <translation>Tras la entrevista, este trabajo se queda su carta más externa: %1.</translation>
    </message>
    <message>
        <source>A game is being played with a pad</source>
        <translation>Se está jugando con un mando</translation>
    </message>
    <message>
        <source>Hired!</source>
        <translation>¡Contratada!</translation>
    </message>
    <message>
        <source>Without it, this round pays %1 less.</source>
        <translation>Sin ella, esta ronda paga %1 menos.</translation>
    </message>
    <message>
        <source>Classic with more snakes, and cards that have a price.</source>
        <translation>El clásico con más serpientes y cartas que tienen un precio.</translation>
    </message>
    <message>
        <source>Pays for play</source>
        <translation>Premia el juego</translation>
    </message>
    <message>
        <source>Acts on the board</source>
        <translation>Actúa en el tablero</translation>
    </message>
    <message>
        <source>Adds</source>
        <translation>Suma</translation>
    </message>
    <message>
        <source>Reads the chain</source>
        <translation>Lee la cadena</translation>
    </message>
    <message>
        <source>Multiplies</source>
        <translation>Multiplica</translation>
    </message>
    <message>
        <source>Professor Owl</source>
        <translation>Profesora Lechuza</translation>
    </message>
    <message>
        <source>Founder Fox</source>
        <translation>Fundadora Zorra</translation>
    </message>
    <message>
        <source>Agent Cat</source>
        <translation>Agente Gata</translation>
    </message>
    <message>
        <source>Chairman Bear</source>
        <translation>Presidente Oso</translation>
    </message>
    <message>
        <source>%1: “Your interview begins: %2.”</source>
        <translation>%1: «Empieza tu entrevista: %2».</translation>
    </message>
    <message>
        <source>%1: “Earn %2 here by the end of round %3.”</source>
        <translation>%1: «Gana %2 aquí antes de que acabe la ronda %3».</translation>
    </message>
    <message>
        <source>Promoted!</source>
        <translation>¡Ascendida!</translation>
    </message>
    <message>
        <source>Player 1&apos;s wins: %1</source>
        <translation>Victorias del jugador 1: %1</translation>
    </message>
    <message>
        <source>Changes as she plays</source>
        <translation>Cambia al jugar</translation>
    </message>
    <message>
        <source>A streak: each offer in a row pays %1% more, until she catches none for %2 seconds.</source>
        <translation>Una racha: cada oferta seguida paga un %1 % más, hasta que pase %2 segundos sin ninguna.</translation>
    </message>
    <message>
        <source>A favour, for passing. After a round it buys a new hand, or a second card.</source>
        <translation>Un favor, por pasar. Tras una ronda compra otra mano o una segunda carta.</translation>
    </message>
    <message>
        <source>A round has only %1 offers, so pass the poor ones by. Those that appear far away pay more.</source>
        <translation>Una ronda solo tiene %1 ofertas: deja pasar las flojas. Las que salen lejos pagan más.</translation>
    </message>
    <message>
        <source>%1, level %2</source>
        <translation>%1, nivel %2</translation>
    </message>
    <message>
        <source>Her CV has a new place.</source>
        <translation>Su CV tiene un hueco nuevo.</translation>
    </message>
    <message>
        <source>Each level: %1</source>
        <translation>Cada nivel: %1</translation>
    </message>
    <message>
        <source>The interview is next: %1.</source>
        <translation>Ahora viene la entrevista: %1.</translation>
    </message>
    <message>
        <source>The interview to come: %1.</source>
        <translation>La entrevista que vendrá: %1.</translation>
    </message>
    <message>
        <source>She catches offer %1 of %2. Turns since the last: %3. Meals: %4. Stamina: %5. Length: %6. Seconds that it waited: %7.</source>
        <translation>Atrapa la oferta %1 de %2. Giros desde la anterior: %3. Comidas: %4. Energía: %5. Longitud: %6. Segundos que esperó: %7.</translation>
    </message>
    <message>
        <source>It lay beside a wall.</source>
        <translation>Estaba junto a una pared.</translation>
    </message>
    <message>
        <source>count() will change by %1</source>
        <translation>count() cambiará en %1</translation>
    </message>
    <message>
        <source>%1 returns without acting.</source>
        <translation>%1 vuelve sin actuar.</translation>
    </message>
    <message>
        <source>%1 acts, and returns: %2.</source>
        <translation>%1 actúa y vuelve: %2.</translation>
    </message>
    <message>
        <source>So far the offer&apos;s points are multiplied by %1.</source>
        <translation>Hasta aquí, los puntos de la oferta se multiplican por %1.</translation>
    </message>
    <message>
        <source>The player knows only the outermost object. Step to see the call go in and the value come out.</source>
        <translation>El jugador solo conoce el objeto más externo. Avanza para ver entrar la llamada y salir el valor.</translation>
    </message>
    <message>
        <source>She eats meal number %1. A card that acts at every few meals is likely to act now.</source>
        <translation>Toma la comida número %1. Una carta que actúa cada pocas comidas probablemente actúe ahora.</translation>
    </message>
    <message>
        <source>She is about to hit the border.</source>
        <translation>Está a punto de chocar con el borde.</translation>
    </message>
    <message>
        <source>Step number %1 took her onto food. A card that acts at every few steps is likely to act now.</source>
        <translation>El paso número %1 la llevó a la comida. Una carta que actúa cada pocos pasos probablemente actúe ahora.</translation>
    </message>
    <message>
        <source>She has no stamina left.</source>
        <translation>No le queda energía.</translation>
    </message>
    <message>
        <source>acted</source>
        <translation>actuó</translation>
    </message>
    <message>
        <source>pays %1</source>
        <translation>paga %1</translation>
    </message>
    <message>
        <source>%1 calls %2 on %3.</source>
        <translation>%1 llama a %2 en %3.</translation>
    </message>
    <message>
        <source>She wraps nothing, so the call turns back here.</source>
        <translation>Ella no envuelve nada, así que aquí la llamada da la vuelta.</translation>
    </message>
    <message>
        <source>%1 returns the list of its layers to %2. Their total is %3.</source>
        <translation>%1 devuelve la lista de sus capas a %2. Su total es %3.</translation>
    </message>
    <message>
        <source>%1 returns her own multiplier, %2.</source>
        <translation>%1 devuelve su propio multiplicador, %2.</translation>
    </message>
    <message>
        <source>%1 gets %2 from the snake that it wraps, and returns %3 to %4.</source>
        <translation>%1 recibe %2 de la serpiente que envuelve, y devuelve %3 a %4.</translation>
    </message>
    <message>
        <source>%1 returns %2 to %3.</source>
        <translation>%1 devuelve %2 a %3.</translation>
    </message>
    <message>
        <source>Starting length: %1</source>
        <translation>Longitud inicial: %1</translation>
    </message>
    <message>
        <source>did nothing</source>
        <translation>no hizo nada</translation>
    </message>
    <message>
        <source>It never called wrapped().%1, so the objects inside it were not called.</source>
        <translation>Nunca llamó a wrapped().%1, así que no se llamó a los objetos de dentro.</translation>
    </message>
</context>
<context>
    <name>jobhunt::Message</name>
    <message>
        <source>line %1: %2</source>
        <translation>línea %1: %2</translation>
    </message>
    <message>
        <source>line %1, column %2: %3</source>
        <translation>línea %1, columna %2: %3</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>el archivo está vacío</translation>
    </message>
    <message>
        <source>the board is larger than %1 by %2 squares</source>
        <translation>el tablero mide más de %1 por %2 casillas</translation>
    </message>
    <message>
        <source>the board has no %1</source>
        <translation>al tablero le falta %1</translation>
    </message>
    <message>
        <source>a second %1; the first is in line %2</source>
        <translation>un segundo %1; el primero está en la línea %2</translation>
    </message>
    <message>
        <source>lines %1 to %2: %3</source>
        <translation>líneas %1 a %2: %3</translation>
    </message>
    <message>
        <source>the file is too large (over %1 MB)</source>
        <translation>el archivo es demasiado grande (más de %1 MB)</translation>
    </message>
    <message>
        <source>%1 is not a snake of the %2 rules, which have: %3</source>
        <translation>%1 no es una serpiente de las reglas %2, que tienen: %3</translation>
    </message>
    <message>
        <source>input %1 (%2) is illegal: %3</source>
        <translation>la entrada %1 (%2) no es válida: %3</translation>
    </message>
    <message>
        <source>the record was edited or damaged: it says that &quot;%1&quot; is %2, but playing it gives %3</source>
        <translation>la partida se editó o se dañó: dice que &quot;%1&quot; es %2, pero al jugarla sale %3</translation>
    </message>
    <message>
        <source>the board is %1 by %2 squares, but must be %3 by %4</source>
        <translation>el tablero mide %1 por %2 casillas, pero debe medir %3 por %4</translation>
    </message>
    <message>
        <source>more than %1 gems</source>
        <translation>más de %1 gemas</translation>
    </message>
    <message>
        <source>no fair board was found for the seed %1</source>
        <translation>no se halló un tablero justo para la semilla %1</translation>
    </message>
    <message>
        <source>the game is over</source>
        <translation>la partida ha terminado</translation>
    </message>
    <message>
        <source>this game has no &quot;%1&quot;</source>
        <translation>este juego no tiene &quot;%1&quot;</translation>
    </message>
    <message>
        <source>that is the edge of the board</source>
        <translation>ese es el borde del tablero</translation>
    </message>
    <message>
        <source>an obstacle is in the way</source>
        <translation>hay un obstáculo en medio</translation>
    </message>
    <message>
        <source>the other player is in the way</source>
        <translation>el otro jugador está en medio</translation>
    </message>
    <message>
        <source>the inputs cannot be read from %1 on</source>
        <translation>las entradas no se pueden leer a partir de %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a whole number from %2 to %3</source>
        <translation>&quot;%1&quot; debe ser un número entero de %2 a %3</translation>
    </message>
    <message>
        <source>walk into a wall first, then break it</source>
        <translation>choca primero con un muro, y luego rómpelo</translation>
    </message>
    <message>
        <source>the field %1 is missing or has a wrong value</source>
        <translation>el campo %1 falta o tiene un valor erróneo</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is %2, which is not one of: %3</source>
        <translation>&quot;%1&quot; es %2, que no es uno de: %3</translation>
    </message>
    <message>
        <source>it was made by a newer JobHunt (&quot;%1&quot; is %2, and this one reads up to %3)</source>
        <translation>la hizo un JobHunt más nuevo (&quot;%1&quot; es %2, y este lee hasta %3)</translation>
    </message>
    <message>
        <source>not a JobHunt record</source>
        <translation>no es una partida de JobHunt</translation>
    </message>
    <message>
        <source>this game has no undo</source>
        <translation>en este juego no se puede deshacer</translation>
    </message>
    <message>
        <source>there is nothing to undo</source>
        <translation>no hay nada que deshacer</translation>
    </message>
    <message>
        <source>%1 is not a game code: check it for a missing or wrong letter</source>
        <translation>%1 no es un código de partida: mira si falta una letra o hay alguna mal</translation>
    </message>
    <message>
        <source>%1 is not in this JobHunt&apos;s catalogue, which has: %2</source>
        <translation>%1 no está en el catálogo de este JobHunt, que tiene: %2</translation>
    </message>
    <message>
        <source>%1 cannot be an id: use a-z, 0-9, - and _, begin with a letter, and avoid &quot;none&quot;</source>
        <translation>%1 no puede ser un id: usa a-z, 0-9, - y _, empieza por una letra y evita &quot;none&quot;</translation>
    </message>
    <message>
        <source>the catalogue already has the id %1</source>
        <translation>el catálogo ya tiene el id %1</translation>
    </message>
    <message>
        <source>%1 must start with 1 to %2 squares</source>
        <translation>%1 debe empezar con entre 1 y %2 casillas</translation>
    </message>
    <message>
        <source>the round is over: first choose one of %1, none</source>
        <translation>la ronda ha terminado: elige antes entre %1, none</translation>
    </message>
    <message>
        <source>there is nothing to choose until the round is over</source>
        <translation>no hay nada que elegir hasta que acabe la ronda</translation>
    </message>
    <message>
        <source>%1 is not on offer: choose one of %2, none</source>
        <translation>%1 no se ofrece: elige entre %2, none</translation>
    </message>
    <message>
        <source>%1 is not a decimal number</source>
        <translation>%1 no es un número decimal</translation>
    </message>
    <message>
        <source>cannot be written: %1</source>
        <translation>no se puede escribir: %1</translation>
    </message>
    <message>
        <source>this is a record of %1, not of %2</source>
        <translation>esta es una partida de %1, no de %2</translation>
    </message>
    <message>
        <source>the game is not finished</source>
        <translation>la partida no ha terminado</translation>
    </message>
    <message>
        <source>the hero is stuck: undo a move to go on</source>
        <translation>el héroe está atascado: deshaz un movimiento para seguir</translation>
    </message>
    <message>
        <source>a cell holds one square, but this one has %1</source>
        <translation>una celda lleva una casilla, pero esta tiene %1</translation>
    </message>
    <message>
        <source>the board has %1 $, but the list of rewards has %2</source>
        <translation>el tablero tiene %1 $, pero la lista de premios tiene %2</translation>
    </message>
    <message>
        <source>this is a folder, not a file</source>
        <translation>esto es una carpeta, no un archivo</translation>
    </message>
    <message>
        <source>this is a pipe or a device, not a file</source>
        <translation>esto es una tubería o un dispositivo, no un archivo</translation>
    </message>
    <message>
        <source>this code was made by a newer JobHunt</source>
        <translation>este código lo hizo un JobHunt más nuevo</translation>
    </message>
    <message>
        <source>%1 and %2 would begin their game codes with the same word</source>
        <translation>los códigos de %1 y %2 empezarían por la misma palabra</translation>
    </message>
    <message>
        <source>the multiplier of %1 must be the wrapped snake&apos;s times a number, or another function of it</source>
        <translation>el multiplicador de %1 debe ser el de la serpiente envuelta por un número, u otra función de él</translation>
    </message>
    <message>
        <source>the CV is empty</source>
        <translation>el CV está vacío</translation>
    </message>
    <message>
        <source>there is no place %1: the places are 1 to %2</source>
        <translation>no hay puesto %1: los puestos van de 1 a %2</translation>
    </message>
    <message>
        <source>only on the career ladder can cards be placed, moved or dropped</source>
        <translation>solo en la carrera se pueden colocar, mover o quitar cartas</translation>
    </message>
    <message>
        <source>the card %1 failed: %2</source>
        <translation>la carta %1 falló: %2</translation>
    </message>
    <message>
        <source>its bonus is %1, but must be positive</source>
        <translation>su prima es %1, pero debe ser positiva</translation>
    </message>
    <message>
        <source>%1 has no board to solve</source>
        <translation>%1 no tiene tablero que resolver</translation>
    </message>
    <message>
        <source>%1 acts, so its label needs a third part that tells the player how</source>
        <translation>%1 actúa, así que su etiqueta necesita una tercera parte que diga cómo</translation>
    </message>
    <message>
        <source>the two doors of a lift must not touch</source>
        <translation>las dos puertas de un ascensor no deben tocarse</translation>
    </message>
    <message>
        <source>she cannot reach this square from her start</source>
        <translation>no puede llegar a esta casilla desde su salida</translation>
    </message>
    <message>
        <source>this square is a dead end, and she cannot turn back</source>
        <translation>esta casilla no tiene salida, y ella no puede dar la vuelta</translation>
    </message>
    <message>
        <source>this JobHunt has no twist %1</source>
        <translation>este JobHunt no tiene la prueba %1</translation>
    </message>
    <message>
        <source>a step takes one move for each person, joined by commas: %1 in this game</source>
        <translation>un paso lleva un movimiento por persona, unidos por comas: %1 en esta partida</translation>
    </message>
    <message>
        <source>the floor has no room for %1 snakes</source>
        <translation>en la planta no caben %1 serpientes</translation>
    </message>
    <message>
        <source>there is no door there</source>
        <translation>ahí no hay puerta</translation>
    </message>
    <message>
        <source>the hero has already found that door walled</source>
        <translation>el héroe ya encontró tapiada esa puerta</translation>
    </message>
    <message>
        <source>a door or a sign is off the board</source>
        <translation>una puerta o un cartel queda fuera del tablero</translation>
    </message>
    <message>
        <source>there is nothing to redo</source>
        <translation>no hay nada que rehacer</translation>
    </message>
    <message numerus="yes">
        <source>a wall costs %n point(s), and the hero has %1</source>
        <translation>
            <numerusform>un muro cuesta %n punto, y el héroe tiene %1</numerusform>
            <numerusform>un muro cuesta %n puntos, y el héroe tiene %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A wall costs %n point(s) and the hero has %1. Neither a reward nor the queen is within reach.</source>
        <translation>
            <numerusform>Un muro cuesta %n punto y el héroe tiene %1. No tiene a su alcance ni un premio ni a la reina.</numerusform>
            <numerusform>Un muro cuesta %n puntos y el héroe tiene %1. No tiene a su alcance ni un premio ni a la reina.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It costs %n point(s) to break, and the hero has %1.</source>
        <translation>
            <numerusform>Romperlo cuesta %n punto, y el héroe tiene %1.</numerusform>
            <numerusform>Romperlo cuesta %n puntos, y el héroe tiene %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Press %1 or click the wall to break it for %n point(s).</source>
        <translation>
            <numerusform>Pulsa %1 o haz clic en el muro para romperlo por %n punto.</numerusform>
            <numerusform>Pulsa %1 o haz clic en el muro para romperlo por %n puntos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Click the wall to break it for %n point(s).</source>
        <translation>
            <numerusform>Haz clic en el muro para romperlo por %n punto.</numerusform>
            <numerusform>Haz clic en el muro para romperlo por %n puntos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Break the wall at %1: it leads to %2, on the way to %n point(s).</source>
        <translation>
            <numerusform>Rompe el muro en %1. Detrás: %2, camino de %n punto.</numerusform>
            <numerusform>Rompe el muro en %1. Detrás: %2, camino de %n puntos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>par in %n step(s)</source>
        <translation>
            <numerusform>par en %n paso</numerusform>
            <numerusform>par en %n pasos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 below par in %n step(s)</source>
        <translation>
            <numerusform>%1 bajo el par en %n paso</numerusform>
            <numerusform>%1 bajo el par en %n pasos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The hero is at %1, with %n point(s). The queen is at %2.</source>
        <translation>
            <numerusform>El héroe está en %1, con %n punto. La reina está en %2.</numerusform>
            <numerusform>El héroe está en %1, con %n puntos. La reina está en %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A dream job, by a wall: it pays as much as %n offer(s), and is soon gone.</source>
        <translation>
            <numerusform>Un empleo soñado, junto a una pared: paga como %n oferta, y dura poco.</numerusform>
            <numerusform>Un empleo soñado, junto a una pared: paga como %n ofertas, y dura poco.</numerusform>
        </translation>
    </message>
    <message>
        <source>these numbers may be labels or rewards: if they are labels, delete them; if they are rewards, label both the rows and the columns</source>
        <translation>estos números pueden ser rótulos o premios: si son rótulos, bórralos; si son premios, rotula tanto las filas como las columnas</translation>
    </message>
    <message>
        <source>these hyphens may be walls or an underline: write walls as #, or underline with =</source>
        <translation>estos guiones pueden ser muros o un subrayado: escribe los muros con #, o subraya con =</translation>
    </message>
    <message>
        <source>this line gives a size, but the board below is %1 by %2 squares</source>
        <translation>esta línea da un tamaño, pero el tablero de debajo mide %1 por %2 casillas</translation>
    </message>
    <message>
        <source>the blanks along the side of this board may be floor or a margin: write floor as &quot;.&quot;</source>
        <translation>los blancos al lado de este tablero pueden ser suelo o margen: escribe el suelo con &quot;.&quot;</translation>
    </message>
    <message>
        <source>every other cell is empty, and may be floor or a doubled separator: write floor as &quot;.&quot;, or delete those cells</source>
        <translation>una de cada dos celdas está vacía, y puede ser suelo o un separador doble: escribe el suelo con &quot;.&quot;, o borra esas celdas</translation>
    </message>
    <message>
        <source>this is binary data, not text: save the board as UTF-8</source>
        <translation>esto son datos binarios, no texto: guarda el tablero en UTF-8</translation>
    </message>
    <message>
        <source>the spaces in this board may be floor or only gaps between squares: write floor as &quot;.&quot;, and leave the gaps out</source>
        <translation>los espacios de este tablero pueden ser suelo o meros huecos entre casillas: escribe el suelo con &quot;.&quot; y quita los huecos</translation>
    </message>
    <message>
        <source>%1 is not a square: a reward is 1 to 9</source>
        <translation>%1 no es una casilla: un premio va de 1 a 9</translation>
    </message>
    <message>
        <source>this character cannot be read: save the board as UTF-8</source>
        <translation>este carácter no se puede leer: guarda el tablero en UTF-8</translation>
    </message>
    <message>
        <source>a long dash may stand for one hyphen or more: type the hyphens, or write walls as #</source>
        <translation>una raya puede valer por uno o más guiones: escribe los guiones, o los muros con #</translation>
    </message>
    <message>
        <source>the board has no squares</source>
        <translation>el tablero no tiene casillas</translation>
    </message>
    <message>
        <source>a floor in the record is damaged: %1</source>
        <translation>una planta de la partida está dañada: %1</translation>
    </message>
    <message>
        <source>cannot be read or locked</source>
        <translation>no se puede leer ni bloquear</translation>
    </message>
    <message>
        <source>not the result of a daily game</source>
        <translation>no es el resultado de un reto del día</translation>
    </message>
    <message>
        <source>the name is not valid UTF-8: rename the file or its folder</source>
        <translation>el nombre no es UTF-8 válido: renombra el archivo o su carpeta</translation>
    </message>
    <message>
        <source>the CV is full: first drop a card, or choose none</source>
        <translation>el CV está lleno: quita antes una carta, o no elijas ninguna</translation>
    </message>
    <message>
        <source>%1 saves her</source>
        <translation>%1 la salva</translation>
    </message>
    <message>
        <source>%1 turns her aside</source>
        <translation>%1 la desvía</translation>
    </message>
    <message>
        <source>%1: %2 stamina</source>
        <translation>%1: %2 de energía</translation>
    </message>
    <message>
        <source>%1 sheds her tail</source>
        <translation>%1 le acorta la cola</translation>
    </message>
    <message>
        <source>%1 makes her grow</source>
        <translation>%1 la hace crecer</translation>
    </message>
    <message>
        <source>%1 draws an offer in</source>
        <translation>%1 atrae una oferta</translation>
    </message>
    <message>
        <source>%1 brings an offer</source>
        <translation>%1 trae una oferta</translation>
    </message>
    <message>
        <source>%1 brings a scam</source>
        <translation>%1 trae una estafa</translation>
    </message>
    <message>
        <source>%1 renews the offers</source>
        <translation>%1 renueva las ofertas</translation>
    </message>
    <message>
        <source>%1 scares an offer off</source>
        <translation>%1 espanta una oferta</translation>
    </message>
    <message numerus="yes">
        <source>a snake of %n square(s) has no room to start here</source>
        <translation>
            <numerusform>una serpiente de %n casilla no tiene sitio para empezar aquí</numerusform>
            <numerusform>una serpiente de %n casillas no tiene sitio para empezar aquí</numerusform>
        </translation>
    </message>
    <message>
        <source>this JobHunt has no floor %1</source>
        <translation>este JobHunt no tiene la planta %1</translation>
    </message>
    <message>
        <source>this code was made by a JobHunt with other snakes, cards, floors or twists</source>
        <translation>este código lo hizo un JobHunt con otras serpientes, cartas, plantas o pruebas</translation>
    </message>
    <message numerus="yes">
        <source>there are %1 column labels, but a row has %n square(s)</source>
        <translation>
            <numerusform>hay %1 rótulos de columna, pero una fila tiene %n casilla</numerusform>
            <numerusform>hay %1 rótulos de columna, pero una fila tiene %n casillas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>this row has %n square(s), but the row in line %1 has %2</source>
        <translation>
            <numerusform>esta fila tiene %n casilla, pero la de la línea %1 tiene %2</numerusform>
            <numerusform>esta fila tiene %n casillas, pero la de la línea %1 tiene %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the floor has %n free square(s), and needs at least %1</source>
        <translation>
            <numerusform>la planta tiene %n casilla libre, y necesita al menos %1</numerusform>
            <numerusform>la planta tiene %n casillas libres, y necesita al menos %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more step(s)</source>
        <translation>
            <numerusform>%n paso más</numerusform>
            <numerusform>%n pasos más</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n turn(s) left</source>
        <translation>
            <numerusform>Queda %n giro</numerusform>
            <numerusform>Quedan %n giros</numerusform>
        </translation>
    </message>
    <message>
        <source>Too many turns</source>
        <translation>Demasiados giros</translation>
    </message>
    <message>
        <source>Next offer</source>
        <translation>Próxima oferta</translation>
    </message>
    <message numerus="yes">
        <source>%n more offer(s)</source>
        <translation>
            <numerusform>%n oferta más</numerusform>
            <numerusform>%n ofertas más</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 cards are too many: she can start in at most %2</source>
        <translation>%1 cartas son demasiadas: puede empezar con %2 como mucho</translation>
    </message>
    <message numerus="yes">
        <source>With perfect play, player %1 wins by %n gem(s).</source>
        <translation>
            <numerusform>Con juego perfecto, el jugador %1 gana por %n gema.</numerusform>
            <numerusform>Con juego perfecto, el jugador %1 gana por %n gemas.</numerusform>
        </translation>
    </message>
    <message>
        <source>no rules offer %1 together with all that it wraps</source>
        <translation>ninguna regla ofrece %1 junto con todo lo que envuelve</translation>
    </message>
    <message>
        <source>The top job</source>
        <translation>El mejor puesto</translation>
    </message>
    <message>
        <source>Be hired as Director.</source>
        <translation>Que la contraten de directora.</translation>
    </message>
    <message>
        <source>By a whisker</source>
        <translation>Por los pelos</translation>
    </message>
    <message>
        <source>Pass an interview in overtime. Eat well before its last offer.</source>
        <translation>Supera una entrevista en horas extra. Come bien antes de su última oferta.</translation>
    </message>
    <message>
        <source>Never a miss</source>
        <translation>Sin fallo</translation>
    </message>
    <message>
        <source>Well connected</source>
        <translation>Bien relacionada</translation>
    </message>
    <message>
        <source>Sums inside</source>
        <translation>Sumas dentro</translation>
    </message>
    <message>
        <source>Catch an offer at a multiplier of x2000. Put cards that add inside those that multiply.</source>
        <translation>Atrapa una oferta con un multiplicador de x2000. Pon las cartas que suman dentro de las que multiplican.</translation>
    </message>
    <message>
        <source>All hands</source>
        <translation>Todas a una</translation>
    </message>
    <message>
        <source>Have four cards pay for one offer. Pick cards whose conditions go together.</source>
        <translation>Que cuatro cartas paguen por una oferta. Elige cartas cuyas condiciones coincidan.</translation>
    </message>
    <message>
        <source>Break the bank</source>
        <translation>Saltar la banca</translation>
    </message>
    <message>
        <source>Earn a whole salary with one offer. Save a dream job for the cards that pay most.</source>
        <translation>Gana un sueldo entero con una oferta. Guarda un empleo soñado para las cartas que más pagan.</translation>
    </message>
    <message>
        <source>Modest means</source>
        <translation>Con poco</translation>
    </message>
    <message>
        <source>Be hired with no card above x2. Sums, and what cards pay for an offer, are allowed.</source>
        <translation>Que la contraten sin cartas de más de x2. Valen las sumas y lo que las cartas pagan por oferta.</translation>
    </message>
    <message>
        <source>True to herself</source>
        <translation>Fiel a sí misma</translation>
    </message>
    <message>
        <source>Be hired with her signature card still in her CV.</source>
        <translation>Que la contraten con su propia carta aún en el CV.</translation>
    </message>
    <message>
        <source>A new leaf</source>
        <translation>Vida nueva</translation>
    </message>
    <message>
        <source>Be hired after giving up her signature card.</source>
        <translation>Que la contraten tras renunciar a su propia carta.</translation>
    </message>
    <message>
        <source>Self-made</source>
        <translation>Por sus méritos</translation>
    </message>
    <message>
        <source>Be hired without spending a favour.</source>
        <translation>Que la contraten sin gastar un favor.</translation>
    </message>
    <message>
        <source>Here to stay</source>
        <translation>Para quedarse</translation>
    </message>
    <message>
        <source>Stay on as Director, and pass two more years.</source>
        <translation>Sigue de directora y supera dos años más.</translation>
    </message>
    <message>
        <source>she has no favour to spend</source>
        <translation>no tiene favores que gastar</translation>
    </message>
    <message>
        <source>that needs no favour: choose it</source>
        <translation>eso no necesita un favor: elígelo</translation>
    </message>
    <message>
        <source>only a Director who has just been hired can stay on</source>
        <translation>solo puede quedarse una directora recién contratada</translation>
    </message>
    <message>
        <source>there is text, but no board: %1</source>
        <translation>hay texto, pero no hay tablero: %1</translation>
    </message>
    <message>
        <source>floor is %1 and a wall %2 (the squares are %3)</source>
        <translation>el suelo es %1 y una pared %2 (las casillas son %3)</translation>
    </message>
    <message>
        <source>%1 is not a square: %2</source>
        <translation>%1 no es una casilla: %2</translation>
    </message>
    <message>
        <source>the board has no start: S for a floor, or H and Q for Queen&apos;s Quest</source>
        <translation>el tablero no tiene inicio: S para una planta, o H y Q para Queen&apos;s Quest</translation>
    </message>
    <message>
        <source>a lift is a pair of equal letters, but the floor has %1 of %2: desks are written #, and floor .</source>
        <translation>un ascensor es un par de letras iguales, pero la planta tiene %1 de %2: las mesas se escriben # y el suelo .</translation>
    </message>
    <message>
        <source>its title or notes are not UTF-8, and would be damaged: save under another name</source>
        <translation>su título o sus notas no están en UTF-8 y se dañarían: guarda con otro nombre</translation>
    </message>
    <message>
        <source>cannot be read or locked: see %1</source>
        <translation>no se puede leer ni bloquear: mira %1</translation>
    </message>
    <message>
        <source>it was saved before a card, snake or twist of your own was retuned, and now plays differently: put that back to open it, and give the retuned one a new id</source>
        <translation>se guardó antes de reajustar una carta, una serpiente o un giro propios, y ahora transcurre de otro modo: deshaz el cambio para abrirla y da un id nuevo a lo reajustado</translation>
    </message>
    <message>
        <source>%1 asks wrapped() more than once, so a chain of so many would never finish: ask once, and keep the answer in a variable</source>
        <translation>%1 pregunta a wrapped() más de una vez, así que una cadena tan larga no acabaría nunca: pregunta una vez y guarda la respuesta en una variable</translation>
    </message>
    <message>
        <source>%1 brings: %2</source>
        <translation>%1 trae: %2</translation>
    </message>
    <message>
        <source>its multiplier is %1, but must be positive</source>
        <translation>su multiplicador es %1, pero debe ser positivo</translation>
    </message>
    <message>
        <source>its multiplier has too many digits</source>
        <translation>su multiplicador tiene demasiadas cifras</translation>
    </message>
    <message>
        <source>%1 does not just multiply, but is shown, counted and repeated as if it did: derive it from AddingDecorator if it adds, or else from FormulaDecorator</source>
        <translation>%1 no solo multiplica, pero se muestra, se cuenta y se repite como si lo hiciera: derívala de AddingDecorator si suma, o si no de FormulaDecorator</translation>
    </message>
    <message>
        <source>%1 answers differently when it is asked again, so no game with it could be replayed: use now.chance() for luck, and count() to remember</source>
        <translation>%1 responde otra cosa cuando se le vuelve a preguntar, así que ninguna partida con ella podría repetirse: usa now.chance() para el azar y count() para recordar</translation>
    </message>
    <message>
        <source>%1 does not call wrapped().%2(), so the cards inside it have no say there</source>
        <translation>%1 no llama a wrapped().%2(), así que las cartas de su interior no cuentan ahí</translation>
    </message>
    <message>
        <source>%1 has a description, so Generalist does not count it as plain: override hasOwnRule() to say whether that is right</source>
        <translation>%1 tiene una descripción, así que Generalist no la cuenta como sencilla: redefine hasOwnRule() para decir si es correcto</translation>
    </message>
    <message>
        <source>%1 is a card of older games only</source>
        <translation>%1 solo es una carta de partidas antiguas</translation>
    </message>
    <message>
        <source>%1 is not a card of the %2 rules: it needs --rules %3</source>
        <translation>%1 no es una carta de las reglas %2: necesita --rules %3</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be done in %2(): moment.h says where it can</source>
        <translation>«%1» no se puede hacer en %2(): moment.h dice dónde sí</translation>
    </message>
    <message>
        <source>%1 x%2</source>
        <translation>%1 x%2</translation>
    </message>
    <message numerus="yes">
        <source>This round gives %n match point(s) for each rival who earns less in it.</source>
        <translation>
            <numerusform>Esta ronda da %n punto de partida por cada rival que gane menos en ella.</numerusform>
            <numerusform>Esta ronda da %n puntos de partida por cada rival que gane menos en ella.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 closes the ring</source>
        <translation>%1 cierra el círculo</translation>
    </message>
    <message>
        <source>%1 lets her through</source>
        <translation>%1 la deja pasar</translation>
    </message>
    <message>
        <source>%1 uses up a card</source>
        <translation>%1 consume una carta</translation>
    </message>
    <message>
        <source>Catch 36 offers in a row. Never take long between two.</source>
        <translation>Atrapa 36 ofertas seguidas. No tardes nunca mucho entre dos.</translation>
    </message>
    <message>
        <source>Hold three favours at once. Passing on a hand gives one.</source>
        <translation>Ten tres favores a la vez. Pasar de una mano da uno.</translation>
    </message>
    <message>
        <source>%1 is not in this JobHunt&apos;s catalogue: it has no row in my_cards.h or standard_catalogue.cpp. The rows are: %2</source>
        <translation>%1 no está en el catálogo de este JobHunt: no tiene fila en my_cards.h ni en standard_catalogue.cpp. Las filas son: %2</translation>
    </message>
</context>
<context>
    <name>jobhunt::ui::BenchPage</name>
    <message>
        <source>Card bench</source>
        <translation>Taller de cartas</translation>
    </message>
    <message>
        <source>Snake</source>
        <translation>Serpiente</translation>
    </message>
    <message>
        <source>Play with these</source>
        <translation>Jugar así</translation>
    </message>
    <message>
        <source>F5 starts the game, and comes back here.</source>
        <translation>F5 empieza la partida, y vuelve aquí.</translation>
    </message>
    <message>
        <source>Watch the autopilot</source>
        <translation>Ver al piloto</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Cards. Enter wraps her in one.</source>
        <translation>Cartas. Enter la envuelve en una.</translation>
    </message>
    <message>
        <source>The CV is full. Drop a card first.</source>
        <translation>El CV está lleno. Quita antes una carta.</translation>
    </message>
    <message>
        <source>Place %1.</source>
        <translation>Puesto %1.</translation>
    </message>
    <message>
        <source>Click a card below to wrap her in it. Rules: %1.</source>
        <translation>Un clic abajo le pone una carta. Reglas: %1.</translation>
    </message>
    <message>
        <source>The game cannot start</source>
        <translation>La partida no puede empezar</translation>
    </message>
    <message>
        <source>Save the diagram…</source>
        <translation>Guardar diagrama…</translation>
    </message>
    <message>
        <source>Hide values</source>
        <translation>Ocultar valores</translation>
    </message>
    <message>
        <source>Each value is hidden until its call returns, so that you can predict it.</source>
        <translation>Cada valor queda oculto hasta que vuelve su llamada, para que puedas predecirlo.</translation>
    </message>
</context>
<context>
    <name>jobhunt::ui::CallStepper</name>
    <message>
        <source>The C++ that makes this chain</source>
        <translation>El C++ que crea esta cadena</translation>
    </message>
    <message>
        <source>The source of the selected class</source>
        <translation>El código de la clase elegida</translation>
    </message>
    <message>
        <source>Object diagram</source>
        <translation>Diagrama de objetos</translation>
    </message>
    <message>
        <source>The call to step through</source>
        <translation>La llamada que se recorre</translation>
    </message>
    <message>
        <source>Which offer of a round</source>
        <translation>Qué oferta de la ronda</translation>
    </message>
    <message>
        <source>Offer</source>
        <translation>Oferta</translation>
    </message>
    <message>
        <source>Back (F7)</source>
        <translation>Atrás (F7)</translation>
    </message>
    <message>
        <source>Step (F8)</source>
        <translation>Paso (F8)</translation>
    </message>
    <message>
        <source>Smaller code (Ctrl+-)</source>
        <translation>Código más pequeño (Ctrl+-)</translation>
    </message>
    <message>
        <source>Larger code (Ctrl++)</source>
        <translation>Código más grande (Ctrl++)</translation>
    </message>
    <message>
        <source>not called</source>
        <translation>sin llamada</translation>
    </message>
    <message>
        <source>The function comes from its base class.</source>
        <translation>La función viene de su clase base.</translation>
    </message>
</context>
<context>
    <name>jobhunt::ui::Canvas</name>
    <message>
        <source>Board</source>
        <translation>Tablero</translation>
    </message>
</context>
<context>
    <name>jobhunt::ui::ChainView</name>
    <message>
        <source>Her CV, from the inside out</source>
        <translation>Su CV, de dentro afuera</translation>
    </message>
    <message>
        <source>An empty place</source>
        <translation>Un hueco libre</translation>
    </message>
</context>
<context>
    <name>jobhunt::ui::CheckList</name>
    <message>
        <source>Checks</source>
        <translation>Comprobaciones</translation>
    </message>
    <message>
        <source>Ready: press %1 to play.</source>
        <translation>Listo: pulsa %1 para jugar.</translation>
    </message>
    <message>
        <source>Looking for the best play…</source>
        <translation>Buscando el mejor juego…</translation>
    </message>
</context>
<context>
    <name>jobhunt::ui::ChoiceDialog</name>
    <message>
        <source>Skip (0)</source>
        <translation>Pasar (0)</translation>
    </message>
    <message>
        <source>Click a card, press its number, or use the arrows and Enter.</source>
        <translation>Pulsa una carta o su número, o usa las flechas e Intro.</translation>
    </message>
    <message>
        <source>All this once more</source>
        <translation>Todo esto otra vez</translation>
    </message>
    <message>
        <source>All this twice</source>
        <translation>Todo esto dos veces</translation>
    </message>
</context>
<context>
    <name>jobhunt::ui::CollectionPage</name>
    <message>
        <source>Done</source>
        <translation>Hecho</translation>
    </message>
    <message>
        <source>Collection</source>
        <translation>Colección</translation>
    </message>
    <message>
        <source>Goals</source>
        <translation>Metas</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Cartas</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Victorias</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Goals: %1 of %2 · Wins: %3 of %4 · Cards taken: %5 of %6</source>
        <translation>Metas: %1 de %2 · Victorias: %3 de %4 · Cartas tomadas: %5 de %6</translation>
    </message>
    <message>
        <source>Ranked games count. Nothing is locked.</source>
        <translation>Cuentan las partidas que puntúan. Nada está bloqueado.</translation>
    </message>
    <message>
        <source>Not yet</source>
        <translation>Aún no</translation>
    </message>
    <message>
        <source>Reading the scores…</source>
        <translation>Leyendo los récords…</translation>
    </message>
    <message>
        <source>Hired in %1 of %2. A click starts this run.</source>
        <translation>Contratada en %1 de %2. Un clic empieza esta partida.</translation>
    </message>
    <message>
        <source>Games with it: %1.</source>
        <translation>Partidas con ella: %1.</translation>
    </message>
</context>
<context>
    <name>jobhunt::ui::CvEditor</name>
    <message>
        <source>Move the card inward (Shift+Left)</source>
        <translation>Mover la carta hacia dentro (Mayús+Izquierda)</translation>
    </message>
    <message>
        <source>Move the card outward (Shift+Right)</source>
        <translation>Mover la carta hacia fuera (Mayús+Derecha)</translation>
    </message>
    <message>
        <source>Drop the card (Delete)</source>
        <translation>Quitar la carta (Supr)</translation>
    </message>
    <message>
        <source>Dropped: %1</source>
        <translation>Quitada: %1</translation>
    </message>
    <message>
        <source>Place %1.</source>
        <translation>Puesto %1.</translation>
    </message>
</context>
<context>
    <name>jobhunt::ui::DemoPage</name>
    <message>
        <source>Leave the demo</source>
        <translation>Salir de la demo</translation>
    </message>
    <message>
        <source>Demo: the autopilot is playing.</source>
        <translation>Demo: juega el piloto automático.</translation>
    </message>
    <message>
        <source>Demo: paused.</source>
        <translation>Demo: en pausa.</translation>
    </message>
    <message>
        <source>Demo: the game is over. The next one starts in a moment.</source>
        <translation>Demo: la partida ha terminado. La siguiente empieza enseguida.</translation>
    </message>
</context>
<context>
    <name>jobhunt::ui::Director</name>
    <message>
        <source>Not saved</source>
        <translation>No se ha guardado</translation>
    </message>
    <message>
        <source>The earlier save is unharmed. JobHunt keeps the game, and goes on trying to save it.</source>
        <translation>Lo guardado antes está intacto. JobHunt conserva la partida y sigue intentando guardarla.</translation>
    </message>
    <message>
        <source>A saved game cannot be opened</source>
        <translation>No se puede abrir una partida guardada</translation>
    </message>
    <message>
        <source>The file has been left as it is.</source>
        <translation>El archivo se ha dejado como está.</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Another window has taken that game up.</source>
        <translation>Otra ventana ha retomado esa partida.</translation>
    </message>
    <message>
        <source>The game cannot start</source>
        <translation>La partida no puede empezar</translation>
    </message>
    <message>
        <source>The file cannot be opened</source>
        <translation>No se puede abrir el archivo</translation>
    </message>
    <message>
        <source>Enter a code</source>
        <translation>Introducir un código</translation>
    </message>
    <message>
        <source>All %1 files have been left as they are.</source>
        <translation>Los %1 archivos se han dejado como están.</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Repetición</translation>
    </message>
    <message>
        <source>This text has several codes. Which game?</source>
        <translation>Este texto tiene varios códigos. ¿Qué juego?</translation>
    </message>
    <message>
        <source>A trial is not saved. %1 goes back: %2.</source>
        <translation>Una prueba no se guarda. %1 vuelve: %2.</translation>
    </message>
    <message>
        <source>Delete this game</source>
        <translation>Borrar esta partida</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>The code of someone&apos;s game, from their pause or their result:</source>
        <translation>El código de una partida, de su pausa o de su resultado:</translation>
    </message>
</context>
<context>
    <name>jobhunt::ui::EditorPage</name>
    <message>
        <source>Board editor</source>
        <translation>Editor de tableros</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>Pintar</translation>
    </message>
    <message>
        <source>Click</source>
        <translation>Clic</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Right click</source>
        <translation>Clic derecho</translation>
    </message>
    <message>
        <source>Play, and come back</source>
        <translation>Jugar y volver</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Juego</translation>
    </message>
    <message>
        <source>Blank</source>
        <translation>Vacío</translation>
    </message>
    <message>
        <source>Start again from an empty board</source>
        <translation>Empezar de nuevo con un tablero vacío</translation>
    </message>
    <message>
        <source>Deal</source>
        <translation>Al azar</translation>
    </message>
    <message>
        <source>Start again from one of the game&apos;s own boards</source>
        <translation>Empezar de nuevo con un tablero del propio juego</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Abrir…</translation>
    </message>
    <message>
        <source>Open a board file of any of the games</source>
        <translation>Abrir un tablero de cualquiera de los juegos</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Guardar…</translation>
    </message>
    <message>
        <source>Save the board as a text file</source>
        <translation>Guardar el tablero como archivo de texto</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rehacer</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Play on this board</source>
        <translation>Jugar en este tablero</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Leave the editor. Your boards stay as they are.</source>
        <translation>Salir del editor. Tus tableros se quedan como están.</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Ancho</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Alto</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>No se ha guardado</translation>
    </message>
    <message>
        <source>Save the board somewhere else, or it is lost when you quit.</source>
        <translation>Guarda el tablero en otro sitio, o se perderá al salir.</translation>
    </message>
    <message>
        <source>It cannot be played yet: %1.</source>
        <translation>Aún no se puede jugar: %1.</translation>
    </message>
    <message>
        <source>Replace the board?</source>
        <translation>¿Reemplazar el tablero?</translation>
    </message>
    <message>
        <source>This board has changes that are not saved.</source>
        <translation>Este tablero tiene cambios sin guardar.</translation>
    </message>
    <message>
        <source>Save it first…</source>
        <translation>Guardarlo antes…</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Reemplazar</translation>
    </message>
    <message>
        <source>The file cannot be opened</source>
        <translation>No se puede abrir el archivo</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Guardado como %1.</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Rival</translation>
    </message>
    <message>
        <source>What to paint</source>
        <translation>Qué pintar</translation>
    </message>
    <message>
        <source>Typing %1 paints it.</source>
        <translation>Se pinta al teclear %1.</translation>
    </message>
</context>
<context>
    <name>jobhunt::ui::GamePage</name>
    <message>
        <source>Replay</source>
        <translation>Repetición</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>Next button</source>
        <translation>Otro botón</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation>Copiar resultado</translation>
    </message>
    <message>
        <source>The result is copied.</source>
        <translation>Resultado copiado.</translation>
    </message>
</context>
<context>
    <name>jobhunt::ui::GameView</name>
    <message>
        <source>Board</source>
        <translation>Tablero</translation>
    </message>
</context>
<context>
    <name>jobhunt::ui::GemsPage</name>
    <message>
        <source>Move, or click</source>
        <translation>Mover, o clic</translation>
    </message>
    <message>
        <source>%1 cannot move, and passes.</source>
        <translation>%1 no puede mover, y pasa.</translation>
    </message>
    <message>
        <source>Take turns to move one square. Whoever collects more gems wins.</source>
        <translation>Moved una casilla por turnos. Gana quien recoja más gemas.</translation>
    </message>
    <message>
        <source>Click one of the marked squares.</source>
        <translation>Haz clic en una de las casillas marcadas.</translation>
    </message>
    <message>
        <source>A tie</source>
        <translation>Empate</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>Gana %1</translation>
    </message>
    <message>
        <source>The last gem is taken.</source>
        <translation>Se ha recogido la última gema.</translation>
    </message>
    <message>
        <source>The turns are used up.</source>
        <translation>Se han agotado los turnos.</translation>
    </message>
    <message>
        <source>Gems: %1 to %2</source>
        <translation>Gemas: %1 a %2</translation>
    </message>
    <message>
        <source>New board</source>
        <translation>Otro tablero</translation>
    </message>
    <message>
        <source>Same board</source>
        <translation>Mismo tablero</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Análisis</translation>
    </message>
    <message>
        <source>You can force a win here, but not by walking to the nearest gem.</source>
        <translation>Aquí puedes forzar la victoria, pero no yendo a la gema más cercana.</translation>
    </message>
    <message>
        <source>Whoever collects more gems wins. Game &gt; Settings takes your two names.</source>
        <translation>Gana quien recoja más gemas. Vuestros nombres van en Juego &gt; Ajustes.</translation>
    </message>
    <message>
        <source>Rematch, sides swapped</source>
        <translation>Revancha, cambiando de lado</translation>
    </message>
    <message>
        <source>a win from the other side</source>
        <translation>ganar desde el otro lado</translation>
    </message>
    <message>
        <source>a win on this board</source>
        <translation>ganar en este tablero</translation>
    </message>
    <message>
        <source>a win on a harder puzzle</source>
        <translation>resolver un puzle más difícil</translation>
    </message>
    <message>
        <source>a win against a stronger computer</source>
        <translation>ganar a un ordenador más fuerte</translation>
    </message>
    <message>
        <source>Turn %1, %2: %3 threw away a win. Better: %4.</source>
        <translation>Turno %1, %2: %3 desperdició una victoria. Mejor: %4.</translation>
    </message>
    <message>
        <source>Turn %1, %2: %3 threw away a tie. Better: %4.</source>
        <translation>Turno %1, %2: %3 desperdició un empate. Mejor: %4.</translation>
    </message>
    <message>
        <source>No move threw away a win or a tie.</source>
        <translation>Ningún movimiento echó a perder una victoria o un empate.</translation>
    </message>
    <message>
        <source>Undo goes back to any turn.</source>
        <translation>Deshacer vuelve a cualquier turno.</translation>
    </message>
</context>
<context>
    <name>jobhunt::ui::GemsView</name>
    <message>
        <source>Pass</source>
        <translation>Pasa</translation>
    </message>
    <message>
        <source>%1 to move</source>
        <translation>Mueve %1</translation>
    </message>
    <message>
        <source>Gem</source>
        <translation>Gema</translation>
    </message>
    <message>
        <source>Obstacle</source>
        <translation>Obstáculo</translation>
    </message>
    <message>
        <source>Turns left: %1</source>
        <translation>Turnos restantes: %1</translation>
    </message>
    <message>
        <source>Gems: %1</source>
        <translation>Gemas: %1</translation>
    </message>
</context>
<context>
    <name>jobhunt::ui::HelpWindow</name>
    <message>
        <source>Manual</source>
        <translation>Manual</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Start here</source>
        <translation>Empieza aquí</translation>
    </message>
    <message>
        <source>The career ladder</source>
        <translation>La carrera</translation>
    </message>
    <message>
        <source>Keys and settings</source>
        <translation>Teclas y ajustes</translation>
    </message>
    <message>
        <source>Card bench</source>
        <translation>Taller de cartas</translation>
    </message>
    <message>
        <source>Boards of your own</source>
        <translation>Tableros propios</translation>
    </message>
    <message>
        <source>Saves and scores</source>
        <translation>Partidas y récords</translation>
    </message>
    <message>
        <source>Record format</source>
        <translation>Formato de partida</translation>
    </message>
    <message>
        <source>Command line</source>
        <translation>Línea de órdenes</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Cambios</translation>
    </message>
    <message>
        <source>Class diagrams</source>
        <translation>Diagramas de clases</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Capas</translation>
    </message>
    <message>
        <source>The Decorator</source>
        <translation>El Decorator</translation>
    </message>
    <message>
        <source>A chain of decorators</source>
        <translation>Una cadena de decoradores</translation>
    </message>
    <message>
        <source>Working out the multiplier</source>
        <translation>Calcular el multiplicador</translation>
    </message>
    <message>
        <source>Snakes and decorations</source>
        <translation>Serpientes y adornos</translation>
    </message>
    <message>
        <source>The fifth offer</source>
        <translation>La quinta oferta</translation>
    </message>
    <message>
        <source>One engine</source>
        <translation>Un solo motor</translation>
    </message>
    <message>
        <source>Cards that act</source>
        <translation>Cartas que actúan</translation>
    </message>
    <message>
        <source>Rivals</source>
        <translation>Rivales</translation>
    </message>
    <message>
        <source>The window</source>
        <translation>La ventana</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Partidas grabadas</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Páginas</translation>
    </message>
    <message>
        <source>Diagram</source>
        <translation>Diagrama</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Acercar</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Alejar</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Ajustar</translation>
    </message>
    <message>
        <source>This page&apos;s translation is model-made.</source>
        <translation>La traducción de esta página la hizo un modelo.</translation>
    </message>
    <message>
        <source>This page is in English.</source>
        <translation>Esta página está en inglés.</translation>
    </message>
</context>
<context>
    <name>jobhunt::ui::HomePage</name>
    <message>
        <source>Home</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>A new graduate chases job offers, against her falling stamina.</source>
        <translation>Una recién graduada persigue ofertas mientras le baja la energía.</translation>
    </message>
    <message>
        <source>Continue: %1</source>
        <translation>Continuar: %1</translation>
    </message>
    <message>
        <source>Options…</source>
        <translation>Opciones…</translation>
    </message>
    <message>
        <source>Back (Esc)</source>
        <translation>Volver (Esc)</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>%1 más</translation>
    </message>
    <message>
        <source>Delete this game</source>
        <translation>Borrar esta partida</translation>
    </message>
</context>
<context>
    <name>jobhunt::ui::KeyEditor</name>
    <message>
        <source>Reset keys</source>
        <translation>Restablecer teclas</translation>
    </message>
    <message>
        <source>%1 is already used for: %2.</source>
        <translation>%1 ya se usa para: %2.</translation>
    </message>
    <message>
        <source>Press a key</source>
        <translation>Pulsa una tecla</translation>
    </message>
    <message>
        <source>The arrows always work. Delete clears a key.</source>
        <translation>Las flechas siempre funcionan. Supr borra una tecla.</translation>
    </message>
</context>
<context>
    <name>jobhunt::ui::LadderDialog</name>
    <message>
        <source>Passed! The interview paid %1</source>
        <translation>¡Superada! La entrevista pagó %1</translation>
    </message>
    <message>
        <source>Salary: %1 of %2</source>
        <translation>Sueldo: %1 de %2</translation>
    </message>
    <message>
        <source>Favours: %1</source>
        <translation>Favores: %1</translation>
    </message>
    <message>
        <source>New hand (N)</source>
        <translation>Otra mano (N)</translation>
    </message>
    <message>
        <source>Spends a favour on three other cards.</source>
        <translation>Gasta un favor en otras tres cartas.</translation>
    </message>
    <message>
        <source>Take two (T)</source>
        <translation>Tomar dos (T)</translation>
    </message>
    <message>
        <source>Spends a favour on the card that you take next, and then lets you take another.</source>
        <translation>Gasta un favor en la próxima carta que tomes, y luego te deja tomar otra.</translation>
    </message>
    <message>
        <source>Payslip</source>
        <translation>Nómina</translation>
    </message>
    <message>
        <source>Shows what each card earned, in place of the hand.</source>
        <translation>Muestra lo que ganó cada carta, en lugar de la mano.</translation>
    </message>
    <message>
        <source>Move or drop her cards, and place the new one yourself (Down).</source>
        <translation>Mueve o descarta sus cartas y coloca tú la nueva (Abajo).</translation>
    </message>
    <message>
        <source>Best offer</source>
        <translation>Mejor oferta</translation>
    </message>
    <message>
        <source>Choose a card, or press 0 for none.</source>
        <translation>Elige una carta, o pulsa 0 para ninguna.</translation>
    </message>
    <message>
        <source>Each card wraps all that is to its left, so their order counts.</source>
        <translation>Cada carta envuelve todo lo que tiene a su izquierda, así que el orden cuenta.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Hecho</translation>
    </message>
    <message>
        <source>Arrange</source>
        <translation>Ordenar</translation>
    </message>
    <message>
        <source>Her CV is full. Enter drops the marked card, or click another.</source>
        <translation>Su CV está lleno. Intro descarta la carta marcada, o pulsa otra.</translation>
    </message>
    <message>
        <source>Take the first of the two cards.</source>
        <translation>Toma la primera de las dos cartas.</translation>
    </message>
    <message>
        <source>Drag a card, or move it with Shift and the arrows. Enter is done.</source>
        <translation>Arrastra una carta o muévela con Mayús y las flechas. Intro termina.</translation>
    </message>
    <message>
        <source>Click a card or press its number. It goes where it pays most.</source>
        <translation>Pulsa una carta o su número. Irá donde más pague.</translation>
    </message>
    <message>
        <source>This will cost her %1, or one of its levels.</source>
        <translation>Esto le costará %1, o uno de sus niveles.</translation>
    </message>
    <message>
        <source>Always %1</source>
        <translation>Siempre %1</translation>
    </message>
    <message>
        <source>Pass (0): earns a favour</source>
        <translation>Pasar (0): da un favor</translation>
    </message>
    <message>
        <source>She must still earn %1 here. Most of it usually comes in the interview.</source>
        <translation>Aún debe ganar %1 aquí. La mayor parte suele llegar en la entrevista.</translation>
    </message>
    <message>
        <source>She must still earn %1 here.</source>
        <translation>Aún debe ganar %1 aquí.</translation>
    </message>
    <message>
        <source>With this CV, a round like the last pays %1 times as much.</source>
        <translation>Con este CV, una ronda como la última paga %1 veces lo de ahora.</translation>
    </message>
    <message>
        <source>With the new card in place of %2, a round like the last pays %1 times as much.</source>
        <translation>Con la carta nueva en vez de %2, una ronda como la última paga %1 veces lo de ahora.</translation>
    </message>
    <message>
        <source>Each amount is what the round would have lost without that card.</source>
        <translation>Cada cantidad es lo que la ronda habría perdido sin esa carta.</translation>
    </message>
    <message>
        <source>This round paid %1</source>
        <translation>Esta ronda pagó %1</translation>
    </message>
</context>
<context>
    <name>jobhunt::ui::MainWindow</name>
    <message>
        <source>Not saved</source>
        <translation>No se ha guardado</translation>
    </message>
    <message>
        <source>If you quit now, what was played since the last save is lost. Make room on the disk, or use Game &gt; Save As.</source>
        <translation>Si sales ahora, se pierde lo jugado desde el último guardado. Haz sitio en el disco, o usa Juego &gt; Guardar como.</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>Salir de todos modos</translation>
    </message>
    <message>
        <source>The settings hold until the window is closed.</source>
        <translation>Los ajustes valen hasta que se cierre la ventana.</translation>
    </message>
</context>
<context>
    <name>jobhunt::ui::Menus</name>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Juego</translation>
    </message>
    <message>
        <source>&amp;Home</source>
        <translation>&amp;Inicio</translation>
    </message>
    <message>
        <source>&amp;New board</source>
        <translation>Tablero &amp;nuevo</translation>
    </message>
    <message>
        <source>&amp;Restart the same board</source>
        <translation>&amp;Reiniciar el mismo tablero</translation>
    </message>
    <message>
        <source>&amp;Pause or resume</source>
        <translation>&amp;Pausar o seguir</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Deshacer</translation>
    </message>
    <message>
        <source>H&amp;int</source>
        <translation>Pis&amp;ta</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Abrir…</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>&amp;Guardar como…</translation>
    </message>
    <message>
        <source>&amp;Copy code</source>
        <translation>&amp;Copiar el código</translation>
    </message>
    <message>
        <source>&amp;Enter a code…</source>
        <translation>Introd&amp;ucir un código…</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>A&amp;justes…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>&amp;Scores…</source>
        <translation>&amp;Récords…</translation>
    </message>
    <message>
        <source>&amp;Replay this game</source>
        <translation>&amp;Ver esta partida</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>&amp;Silencio</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>&amp;Pantalla completa</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;yuda</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Manual</translation>
    </message>
    <message>
        <source>&amp;Watch a demo</source>
        <translation>&amp;Ver una demo</translation>
    </message>
    <message>
        <source>&amp;Class diagrams</source>
        <translation>&amp;Diagramas de clases</translation>
    </message>
    <message>
        <source>&amp;About JobHunt</source>
        <translation>&amp;Acerca de JobHunt</translation>
    </message>
    <message>
        <source>About JobHunt</source>
        <translation>Acerca de JobHunt</translation>
    </message>
    <message>
        <source>Re&amp;do</source>
        <translation>R&amp;ehacer</translation>
    </message>
    <message>
        <source>&amp;Try it, or go back to it</source>
        <translation>Pro&amp;barlo, o volver</translation>
    </message>
    <message>
        <source>JobHunt %1, built with Qt %2.

A snake&apos;s search for work, Queen&apos;s Quest and Gem Hunters, and a worked example of the Decorator pattern.

The translations are model-made.</source>
        <translation>JobHunt %1, hecho con Qt %2.

La búsqueda de empleo de una serpiente, Hacia la reina y Cazagemas, y un ejemplo trabajado del patrón Decorator.

Las traducciones las hizo un modelo.</translation>
    </message>
</context>
<context>
    <name>jobhunt::ui::Panel</name>
    <message>
        <source>%1 (Enter)</source>
        <translation>%1 (Enter)</translation>
    </message>
    <message>
        <source>Nearest goal: %1</source>
        <translation>Meta más cercana: %1</translation>
    </message>
</context>
<context>
    <name>jobhunt::ui::QuestPage</name>
    <message>
        <source>Walk, or click</source>
        <translation>Andar, o clic</translation>
    </message>
    <message>
        <source>Stuck</source>
        <translation>Atascado</translation>
    </message>
    <message>
        <source>Same board</source>
        <translation>Mismo tablero</translation>
    </message>
    <message>
        <source>New board</source>
        <translation>Otro tablero</translation>
    </message>
    <message>
        <source>A hidden wall!</source>
        <translation>¡Un muro oculto!</translation>
    </message>
    <message>
        <source>Reach the queen with the most points. A wall costs %1, and some walls are hidden.</source>
        <translation>Llega a la reina con el máximo de puntos. Un muro cuesta %1, y algunos están ocultos.</translation>
    </message>
    <message>
        <source>There is no known way there. Walk into a wall to break it.</source>
        <translation>No se conoce camino hasta ahí. Choca con un muro para romperlo.</translation>
    </message>
    <message>
        <source>The hero has reached the queen</source>
        <translation>El héroe ha llegado a la reina</translation>
    </message>
    <message>
        <source>Points: %1 · Steps: %2 · Working out the par…</source>
        <translation>Puntos: %1 · Pasos: %2 · Calculando el par…</translation>
    </message>
    <message>
        <source>Points: %1 · Par: %3 · Steps: %2</source>
        <translation>Puntos: %1 · Par: %3 · Pasos: %2</translation>
    </message>
    <message>
        <source>Points: %1 · Best known: %3 · Steps: %2</source>
        <translation>Puntos: %1 · Mejor conocido: %3 · Pasos: %2</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Pensando…</translation>
    </message>
    <message>
        <source>No way to the queen was found on this board.</source>
        <translation>En este tablero no se halló camino a la reina.</translation>
    </message>
    <message>
        <source>The sign at %1 says %2.</source>
        <translation>El cartel en %1 dice %2.</translation>
    </message>
    <message>
        <source>Right-click to mark</source>
        <translation>Clic derecho: marcar</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>He stands on the sign. It says %1.</source>
        <translation>Está sobre el cartel. Dice %1.</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Solución</translation>
    </message>
    <message>
        <source>A sign says how many of its room&apos;s doors are walled up. Work out which, then plan your way. A wall costs %1.</source>
        <translation>Un cartel dice cuántas puertas de su sala están tapiadas. Averigua cuáles y planea tu camino. Un muro cuesta %1.</translation>
    </message>
    <message>
        <source>three stars, for ending on par</source>
        <translation>tres estrellas, por acabar en el par</translation>
    </message>
    <message>
        <source>par in fewer steps</source>
        <translation>el par en menos pasos</translation>
    </message>
    <message>
        <source>three stars on a harder puzzle</source>
        <translation>tres estrellas en un puzle más difícil</translation>
    </message>
</context>
<context>
    <name>jobhunt::ui::QuestView</name>
    <message>
        <source>edge</source>
        <translation>borde</translation>
    </message>
    <message>
        <source>This room&apos;s sign says %1.</source>
        <translation>El cartel de esta sala dice %1.</translation>
    </message>
    <message>
        <source>Rewards left</source>
        <translation>Premios restantes</translation>
    </message>
    <message>
        <source>Par (queen: +%1)</source>
        <translation>Par (reina: +%1)</translation>
    </message>
    <message>
        <source>Points · Steps: %1</source>
        <translation>Puntos · Pasos: %1</translation>
    </message>
    <message>
        <source>For the queen</source>
        <translation>Para la reina</translation>
    </message>
</context>
<context>
    <name>jobhunt::ui::RealTimePage</name>
    <message>
        <source>Paused</source>
        <translation>En pausa</translation>
    </message>
    <message>
        <source>Round %1 complete</source>
        <translation>Ronda %1 completada</translation>
    </message>
    <message>
        <source>Choose a decoration</source>
        <translation>Elegir un adorno</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>A hint takes this game out of the ranking.</source>
        <translation>Una pista saca esta partida de la clasificación.</translation>
    </message>
    <message>
        <source>Show the hint</source>
        <translation>Mostrar la pista</translation>
    </message>
    <message>
        <source>Code: %1</source>
        <translation>Código: %1</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Seguir</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>Hint: %1.</source>
        <translation>Pista: %1.</translation>
    </message>
</context>
<context>
    <name>jobhunt::ui::ReplayPage</name>
    <message>
        <source>Play</source>
        <translation>Reproducir</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Position in the replay</source>
        <translation>Posición en la repetición</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>Reproducir o pausar</translation>
    </message>
    <message>
        <source>One step</source>
        <translation>Un paso</translation>
    </message>
    <message>
        <source>%1 · %2 of %3</source>
        <translation>%1 · %2 de %3</translation>
    </message>
</context>
<context>
    <name>jobhunt::ui::RivalsPage</name>
    <message>
        <source>Press Enter when all are ready</source>
        <translation>Pulsad Enter cuando todos estén listos</translation>
    </message>
    <message>
        <source>Press Enter or an arrow key to start</source>
        <translation>Pulsa Enter o una flecha para empezar</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revancha</translation>
    </message>
    <message>
        <source>%1 chooses a card</source>
        <translation>%1 elige carta</translation>
    </message>
    <message>
        <source>Whoever trails chooses first, and each card goes once.</source>
        <translation>Elige primero quien va detrás, y cada carta sale una vez.</translation>
    </message>
    <message>
        <source>Pad %1</source>
        <translation>Mando %1</translation>
    </message>
    <message>
        <source>Click, press a number, or use %1 and Enter.</source>
        <translation>Haz clic, pulsa un número, o usa %1 y Enter.</translation>
    </message>
    <message>
        <source>The first to %1 offers ends a round.</source>
        <translation>Quien llega antes a %1 ofertas acaba la ronda.</translation>
    </message>
    <message>
        <source>The most match points win.</source>
        <translation>Gana quien tenga más puntos de partida.</translation>
    </message>
    <message>
        <source>The highest score wins.</source>
        <translation>Gana la puntuación más alta.</translation>
    </message>
    <message>
        <source>a win against stronger rivals, or more of them</source>
        <translation>ganar a rivales más fuertes, o a más</translation>
    </message>
    <message>
        <source>a win in the rematch</source>
        <translation>ganar la revancha</translation>
    </message>
</context>
<context>
    <name>jobhunt::ui::RivalsSetup</name>
    <message>
        <source>Set up a match</source>
        <translation>Configurar un partido</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Jugador</translation>
    </message>
    <message>
        <source>Snake</source>
        <translation>Serpiente</translation>
    </message>
    <message>
        <source>Reset keys</source>
        <translation>Restablecer teclas</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Empezar</translation>
    </message>
    <message>
        <source>Player in seat %1</source>
        <translation>Jugador del puesto %1</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>Nadie</translation>
    </message>
    <message>
        <source>Snake in seat %1</source>
        <translation>Serpiente del puesto %1</translation>
    </message>
    <message>
        <source>Seat %1, %2: %3</source>
        <translation>Puesto %1, %2: %3</translation>
    </message>
    <message>
        <source>Press a key</source>
        <translation>Pulsa una tecla</translation>
    </message>
    <message>
        <source>To change a key, click it and press the new one.</source>
        <translation>Para cambiar una tecla, haz clic en ella y pulsa la nueva.</translation>
    </message>
    <message>
        <source>the window</source>
        <translation>la ventana</translation>
    </message>
    <message>
        <source>Seat %1</source>
        <translation>Puesto %1</translation>
    </message>
    <message>
        <source>%1 is already used for: %2.</source>
        <translation>%1 ya se usa para: %2.</translation>
    </message>
</context>
<context>
    <name>jobhunt::ui::RivalsView</name>
    <message>
        <source>Round</source>
        <translation>Ronda</translation>
    </message>
</context>
<context>
    <name>jobhunt::ui::ScoreDialog</name>
    <message>
        <source>Reading the scores…</source>
        <translation>Leyendo los récords…</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Récords</translation>
    </message>
    <message>
        <source>Score table</source>
        <translation>Tabla de récords</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Ver</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Delete this game and its replay for good?</source>
        <translation>¿Borrar para siempre esta partida y su repetición?</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Games that are not ranked</source>
        <translation>Partidas que no puntúan</translation>
    </message>
    <message>
        <source>Games: %1</source>
        <translation>Partidas: %1</translation>
    </message>
    <message>
        <source>Files that cannot be opened, and are left as they are: %1. The first: %2</source>
        <translation>Archivos que no se pueden abrir, y se dejan como están: %1. El primero: %2</translation>
    </message>
    <message>
        <source>The file cannot be opened</source>
        <translation>No se puede abrir el archivo</translation>
    </message>
    <message>
        <source>Not deleted</source>
        <translation>No se ha borrado</translation>
    </message>
    <message>
        <source>Play this board</source>
        <translation>Jugar este tablero</translation>
    </message>
    <message>
        <source>No ranked game yet. Finish one with these options, without a hint or an undo, and it appears here. The list above has the other tables.</source>
        <translation>Aún no hay partidas que puntúen. Termina una con estas opciones, sin pistas ni deshacer, y aparecerá aquí. La lista de arriba tiene las otras tablas.</translation>
    </message>
</context>
<context>
    <name>jobhunt::ui::ScoreModel</name>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Fecha</translation>
    </message>
</context>
<context>
    <name>jobhunt::ui::SeatPlate</name>
    <message>
        <source>Offers: %1 of %2</source>
        <translation>Ofertas: %1 de %2</translation>
    </message>
    <message>
        <source>Stamina: %1</source>
        <translation>Energía: %1</translation>
    </message>
    <message>
        <source>%1: match points %2, this round %3</source>
        <translation>%1: puntos de partida %2, esta ronda %3</translation>
    </message>
</context>
<context>
    <name>jobhunt::ui::SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>General</source>
        <translation>General</translation>
    </message>
    <message>
        <source>Keys: %1</source>
        <translation>Teclas: %1</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>Aceptar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Tu nombre</translation>
    </message>
    <message>
        <source>Pace</source>
        <translation>Ritmo</translation>
    </message>
    <message>
        <source>Board size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>Pace and board size apply from the next game.</source>
        <translation>El ritmo y el tamaño valen desde la próxima partida.</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Tema</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>Same as the desktop</source>
        <translation>Como el escritorio</translation>
    </message>
    <message>
        <source>Reduce motion</source>
        <translation>Reducir movimiento</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Volumen</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Silencio</translation>
    </message>
    <message>
        <source>Second player&apos;s name</source>
        <translation>Nombre del segundo jugador</translation>
    </message>
</context>
<context>
    <name>jobhunt::ui::Shelf</name>
    <message>
        <source>Best: %1</source>
        <translation>Récord: %1</translation>
    </message>
    <message>
        <source>%1 puzzle</source>
        <translation>Acertijo: %1</translation>
    </message>
    <message>
        <source>Plain board</source>
        <translation>Tablero simple</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nivel</translation>
    </message>
</context>
<context>
    <name>jobhunt::ui::SnakePage</name>
    <message>
        <source>Steer</source>
        <translation>Girar</translation>
    </message>
    <message>
        <source>Press an arrow key to start</source>
        <translation>Pulsa una flecha para empezar</translation>
    </message>
    <message>
        <source>Hired! She fills the whole board</source>
        <translation>¡Contratada! Llena todo el tablero</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Otra vez</translation>
    </message>
    <message>
        <source>Press an arrow key to go on</source>
        <translation>Pulsa una flecha para seguir</translation>
    </message>
    <message>
        <source>She cannot turn back: press another arrow</source>
        <translation>No puede dar la vuelta: pulsa otra flecha</translation>
    </message>
    <message>
        <source>New board</source>
        <translation>Otro tablero</translation>
    </message>
    <message>
        <source>That way is blocked: press another arrow</source>
        <translation>Por ahí no se pasa: pulsa otra flecha</translation>
    </message>
    <message>
        <source>Hired!</source>
        <translation>¡Contratada!</translation>
    </message>
    <message>
        <source>She fills the whole floor</source>
        <translation>Llena toda la planta</translation>
    </message>
    <message>
        <source>The win is hers. She can stay on, with salaries that climb until she fails.</source>
        <translation>La victoria ya es suya. Puede quedarse, con sueldos que suben hasta que falle.</translation>
    </message>
    <message>
        <source>Stay on</source>
        <translation>Quedarse</translation>
    </message>
    <message>
        <source>A lift carries her to its other door.</source>
        <translation>Un ascensor la lleva a su otra puerta.</translation>
    </message>
    <message>
        <source>Catch %1 job offers to finish a round.</source>
        <translation>Atrapa %1 ofertas para acabar una ronda.</translation>
    </message>
    <message>
        <source>Eat to keep her stamina up, and don&apos;t crash. After each round, a card multiplies her score.</source>
        <translation>Come para mantener su energía y no choques. Tras cada ronda, una carta multiplica sus puntos.</translation>
    </message>
    <message>
        <source>Round %1 is done. Decorate her!</source>
        <translation>Ronda %1 terminada. ¡Decórala!</translation>
    </message>
    <message>
        <source>finish round %1</source>
        <translation>acabar la ronda %1</translation>
    </message>
    <message>
        <source>a job, on the career ladder</source>
        <translation>un empleo, en la escalera profesional</translation>
    </message>
    <message>
        <source>a higher score</source>
        <translation>más puntos</translation>
    </message>
    <message>
        <source>Round %1 · multiplier %2</source>
        <translation>Ronda %1 · multiplicador %2</translation>
    </message>
</context>
<context>
    <name>jobhunt::ui::SnakeView</name>
    <message>
        <source>Stamina is low: eat!</source>
        <translation>Poca energía: ¡come!</translation>
    </message>
    <message>
        <source>New personal best!</source>
        <translation>¡Nuevo récord personal!</translation>
    </message>
    <message>
        <source>Stamina: %1</source>
        <translation>Energía: %1</translation>
    </message>
</context>
<context>
    <name>jobhunt::ui::StatusLine</name>
    <message>
        <source>Assisted</source>
        <translation>Con ayuda</translation>
    </message>
    <message>
        <source>Not ranked</source>
        <translation>No puntúa</translation>
    </message>
    <message>
        <source>Muted</source>
        <translation>En silencio</translation>
    </message>
    <message>
        <source>Whoever enters this code gets the same game. Click to copy it.</source>
        <translation>Quien introduzca este código juega la misma partida. Haz clic para copiarlo.</translation>
    </message>
    <message>
        <source>The code is copied.</source>
        <translation>Código copiado.</translation>
    </message>
    <message>
        <source>Daily challenge</source>
        <translation>Reto del día</translation>
    </message>
    <message>
        <source>Daily challenge of %1</source>
        <translation>Reto del %1</translation>
    </message>
    <message>
        <source>Click to see how the decorators wrap the snake.</source>
        <translation>Haz clic para ver cómo los decoradores envuelven a la serpiente.</translation>
    </message>
    <message>
        <source>Code: %1</source>
        <translation>Código: %1</translation>
    </message>
</context>
<context>
    <name>jobhunt::ui::TodayRow</name>
    <message>
        <source>The day before</source>
        <translation>El día anterior</translation>
    </message>
    <message>
        <source>The day after</source>
        <translation>El día siguiente</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Hoy</translation>
    </message>
    <message>
        <source>First attempt: %1</source>
        <translation>Primer intento: %1</translation>
    </message>
    <message>
        <source>The same game for everyone on this day</source>
        <translation>La misma partida para todos en este día</translation>
    </message>
    <message>
        <source>The result is copied.</source>
        <translation>Resultado copiado.</translation>
    </message>
    <message>
        <source>Daily challenge of %1</source>
        <translation>Reto del %1</translation>
    </message>
    <message>
        <source>Today · Streak: %1</source>
        <translation>Hoy · Racha: %1</translation>
    </message>
    <message>
        <source>Play now</source>
        <translation>Jugar ahora</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation>Copiar resultado</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Copiado</translation>
    </message>
</context>
<context>
    <name>jobhunt::ui::TopBar</name>
    <message>
        <source>Offers: %1 of %2</source>
        <translation>Ofertas: %1 de %2</translation>
    </message>
    <message>
        <source>Round %1 of %2</source>
        <translation>Ronda %1 de %2</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Ronda %1</translation>
    </message>
    <message>
        <source>Streak %1</source>
        <translation>Racha %1</translation>
    </message>
    <message>
        <source>Overtime to %1</source>
        <translation>Horas extra hasta %1</translation>
    </message>
    <message>
        <source>Salary %1</source>
        <translation>Sueldo %1</translation>
    </message>
    <message>
        <source>Best %1</source>
        <translation>Récord %1</translation>
    </message>
    <message>
        <source>New best!</source>
        <translation>¡Nuevo récord!</translation>
    </message>
    <message>
        <source>Earned in all: %1</source>
        <translation>Ganado en total: %1</translation>
    </message>
    <message>
        <source>Salary: %1 of %2</source>
        <translation>Sueldo: %1 de %2</translation>
    </message>
    <message>
        <source>Offers this round</source>
        <translation>Ofertas de la ronda</translation>
    </message>
</context>
<context>
    <name>jobhunt::ui::TurnPage</name>
    <message>
        <source>Thinking…</source>
        <translation>Pensando…</translation>
    </message>
    <message>
        <source>There is no hint: no way to win was found.</source>
        <translation>No hay pista: no se halló forma de ganar.</translation>
    </message>
    <message>
        <source>Undo. No way to win was found from here</source>
        <translation>Deshaz. Desde aquí no se halló forma de ganar</translation>
    </message>
    <message>
        <source>Hint: %1.</source>
        <translation>Pista: %1.</translation>
    </message>
    <message>
        <source>A hint takes this game out of the ranking. Ask again to get one.</source>
        <translation>Con una pista, esta partida deja de puntuar. Pídela otra vez para recibirla.</translation>
    </message>
    <message>
        <source>Undo takes this game out of the ranking. Ask again to undo.</source>
        <translation>Al deshacer, esta partida deja de puntuar. Pídelo otra vez para deshacer.</translation>
    </message>
</context>
</TS>
