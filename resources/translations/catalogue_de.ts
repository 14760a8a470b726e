<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Model-made. The catalogue's names and descriptions: one that is missing here is shown in English. -->
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>Catalogue</name>
    <message><source>Python</source><translation>Python</translation></message>
    <message><source>Anaconda</source><translation>Anakonda</translation></message>
    <message><source>Cobra</source><translation>Kobra</translation></message>
    <message><source>Boa</source><translation>Boa</translation></message>
    <message><source>Foreign language</source><translation>Fremdsprache</translation></message>
    <message><source>Training certificate</source><translation>Zertifikat</translation></message>
    <message><source>Internship</source><translation>Praktikum</translation></message>
    <message><source>Networking</source><translation>Netzwerken</translation></message>
    <message><source>Meal card</source><translation>Essensmarke</translation></message>
    <message><source>Mentor</source><translation>Mentorin</translation></message>
    <message><source>Remote work</source><translation>Homeoffice</translation></message>
    <message><source>Freelancing</source><translation>Freiberuf</translation></message>
    <message><source>Start-up</source><translation>Start-up</translation></message>
    <message><source>Master's degree</source><translation>Master</translation></message>
    <message><source>Side project</source><translation>Nebenprojekt</translation></message>
    <message><source>Night school</source><translation>Abendschule</translation></message>
    <message><source>Civil service</source><translation>Staatsdienst</translation></message>
    <message><source>x5, but never to more than x150.</source><translation>x5, aber nie auf mehr als x150.</translation></message>
    <message><source>Reference letter</source><translation>Zeugnis</translation></message>
    <message><source>Repeats what the card or snake just inside it does to the multiplier, without the costs.</source><translation>Wiederholt, was die Karte oder Schlange direkt darin mit dem Faktor tut, ohne die Kosten.</translation></message>
    <message><source>Repeats the multiplier of the card just inside it, without its costs.</source><translation>Wiederholt den Faktor der Karte direkt darin, ohne ihre Kosten.</translation></message>
    <message><source>Seniority</source><translation>Dienstalter</translation></message>
    <message><source>x1, and 0.5 more for each card inside it.</source><translation>x1, und 0,5 mehr für jede Karte darin.</translation></message>
    <message><source>All-rounder</source><translation>Allrounderin</translation></message>
    <message><source>x2, and x2.5 more for each plain card inside it: one of x3 or less, with no rule of its own.</source><translation>x2, und noch x2,5 für jede schlichte Karte darin: höchstens x3, ohne eigene Regel.</translation></message>
    <message><source>Workaholic</source><translation>Workaholic</translation></message>
    <message><source>x2, and 1 more for every 15% of extra speed or hunger inside it.</source><translation>x2, und 1 mehr für je 15 % zusätzliches Tempo oder Hunger darin.</translation></message>
    <message><source>Career coach</source><translation>Karrierecoach</translation></message>
    <message><source>Halves any extra speed or hunger inside it, and any time that offers lose.</source><translation>Halbiert zusätzliches Tempo und Hunger darin, und die Zeit, die Angebote verlieren.</translation></message>
    <message><source>Word of mouth</source><translation>Mundpropaganda</translation></message>
    <message><source>What the cards inside it do for an offer, they do twice.</source><translation>Was die Karten darin für ein Angebot tun, tun sie zweimal.</translation></message>
    <message><source>Referral</source><translation>Empfehlung</translation></message>
    <message><source>Every third offer pays x3.</source><translation>Jedes dritte Angebot zahlt x3.</translation></message>
    <message><source>Hungry for it</source><translation>Erfolgshunger</translation></message>
    <message><source>Offers pay x3 while her stamina is under 60.</source><translation>Angebote zahlen x3, solange ihre Ausdauer unter 60 liegt.</translation></message>
    <message><source>Early bird</source><translation>Früher Vogel</translation></message>
    <message><source>An offer caught within 2 seconds pays x3.</source><translation>Ein binnen 2 Sekunden gefangenes Angebot zahlt x3.</translation></message>
    <message><source>Corner office</source><translation>Eckbüro</translation></message>
    <message><source>An offer next to a desk or the border pays x3.</source><translation>Ein Angebot neben einem Tisch oder dem Rand zahlt x3.</translation></message>
    <message><source>Straight talker</source><translation>Geradeheraus</translation></message>
    <message><source>An offer reached in two turns or fewer pays x3.</source><translation>Ein mit höchstens zwei Kurven erreichtes Angebot zahlt x3.</translation></message>
    <message><source>Power lunch</source><translation>Kraftmahl</translation></message>
    <message><source>The first offer after a meal pays x3.</source><translation>Das erste Angebot nach einer Mahlzeit zahlt x3.</translation></message>
    <message><source>Closer</source><translation>Abschluss</translation></message>
    <message><source>The last offer of a round pays x7.</source><translation>Das letzte Angebot einer Runde zahlt x7.</translation></message>
    <message><source>Insurance</source><translation>Versicherung</translation></message>
    <message><source>She survives one crash.</source><translation>Sie übersteht einen Zusammenstoß.</translation></message>
    <message><source>Savings</source><translation>Erspartes</translation></message>
    <message><source>Once, when her stamina runs out, it is filled again.</source><translation>Einmal wird ihre Ausdauer aufgefüllt, wenn sie ausgeht.</translation></message>
    <message><source>Headhunter</source><translation>Headhunter</translation></message>
    <message><source>Draws in the offers beside her head, and she does not grow from them.</source><translation>Zieht die Angebote neben ihrem Kopf an, und sie wächst davon nicht.</translation></message>
    <message><source>Sabbatical</source><translation>Sabbatjahr</translation></message>
    <message><source>With a round's last offer, she sheds 6 squares of her tail.</source><translation>Mit dem letzten Angebot einer Runde wird sie 6 Felder kürzer.</translation></message>
    <message><source>Business lunch</source><translation>Arbeitsessen</translation></message>
    <message><source>Each offer gives her 5 stamina.</source><translation>Jedes Angebot gibt ihr 5 Ausdauer.</translation></message>
    <message><source>Job fair</source><translation>Jobmesse</translation></message>
    <message><source>Every 40 steps, a new offer appears close to her.</source><translation>Alle 40 Schritte erscheint ein Angebot in ihrer Nähe.</translation></message>
    <message><source>Follow-up call</source><translation>Nachfassen</translation></message>
    <message><source>Each meal gives the offers on the board their time back.</source><translation>Jede Mahlzeit gibt den Angeboten auf dem Brett ihre Zeit zurück.</translation></message>
    <message><source>Moving target</source><translation>Bewegtes Ziel</translation></message>
    <message><source>Offers back away as she comes near.</source><translation>Angebote weichen zurück, wenn sie näher kommt.</translation></message>
    <message><source>By the book</source><translation>Nach Vorschrift</translation></message>
    <message><source>Offers are numbered, and count only in their order.</source><translation>Angebote sind nummeriert und zählen nur der Reihe nach.</translation></message>
    <message><source>Lights down</source><translation>Licht aus</translation></message>
    <message><source>Only what is near her can be seen.</source><translation>Nur was in ihrer Nähe ist, ist zu sehen.</translation></message>
    <message><source>Rapid fire</source><translation>Schlag auf Schlag</translation></message>
    <message><source>She moves faster.</source><translation>Sie ist schneller.</translation></message>
    <message><source>Stay on message</source><translation>Beim Thema bleiben</translation></message>
    <message><source>Every turn costs her 1 stamina.</source><translation>Jede Kurve kostet sie 1 Ausdauer.</translation></message>
    <message><source>Paper trail</source><translation>Papierkram</translation></message>
    <message><source>She grows by a square every 10 steps.</source><translation>Sie wächst alle 10 Schritte um ein Feld.</translation></message>
    <message><source>Background check</source><translation>Leumundsprüfung</translation></message>
    <message><source>Each offer brings two scams with it.</source><translation>Jedes Angebot bringt zwei Betrugsangebote mit.</translation></message>
    <message><source>Hustle</source><translation>Hektik</translation></message>
    <message><source>Diploma</source><translation>Diplom</translation></message>
    <message><source>Night shift</source><translation>Nachtschicht</translation></message>
    <message><source>Volunteering</source><translation>Ehrenamt</translation></message>
    <message><source>Evening class</source><translation>Abendkurs</translation></message>
    <message><source>Tenure</source><translation>Festanstellung</translation></message>
    <message><source>x3.5, but never to more than x60.</source><translation>x3,5, aber nie auf mehr als x60.</translation></message>
    <message><source>Understudy</source><translation>Vertretung</translation></message>
    <message><source>Repeats what the card or snake just inside it does to the multiplier, up to x4.</source><translation>Wiederholt, was die Karte oder Schlange direkt darin mit dem Faktor tut, bis x4.</translation></message>
    <message><source>Generalist</source><translation>Generalistin</translation></message>
    <message><source>x2.5, and x2.5 more for each plain card inside it: one of x2 or less, with no rule of its own.</source><translation>x2,5, und noch x2,5 für jede schlichte Karte darin: höchstens x2, ohne eigene Regel.</translation></message>
    <message><source>Testimonial</source><translation>Lobschreiben</translation></message>
    <message><source>An offer pays x1.75 if a card inside it has paid for that offer.</source><translation>Ein Angebot zahlt x1,75, wenn eine Karte darin dafür gezahlt hat.</translation></message>
    <message><source>Deadline</source><translation>Frist</translation></message>
    <message><source>An offer that has waited 4 seconds or more pays x3.</source><translation>Ein Angebot, das mindestens 4 Sekunden gewartet hat, zahlt x3.</translation></message>
    <message><source>Travel light</source><translation>Leichtes Gepäck</translation></message>
    <message><source>Offers pay x2.5 while she is at most 18 squares long.</source><translation>Angebote zahlen x2,5, solange sie höchstens 18 Felder lang ist.</translation></message>
    <message><source>Stock options</source><translation>Aktienoptionen</translation></message>
    <message><source>Every fifth offer pays x10.</source><translation>Jedes fünfte Angebot zahlt x10.</translation></message>
    <message><source>Gym pass</source><translation>Fitnessabo</translation></message>
    <message><source>With each meal, she sheds 2 squares of her tail.</source><translation>Mit jeder Mahlzeit wird sie 2 Felder kürzer.</translation></message>
    <message><source>Safety net</source><translation>Fangnetz</translation></message>
    <message><source>Twice, she survives hitting a desk or the border.</source><translation>Zweimal übersteht sie einen Aufprall auf Tisch oder Rand.</translation></message>
    <message><source>Focus</source><translation>Fokus</translation></message>
    <message><source>An offer reached in three turns or fewer pays x2.</source><translation>Ein mit höchstens drei Kurven erreichtes Angebot zahlt x2.</translation></message>
    <message><source>Long service</source><translation>Lange dabei</translation></message>
    <message><source>Offers pay 3% more for each square of her length.</source><translation>Angebote zahlen 3 % mehr für jedes Feld ihrer Länge.</translation></message>
    <message><source>Cold call</source><translation>Kaltakquise</translation></message>
    <message><source>An offer caught within 2 seconds pays x2, and brings another close to her.</source><translation>Ein binnen 2 Sekunden gefangenes Angebot zahlt x2 und bringt ein neues in ihre Nähe.</translation></message>
    <message><source>Well fed</source><translation>Gut genährt</translation></message>
    <message><source>Offers pay x2 while her stamina is 75 or more.</source><translation>Angebote zahlen x2, solange ihre Ausdauer mindestens 75 ist.</translation></message>
    <message><source>Lunch club</source><translation>Mittagsrunde</translation></message>
    <message><source>x1.5, and 0.15 more with each meal.</source><translation>x1,5, und 0,15 mehr mit jeder Mahlzeit.</translation></message>
    <message><source>Frequent flyer</source><translation>Vielfliegerin</translation></message>
    <message><source>x1.5, and 0.2 more with each dream job or very far offer.</source><translation>x1,5, und 0,2 mehr mit jedem Traumjob oder sehr fernen Angebot.</translation></message>
    <message><source>Track record</source><translation>Erfolgsbilanz</translation></message>
    <message><source>It adds 1 more with each offer reached in two turns or fewer.</source><translation>Sie addiert 1 mehr mit jedem Angebot nach höchstens zwei Kurven.</translation></message>
    <message><source>Signing bonus</source><translation>Antrittsprämie</translation></message>
    <message><source>x7, but 0.2 less with each offer, down to x1.</source><translation>x7, aber 0,2 weniger mit jedem Angebot, bis x1.</translation></message>
    <message><source>Apprentice</source><translation>Lehrling</translation></message>
    <message><source>x1.5, and 0.1 more whenever the card just inside it pays for an offer.</source><translation>x1,5, und 0,1 mehr, sooft die Karte direkt darin für ein Angebot zahlt.</translation></message>
    <message><source>Takeover</source><translation>Übernahme</translation></message>
    <message><source>x2. As the round ends, it uses up the card just inside it, and becomes x12.</source><translation>x2. Am Rundenende verbraucht sie die Karte direkt darin und wird x12.</translation></message>
    <message><source>Flexible hours</source><translation>Gleitzeit</translation></message>
    <message><source>She can cross her own body.</source><translation>Sie kann ihren eigenen Körper kreuzen.</translation></message>
    <message><source>Whistleblower</source><translation>Hinweisgeberin</translation></message>
    <message><source>Scams feed her, and the next offer after one pays x4.</source><translation>Betrug macht sie satt, und das nächste Angebot danach zahlt x4.</translation></message>
    <message><source>Inner circle</source><translation>Innerer Kreis</translation></message>
    <message><source>An offer that her body encircles is caught at once, and pays x4.</source><translation>Ein Angebot, das ihr Körper umringt, ist sofort gefangen und zahlt x4.</translation></message>
    <message><source>Moonshot</source><translation>Großer Wurf</translation></message>
    <message><source>An offer pays x8 one time in five, or else costs her 2 stamina.</source><translation>Ein Angebot zahlt in einem von fünf Fällen x8, sonst kostet es 2 Ausdauer.</translation></message>
    <message><source>Hard to get</source><translation>Begehrt</translation></message>
    <message><source>An offer pays 50% more for each that has run out since her last.</source><translation>Ein Angebot zahlt 50 % mehr für jedes, das seit ihrem letzten verfiel.</translation></message>
    <message><source>Golden handcuffs</source><translation>Goldene Fesseln</translation></message>
    <message><source>She grows by a square every 8 steps.</source><translation>Sie wächst alle 8 Schritte um ein Feld.</translation></message>
    <message><source>Board seat</source><translation>Vorstandssitz</translation></message>
    <message><source>x2, and 1 more for each level that the cards inside it have gained.</source><translation>x2, und 1 mehr für jede Stufe, die die Karten darin gewonnen haben.</translation></message>
</context>
</TS>
