<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>Message</name>
    <message>
        <source>the file is empty</source>
        <translation>die Datei ist leer</translation>
    </message>
    <message>
        <source>not a JobHunt record: it is nested too deeply</source>
        <translation>keine JobHunt-Aufzeichnung: zu tief verschachtelt</translation>
    </message>
    <message>
        <source>not a JobHunt record: it holds too many values</source>
        <translation>keine JobHunt-Aufzeichnung: zu viele Werte</translation>
    </message>
    <message>
        <source>the record is cut short</source>
        <translation>die Aufzeichnung bricht ab</translation>
    </message>
    <message>
        <source>not a JobHunt record: line %1 is not valid JSON</source>
        <translation>keine JobHunt-Aufzeichnung: Zeile %1 ist kein gültiges JSON</translation>
    </message>
    <message>
        <source>not a JobHunt record: a number is too large</source>
        <translation>keine JobHunt-Aufzeichnung: eine Zahl ist zu groß</translation>
    </message>
    <message>
        <source>cannot be read: %1</source>
        <translation>nicht lesbar: %1</translation>
    </message>
    <message>
        <source>a file of this board would be read as another board: add a row of floor</source>
        <translation>eine Datei dieses Bretts würde als ein anderes gelesen: füge eine Reihe Boden hinzu</translation>
    </message>
    <message>
        <source>this is a record, not a board file</source>
        <translation>das ist eine Aufzeichnung, keine Brettdatei</translation>
    </message>
</context>
<context>
    <name>QObject</name>
    <message>
        <source>Computer</source>
        <translation>Computer</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>Spieler %1</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Runde %1</translation>
    </message>
    <message>
        <source>Gems: %1 to %2</source>
        <translation>Juwelen: %1 zu %2</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 zu %2</translation>
    </message>
    <message>
        <source>Not ranked: a hint or undo was used</source>
        <translation>Nicht gewertet: Tipp oder Rücknahme benutzt</translation>
    </message>
    <message>
        <source>Not ranked: a board from a file</source>
        <translation>Nicht gewertet: Brett aus einer Datei</translation>
    </message>
    <message>
        <source>New personal best!</source>
        <translation>Neue Bestleistung!</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Leertaste</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Handbuch</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Vollbild</translation>
    </message>
    <message>
        <source>Moving between controls</source>
        <translation>Wechsel zwischen Bedienelementen</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Break wall</source>
        <translation>Mauer brechen</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Stumm</translation>
    </message>
    <message>
        <source>Same as the desktop</source>
        <translation>Wie der Desktop</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>Points %1</source>
        <translation>Punkte %1</translation>
    </message>
    <message>
        <source>She moves %1% faster</source>
        <translation>Sie ist %1&#xa0;% schneller</translation>
    </message>
    <message>
        <source>She moves %1% slower</source>
        <translation>Sie ist %1&#xa0;% langsamer</translation>
    </message>
    <message>
        <source>Stamina falls %1% faster</source>
        <translation>Ausdauer sinkt %1&#xa0;% schneller</translation>
    </message>
    <message>
        <source>Stamina falls %1% slower</source>
        <translation>Ausdauer sinkt %1&#xa0;% langsamer</translation>
    </message>
    <message>
        <source>Offers stay %1% longer</source>
        <translation>Angebote bleiben %1&#xa0;% länger</translation>
    </message>
    <message>
        <source>Offers stay %1% shorter</source>
        <translation>Angebote bleiben %1&#xa0;% kürzer</translation>
    </message>
    <message>
        <source>The borders wrap</source>
        <translation>Die Ränder sind offen</translation>
    </message>
    <message>
        <source>The borders are walls again</source>
        <translation>Die Ränder sind wieder Wände</translation>
    </message>
    <message>
        <source>Queen&apos;s Quest</source>
        <translation>Zur Königin</translation>
    </message>
    <message>
        <source>Gem Hunters</source>
        <translation>Juwelenjäger</translation>
    </message>
    <message>
        <source>Small board</source>
        <translation>Kleines Brett</translation>
    </message>
    <message>
        <source>Normal board</source>
        <translation>Normales Brett</translation>
    </message>
    <message>
        <source>Large board</source>
        <translation>Großes Brett</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Klassisch</translation>
    </message>
    <message>
        <source>Relaxed pace</source>
        <translation>Gemütlich</translation>
    </message>
    <message>
        <source>Normal pace</source>
        <translation>Normales Tempo</translation>
    </message>
    <message>
        <source>Brisk pace</source>
        <translation>Flott</translation>
    </message>
    <message>
        <source>Two players</source>
        <translation>Zu zweit</translation>
    </message>
    <message>
        <source>Easy computer</source>
        <translation>Leichter Computer</translation>
    </message>
    <message>
        <source>Medium computer</source>
        <translation>Mittlerer Computer</translation>
    </message>
    <message>
        <source>Perfect computer</source>
        <translation>Perfekter Computer</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Hoch</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Runter</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Links</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Rechts</translation>
    </message>
    <message>
        <source>column %1, row %2</source>
        <translation>Spalte %1, Reihe %2</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Open a record or a board</source>
        <translation>Aufzeichnung oder Brett öffnen</translation>
    </message>
    <message>
        <source>Records and boards (*.jobhunt *.txt *.csv *.tsv);;All files (*)</source>
        <translation>Aufzeichnungen und Bretter (*.jobhunt *.txt *.csv *.tsv);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Save a record</source>
        <translation>Aufzeichnung speichern</translation>
    </message>
    <message>
        <source>Records (*.jobhunt)</source>
        <translation>Aufzeichnungen (*.jobhunt)</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>Nicht gespeichert</translation>
    </message>
    <message>
        <source>Points: %1 · Steps: %2</source>
        <translation>Punkte: %1 · Schritte: %2</translation>
    </message>
    <message>
        <source>A board from a file</source>
        <translation>Ein Brett aus einer Datei</translation>
    </message>
    <message>
        <source>Code: %1</source>
        <translation>Code: %1</translation>
    </message>
    <message>
        <source>Last played: %1</source>
        <translation>Zuletzt gespielt: %1</translation>
    </message>
    <message>
        <source>Your best so far: %1</source>
        <translation>Deine Bestleistung: %1</translation>
    </message>
    <message>
        <source>New personal best! Your previous best: %1</source>
        <translation>Neue Bestleistung! Die bisherige: %1</translation>
    </message>
    <message>
        <source>Her speed stays at its limit</source>
        <translation>Ihr Tempo bleibt an der Grenze</translation>
    </message>
    <message>
        <source>Her hunger stays at its limit</source>
        <translation>Ihr Hunger bleibt an der Grenze</translation>
    </message>
    <message>
        <source>The offers&apos; time stays at its limit</source>
        <translation>Die Zeit der Angebote bleibt an der Grenze</translation>
    </message>
    <message>
        <source>%1 (the limit)</source>
        <translation>%1 (die Grenze)</translation>
    </message>
    <message>
        <source>The borders wrap already</source>
        <translation>Die Ränder sind schon offen</translation>
    </message>
    <message>
        <source>Replace the file?</source>
        <translation>Datei ersetzen?</translation>
    </message>
    <message>
        <source>%1 already exists. Replace it?</source>
        <translation>%1 gibt es schon. Ersetzen?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Gems</source>
        <translation>Juwelen</translation>
    </message>
    <message>
        <source>Tie</source>
        <translation>Remis</translation>
    </message>
    <message>
        <source>Win</source>
        <translation>Sieg</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>Niederlage</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Below par</source>
        <translation>Unter Par</translation>
    </message>
    <message>
        <source>floor</source>
        <translation>Boden</translation>
    </message>
    <message>
        <source>hidden wall</source>
        <translation>versteckte Mauer</translation>
    </message>
    <message>
        <source>wall</source>
        <translation>Mauer</translation>
    </message>
    <message>
        <source>queen</source>
        <translation>Königin</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>English</source>
        <extracomment>Not &quot;English&quot;, but the name of this file&apos;s own language, and whether the translation is model-made.</extracomment>
        <translation>Deutsch (von einem Modell übersetzt)</translation>
    </message>
    <message>
        <source>She hit the border</source>
        <translation>Sie ist an den Rand geprallt</translation>
    </message>
    <message>
        <source>She ran into herself</source>
        <translation>Sie ist in sich selbst gelaufen</translation>
    </message>
    <message>
        <source>She ran out of stamina</source>
        <translation>Ihr ging die Ausdauer aus</translation>
    </message>
    <message>
        <source>Snake</source>
        <translation>Schlange</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Runde</translation>
    </message>
    <message>
        <source>Multiplier</source>
        <translation>Faktor</translation>
    </message>
    <message>
        <source>Drop %1</source>
        <translation>%1 ablegen</translation>
    </message>
    <message>
        <source>Move %1 to place %2</source>
        <translation>%1 auf Platz %2 schieben</translation>
    </message>
    <message>
        <source>No decoration</source>
        <translation>Keine Zierde</translation>
    </message>
    <message>
        <source>She went on without the cards.</source>
        <translation>Sie machte ohne die Karten weiter.</translation>
    </message>
    <message>
        <source>Career ladder</source>
        <translation>Karriereleiter</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Leicht</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Schwer</translation>
    </message>
    <message>
        <source>Place %1 of %2</source>
        <translation>Platz %1 von %2</translation>
    </message>
    <message>
        <source>The campus</source>
        <translation>Der Campus</translation>
    </message>
    <message>
        <source>The start-up</source>
        <translation>Das Start-up</translation>
    </message>
    <message>
        <source>The agency</source>
        <translation>Die Agentur</translation>
    </message>
    <message>
        <source>The head office</source>
        <translation>Die Zentrale</translation>
    </message>
    <message>
        <source>Intern</source>
        <translation>Praktikantin</translation>
    </message>
    <message>
        <source>Junior associate</source>
        <translation>Junior Beraterin</translation>
    </message>
    <message>
        <source>Specialist</source>
        <translation>Fachkraft</translation>
    </message>
    <message>
        <source>Team lead</source>
        <translation>Teamleiterin</translation>
    </message>
    <message>
        <source>Director</source>
        <translation>Direktorin</translation>
    </message>
    <message>
        <source>Interview in round %1: %2</source>
        <translation>Gespräch in Runde %1: %2</translation>
    </message>
    <message>
        <source>%1 is next, with a salary of %2.</source>
        <translation>Als Nächstes: %1, mit einem Gehalt von %2.</translation>
    </message>
    <message>
        <source>A streak: each offer in a row pays %1% more, until one runs out of time.</source>
        <translation>Eine Serie: Jedes Angebot in Folge zahlt %1&#xa0;% mehr, bis eines verfällt.</translation>
    </message>
    <message>
        <source>Overtime! Offers come until she has her salary, and food does not.</source>
        <translation>Überstunden! Angebote kommen, bis sie ihr Gehalt hat, Essen aber nicht.</translation>
    </message>
    <message>
        <source>She hit a desk</source>
        <translation>Sie ist gegen einen Tisch geprallt</translation>
    </message>
    <message>
        <source>Scam: −%1 stamina</source>
        <translation>Betrug: −%1 Ausdauer</translation>
    </message>
    <message>
        <source>Not its turn</source>
        <translation>Noch nicht dran</translation>
    </message>
    <message>
        <source>Streak lost</source>
        <translation>Serie gerissen</translation>
    </message>
    <message>
        <source>Num %1</source>
        <translation>Num %1</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Platz</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Gegen</translation>
    </message>
    <message>
        <source>She loses %1.</source>
        <translation>Sie verliert %1.</translation>
    </message>
    <message>
        <source>%1 takes no card.</source>
        <translation>%1 nimmt keine Karte.</translation>
    </message>
    <message>
        <source>%1 takes %2.</source>
        <translation>%1 nimmt %2.</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1 gewinnt!</translation>
    </message>
    <message>
        <source>A tie: %1</source>
        <translation>Gleichstand: %1</translation>
    </message>
    <message>
        <source>Two to four snakes race for the same offers.</source>
        <translation>Zwei bis vier Schlangen jagen dieselben Angebote.</translation>
    </message>
    <message>
        <source>She ran into a rival</source>
        <translation>Sie ist in eine Rivalin gelaufen</translation>
    </message>
    <message>
        <source>She met a rival head on</source>
        <translation>Sie ist frontal auf eine Rivalin geprallt</translation>
    </message>
    <message>
        <source>Rivals</source>
        <translation>Rivalinnen</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>Mensch</translation>
    </message>
    <message>
        <source>Hard computer</source>
        <translation>Schwerer Computer</translation>
    </message>
    <message>
        <source>Ties: %1</source>
        <translation>Remis: %1</translation>
    </message>
    <message>
        <source>The sign at %1 says %2, so all its doors are open.</source>
        <translation>Das Schild bei %1 sagt %2, also sind alle seine Türen offen.</translation>
    </message>
    <message>
        <source>The sign at %1 says %2, and that many are known to be walled. Its other doors are open.</source>
        <translation>Das Schild bei %1 sagt %2, und so viele sind als vermauert bekannt. Seine übrigen Türen sind offen.</translation>
    </message>
    <message>
        <source>door, not marked</source>
        <translation>Tür, nicht markiert</translation>
    </message>
    <message>
        <source>door, marked open</source>
        <translation>Tür, als offen markiert</translation>
    </message>
    <message>
        <source>door, marked walled</source>
        <translation>Tür, als vermauert markiert</translation>
    </message>
    <message>
        <source>doors walled up: %1 of %2</source>
        <translation>vermauerte Türen: %1 von %2</translation>
    </message>
    <message>
        <source>The queen can no longer be reached: undo.</source>
        <translation>Die Königin ist nicht mehr erreichbar: Nimm einen Zug zurück.</translation>
    </message>
    <message>
        <source>No more walls are worth breaking. Take what is in reach, and end with %1.</source>
        <translation>Keine Mauer lohnt sich mehr. Nimm, was erreichbar ist, und ende mit %1.</translation>
    </message>
    <message>
        <source>the queen</source>
        <translation>die Königin</translation>
    </message>
    <message>
        <source>a later wall</source>
        <translation>eine spätere Mauer</translation>
    </message>
    <message>
        <source>$%1 and the queen</source>
        <translation>$%1 und die Königin</translation>
    </message>
    <message>
        <source>Plain board</source>
        <translation>Einfaches Brett</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wieder vor</translation>
    </message>
    <message>
        <source>Next door</source>
        <translation>Nächste Tür</translation>
    </message>
    <message>
        <source>Mark door</source>
        <translation>Tür markieren</translation>
    </message>
    <message>
        <source>Board size</source>
        <translation>Brettgröße</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>Sterne</translation>
    </message>
    <message>
        <source>%1, with help</source>
        <translation>%1, mit Hilfe</translation>
    </message>
    <message>
        <source>Days in a row: %1</source>
        <translation>Tage in Folge: %1</translation>
    </message>
    <message>
        <source>%1.%2</source>
        <translation>%1,%2</translation>
    </message>
    <message>
        <source>%1 million</source>
        <translation>%1 Mio</translation>
    </message>
    <message>
        <source>%1 billion</source>
        <translation>%1 Mrd</translation>
    </message>
    <message>
        <source>%1 trillion</source>
        <translation>%1 Bio</translation>
    </message>
    <message>
        <source>%1 quadrillion</source>
        <translation>%1 Brd</translation>
    </message>
    <message>
        <source>%1 quintillion</source>
        <translation>%1 Trill</translation>
    </message>
    <message>
        <source>%1 sextillion</source>
        <translation>%1 Trd</translation>
    </message>
    <message>
        <source>%1 septillion</source>
        <translation>%1 Quadrill</translation>
    </message>
    <message>
        <source>%1 octillion</source>
        <translation>%1 Quadrd</translation>
    </message>
    <message>
        <source>%1 nonillion</source>
        <translation>%1 Quintill</translation>
    </message>
    <message>
        <source>%1 decillion</source>
        <translation>%1 Quintrd</translation>
    </message>
    <message>
        <source>The door at %1 is open. Suppose it walled, and follow the signs at %2 and at %3: the one at %4 is then wrong.</source>
        <translation>Die Tür bei %1 ist offen. Nimm an, sie sei vermauert, und folge den Schildern bei %2 und %3: Dann stimmt das bei %4 nicht.</translation>
    </message>
    <message>
        <source>The door at %1 is walled. Suppose it open, and follow the signs at %2 and at %3: the one at %4 is then wrong.</source>
        <translation>Die Tür bei %1 ist vermauert. Nimm an, sie sei offen, und folge den Schildern bei %2 und %3: Dann stimmt das bei %4 nicht.</translation>
    </message>
    <message>
        <source>The sign at %1 says %2. To make up that number, all its remaining doors must be walled.</source>
        <translation>Das Schild bei %1 sagt %2. Für diese Zahl müssen alle seine übrigen Türen vermauert sein.</translation>
    </message>
    <message>
        <source>%1 (%2 times)</source>
        <translation>%1 (%2-mal)</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>Sieger</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Break %1 (%2): −%3</source>
        <translation>Durchbruch %1 (%2): −%3</translation>
    </message>
    <message>
        <source>Rewards left behind: −%1</source>
        <translation>Liegen gelassen: −%1</translation>
    </message>
    <message>
        <source>Not ranked: this board&apos;s solution was shown before</source>
        <translation>Nicht gewertet: Die Lösung dieses Bretts wurde schon gezeigt</translation>
    </message>
    <message>
        <source>Not ranked: continued from a file</source>
        <translation>Nicht gewertet: aus einer Datei fortgesetzt</translation>
    </message>
    <message>
        <source>Here she earned %1 of the salary of %2.</source>
        <translation>Hier hat sie %1 vom Gehalt von %2 verdient.</translation>
    </message>
    <message>
        <source>Take %1, in place %2</source>
        <translation>%1 nehmen, auf Platz %2</translation>
    </message>
    <message>
        <source>Take %1</source>
        <translation>%1 nehmen</translation>
    </message>
    <message>
        <source>%1, %2 points</source>
        <translation>%1, %2 Punkte</translation>
    </message>
    <message>
        <source>%1 holds: %2.</source>
        <translation>%1 hat: %2.</translation>
    </message>
    <message>
        <source>Your wins: %1 · Ties: %2 · Losses: %3</source>
        <translation>Siege: %1 · Remis: %2 · Niederlagen: %3</translation>
    </message>
    <message>
        <source>Won by %1: %2</source>
        <translation>Siege von %1: %2</translation>
    </message>
    <message>
        <source>Overtime brings no food.</source>
        <translation>In Überstunden gibt es kein Essen.</translation>
    </message>
    <message>
        <source>%1 of %2 against %3</source>
        <translation>%1 von %2 gegen: %3</translation>
    </message>
    <message>
        <source>people</source>
        <translation>Menschen</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>Used</source>
        <translation>Verbraucht</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Bereit</translation>
    </message>
    <message>
        <source>Offer</source>
        <translation>Angebot</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Serie</translation>
    </message>
    <message>
        <source>Save a picture</source>
        <translation>Bild speichern</translation>
    </message>
    <message>
        <source>Pictures (*.png)</source>
        <translation>Bilder (*.png)</translation>
    </message>
    <message>
        <source>A red triangle is a scam. It costs %1 stamina.</source>
        <translation>Ein rotes Dreieck ist Betrug. Es kostet %1 Ausdauer.</translation>
    </message>
    <message>
        <source>Multiplier %1</source>
        <translation>Faktor %1</translation>
    </message>
    <message>
        <source>With cards picked at the start</source>
        <translation>Mit zu Beginn gewählten Karten</translation>
    </message>
    <message>
        <source>Not ranked: her cards were picked at the start</source>
        <translation>Nicht gewertet: Ihre Karten wurden zu Beginn gewählt</translation>
    </message>
    <message>
        <source>Click where this player starts. Player 1 moves first.</source>
        <translation>Klicke, wo dieser Spieler beginnt. Spieler 1 zieht zuerst.</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>Boden</translation>
    </message>
    <message>
        <source>Click or drag to clear squares.</source>
        <translation>Klicke oder ziehe, um Felder zu leeren.</translation>
    </message>
    <message>
        <source>Gem</source>
        <translation>Juwel</translation>
    </message>
    <message>
        <source>Click to lay gems, up to %1.</source>
        <translation>Klicke, um Juwelen zu legen, bis zu %1.</translation>
    </message>
    <message>
        <source>Obstacle</source>
        <translation>Hindernis</translation>
    </message>
    <message>
        <source>Nobody can step on an obstacle.</source>
        <translation>Ein Hindernis kann niemand betreten.</translation>
    </message>
    <message>
        <source>Perfect play ends in a tie.</source>
        <translation>Perfektes Spiel endet remis.</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Mauer</translation>
    </message>
    <message>
        <source>Click or drag to build walls. Breaking one costs points.</source>
        <translation>Klicke oder ziehe, um Mauern zu bauen. Ein Durchbruch kostet Punkte.</translation>
    </message>
    <message>
        <source>Hidden wall</source>
        <translation>Versteckte Mauer</translation>
    </message>
    <message>
        <source>It looks like floor until the hero bumps into it.</source>
        <translation>Sie sieht aus wie Boden, bis der Held dagegen stößt.</translation>
    </message>
    <message>
        <source>Hero</source>
        <translation>Held</translation>
    </message>
    <message>
        <source>Click where the hero starts.</source>
        <translation>Klicke, wo der Held beginnt.</translation>
    </message>
    <message>
        <source>Queen</source>
        <translation>Königin</translation>
    </message>
    <message>
        <source>Click where the queen waits.</source>
        <translation>Klicke, wo die Königin wartet.</translation>
    </message>
    <message>
        <source>Reward $%1</source>
        <translation>Schatz $%1</translation>
    </message>
    <message>
        <source>Rewards pay for the walls that the hero breaks.</source>
        <translation>Schätze bezahlen die Mauern, die der Held bricht.</translation>
    </message>
    <message>
        <source>It cannot be won: the hero cannot pay for the walls before the queen.</source>
        <translation>Nicht zu gewinnen: Der Held kann die Mauern vor der Königin nicht bezahlen.</translation>
    </message>
    <message>
        <source>The search found no way to the queen.</source>
        <translation>Die Suche fand keinen Weg zur Königin.</translation>
    </message>
    <message>
        <source>Par: %1.</source>
        <translation>Par: %1.</translation>
    </message>
    <message>
        <source>Par: at least %1.</source>
        <translation>Par: mindestens %1.</translation>
    </message>
    <message>
        <source>A chain of decorators</source>
        <translation>Eine Kette von Dekorierern</translation>
    </message>
    <message>
        <source>No header in core/snake defines %1.</source>
        <translation>Kein Header in core/snake definiert %1.</translation>
    </message>
    <message>
        <source>Desk</source>
        <translation>Tisch</translation>
    </message>
    <message>
        <source>Click or drag to put desks in her way.</source>
        <translation>Klicke oder ziehe, um ihr Tische in den Weg zu stellen.</translation>
    </message>
    <message>
        <source>Lift</source>
        <translation>Aufzug</translation>
    </message>
    <message>
        <source>Click two squares: she goes in at one door, and comes out at the other.</source>
        <translation>Klicke zwei Felder an: Sie geht zur einen Tür hinein und kommt zur anderen heraus.</translation>
    </message>
    <message>
        <source>Her start</source>
        <translation>Ihr Start</translation>
    </message>
    <message>
        <source>Click where her head starts.</source>
        <translation>Klicke, wo ihr Kopf beginnt.</translation>
    </message>
    <message>
        <source>Save a board</source>
        <translation>Brett speichern</translation>
    </message>
    <message>
        <source>Boards (*.txt)</source>
        <translation>Bretter (*.txt)</translation>
    </message>
    <message>
        <source>Save the diagram</source>
        <translation>Diagramm speichern</translation>
    </message>
    <message>
        <source>Card bench</source>
        <translation>Kartenwerkbank</translation>
    </message>
    <message>
        <source>Stack any cards, see their objects and code, and play in them</source>
        <translation>Karten stapeln, ihre Objekte und ihren Code ansehen und mit ihnen spielen</translation>
    </message>
    <message>
        <source>Board editor</source>
        <translation>Bretteditor</translation>
    </message>
    <message>
        <source>Draw a board for any of the games, and play it</source>
        <translation>Ein Brett für eines der Spiele zeichnen und spielen</translation>
    </message>
    <message>
        <source>Take turns at one keyboard, on a plain board</source>
        <translation>Abwechselnd an einer Tastatur, auf einfachem Brett</translation>
    </message>
    <message>
        <source>A computer that often wanders</source>
        <translation>Ein Computer, der oft umherirrt</translation>
    </message>
    <message>
        <source>A computer that heads for the nearest gem</source>
        <translation>Ein Computer, der zum nächsten Juwel geht</translation>
    </message>
    <message>
        <source>A computer that never errs</source>
        <translation>Ein Computer, der sich nie irrt</translation>
    </message>
    <message>
        <source>Race for the gems, in 15 turns each.</source>
        <translation>Ein Wettlauf um Juwelen, je 15 Züge.</translation>
    </message>
    <message>
        <source>A sign in every room tells which doors are walled up</source>
        <translation>Ein Schild in jedem Raum verrät vermauerte Türen</translation>
    </message>
    <message>
        <source>Some signs are missing, and one leads to the next</source>
        <translation>Manche Schilder fehlen, und eins führt zum nächsten</translation>
    </message>
    <message>
        <source>No single sign is enough</source>
        <translation>Kein Schild reicht allein</translation>
    </message>
    <message>
        <source>%1 puzzle</source>
        <translation>Rätsel: %1</translation>
    </message>
    <message>
        <source>Hidden walls, and no signs</source>
        <translation>Versteckte Mauern, keine Schilder</translation>
    </message>
    <message>
        <source>Break the right walls to reach the queen.</source>
        <translation>Brich die richtigen Mauern bis zur Königin.</translation>
    </message>
    <message>
        <source>Edition %1</source>
        <translation>Ausgabe %1</translation>
    </message>
    <message>
        <source>A favour!</source>
        <translation>Ein Gefallen!</translation>
    </message>
    <message>
        <source>Match points</source>
        <translation>Matchpunkte</translation>
    </message>
    <message>
        <source>Her own card: %1</source>
        <translation>Ihre Karte: %1</translation>
    </message>
    <message>
        <source>Errs like a beginner</source>
        <translation>Patzt wie eine Anfängerin</translation>
    </message>
    <message>
        <source>Minds her own business</source>
        <translation>Kümmert sich nur um sich</translation>
    </message>
    <message>
        <source>Races you, and cuts you off</source>
        <translation>Jagt dich und schneidet dir den Weg ab</translation>
    </message>
    <message>
        <source>Set up…</source>
        <translation>Einrichten…</translation>
    </message>
    <message>
        <source>Up to four friends and computers</source>
        <translation>Bis zu vier Freunde und Computer</translation>
    </message>
    <message>
        <source>Pace</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Build a CV in twelve rounds, and get the job.</source>
        <translation>In zwölf Runden zum Lebenslauf und zum Job.</translation>
    </message>
    <message>
        <source>Reached</source>
        <translation>Erreicht</translation>
    </message>
    <message>
        <source>Its offers are worth x%1.</source>
        <translation>Seine Angebote zählen x%1.</translation>
    </message>
    <message>
        <source>When she leaves, this workplace keeps her outermost card.</source>
        <translation>Wenn sie geht, behält diese Stelle ihre äußerste Karte.</translation>
    </message>
    <message>
        <source>Director, year %1</source>
        <translation>Direktorin, Jahr %1</translation>
    </message>
    <message>
        <source>Lower salaries, and a slower snake.</source>
        <translation>Niedrigere Gehälter und eine langsamere Schlange.</translation>
    </message>
    <message>
        <source>A good CV gets the job about every other time.</source>
        <translation>Ein guter Lebenslauf schafft es etwa jedes zweite Mal.</translation>
    </message>
    <message>
        <source>Higher salaries, and later promotions cost her a card.</source>
        <translation>Höhere Gehälter, und späte Beförderungen kosten eine Karte.</translation>
    </message>
    <message>
        <source>Her last workplace keeps %1.</source>
        <translation>Ihre letzte Stelle behält %1.</translation>
    </message>
    <message>
        <source>Overtime needs %1% of the salary.</source>
        <translation>Überstunden gibt es erst ab %1&#xa0;% des Gehalts.</translation>
    </message>
    <message>
        <source>A favour, for earning well past the salary! After a round it buys a new hand, or a second card.</source>
        <translation>Ein Gefallen, weil sie weit mehr verdient hat! Nach einer Runde bringt er ein neues Blatt oder eine zweite Karte.</translation>
    </message>
    <message>
        <source>Noodle,Button,Pretzel</source>
        <translation>Nudel,Knopf,Brezel</translation>
    </message>
    <message>
        <source>Hazel,Ziggy,Maple</source>
        <translation>Hasel,Zickzack,Ahorn</translation>
    </message>
    <message>
        <source>Fang,Onyx,Blaze</source>
        <translation>Zahn,Onyx,Funke</translation>
    </message>
    <message>
        <source>She was turned down</source>
        <translation>Sie bekam eine Absage</translation>
    </message>
    <message>
        <source>Spend a favour on a new hand</source>
        <translation>Einen Gefallen für ein neues Blatt nutzen</translation>
    </message>
    <message>
        <source>Spend a favour to take two</source>
        <translation>Einen Gefallen für zwei Karten nutzen</translation>
    </message>
    <message>
        <source>Classic plus</source>
        <translation>Klassisch plus</translation>
    </message>
    <message>
        <source>Collection</source>
        <translation>Sammlung</translation>
    </message>
    <message>
        <source>Your goals, wins and cards</source>
        <translation>Deine Ziele, Siege und Karten</translation>
    </message>
    <message>
        <source>Starts at %1</source>
        <translation>Beginnt mit %1</translation>
    </message>
    <message>
        <source>Pick a snake. Each round&apos;s decoration multiplies her score.</source>
        <translation>Wähle eine Schlange. Jede Zierde vervielfacht die Punkte.</translation>
    </message>
    <message>
        <source>Year %1 as Director</source>
        <translation>Jahr %1 als Direktorin</translation>
    </message>
    <message>
        <source>After the interview this workplace keeps her outermost card: %1.</source>
        <translation>Nach dem Gespräch behält diese Stelle ihre äußerste Karte: %1.</translation>
    </message>
    <message>
        <source>A game is being played with a pad</source>
        <translation>Ein Spiel läuft mit einem Gamepad</translation>
    </message>
    <message>
        <source>Hired!</source>
        <translation>Eingestellt!</translation>
    </message>
    <message>
        <source>Without it, this round pays %1 less.</source>
        <translation>Ohne sie bringt diese Runde %1 weniger.</translation>
    </message>
    <message>
        <source>Classic with more snakes, and cards that have a price.</source>
        <translation>Klassisch mit mehr Schlangen und Karten, die ihren Preis haben.</translation>
    </message>
    <message>
        <source>Pays for play</source>
        <translation>Belohnt Spiel</translation>
    </message>
    <message>
        <source>Acts on the board</source>
        <translation>Wirkt aufs Feld</translation>
    </message>
    <message>
        <source>Adds</source>
        <translation>Addiert</translation>
    </message>
    <message>
        <source>Reads the chain</source>
        <translation>Liest die Kette</translation>
    </message>
    <message>
        <source>Multiplies</source>
        <translation>Multipliziert</translation>
    </message>
    <message>
        <source>Professor Owl</source>
        <translation>Professorin Eule</translation>
    </message>
    <message>
        <source>Founder Fox</source>
        <translation>Gründerin Fuchs</translation>
    </message>
    <message>
        <source>Agent Cat</source>
        <translation>Agentin Katze</translation>
    </message>
    <message>
        <source>Chairman Bear</source>
        <translation>Vorstand Bär</translation>
    </message>
    <message>
        <source>%1: “Your interview begins: %2.”</source>
        <translation>%1: „Dein Gespräch beginnt: %2.“</translation>
    </message>
    <message>
        <source>%1: “Earn %2 here by the end of round %3.”</source>
        <translation>%1: „Verdiene hier %2 bis zum Ende von Runde %3.“</translation>
    </message>
    <message>
        <source>Promoted!</source>
        <translation>Befördert!</translation>
    </message>
    <message>
        <source>Player 1&apos;s wins: %1</source>
        <translation>Siege von Spieler 1: %1</translation>
    </message>
    <message>
        <source>Changes as she plays</source>
        <translation>Ändert sich im Spiel</translation>
    </message>
    <message>
        <source>A streak: each offer in a row pays %1% more, until she catches none for %2 seconds.</source>
        <translation>Eine Serie: Jedes Angebot in Folge zahlt %1 % mehr, bis sie %2 Sekunden lang keines fängt.</translation>
    </message>
    <message>
        <source>A favour, for passing. After a round it buys a new hand, or a second card.</source>
        <translation>Ein Gefallen fürs Passen. Nach einer Runde bringt er ein neues Blatt oder eine zweite Karte.</translation>
    </message>
    <message>
        <source>A round has only %1 offers, so pass the poor ones by. Those that appear far away pay more.</source>
        <translation>Eine Runde hat nur %1 Angebote, also lass die schwachen liegen. Ferne zahlen mehr.</translation>
    </message>
    <message>
        <source>%1, level %2</source>
        <translation>%1, Stufe %2</translation>
    </message>
    <message>
        <source>Her CV has a new place.</source>
        <translation>Ihr Lebenslauf hat einen neuen Platz.</translation>
    </message>
    <message>
        <source>Each level: %1</source>
        <translation>Jede Stufe: %1</translation>
    </message>
    <message>
        <source>The interview is next: %1.</source>
        <translation>Jetzt kommt das Gespräch: %1.</translation>
    </message>
    <message>
        <source>The interview to come: %1.</source>
        <translation>Das kommende Gespräch: %1.</translation>
    </message>
    <message>
        <source>She catches offer %1 of %2. Turns since the last: %3. Meals: %4. Stamina: %5. Length: %6. Seconds that it waited: %7.</source>
        <translation>Sie fängt Angebot %1 von %2. Kurven seit dem letzten: %3. Mahlzeiten: %4. Ausdauer: %5. Länge: %6. Gewartete Sekunden: %7.</translation>
    </message>
    <message>
        <source>It lay beside a wall.</source>
        <translation>Es lag an einer Wand.</translation>
    </message>
    <message>
        <source>count() will change by %1</source>
        <translation>count() ändert sich um %1</translation>
    </message>
    <message>
        <source>%1 returns without acting.</source>
        <translation>%1 kehrt zurück, ohne zu handeln.</translation>
    </message>
    <message>
        <source>%1 acts, and returns: %2.</source>
        <translation>%1 handelt und kehrt zurück: %2.</translation>
    </message>
    <message>
        <source>So far the offer&apos;s points are multiplied by %1.</source>
        <translation>Bis hier werden die Punkte des Angebots mit %1 multipliziert.</translation>
    </message>
    <message>
        <source>The player knows only the outermost object. Step to see the call go in and the value come out.</source>
        <translation>Der Spieler kennt nur das äußerste Objekt. Geh weiter, um den Aufruf hinein- und den Wert herauskommen zu sehen.</translation>
    </message>
    <message>
        <source>She eats meal number %1. A card that acts at every few meals is likely to act now.</source>
        <translation>Sie isst Mahlzeit Nummer %1. Eine Karte, die alle paar Mahlzeiten handelt, tut es wohl jetzt.</translation>
    </message>
    <message>
        <source>She is about to hit the border.</source>
        <translation>Sie stößt gleich an den Rand.</translation>
    </message>
    <message>
        <source>Step number %1 took her onto food. A card that acts at every few steps is likely to act now.</source>
        <translation>Schritt Nummer %1 führte sie zum Essen. Eine Karte, die alle paar Schritte handelt, tut es wohl jetzt.</translation>
    </message>
    <message>
        <source>She has no stamina left.</source>
        <translation>Sie hat keine Ausdauer mehr.</translation>
    </message>
    <message>
        <source>acted</source>
        <translation>handelte</translation>
    </message>
    <message>
        <source>pays %1</source>
        <translation>zahlt %1</translation>
    </message>
    <message>
        <source>%1 calls %2 on %3.</source>
        <translation>%1 ruft %2 auf %3 auf.</translation>
    </message>
    <message>
        <source>She wraps nothing, so the call turns back here.</source>
        <translation>Sie umhüllt nichts, also kehrt der Aufruf hier um.</translation>
    </message>
    <message>
        <source>%1 returns the list of its layers to %2. Their total is %3.</source>
        <translation>%1 gibt die Liste seiner Schichten an %2 zurück. Zusammen ergeben sie %3.</translation>
    </message>
    <message>
        <source>%1 returns her own multiplier, %2.</source>
        <translation>%1 gibt ihren eigenen Faktor zurück, %2.</translation>
    </message>
    <message>
        <source>%1 gets %2 from the snake that it wraps, and returns %3 to %4.</source>
        <translation>%1 erhält %2 von der umhüllten Schlange und gibt %3 an %4 zurück.</translation>
    </message>
    <message>
        <source>%1 returns %2 to %3.</source>
        <translation>%1 gibt %2 an %3 zurück.</translation>
    </message>
    <message>
        <source>Starting length: %1</source>
        <translation>Startlänge: %1</translation>
    </message>
    <message>
        <source>did nothing</source>
        <translation>tat nichts</translation>
    </message>
    <message>
        <source>It never called wrapped().%1, so the objects inside it were not called.</source>
        <translation>wrapped().%1 wurde nie aufgerufen, also auch die inneren Objekte nicht.</translation>
    </message>
</context>
<context>
    <name>jobhunt::Message</name>
    <message>
        <source>line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>line %1, column %2: %3</source>
        <translation>Zeile %1, Spalte %2: %3</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>die Datei ist leer</translation>
    </message>
    <message>
        <source>the board is larger than %1 by %2 squares</source>
        <translation>das Brett ist größer als %1 mal %2 Felder</translation>
    </message>
    <message>
        <source>the board has no %1</source>
        <translation>dem Brett fehlt %1</translation>
    </message>
    <message>
        <source>a second %1; the first is in line %2</source>
        <translation>ein zweites %1; das erste steht in Zeile %2</translation>
    </message>
    <message>
        <source>lines %1 to %2: %3</source>
        <translation>Zeilen %1 bis %2: %3</translation>
    </message>
    <message>
        <source>the file is too large (over %1 MB)</source>
        <translation>die Datei ist zu groß (über %1 MB)</translation>
    </message>
    <message>
        <source>%1 is not a snake of the %2 rules, which have: %3</source>
        <translation>%1 ist keine Schlange der Regeln %2; dort gibt es: %3</translation>
    </message>
    <message>
        <source>input %1 (%2) is illegal: %3</source>
        <translation>Eingabe %1 (%2) ist unzulässig: %3</translation>
    </message>
    <message>
        <source>the record was edited or damaged: it says that &quot;%1&quot; is %2, but playing it gives %3</source>
        <translation>die Aufzeichnung wurde bearbeitet oder beschädigt: Laut ihr ist &quot;%1&quot; %2, nachgespielt aber %3</translation>
    </message>
    <message>
        <source>the board is %1 by %2 squares, but must be %3 by %4</source>
        <translation>das Brett hat %1 mal %2 Felder, muss aber %3 mal %4 haben</translation>
    </message>
    <message>
        <source>more than %1 gems</source>
        <translation>mehr als %1 Juwelen</translation>
    </message>
    <message>
        <source>no fair board was found for the seed %1</source>
        <translation>für den Startwert %1 wurde kein faires Brett gefunden</translation>
    </message>
    <message>
        <source>the game is over</source>
        <translation>das Spiel ist vorbei</translation>
    </message>
    <message>
        <source>this game has no &quot;%1&quot;</source>
        <translation>in diesem Spiel gibt es kein &quot;%1&quot;</translation>
    </message>
    <message>
        <source>that is the edge of the board</source>
        <translation>dort ist der Rand des Bretts</translation>
    </message>
    <message>
        <source>an obstacle is in the way</source>
        <translation>ein Hindernis steht im Weg</translation>
    </message>
    <message>
        <source>the other player is in the way</source>
        <translation>der andere Spieler steht im Weg</translation>
    </message>
    <message>
        <source>the inputs cannot be read from %1 on</source>
        <translation>die Eingaben sind ab %1 nicht lesbar</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a whole number from %2 to %3</source>
        <translation>&quot;%1&quot; muss eine ganze Zahl von %2 bis %3 sein</translation>
    </message>
    <message>
        <source>walk into a wall first, then break it</source>
        <translation>lauf erst gegen eine Mauer, und brich sie dann</translation>
    </message>
    <message>
        <source>the field %1 is missing or has a wrong value</source>
        <translation>das Feld %1 fehlt oder hat einen falschen Wert</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is %2, which is not one of: %3</source>
        <translation>&quot;%1&quot; ist %2 und damit keins von: %3</translation>
    </message>
    <message>
        <source>it was made by a newer JobHunt (&quot;%1&quot; is %2, and this one reads up to %3)</source>
        <translation>sie stammt von einem neueren JobHunt (&quot;%1&quot; ist %2, und dieses liest bis %3)</translation>
    </message>
    <message>
        <source>not a JobHunt record</source>
        <translation>keine JobHunt-Aufzeichnung</translation>
    </message>
    <message>
        <source>this game has no undo</source>
        <translation>in diesem Spiel gibt es keine Rücknahme</translation>
    </message>
    <message>
        <source>there is nothing to undo</source>
        <translation>es gibt nichts zurückzunehmen</translation>
    </message>
    <message>
        <source>%1 is not a game code: check it for a missing or wrong letter</source>
        <translation>%1 ist kein Spielcode: Prüfe, ob ein Zeichen fehlt oder falsch ist</translation>
    </message>
    <message>
        <source>%1 is not in this JobHunt&apos;s catalogue, which has: %2</source>
        <translation>%1 steht nicht im Katalog dieses JobHunt; dort gibt es: %2</translation>
    </message>
    <message>
        <source>%1 cannot be an id: use a-z, 0-9, - and _, begin with a letter, and avoid &quot;none&quot;</source>
        <translation>%1 kann keine Id sein: Nimm a-z, 0-9, - und _, beginne mit einem Buchstaben und meide &quot;none&quot;</translation>
    </message>
    <message>
        <source>the catalogue already has the id %1</source>
        <translation>der Katalog hat die Id %1 schon</translation>
    </message>
    <message>
        <source>%1 must start with 1 to %2 squares</source>
        <translation>%1 muss mit 1 bis %2 Feldern beginnen</translation>
    </message>
    <message>
        <source>the round is over: first choose one of %1, none</source>
        <translation>die Runde ist vorbei: Wähle erst aus %1, none</translation>
    </message>
    <message>
        <source>there is nothing to choose until the round is over</source>
        <translation>vor dem Ende der Runde gibt es nichts zu wählen</translation>
    </message>
    <message>
        <source>%1 is not on offer: choose one of %2, none</source>
        <translation>%1 steht nicht zur Wahl: Wähle aus %2, none</translation>
    </message>
    <message>
        <source>%1 is not a decimal number</source>
        <translation>%1 ist keine Dezimalzahl</translation>
    </message>
    <message>
        <source>cannot be written: %1</source>
        <translation>nicht beschreibbar: %1</translation>
    </message>
    <message>
        <source>this is a record of %1, not of %2</source>
        <translation>das ist eine Aufzeichnung von %1, nicht von %2</translation>
    </message>
    <message>
        <source>the game is not finished</source>
        <translation>das Spiel ist nicht beendet</translation>
    </message>
    <message>
        <source>the hero is stuck: undo a move to go on</source>
        <translation>der Held sitzt fest: Nimm einen Zug zurück</translation>
    </message>
    <message>
        <source>a cell holds one square, but this one has %1</source>
        <translation>eine Zelle enthält ein Feld, diese aber %1</translation>
    </message>
    <message>
        <source>the board has %1 $, but the list of rewards has %2</source>
        <translation>das Brett hat %1 $, die Liste der Schätze aber %2</translation>
    </message>
    <message>
        <source>this is a folder, not a file</source>
        <translation>das ist ein Ordner, keine Datei</translation>
    </message>
    <message>
        <source>this is a pipe or a device, not a file</source>
        <translation>das ist eine Pipe oder ein Gerät, keine Datei</translation>
    </message>
    <message>
        <source>this code was made by a newer JobHunt</source>
        <translation>dieser Code stammt von einem neueren JobHunt</translation>
    </message>
    <message>
        <source>%1 and %2 would begin their game codes with the same word</source>
        <translation>die Spielcodes von %1 und %2 würden mit demselben Wort beginnen</translation>
    </message>
    <message>
        <source>the multiplier of %1 must be the wrapped snake&apos;s times a number, or another function of it</source>
        <translation>der Faktor von %1 muss der der umhüllten Schlange mal eine Zahl sein, oder eine andere Funktion davon</translation>
    </message>
    <message>
        <source>the CV is empty</source>
        <translation>der Lebenslauf ist leer</translation>
    </message>
    <message>
        <source>there is no place %1: the places are 1 to %2</source>
        <translation>es gibt keinen Platz %1: Die Plätze sind 1 bis %2</translation>
    </message>
    <message>
        <source>only on the career ladder can cards be placed, moved or dropped</source>
        <translation>nur auf der Karriereleiter lassen sich Karten platzieren, schieben oder ablegen</translation>
    </message>
    <message>
        <source>the card %1 failed: %2</source>
        <translation>die Karte %1 ist fehlgeschlagen: %2</translation>
    </message>
    <message>
        <source>its bonus is %1, but must be positive</source>
        <translation>ihr Bonus ist %1, muss aber positiv sein</translation>
    </message>
    <message>
        <source>%1 has no board to solve</source>
        <translation>%1 hat kein Brett zum Lösen</translation>
    </message>
    <message>
        <source>%1 acts, so its label needs a third part that tells the player how</source>
        <translation>%1 handelt, also braucht ihr Label einen dritten Teil, der sagt, wie</translation>
    </message>
    <message>
        <source>the two doors of a lift must not touch</source>
        <translation>die zwei Türen eines Aufzugs dürfen sich nicht berühren</translation>
    </message>
    <message>
        <source>she cannot reach this square from her start</source>
        <translation>sie kann dieses Feld von ihrem Start aus nicht erreichen</translation>
    </message>
    <message>
        <source>this square is a dead end, and she cannot turn back</source>
        <translation>dieses Feld ist eine Sackgasse, und sie kann nicht umkehren</translation>
    </message>
    <message>
        <source>this JobHunt has no twist %1</source>
        <translation>dieses JobHunt hat keine Tücke %1</translation>
    </message>
    <message>
        <source>a step takes one move for each person, joined by commas: %1 in this game</source>
        <translation>ein Schritt braucht einen Zug je Mensch, durch Kommas getrennt: %1 in diesem Spiel</translation>
    </message>
    <message>
        <source>the floor has no room for %1 snakes</source>
        <translation>die Etage hat keinen Platz für %1 Schlangen</translation>
    </message>
    <message>
        <source>there is no door there</source>
        <translation>dort ist keine Tür</translation>
    </message>
    <message>
        <source>the hero has already found that door walled</source>
        <translation>der Held hat diese Tür schon vermauert vorgefunden</translation>
    </message>
    <message>
        <source>a door or a sign is off the board</source>
        <translation>eine Tür oder ein Schild liegt außerhalb des Bretts</translation>
    </message>
    <message>
        <source>there is nothing to redo</source>
        <translation>es gibt nichts zu wiederholen</translation>
    </message>
    <message numerus="yes">
        <source>a wall costs %n point(s), and the hero has %1</source>
        <translation>
            <numerusform>eine Mauer kostet %n Punkt, und der Held hat %1</numerusform>
            <numerusform>eine Mauer kostet %n Punkte, und der Held hat %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A wall costs %n point(s) and the hero has %1. Neither a reward nor the queen is within reach.</source>
        <translation>
            <numerusform>Eine Mauer kostet %n Punkt, und der Held hat %1. Weder ein Schatz noch die Königin ist erreichbar.</numerusform>
            <numerusform>Eine Mauer kostet %n Punkte, und der Held hat %1. Weder ein Schatz noch die Königin ist erreichbar.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It costs %n point(s) to break, and the hero has %1.</source>
        <translation>
            <numerusform>Der Durchbruch kostet %n Punkt, und der Held hat %1.</numerusform>
            <numerusform>Der Durchbruch kostet %n Punkte, und der Held hat %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Press %1 or click the wall to break it for %n point(s).</source>
        <translation>
            <numerusform>Drücke %1 oder klicke die Mauer an, um sie für %n Punkt zu brechen.</numerusform>
            <numerusform>Drücke %1 oder klicke die Mauer an, um sie für %n Punkte zu brechen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Click the wall to break it for %n point(s).</source>
        <translation>
            <numerusform>Klicke die Mauer an, um sie für %n Punkt zu brechen.</numerusform>
            <numerusform>Klicke die Mauer an, um sie für %n Punkte zu brechen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Break the wall at %1: it leads to %2, on the way to %n point(s).</source>
        <translation>
            <numerusform>Brich die Mauer bei %1. Dahinter: %2, auf dem Weg zu %n Punkt.</numerusform>
            <numerusform>Brich die Mauer bei %1. Dahinter: %2, auf dem Weg zu %n Punkten.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>par in %n step(s)</source>
        <translation>
            <numerusform>Par in %n Schritt</numerusform>
            <numerusform>Par in %n Schritten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 below par in %n step(s)</source>
        <translation>
            <numerusform>%1 unter Par in %n Schritt</numerusform>
            <numerusform>%1 unter Par in %n Schritten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The hero is at %1, with %n point(s). The queen is at %2.</source>
        <translation>
            <numerusform>Der Held steht bei %1, mit %n Punkt. Die Königin ist bei %2.</numerusform>
            <numerusform>Der Held steht bei %1, mit %n Punkten. Die Königin ist bei %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A dream job, by a wall: it pays as much as %n offer(s), and is soon gone.</source>
        <translation>
            <numerusform>Ein Traumjob, an einer Wand: Er zahlt so viel wie %n Angebot und ist bald weg.</numerusform>
            <numerusform>Ein Traumjob, an einer Wand: Er zahlt so viel wie %n Angebote und ist bald weg.</numerusform>
        </translation>
    </message>
    <message>
        <source>these numbers may be labels or rewards: if they are labels, delete them; if they are rewards, label both the rows and the columns</source>
        <translation>diese Zahlen können Beschriftungen oder Schätze sein: Lösche Beschriftungen; sind es Schätze, beschrifte Reihen und Spalten</translation>
    </message>
    <message>
        <source>these hyphens may be walls or an underline: write walls as #, or underline with =</source>
        <translation>diese Bindestriche können Mauern oder eine Unterstreichung sein: Schreibe Mauern als #, oder unterstreiche mit =</translation>
    </message>
    <message>
        <source>this line gives a size, but the board below is %1 by %2 squares</source>
        <translation>diese Zeile nennt eine Größe, das Brett darunter hat aber %1 mal %2 Felder</translation>
    </message>
    <message>
        <source>the blanks along the side of this board may be floor or a margin: write floor as &quot;.&quot;</source>
        <translation>die Leerstellen am Rand dieses Bretts können Boden oder ein Einzug sein: Schreibe Boden als &quot;.&quot;</translation>
    </message>
    <message>
        <source>every other cell is empty, and may be floor or a doubled separator: write floor as &quot;.&quot;, or delete those cells</source>
        <translation>jede zweite Zelle ist leer und kann Boden oder ein doppeltes Trennzeichen sein: Schreibe Boden als &quot;.&quot;, oder lösche diese Zellen</translation>
    </message>
    <message>
        <source>this is binary data, not text: save the board as UTF-8</source>
        <translation>das sind Binärdaten, kein Text: Speichere das Brett als UTF-8</translation>
    </message>
    <message>
        <source>the spaces in this board may be floor or only gaps between squares: write floor as &quot;.&quot;, and leave the gaps out</source>
        <translation>die Leerzeichen in diesem Brett können Boden oder bloße Abstände sein: Schreibe Boden als &quot;.&quot;, und lass die Abstände weg</translation>
    </message>
    <message>
        <source>%1 is not a square: a reward is 1 to 9</source>
        <translation>%1 ist kein Feld: Ein Schatz ist 1 bis 9</translation>
    </message>
    <message>
        <source>this character cannot be read: save the board as UTF-8</source>
        <translation>dieses Zeichen ist nicht lesbar: Speichere das Brett als UTF-8</translation>
    </message>
    <message>
        <source>a long dash may stand for one hyphen or more: type the hyphens, or write walls as #</source>
        <translation>ein Gedankenstrich kann für einen oder mehrere Bindestriche stehen: Tippe die Bindestriche, oder schreibe Mauern als #</translation>
    </message>
    <message>
        <source>the board has no squares</source>
        <translation>das Brett hat keine Felder</translation>
    </message>
    <message>
        <source>a floor in the record is damaged: %1</source>
        <translation>eine Etage in der Aufzeichnung ist beschädigt: %1</translation>
    </message>
    <message>
        <source>cannot be read or locked</source>
        <translation>lässt sich nicht lesen oder sperren</translation>
    </message>
    <message>
        <source>not the result of a daily game</source>
        <translation>kein Ergebnis einer Tagesaufgabe</translation>
    </message>
    <message>
        <source>the name is not valid UTF-8: rename the file or its folder</source>
        <translation>der Name ist kein gültiges UTF-8: Benenne die Datei oder ihren Ordner um</translation>
    </message>
    <message>
        <source>the CV is full: first drop a card, or choose none</source>
        <translation>der Lebenslauf ist voll: Lege erst eine Karte ab, oder wähle keine</translation>
    </message>
    <message>
        <source>%1 saves her</source>
        <translation>%1 rettet sie</translation>
    </message>
    <message>
        <source>%1 turns her aside</source>
        <translation>%1 lenkt sie ab</translation>
    </message>
    <message>
        <source>%1: %2 stamina</source>
        <translation>%1: %2 Ausdauer</translation>
    </message>
    <message>
        <source>%1 sheds her tail</source>
        <translation>%1 kürzt ihren Schwanz</translation>
    </message>
    <message>
        <source>%1 makes her grow</source>
        <translation>%1 lässt sie wachsen</translation>
    </message>
    <message>
        <source>%1 draws an offer in</source>
        <translation>%1 zieht ein Angebot an</translation>
    </message>
    <message>
        <source>%1 brings an offer</source>
        <translation>%1 bringt ein Angebot</translation>
    </message>
    <message>
        <source>%1 brings a scam</source>
        <translation>%1 bringt einen Betrug</translation>
    </message>
    <message>
        <source>%1 renews the offers</source>
        <translation>%1 verlängert die Angebote</translation>
    </message>
    <message>
        <source>%1 scares an offer off</source>
        <translation>%1 verscheucht ein Angebot</translation>
    </message>
    <message numerus="yes">
        <source>a snake of %n square(s) has no room to start here</source>
        <translation>
            <numerusform>eine Schlange von %n Feld hat hier keinen Platz zum Starten</numerusform>
            <numerusform>eine Schlange von %n Feldern hat hier keinen Platz zum Starten</numerusform>
        </translation>
    </message>
    <message>
        <source>this JobHunt has no floor %1</source>
        <translation>dieses JobHunt hat keine Etage %1</translation>
    </message>
    <message>
        <source>this code was made by a JobHunt with other snakes, cards, floors or twists</source>
        <translation>dieser Code stammt von einem JobHunt mit anderen Schlangen, Karten, Etagen oder Tücken</translation>
    </message>
    <message numerus="yes">
        <source>there are %1 column labels, but a row has %n square(s)</source>
        <translation>
            <numerusform>es gibt %1 Spaltenbeschriftungen, eine Reihe hat aber %n Feld</numerusform>
            <numerusform>es gibt %1 Spaltenbeschriftungen, eine Reihe hat aber %n Felder</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>this row has %n square(s), but the row in line %1 has %2</source>
        <translation>
            <numerusform>diese Reihe hat %n Feld, die in Zeile %1 aber %2</numerusform>
            <numerusform>diese Reihe hat %n Felder, die in Zeile %1 aber %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the floor has %n free square(s), and needs at least %1</source>
        <translation>
            <numerusform>die Etage hat %n freies Feld und braucht mindestens %1</numerusform>
            <numerusform>die Etage hat %n freie Felder und braucht mindestens %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more step(s)</source>
        <translation>
            <numerusform>noch %n Schritt</numerusform>
            <numerusform>noch %n Schritte</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n turn(s) left</source>
        <translation>
            <numerusform>noch %n Kurve</numerusform>
            <numerusform>noch %n Kurven</numerusform>
        </translation>
    </message>
    <message>
        <source>Too many turns</source>
        <translation>Zu viele Kurven</translation>
    </message>
    <message>
        <source>Next offer</source>
        <translation>Nächstes Angebot</translation>
    </message>
    <message numerus="yes">
        <source>%n more offer(s)</source>
        <translation>
            <numerusform>noch %n Angebot</numerusform>
            <numerusform>noch %n Angebote</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 cards are too many: she can start in at most %2</source>
        <translation>%1 Karten sind zu viele: Sie kann mit höchstens %2 beginnen</translation>
    </message>
    <message numerus="yes">
        <source>With perfect play, player %1 wins by %n gem(s).</source>
        <translation>
            <numerusform>Bei perfektem Spiel gewinnt Spieler %1 mit %n Juwel Vorsprung.</numerusform>
            <numerusform>Bei perfektem Spiel gewinnt Spieler %1 mit %n Juwelen Vorsprung.</numerusform>
        </translation>
    </message>
    <message>
        <source>no rules offer %1 together with all that it wraps</source>
        <translation>keine Regeln bieten %1 zusammen mit allem, was es umhüllt</translation>
    </message>
    <message>
        <source>The top job</source>
        <translation>Ganz oben</translation>
    </message>
    <message>
        <source>Be hired as Director.</source>
        <translation>Werde als Direktorin eingestellt.</translation>
    </message>
    <message>
        <source>By a whisker</source>
        <translation>Um Haaresbreite</translation>
    </message>
    <message>
        <source>Pass an interview in overtime. Eat well before its last offer.</source>
        <translation>Bestehe ein Gespräch in Überstunden. Iss gut vor seinem letzten Angebot.</translation>
    </message>
    <message>
        <source>Never a miss</source>
        <translation>Nichts verpasst</translation>
    </message>
    <message>
        <source>Well connected</source>
        <translation>Gut vernetzt</translation>
    </message>
    <message>
        <source>Sums inside</source>
        <translation>Summen nach innen</translation>
    </message>
    <message>
        <source>Catch an offer at a multiplier of x2000. Put cards that add inside those that multiply.</source>
        <translation>Fange ein Angebot mit einem Faktor von x2000. Lege addierende Karten in multiplizierende.</translation>
    </message>
    <message>
        <source>All hands</source>
        <translation>Alle packen an</translation>
    </message>
    <message>
        <source>Have four cards pay for one offer. Pick cards whose conditions go together.</source>
        <translation>Lass vier Karten für ein Angebot zahlen. Wähle Karten, deren Bedingungen zusammenpassen.</translation>
    </message>
    <message>
        <source>Break the bank</source>
        <translation>Die Bank sprengen</translation>
    </message>
    <message>
        <source>Earn a whole salary with one offer. Save a dream job for the cards that pay most.</source>
        <translation>Verdiene ein ganzes Gehalt mit einem Angebot. Heb einen Traumjob für die Karten auf, die am meisten zahlen.</translation>
    </message>
    <message>
        <source>Modest means</source>
        <translation>Bescheidene Mittel</translation>
    </message>
    <message>
        <source>Be hired with no card above x2. Sums, and what cards pay for an offer, are allowed.</source>
        <translation>Werde ohne Karte über x2 eingestellt. Summen und Zahlungen für ein Angebot sind erlaubt.</translation>
    </message>
    <message>
        <source>True to herself</source>
        <translation>Sich selbst treu</translation>
    </message>
    <message>
        <source>Be hired with her signature card still in her CV.</source>
        <translation>Werde mit ihrer eigenen Karte im Lebenslauf eingestellt.</translation>
    </message>
    <message>
        <source>A new leaf</source>
        <translation>Ein Neuanfang</translation>
    </message>
    <message>
        <source>Be hired after giving up her signature card.</source>
        <translation>Werde eingestellt, nachdem sie ihre eigene Karte aufgegeben hat.</translation>
    </message>
    <message>
        <source>Self-made</source>
        <translation>Aus eigener Kraft</translation>
    </message>
    <message>
        <source>Be hired without spending a favour.</source>
        <translation>Werde eingestellt, ohne einen Gefallen zu nutzen.</translation>
    </message>
    <message>
        <source>Here to stay</source>
        <translation>Fest im Sattel</translation>
    </message>
    <message>
        <source>Stay on as Director, and pass two more years.</source>
        <translation>Bleib Direktorin und bestehe zwei weitere Jahre.</translation>
    </message>
    <message>
        <source>she has no favour to spend</source>
        <translation>sie hat keinen Gefallen übrig</translation>
    </message>
    <message>
        <source>that needs no favour: choose it</source>
        <translation>dafür braucht es keinen Gefallen: Wähle es einfach</translation>
    </message>
    <message>
        <source>only a Director who has just been hired can stay on</source>
        <translation>nur eine eben eingestellte Direktorin kann bleiben</translation>
    </message>
    <message>
        <source>there is text, but no board: %1</source>
        <translation>es gibt Text, aber kein Spielfeld: %1</translation>
    </message>
    <message>
        <source>floor is %1 and a wall %2 (the squares are %3)</source>
        <translation>Boden ist %1 und eine Wand %2 (die Felder sind %3)</translation>
    </message>
    <message>
        <source>%1 is not a square: %2</source>
        <translation>%1 ist kein Feld: %2</translation>
    </message>
    <message>
        <source>the board has no start: S for a floor, or H and Q for Queen&apos;s Quest</source>
        <translation>das Spielfeld hat keinen Start: S für eine Etage, oder H und Q für Queen&apos;s Quest</translation>
    </message>
    <message>
        <source>a lift is a pair of equal letters, but the floor has %1 of %2: desks are written #, and floor .</source>
        <translation>ein Aufzug ist ein Paar gleicher Buchstaben, aber die Etage hat %1-mal %2: Schreibtische schreibt man #, Boden .</translation>
    </message>
    <message>
        <source>its title or notes are not UTF-8, and would be damaged: save under another name</source>
        <translation>Titel oder Notizen sind nicht UTF-8 und würden beschädigt: unter anderem Namen speichern</translation>
    </message>
    <message>
        <source>cannot be read or locked: see %1</source>
        <translation>kann nicht gelesen oder gesperrt werden: siehe %1</translation>
    </message>
    <message>
        <source>it was saved before a card, snake or twist of your own was retuned, and now plays differently: put that back to open it, and give the retuned one a new id</source>
        <translation>es wurde gespeichert, bevor eine eigene Karte, Schlange oder Wendung geändert wurde, und verläuft jetzt anders: Mach die Änderung rückgängig, um es zu öffnen, und gib der geänderten eine neue ID</translation>
    </message>
    <message>
        <source>%1 asks wrapped() more than once, so a chain of so many would never finish: ask once, and keep the answer in a variable</source>
        <translation>%1 fragt wrapped() mehr als einmal; eine so lange Kette würde nie fertig: Frage einmal und merke dir die Antwort in einer Variablen</translation>
    </message>
    <message>
        <source>%1 brings: %2</source>
        <translation>%1 bringt: %2</translation>
    </message>
    <message>
        <source>its multiplier is %1, but must be positive</source>
        <translation>ihr Multiplikator ist %1, muss aber positiv sein</translation>
    </message>
    <message>
        <source>its multiplier has too many digits</source>
        <translation>ihr Multiplikator hat zu viele Stellen</translation>
    </message>
    <message>
        <source>%1 does not just multiply, but is shown, counted and repeated as if it did: derive it from AddingDecorator if it adds, or else from FormulaDecorator</source>
        <translation>%1 multipliziert nicht nur, wird aber so angezeigt, gezählt und wiederholt: Leite die Karte von AddingDecorator ab, wenn sie addiert, sonst von FormulaDecorator</translation>
    </message>
    <message>
        <source>%1 answers differently when it is asked again, so no game with it could be replayed: use now.chance() for luck, and count() to remember</source>
        <translation>%1 antwortet anders, wenn die Karte noch einmal gefragt wird; kein Spiel mit ihr ließe sich wiederholen: Nimm now.chance() für den Zufall und count() zum Merken</translation>
    </message>
    <message>
        <source>%1 does not call wrapped().%2(), so the cards inside it have no say there</source>
        <translation>%1 ruft wrapped().%2() nicht auf, also haben die Karten darin dort keine Wirkung</translation>
    </message>
    <message>
        <source>%1 has a description, so Generalist does not count it as plain: override hasOwnRule() to say whether that is right</source>
        <translation>%1 hat eine Beschreibung und zählt daher für Generalist nicht als schlicht: Überschreibe hasOwnRule(), um zu sagen, ob das stimmt</translation>
    </message>
    <message>
        <source>%1 is a card of older games only</source>
        <translation>%1 ist nur eine Karte älterer Spiele</translation>
    </message>
    <message>
        <source>%1 is not a card of the %2 rules: it needs --rules %3</source>
        <translation>%1 ist keine Karte der Regeln %2: Sie braucht --rules %3</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be done in %2(): moment.h says where it can</source>
        <translation>„%1“ ist in %2() nicht möglich: moment.h sagt, wo es geht</translation>
    </message>
    <message>
        <source>%1 x%2</source>
        <translation>%1 x%2</translation>
    </message>
    <message numerus="yes">
        <source>This round gives %n match point(s) for each rival who earns less in it.</source>
        <translation>
            <numerusform>Diese Runde gibt %n Matchpunkt für jede Rivalin, die darin weniger verdient.</numerusform>
            <numerusform>Diese Runde gibt %n Matchpunkte für jede Rivalin, die darin weniger verdient.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 closes the ring</source>
        <translation>%1 schließt den Ring</translation>
    </message>
    <message>
        <source>%1 lets her through</source>
        <translation>%1 lässt sie durch</translation>
    </message>
    <message>
        <source>%1 uses up a card</source>
        <translation>%1 verbraucht eine Karte</translation>
    </message>
    <message>
        <source>Catch 36 offers in a row. Never take long between two.</source>
        <translation>Fange 36 Angebote in Folge. Lass dir zwischen zweien nie viel Zeit.</translation>
    </message>
    <message>
        <source>Hold three favours at once. Passing on a hand gives one.</source>
        <translation>Halte drei Gefallen zugleich. Passen bringt einen.</translation>
    </message>
    <message>
        <source>%1 is not in this JobHunt&apos;s catalogue: it has no row in my_cards.h or standard_catalogue.cpp. The rows are: %2</source>
        <translation>%1 ist nicht im Katalog dieses JobHunt: Es fehlt die Zeile in my_cards.h oder standard_catalogue.cpp. Vorhanden sind: %2</translation>
    </message>
</context>
<context>
    <name>jobhunt::ui::BenchPage</name>
    <message>
        <source>Card bench</source>
        <translation>Kartenwerkbank</translation>
    </message>
    <message>
        <source>Snake</source>
        <translation>Schlange</translation>
    </message>
    <message>
        <source>Play with these</source>
        <translation>Damit spielen</translation>
    </message>
    <message>
        <source>F5 starts the game, and comes back here.</source>
        <translation>F5 startet das Spiel und führt hierher zurück.</translation>
    </message>
    <message>
        <source>Watch the autopilot</source>
        <translation>Autopilot</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Cards. Enter wraps her in one.</source>
        <translation>Karten. Enter umhüllt sie mit einer.</translation>
    </message>
    <message>
        <source>The CV is full. Drop a card first.</source>
        <translation>Der Lebenslauf ist voll. Lege erst eine Karte ab.</translation>
    </message>
    <message>
        <source>Place %1.</source>
        <translation>Platz %1.</translation>
    </message>
    <message>
        <source>Click a card below to wrap her in it. Rules: %1.</source>
        <translation>Ein Klick unten fügt eine Karte hinzu. Regeln: %1.</translation>
    </message>
    <message>
        <source>The game cannot start</source>
        <translation>Das Spiel kann nicht beginnen</translation>
    </message>
    <message>
        <source>Save the diagram…</source>
        <translation>Diagramm speichern…</translation>
    </message>
    <message>
        <source>Hide values</source>
        <translation>Werte verbergen</translation>
    </message>
    <message>
        <source>Each value is hidden until its call returns, so that you can predict it.</source>
        <translation>Jeder Wert bleibt verborgen, bis sein Aufruf zurückkehrt, damit du ihn vorhersagen kannst.</translation>
    </message>
</context>
<context>
    <name>jobhunt::ui::CallStepper</name>
    <message>
        <source>The C++ that makes this chain</source>
        <translation>Das C++, das diese Kette baut</translation>
    </message>
    <message>
        <source>The source of the selected class</source>
        <translation>Der Quelltext der gewählten Klasse</translation>
    </message>
    <message>
        <source>Object diagram</source>
        <translation>Objektdiagramm</translation>
    </message>
    <message>
        <source>The call to step through</source>
        <translation>Der Aufruf, der verfolgt wird</translation>
    </message>
    <message>
        <source>Which offer of a round</source>
        <translation>Welches Angebot einer Runde</translation>
    </message>
    <message>
        <source>Offer</source>
        <translation>Angebot</translation>
    </message>
    <message>
        <source>Back (F7)</source>
        <translation>Zurück (F7)</translation>
    </message>
    <message>
        <source>Step (F8)</source>
        <translation>Weiter (F8)</translation>
    </message>
    <message>
        <source>Smaller code (Ctrl+-)</source>
        <translation>Kleinerer Code (Strg+-)</translation>
    </message>
    <message>
        <source>Larger code (Ctrl++)</source>
        <translation>Größerer Code (Strg++)</translation>
    </message>
    <message>
        <source>not called</source>
        <translation>kein Aufruf</translation>
    </message>
    <message>
        <source>The function comes from its base class.</source>
        <translation>Die Funktion stammt aus der Basisklasse.</translation>
    </message>
</context>
<context>
    <name>jobhunt::ui::Canvas</name>
    <message>
        <source>Board</source>
        <translation>Brett</translation>
    </message>
</context>
<context>
    <name>jobhunt::ui::ChainView</name>
    <message>
        <source>Her CV, from the inside out</source>
        <translation>Ihr Lebenslauf, von innen nach außen</translation>
    </message>
    <message>
        <source>An empty place</source>
        <translation>Ein freier Platz</translation>
    </message>
</context>
<context>
    <name>jobhunt::ui::CheckList</name>
    <message>
        <source>Checks</source>
        <translation>Prüfungen</translation>
    </message>
    <message>
        <source>Ready: press %1 to play.</source>
        <translation>Fertig: Mit %1 spielst du.</translation>
    </message>
    <message>
        <source>Looking for the best play…</source>
        <translation>Das beste Spiel wird gesucht…</translation>
    </message>
</context>
<context>
    <name>jobhunt::ui::ChoiceDialog</name>
    <message>
        <source>Skip (0)</source>
        <translation>Passen (0)</translation>
    </message>
    <message>
        <source>Click a card, press its number, or use the arrows and Enter.</source>
        <translation>Klicke eine Karte an, drücke ihre Zahl oder nimm Pfeile und Enter.</translation>
    </message>
    <message>
        <source>All this once more</source>
        <translation>All das noch einmal</translation>
    </message>
    <message>
        <source>All this twice</source>
        <translation>All das zweimal</translation>
    </message>
</context>
<context>
    <name>jobhunt::ui::CollectionPage</name>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Collection</source>
        <translation>Sammlung</translation>
    </message>
    <message>
        <source>Goals</source>
        <translation>Ziele</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Karten</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Siege</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Goals: %1 of %2 · Wins: %3 of %4 · Cards taken: %5 of %6</source>
        <translation>Ziele: %1 von %2 · Siege: %3 von %4 · Karten genommen: %5 von %6</translation>
    </message>
    <message>
        <source>Ranked games count. Nothing is locked.</source>
        <translation>Gewertete Spiele zählen. Nichts ist gesperrt.</translation>
    </message>
    <message>
        <source>Not yet</source>
        <translation>Noch nicht</translation>
    </message>
    <message>
        <source>Reading the scores…</source>
        <translation>Ergebnisse werden gelesen…</translation>
    </message>
    <message>
        <source>Hired in %1 of %2. A click starts this run.</source>
        <translation>In %1 von %2 eingestellt. Ein Klick startet diesen Lauf.</translation>
    </message>
    <message>
        <source>Games with it: %1.</source>
        <translation>Spiele damit: %1.</translation>
    </message>
</context>
<context>
    <name>jobhunt::ui::CvEditor</name>
    <message>
        <source>Move the card inward (Shift+Left)</source>
        <translation>Karte nach innen schieben (Umschalt+Links)</translation>
    </message>
    <message>
        <source>Move the card outward (Shift+Right)</source>
        <translation>Karte nach außen schieben (Umschalt+Rechts)</translation>
    </message>
    <message>
        <source>Drop the card (Delete)</source>
        <translation>Karte ablegen (Entf)</translation>
    </message>
    <message>
        <source>Dropped: %1</source>
        <translation>Abgelegt: %1</translation>
    </message>
    <message>
        <source>Place %1.</source>
        <translation>Platz %1.</translation>
    </message>
</context>
<context>
    <name>jobhunt::ui::DemoPage</name>
    <message>
        <source>Leave the demo</source>
        <translation>Demo verlassen</translation>
    </message>
    <message>
        <source>Demo: the autopilot is playing.</source>
        <translation>Demo: Der Autopilot spielt.</translation>
    </message>
    <message>
        <source>Demo: paused.</source>
        <translation>Demo: angehalten.</translation>
    </message>
    <message>
        <source>Demo: the game is over. The next one starts in a moment.</source>
        <translation>Demo: Das Spiel ist vorbei. Das nächste beginnt gleich.</translation>
    </message>
</context>
<context>
    <name>jobhunt::ui::Director</name>
    <message>
        <source>Not saved</source>
        <translation>Nicht gespeichert</translation>
    </message>
    <message>
        <source>The earlier save is unharmed. JobHunt keeps the game, and goes on trying to save it.</source>
        <translation>Der frühere Spielstand ist unversehrt. JobHunt behält das Spiel und versucht weiter, es zu speichern.</translation>
    </message>
    <message>
        <source>A saved game cannot be opened</source>
        <translation>Ein Spielstand lässt sich nicht öffnen</translation>
    </message>
    <message>
        <source>The file has been left as it is.</source>
        <translation>Die Datei bleibt, wie sie ist.</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Another window has taken that game up.</source>
        <translation>Ein anderes Fenster hat dieses Spiel übernommen.</translation>
    </message>
    <message>
        <source>The game cannot start</source>
        <translation>Das Spiel kann nicht beginnen</translation>
    </message>
    <message>
        <source>The file cannot be opened</source>
        <translation>Die Datei lässt sich nicht öffnen</translation>
    </message>
    <message>
        <source>Enter a code</source>
        <translation>Code eingeben</translation>
    </message>
    <message>
        <source>All %1 files have been left as they are.</source>
        <translation>Alle %1 Dateien bleiben, wie sie sind.</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Ansehen</translation>
    </message>
    <message>
        <source>This text has several codes. Which game?</source>
        <translation>Dieser Text hat mehrere Codes. Welches Spiel?</translation>
    </message>
    <message>
        <source>A trial is not saved. %1 goes back: %2.</source>
        <translation>Eine Probe wird nicht gespeichert. %1 führt zurück: %2.</translation>
    </message>
    <message>
        <source>Delete this game</source>
        <translation>Dieses Spiel löschen</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>The code of someone&apos;s game, from their pause or their result:</source>
        <translation>Der Code eines Spiels, aus dessen Pause oder Ergebnis:</translation>
    </message>
</context>
<context>
    <name>jobhunt::ui::EditorPage</name>
    <message>
        <source>Board editor</source>
        <translation>Bretteditor</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>Malen</translation>
    </message>
    <message>
        <source>Click</source>
        <translation>Klick</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Right click</source>
        <translation>Rechtsklick</translation>
    </message>
    <message>
        <source>Play, and come back</source>
        <translation>Spielen und zurück</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>Blank</source>
        <translation>Leer</translation>
    </message>
    <message>
        <source>Start again from an empty board</source>
        <translation>Mit einem leeren Brett neu beginnen</translation>
    </message>
    <message>
        <source>Deal</source>
        <translation>Zufall</translation>
    </message>
    <message>
        <source>Start again from one of the game&apos;s own boards</source>
        <translation>Mit einem Brett des Spiels neu beginnen</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Öffnen…</translation>
    </message>
    <message>
        <source>Open a board file of any of the games</source>
        <translation>Eine Brettdatei eines der Spiele öffnen</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Sichern…</translation>
    </message>
    <message>
        <source>Save the board as a text file</source>
        <translation>Das Brett als Textdatei speichern</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wieder vor</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Play on this board</source>
        <translation>Auf diesem Brett spielen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Leave the editor. Your boards stay as they are.</source>
        <translation>Den Editor verlassen. Deine Bretter bleiben, wie sie sind.</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>Nicht gespeichert</translation>
    </message>
    <message>
        <source>Save the board somewhere else, or it is lost when you quit.</source>
        <translation>Speichere das Brett woanders, sonst geht es beim Beenden verloren.</translation>
    </message>
    <message>
        <source>It cannot be played yet: %1.</source>
        <translation>Es ist noch nicht spielbar: %1.</translation>
    </message>
    <message>
        <source>Replace the board?</source>
        <translation>Brett ersetzen?</translation>
    </message>
    <message>
        <source>This board has changes that are not saved.</source>
        <translation>Dieses Brett hat ungespeicherte Änderungen.</translation>
    </message>
    <message>
        <source>Save it first…</source>
        <translation>Erst speichern…</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>The file cannot be opened</source>
        <translation>Die Datei lässt sich nicht öffnen</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Gespeichert als %1.</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Gegner</translation>
    </message>
    <message>
        <source>What to paint</source>
        <translation>Was gemalt wird</translation>
    </message>
    <message>
        <source>Typing %1 paints it.</source>
        <translation>Die Taste %1 malt es.</translation>
    </message>
</context>
<context>
    <name>jobhunt::ui::GamePage</name>
    <message>
        <source>Replay</source>
        <translation>Ansehen</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Startseite</translation>
    </message>
    <message>
        <source>Next button</source>
        <translation>Nächster Knopf</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation>Ergebnis kopieren</translation>
    </message>
    <message>
        <source>The result is copied.</source>
        <translation>Das Ergebnis ist kopiert.</translation>
    </message>
</context>
<context>
    <name>jobhunt::ui::GameView</name>
    <message>
        <source>Board</source>
        <translation>Brett</translation>
    </message>
</context>
<context>
    <name>jobhunt::ui::GemsPage</name>
    <message>
        <source>Move, or click</source>
        <translation>Ziehen oder klicken</translation>
    </message>
    <message>
        <source>%1 cannot move, and passes.</source>
        <translation>%1 kann nicht ziehen und passt.</translation>
    </message>
    <message>
        <source>Take turns to move one square. Whoever collects more gems wins.</source>
        <translation>Zieht abwechselnd ein Feld weit. Wer mehr Juwelen sammelt, gewinnt.</translation>
    </message>
    <message>
        <source>Click one of the marked squares.</source>
        <translation>Klicke eines der markierten Felder an.</translation>
    </message>
    <message>
        <source>A tie</source>
        <translation>Remis</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1 gewinnt</translation>
    </message>
    <message>
        <source>The last gem is taken.</source>
        <translation>Das letzte Juwel ist genommen.</translation>
    </message>
    <message>
        <source>The turns are used up.</source>
        <translation>Die Züge sind aufgebraucht.</translation>
    </message>
    <message>
        <source>Gems: %1 to %2</source>
        <translation>Juwelen: %1 zu %2</translation>
    </message>
    <message>
        <source>New board</source>
        <translation>Neues Brett</translation>
    </message>
    <message>
        <source>Same board</source>
        <translation>Gleiches Brett</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>You can force a win here, but not by walking to the nearest gem.</source>
        <translation>Hier kannst du den Sieg erzwingen, aber nicht auf dem Weg zum nächsten Juwel.</translation>
    </message>
    <message>
        <source>Whoever collects more gems wins. Game &gt; Settings takes your two names.</source>
        <translation>Wer mehr Juwelen sammelt, gewinnt. Eure Namen gebt ihr unter Spiel &gt; Einstellungen an.</translation>
    </message>
    <message>
        <source>Rematch, sides swapped</source>
        <translation>Revanche mit Seitentausch</translation>
    </message>
    <message>
        <source>a win from the other side</source>
        <translation>ein Sieg von der anderen Seite</translation>
    </message>
    <message>
        <source>a win on this board</source>
        <translation>ein Sieg auf diesem Brett</translation>
    </message>
    <message>
        <source>a win on a harder puzzle</source>
        <translation>ein schwereres Rätsel lösen</translation>
    </message>
    <message>
        <source>a win against a stronger computer</source>
        <translation>ein Sieg gegen einen stärkeren Computer</translation>
    </message>
    <message>
        <source>Turn %1, %2: %3 threw away a win. Better: %4.</source>
        <translation>Zug %1, %2: %3 verschenkte einen Sieg. Besser: %4.</translation>
    </message>
    <message>
        <source>Turn %1, %2: %3 threw away a tie. Better: %4.</source>
        <translation>Zug %1, %2: %3 verschenkte ein Remis. Besser: %4.</translation>
    </message>
    <message>
        <source>No move threw away a win or a tie.</source>
        <translation>Kein Zug hat einen Sieg oder ein Remis verschenkt.</translation>
    </message>
    <message>
        <source>Undo goes back to any turn.</source>
        <translation>Rückgängig führt zu jedem Zug zurück.</translation>
    </message>
</context>
<context>
    <name>jobhunt::ui::GemsView</name>
    <message>
        <source>Pass</source>
        <translation>Passt</translation>
    </message>
    <message>
        <source>%1 to move</source>
        <translation>%1 am Zug</translation>
    </message>
    <message>
        <source>Gem</source>
        <translation>Juwel</translation>
    </message>
    <message>
        <source>Obstacle</source>
        <translation>Hindernis</translation>
    </message>
    <message>
        <source>Turns left: %1</source>
        <translation>Züge übrig: %1</translation>
    </message>
    <message>
        <source>Gems: %1</source>
        <translation>Edelsteine: %1</translation>
    </message>
</context>
<context>
    <name>jobhunt::ui::HelpWindow</name>
    <message>
        <source>Manual</source>
        <translation>Handbuch</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Start here</source>
        <translation>Erste Schritte</translation>
    </message>
    <message>
        <source>The career ladder</source>
        <translation>Die Karriereleiter</translation>
    </message>
    <message>
        <source>Keys and settings</source>
        <translation>Tasten, Einstellungen</translation>
    </message>
    <message>
        <source>Card bench</source>
        <translation>Kartenwerkbank</translation>
    </message>
    <message>
        <source>Boards of your own</source>
        <translation>Eigene Bretter</translation>
    </message>
    <message>
        <source>Saves and scores</source>
        <translation>Spielstände, Ergebnisse</translation>
    </message>
    <message>
        <source>Record format</source>
        <translation>Aufzeichnungsformat</translation>
    </message>
    <message>
        <source>Command line</source>
        <translation>Befehlszeile</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Änderungen</translation>
    </message>
    <message>
        <source>Class diagrams</source>
        <translation>Klassendiagramme</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Schichten</translation>
    </message>
    <message>
        <source>The Decorator</source>
        <translation>Der Dekorierer</translation>
    </message>
    <message>
        <source>A chain of decorators</source>
        <translation>Eine Kette von Dekorierern</translation>
    </message>
    <message>
        <source>Working out the multiplier</source>
        <translation>Den Faktor berechnen</translation>
    </message>
    <message>
        <source>Snakes and decorations</source>
        <translation>Schlangen und Zierden</translation>
    </message>
    <message>
        <source>The fifth offer</source>
        <translation>Das fünfte Angebot</translation>
    </message>
    <message>
        <source>One engine</source>
        <translation>Eine Engine</translation>
    </message>
    <message>
        <source>Cards that act</source>
        <translation>Karten, die handeln</translation>
    </message>
    <message>
        <source>Rivals</source>
        <translation>Rivalinnen</translation>
    </message>
    <message>
        <source>The window</source>
        <translation>Das Fenster</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Aufzeichnungen</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Seiten</translation>
    </message>
    <message>
        <source>Diagram</source>
        <translation>Diagramm</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Größer</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Kleiner</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Einpassen</translation>
    </message>
    <message>
        <source>This page&apos;s translation is model-made.</source>
        <translation>Diese Seite hat ein Modell übersetzt.</translation>
    </message>
    <message>
        <source>This page is in English.</source>
        <translation>Diese Seite ist auf Englisch.</translation>
    </message>
</context>
<context>
    <name>jobhunt::ui::HomePage</name>
    <message>
        <source>Home</source>
        <translation>Startseite</translation>
    </message>
    <message>
        <source>A new graduate chases job offers, against her falling stamina.</source>
        <translation>Eine Absolventin jagt Jobangebote, während ihre Ausdauer sinkt.</translation>
    </message>
    <message>
        <source>Continue: %1</source>
        <translation>Fortsetzen: %1</translation>
    </message>
    <message>
        <source>Options…</source>
        <translation>Optionen…</translation>
    </message>
    <message>
        <source>Back (Esc)</source>
        <translation>Zurück (Esc)</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>%1 weitere</translation>
    </message>
    <message>
        <source>Delete this game</source>
        <translation>Dieses Spiel löschen</translation>
    </message>
</context>
<context>
    <name>jobhunt::ui::KeyEditor</name>
    <message>
        <source>Reset keys</source>
        <translation>Tasten zurücksetzen</translation>
    </message>
    <message>
        <source>%1 is already used for: %2.</source>
        <translation>%1 ist schon belegt: %2.</translation>
    </message>
    <message>
        <source>Press a key</source>
        <translation>Drücke eine Taste</translation>
    </message>
    <message>
        <source>The arrows always work. Delete clears a key.</source>
        <translation>Die Pfeile gehen immer. Entf löscht eine Taste.</translation>
    </message>
</context>
<context>
    <name>jobhunt::ui::LadderDialog</name>
    <message>
        <source>Passed! The interview paid %1</source>
        <translation>Bestanden! Das Gespräch brachte %1</translation>
    </message>
    <message>
        <source>Salary: %1 of %2</source>
        <translation>Gehalt: %1 von %2</translation>
    </message>
    <message>
        <source>Favours: %1</source>
        <translation>Gefallen: %1</translation>
    </message>
    <message>
        <source>New hand (N)</source>
        <translation>Neues Blatt (N)</translation>
    </message>
    <message>
        <source>Spends a favour on three other cards.</source>
        <translation>Nutzt einen Gefallen für drei andere Karten.</translation>
    </message>
    <message>
        <source>Take two (T)</source>
        <translation>Nimm zwei (T)</translation>
    </message>
    <message>
        <source>Spends a favour on the card that you take next, and then lets you take another.</source>
        <translation>Nutzt einen Gefallen für die nächste Karte, die du nimmst, und lässt dich dann noch eine nehmen.</translation>
    </message>
    <message>
        <source>Payslip</source>
        <translation>Abrechnung</translation>
    </message>
    <message>
        <source>Shows what each card earned, in place of the hand.</source>
        <translation>Zeigt statt der Hand, was jede Karte verdient hat.</translation>
    </message>
    <message>
        <source>Move or drop her cards, and place the new one yourself (Down).</source>
        <translation>Verschiebe Karten, lege sie ab und setze die neue selbst (Pfeil runter).</translation>
    </message>
    <message>
        <source>Best offer</source>
        <translation>Bestes Angebot</translation>
    </message>
    <message>
        <source>Choose a card, or press 0 for none.</source>
        <translation>Wähle eine Karte, oder drücke 0 für keine.</translation>
    </message>
    <message>
        <source>Each card wraps all that is to its left, so their order counts.</source>
        <translation>Jede Karte umhüllt alles links von ihr, darum zählt die Reihenfolge.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Arrange</source>
        <translation>Ordnen</translation>
    </message>
    <message>
        <source>Her CV is full. Enter drops the marked card, or click another.</source>
        <translation>Ihr Lebenslauf ist voll. Enter legt die markierte Karte ab, oder klicke eine andere an.</translation>
    </message>
    <message>
        <source>Take the first of the two cards.</source>
        <translation>Nimm die erste der zwei Karten.</translation>
    </message>
    <message>
        <source>Drag a card, or move it with Shift and the arrows. Enter is done.</source>
        <translation>Ziehe eine Karte oder bewege sie mit Umschalt und Pfeilen. Enter beendet.</translation>
    </message>
    <message>
        <source>Click a card or press its number. It goes where it pays most.</source>
        <translation>Klicke eine Karte an oder drücke ihre Zahl. Sie kommt an den besten Platz.</translation>
    </message>
    <message>
        <source>This will cost her %1, or one of its levels.</source>
        <translation>Das kostet sie %1 oder eine Stufe davon.</translation>
    </message>
    <message>
        <source>Always %1</source>
        <translation>Immer %1</translation>
    </message>
    <message>
        <source>Pass (0): earns a favour</source>
        <translation>Passen (0): +Gefallen</translation>
    </message>
    <message>
        <source>She must still earn %1 here. Most of it usually comes in the interview.</source>
        <translation>Hier fehlen ihr noch %1. Das meiste kommt oft im Gespräch.</translation>
    </message>
    <message>
        <source>She must still earn %1 here.</source>
        <translation>Hier fehlen ihr noch %1.</translation>
    </message>
    <message>
        <source>With this CV, a round like the last pays %1 times as much.</source>
        <translation>Mit diesem Lebenslauf zahlt eine Runde wie die letzte das %1-Fache.</translation>
    </message>
    <message>
        <source>With the new card in place of %2, a round like the last pays %1 times as much.</source>
        <translation>Mit der neuen Karte statt %2 zahlt eine Runde wie die letzte das %1-Fache.</translation>
    </message>
    <message>
        <source>Each amount is what the round would have lost without that card.</source>
        <translation>Jeder Betrag hätte der Runde ohne diese Karte gefehlt.</translation>
    </message>
    <message>
        <source>This round paid %1</source>
        <translation>Diese Runde brachte %1</translation>
    </message>
</context>
<context>
    <name>jobhunt::ui::MainWindow</name>
    <message>
        <source>Not saved</source>
        <translation>Nicht gespeichert</translation>
    </message>
    <message>
        <source>If you quit now, what was played since the last save is lost. Make room on the disk, or use Game &gt; Save As.</source>
        <translation>Wenn du jetzt beendest, geht alles seit dem letzten Speichern verloren. Schaffe Platz auf dem Datenträger, oder nimm Spiel &gt; Speichern unter.</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>Trotzdem beenden</translation>
    </message>
    <message>
        <source>The settings hold until the window is closed.</source>
        <translation>Die Einstellungen gelten, bis das Fenster geschlossen wird.</translation>
    </message>
</context>
<context>
    <name>jobhunt::ui::Menus</name>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Spiel</translation>
    </message>
    <message>
        <source>&amp;Home</source>
        <translation>S&amp;tartseite</translation>
    </message>
    <message>
        <source>&amp;New board</source>
        <translation>&amp;Neues Brett</translation>
    </message>
    <message>
        <source>&amp;Restart the same board</source>
        <translation>&amp;Gleiches Brett neu starten</translation>
    </message>
    <message>
        <source>&amp;Pause or resume</source>
        <translation>&amp;Pause oder weiter</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>H&amp;int</source>
        <translation>T&amp;ipp</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>&amp;Copy code</source>
        <translation>&amp;Code kopieren</translation>
    </message>
    <message>
        <source>&amp;Enter a code…</source>
        <translation>C&amp;ode eingeben…</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>&amp;Einstellungen…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Scores…</source>
        <translation>&amp;Ergebnisse…</translation>
    </message>
    <message>
        <source>&amp;Replay this game</source>
        <translation>Dieses Spiel &amp;ansehen</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>&amp;Stumm</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>&amp;Vollbild</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Handbuch</translation>
    </message>
    <message>
        <source>&amp;Watch a demo</source>
        <translation>&amp;Demo ansehen</translation>
    </message>
    <message>
        <source>&amp;Class diagrams</source>
        <translation>&amp;Klassendiagramme</translation>
    </message>
    <message>
        <source>&amp;About JobHunt</source>
        <translation>Über &amp;JobHunt</translation>
    </message>
    <message>
        <source>About JobHunt</source>
        <translation>Über JobHunt</translation>
    </message>
    <message>
        <source>Re&amp;do</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>&amp;Try it, or go back to it</source>
        <translation>&amp;Ausprobieren oder zurück</translation>
    </message>
    <message>
        <source>JobHunt %1, built with Qt %2.

A snake&apos;s search for work, Queen&apos;s Quest and Gem Hunters, and a worked example of the Decorator pattern.

The translations are model-made.</source>
        <translation>JobHunt %1, gebaut mit Qt %2.

Die Jobsuche einer Schlange, Zur Königin und Juwelenjäger, und ein ausgearbeitetes Beispiel für das Dekorierer-Muster.

Die Übersetzungen stammen von einem Modell.</translation>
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
        <translation>Nächstes Ziel: %1</translation>
    </message>
</context>
<context>
    <name>jobhunt::ui::QuestPage</name>
    <message>
        <source>Walk, or click</source>
        <translation>Gehen oder klicken</translation>
    </message>
    <message>
        <source>Stuck</source>
        <translation>Festgefahren</translation>
    </message>
    <message>
        <source>Same board</source>
        <translation>Gleiches Brett</translation>
    </message>
    <message>
        <source>New board</source>
        <translation>Neues Brett</translation>
    </message>
    <message>
        <source>A hidden wall!</source>
        <translation>Eine versteckte Mauer!</translation>
    </message>
    <message>
        <source>Reach the queen with the most points. A wall costs %1, and some walls are hidden.</source>
        <translation>Erreiche die Königin mit möglichst vielen Punkten. Eine Mauer kostet %1, und manche sind versteckt.</translation>
    </message>
    <message>
        <source>There is no known way there. Walk into a wall to break it.</source>
        <translation>Dorthin ist kein Weg bekannt. Lauf gegen eine Mauer, um sie zu brechen.</translation>
    </message>
    <message>
        <source>The hero has reached the queen</source>
        <translation>Der Held ist bei der Königin</translation>
    </message>
    <message>
        <source>Points: %1 · Steps: %2 · Working out the par…</source>
        <translation>Punkte: %1 · Schritte: %2 · Par wird berechnet…</translation>
    </message>
    <message>
        <source>Points: %1 · Par: %3 · Steps: %2</source>
        <translation>Punkte: %1 · Par: %3 · Schritte: %2</translation>
    </message>
    <message>
        <source>Points: %1 · Best known: %3 · Steps: %2</source>
        <translation>Punkte: %1 · Bester bekannter Wert: %3 · Schritte: %2</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Denkt nach…</translation>
    </message>
    <message>
        <source>No way to the queen was found on this board.</source>
        <translation>Auf diesem Brett wurde kein Weg zur Königin gefunden.</translation>
    </message>
    <message>
        <source>The sign at %1 says %2.</source>
        <translation>Das Schild bei %1 sagt %2.</translation>
    </message>
    <message>
        <source>Right-click to mark</source>
        <translation>Rechtsklick markiert</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Startseite</translation>
    </message>
    <message>
        <source>He stands on the sign. It says %1.</source>
        <translation>Er steht auf dem Schild. Es sagt %1.</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Lösung</translation>
    </message>
    <message>
        <source>A sign says how many of its room&apos;s doors are walled up. Work out which, then plan your way. A wall costs %1.</source>
        <translation>Ein Schild sagt, wie viele Türen seines Raums zugemauert sind. Finde sie und plane dann deinen Weg. Eine Wand kostet %1.</translation>
    </message>
    <message>
        <source>three stars, for ending on par</source>
        <translation>drei Sterne für ein Ende auf Par</translation>
    </message>
    <message>
        <source>par in fewer steps</source>
        <translation>Par in weniger Schritten</translation>
    </message>
    <message>
        <source>three stars on a harder puzzle</source>
        <translation>drei Sterne in einem schwereren Rätsel</translation>
    </message>
</context>
<context>
    <name>jobhunt::ui::QuestView</name>
    <message>
        <source>edge</source>
        <translation>Rand</translation>
    </message>
    <message>
        <source>This room&apos;s sign says %1.</source>
        <translation>Das Schild dieses Raums sagt %1.</translation>
    </message>
    <message>
        <source>Rewards left</source>
        <translation>Schätze übrig</translation>
    </message>
    <message>
        <source>Par (queen: +%1)</source>
        <translation>Par (Königin: +%1)</translation>
    </message>
    <message>
        <source>Points · Steps: %1</source>
        <translation>Punkte · Schritte: %1</translation>
    </message>
    <message>
        <source>For the queen</source>
        <translation>Für die Königin</translation>
    </message>
</context>
<context>
    <name>jobhunt::ui::RealTimePage</name>
    <message>
        <source>Paused</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Round %1 complete</source>
        <translation>Runde %1 geschafft</translation>
    </message>
    <message>
        <source>Choose a decoration</source>
        <translation>Zierde wählen</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>A hint takes this game out of the ranking.</source>
        <translation>Ein Tipp nimmt dieses Spiel aus der Wertung.</translation>
    </message>
    <message>
        <source>Show the hint</source>
        <translation>Tipp zeigen</translation>
    </message>
    <message>
        <source>Code: %1</source>
        <translation>Code: %1</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Neustart</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Startseite</translation>
    </message>
    <message>
        <source>Hint: %1.</source>
        <translation>Tipp: %1.</translation>
    </message>
</context>
<context>
    <name>jobhunt::ui::ReplayPage</name>
    <message>
        <source>Play</source>
        <translation>Abspielen</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Position in the replay</source>
        <translation>Stelle in der Wiedergabe</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>Abspielen oder anhalten</translation>
    </message>
    <message>
        <source>One step</source>
        <translation>Ein Schritt</translation>
    </message>
    <message>
        <source>%1 · %2 of %3</source>
        <translation>%1 · %2 von %3</translation>
    </message>
</context>
<context>
    <name>jobhunt::ui::RivalsPage</name>
    <message>
        <source>Press Enter when all are ready</source>
        <translation>Drückt Enter, wenn alle bereit sind</translation>
    </message>
    <message>
        <source>Press Enter or an arrow key to start</source>
        <translation>Enter oder eine Pfeiltaste startet</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revanche</translation>
    </message>
    <message>
        <source>%1 chooses a card</source>
        <translation>%1 wählt eine Karte</translation>
    </message>
    <message>
        <source>Whoever trails chooses first, and each card goes once.</source>
        <translation>Wer hinten liegt, wählt zuerst, und jede Karte gibt es einmal.</translation>
    </message>
    <message>
        <source>Pad %1</source>
        <translation>Pad %1</translation>
    </message>
    <message>
        <source>Click, press a number, or use %1 and Enter.</source>
        <translation>Klicke, drücke eine Zahl, oder nimm %1 und Enter.</translation>
    </message>
    <message>
        <source>The first to %1 offers ends a round.</source>
        <translation>Wer zuerst %1 Angebote hat, beendet die Runde.</translation>
    </message>
    <message>
        <source>The most match points win.</source>
        <translation>Die meisten Matchpunkte gewinnen.</translation>
    </message>
    <message>
        <source>The highest score wins.</source>
        <translation>Die meisten Punkte gewinnen.</translation>
    </message>
    <message>
        <source>a win against stronger rivals, or more of them</source>
        <translation>ein Sieg gegen stärkere oder mehr Rivalinnen</translation>
    </message>
    <message>
        <source>a win in the rematch</source>
        <translation>ein Sieg in der Revanche</translation>
    </message>
</context>
<context>
    <name>jobhunt::ui::RivalsSetup</name>
    <message>
        <source>Set up a match</source>
        <translation>Match einrichten</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Snake</source>
        <translation>Schlange</translation>
    </message>
    <message>
        <source>Reset keys</source>
        <translation>Tasten zurücksetzen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Player in seat %1</source>
        <translation>Spieler auf Platz %1</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>Niemand</translation>
    </message>
    <message>
        <source>Snake in seat %1</source>
        <translation>Schlange auf Platz %1</translation>
    </message>
    <message>
        <source>Seat %1, %2: %3</source>
        <translation>Platz %1, %2: %3</translation>
    </message>
    <message>
        <source>Press a key</source>
        <translation>Drücke eine Taste</translation>
    </message>
    <message>
        <source>To change a key, click it and press the new one.</source>
        <translation>Um eine Taste zu ändern, klicke sie an und drücke die neue.</translation>
    </message>
    <message>
        <source>the window</source>
        <translation>das Fenster</translation>
    </message>
    <message>
        <source>Seat %1</source>
        <translation>Platz %1</translation>
    </message>
    <message>
        <source>%1 is already used for: %2.</source>
        <translation>%1 ist schon belegt: %2.</translation>
    </message>
</context>
<context>
    <name>jobhunt::ui::RivalsView</name>
    <message>
        <source>Round</source>
        <translation>Runde</translation>
    </message>
</context>
<context>
    <name>jobhunt::ui::ScoreDialog</name>
    <message>
        <source>Reading the scores…</source>
        <translation>Ergebnisse werden gelesen…</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>Score table</source>
        <translation>Ergebnisliste</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Ansehen</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Delete this game and its replay for good?</source>
        <translation>Dieses Spiel und seine Aufzeichnung endgültig löschen?</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Games that are not ranked</source>
        <translation>Nicht gewertete Spiele</translation>
    </message>
    <message>
        <source>Games: %1</source>
        <translation>Spiele: %1</translation>
    </message>
    <message>
        <source>Files that cannot be opened, and are left as they are: %1. The first: %2</source>
        <translation>Dateien, die sich nicht öffnen lassen und bleiben, wie sie sind: %1. Die erste: %2</translation>
    </message>
    <message>
        <source>The file cannot be opened</source>
        <translation>Die Datei lässt sich nicht öffnen</translation>
    </message>
    <message>
        <source>Not deleted</source>
        <translation>Nicht gelöscht</translation>
    </message>
    <message>
        <source>Play this board</source>
        <translation>Dieses Brett spielen</translation>
    </message>
    <message>
        <source>No ranked game yet. Finish one with these options, without a hint or an undo, and it appears here. The list above has the other tables.</source>
        <translation>Noch kein gewertetes Spiel. Beende eines mit diesen Optionen, ohne Tipp und Rücknahme, dann steht es hier. Oben findest du die anderen Listen.</translation>
    </message>
</context>
<context>
    <name>jobhunt::ui::ScoreModel</name>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
</context>
<context>
    <name>jobhunt::ui::SeatPlate</name>
    <message>
        <source>Offers: %1 of %2</source>
        <translation>Angebote: %1 von %2</translation>
    </message>
    <message>
        <source>Stamina: %1</source>
        <translation>Ausdauer: %1</translation>
    </message>
    <message>
        <source>%1: match points %2, this round %3</source>
        <translation>%1: Matchpunkte %2, diese Runde %3</translation>
    </message>
</context>
<context>
    <name>jobhunt::ui::SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Allgemein</translation>
    </message>
    <message>
        <source>Keys: %1</source>
        <translation>Tasten: %1</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Dein Name</translation>
    </message>
    <message>
        <source>Pace</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Board size</source>
        <translation>Brettgröße</translation>
    </message>
    <message>
        <source>Pace and board size apply from the next game.</source>
        <translation>Tempo und Brettgröße gelten ab dem nächsten Spiel.</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Farben</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>Same as the desktop</source>
        <translation>Wie der Desktop</translation>
    </message>
    <message>
        <source>Reduce motion</source>
        <translation>Weniger Bewegung</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Lautstärke</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Stumm</translation>
    </message>
    <message>
        <source>Second player&apos;s name</source>
        <translation>Name des zweiten Spielers</translation>
    </message>
</context>
<context>
    <name>jobhunt::ui::Shelf</name>
    <message>
        <source>Best: %1</source>
        <translation>Rekord: %1</translation>
    </message>
    <message>
        <source>%1 puzzle</source>
        <translation>Rätsel: %1</translation>
    </message>
    <message>
        <source>Plain board</source>
        <translation>Einfaches Brett</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Stufe</translation>
    </message>
</context>
<context>
    <name>jobhunt::ui::SnakePage</name>
    <message>
        <source>Steer</source>
        <translation>Lenken</translation>
    </message>
    <message>
        <source>Press an arrow key to start</source>
        <translation>Eine Pfeiltaste startet</translation>
    </message>
    <message>
        <source>Hired! She fills the whole board</source>
        <translation>Eingestellt! Sie füllt das ganze Brett</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Noch einmal</translation>
    </message>
    <message>
        <source>Press an arrow key to go on</source>
        <translation>Mit einer Pfeiltaste geht es weiter</translation>
    </message>
    <message>
        <source>She cannot turn back: press another arrow</source>
        <translation>Sie kann nicht umkehren: Drücke einen anderen Pfeil</translation>
    </message>
    <message>
        <source>New board</source>
        <translation>Neues Brett</translation>
    </message>
    <message>
        <source>That way is blocked: press another arrow</source>
        <translation>Dort ist zu: Drücke einen anderen Pfeil</translation>
    </message>
    <message>
        <source>Hired!</source>
        <translation>Eingestellt!</translation>
    </message>
    <message>
        <source>She fills the whole floor</source>
        <translation>Sie füllt die ganze Etage</translation>
    </message>
    <message>
        <source>The win is hers. She can stay on, with salaries that climb until she fails.</source>
        <translation>Der Sieg ist ihr sicher. Sie kann bleiben, mit Gehältern, die steigen, bis sie scheitert.</translation>
    </message>
    <message>
        <source>Stay on</source>
        <translation>Bleiben</translation>
    </message>
    <message>
        <source>A lift carries her to its other door.</source>
        <translation>Ein Aufzug bringt sie zu seiner anderen Tür.</translation>
    </message>
    <message>
        <source>Catch %1 job offers to finish a round.</source>
        <translation>Fange %1 Jobangebote, um eine Runde zu beenden.</translation>
    </message>
    <message>
        <source>Eat to keep her stamina up, and don&apos;t crash. After each round, a card multiplies her score.</source>
        <translation>Iss für ihre Ausdauer und stoß nirgends an. Nach jeder Runde vervielfacht eine Karte ihre Punkte.</translation>
    </message>
    <message>
        <source>Round %1 is done. Decorate her!</source>
        <translation>Runde %1 ist geschafft. Dekoriere sie!</translation>
    </message>
    <message>
        <source>finish round %1</source>
        <translation>Runde %1 beenden</translation>
    </message>
    <message>
        <source>a job, on the career ladder</source>
        <translation>eine Stelle auf der Karriereleiter</translation>
    </message>
    <message>
        <source>a higher score</source>
        <translation>mehr Punkte</translation>
    </message>
    <message>
        <source>Round %1 · multiplier %2</source>
        <translation>Runde %1 · Faktor %2</translation>
    </message>
</context>
<context>
    <name>jobhunt::ui::SnakeView</name>
    <message>
        <source>Stamina is low: eat!</source>
        <translation>Wenig Ausdauer: Iss!</translation>
    </message>
    <message>
        <source>New personal best!</source>
        <translation>Neue Bestleistung!</translation>
    </message>
    <message>
        <source>Stamina: %1</source>
        <translation>Ausdauer: %1</translation>
    </message>
</context>
<context>
    <name>jobhunt::ui::StatusLine</name>
    <message>
        <source>Assisted</source>
        <translation>Mit Hilfe</translation>
    </message>
    <message>
        <source>Not ranked</source>
        <translation>Nicht gewertet</translation>
    </message>
    <message>
        <source>Muted</source>
        <translation>Stumm</translation>
    </message>
    <message>
        <source>Whoever enters this code gets the same game. Click to copy it.</source>
        <translation>Wer diesen Code eingibt, bekommt dasselbe Spiel. Ein Klick kopiert ihn.</translation>
    </message>
    <message>
        <source>The code is copied.</source>
        <translation>Der Code ist kopiert.</translation>
    </message>
    <message>
        <source>Daily challenge</source>
        <translation>Tagesaufgabe</translation>
    </message>
    <message>
        <source>Daily challenge of %1</source>
        <translation>Tagesaufgabe vom %1</translation>
    </message>
    <message>
        <source>Click to see how the decorators wrap the snake.</source>
        <translation>Klicke, um zu sehen, wie die Dekorierer die Schlange umhüllen.</translation>
    </message>
    <message>
        <source>Code: %1</source>
        <translation>Code: %1</translation>
    </message>
</context>
<context>
    <name>jobhunt::ui::TodayRow</name>
    <message>
        <source>The day before</source>
        <translation>Der Tag davor</translation>
    </message>
    <message>
        <source>The day after</source>
        <translation>Der Tag danach</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Heute</translation>
    </message>
    <message>
        <source>First attempt: %1</source>
        <translation>Erster Versuch: %1</translation>
    </message>
    <message>
        <source>The same game for everyone on this day</source>
        <translation>Dasselbe Spiel für alle an diesem Tag</translation>
    </message>
    <message>
        <source>The result is copied.</source>
        <translation>Das Ergebnis ist kopiert.</translation>
    </message>
    <message>
        <source>Daily challenge of %1</source>
        <translation>Tagesaufgabe vom %1</translation>
    </message>
    <message>
        <source>Today · Streak: %1</source>
        <translation>Heute · Serie: %1</translation>
    </message>
    <message>
        <source>Play now</source>
        <translation>Jetzt spielen</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation>Ergebnis kopieren</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Kopiert</translation>
    </message>
</context>
<context>
    <name>jobhunt::ui::TopBar</name>
    <message>
        <source>Offers: %1 of %2</source>
        <translation>Angebote: %1 von %2</translation>
    </message>
    <message>
        <source>Round %1 of %2</source>
        <translation>Runde %1 von %2</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Runde %1</translation>
    </message>
    <message>
        <source>Streak %1</source>
        <translation>Serie %1</translation>
    </message>
    <message>
        <source>Overtime to %1</source>
        <translation>Überstunden bis %1</translation>
    </message>
    <message>
        <source>Salary %1</source>
        <translation>Gehalt %1</translation>
    </message>
    <message>
        <source>Best %1</source>
        <translation>Rekord %1</translation>
    </message>
    <message>
        <source>New best!</source>
        <translation>Neuer Rekord!</translation>
    </message>
    <message>
        <source>Earned in all: %1</source>
        <translation>Insgesamt: %1</translation>
    </message>
    <message>
        <source>Salary: %1 of %2</source>
        <translation>Gehalt: %1 von %2</translation>
    </message>
    <message>
        <source>Offers this round</source>
        <translation>Angebote dieser Runde</translation>
    </message>
</context>
<context>
    <name>jobhunt::ui::TurnPage</name>
    <message>
        <source>Thinking…</source>
        <translation>Denkt nach…</translation>
    </message>
    <message>
        <source>There is no hint: no way to win was found.</source>
        <translation>Es gibt keinen Tipp: Kein Weg zum Sieg wurde gefunden.</translation>
    </message>
    <message>
        <source>Undo. No way to win was found from here</source>
        <translation>Zurück. Von hier wurde kein Weg zum Sieg gefunden</translation>
    </message>
    <message>
        <source>Hint: %1.</source>
        <translation>Tipp: %1.</translation>
    </message>
    <message>
        <source>A hint takes this game out of the ranking. Ask again to get one.</source>
        <translation>Mit einem Tipp wird dieses Spiel nicht gewertet. Frag noch einmal, um einen zu bekommen.</translation>
    </message>
    <message>
        <source>Undo takes this game out of the ranking. Ask again to undo.</source>
        <translation>Mit einer Rücknahme wird dieses Spiel nicht gewertet. Frag noch einmal, um zurückzunehmen.</translation>
    </message>
</context>
</TS>
