<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Model-made. The catalogue's names and descriptions: one that is missing here is shown in English. -->
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>Catalogue</name>
    <message><source>Python</source><translation>Pitón</translation></message>
    <message><source>Anaconda</source><translation>Anaconda</translation></message>
    <message><source>Cobra</source><translation>Cobra</translation></message>
    <message><source>Boa</source><translation>Boa</translation></message>
    <message><source>Foreign language</source><translation>Idioma</translation></message>
    <message><source>Training certificate</source><translation>Certificado</translation></message>
    <message><source>Internship</source><translation>Prácticas</translation></message>
    <message><source>Networking</source><translation>Contactos</translation></message>
    <message><source>Meal card</source><translation>Vale de comida</translation></message>
    <message><source>Mentor</source><translation>Mentora</translation></message>
    <message><source>Remote work</source><translation>Teletrabajo</translation></message>
    <message><source>Freelancing</source><translation>Autónoma</translation></message>
    <message><source>Start-up</source><translation>Start-up</translation></message>
    <message><source>Master's degree</source><translation>Máster</translation></message>
    <message><source>Side project</source><translation>Proyecto propio</translation></message>
    <message><source>Night school</source><translation>Escuela nocturna</translation></message>
    <message><source>Civil service</source><translation>Funcionaria</translation></message>
    <message><source>x5, but never to more than x150.</source><translation>x5, pero nunca hasta más de x150.</translation></message>
    <message><source>Reference letter</source><translation>Referencias</translation></message>
    <message><source>Repeats what the card or snake just inside it does to the multiplier, without the costs.</source><translation>Repite lo que la carta o serpiente justo dentro hace al multiplicador, sin sus costes.</translation></message>
    <message><source>Repeats the multiplier of the card just inside it, without its costs.</source><translation>Repite el multiplicador de la carta justo dentro, sin sus costes.</translation></message>
    <message><source>Seniority</source><translation>Antigüedad</translation></message>
    <message><source>x1, and 0.5 more for each card inside it.</source><translation>x1, y 0,5 más por cada carta que tenga dentro.</translation></message>
    <message><source>All-rounder</source><translation>Todoterreno</translation></message>
    <message><source>x2, and x2.5 more for each plain card inside it: one of x3 or less, with no rule of its own.</source><translation>x2, y x2,5 más por cada carta simple dentro: de x3 o menos, y sin regla propia.</translation></message>
    <message><source>Workaholic</source><translation>Adicta al trabajo</translation></message>
    <message><source>x2, and 1 more for every 15% of extra speed or hunger inside it.</source><translation>x2, y 1 más por cada 15 % de velocidad o hambre extra dentro.</translation></message>
    <message><source>Career coach</source><translation>Orientadora</translation></message>
    <message><source>Halves any extra speed or hunger inside it, and any time that offers lose.</source><translation>Reduce a la mitad la velocidad o el hambre extra de dentro, y el tiempo que pierden las ofertas.</translation></message>
    <message><source>Word of mouth</source><translation>Boca a boca</translation></message>
    <message><source>What the cards inside it do for an offer, they do twice.</source><translation>Lo que las cartas de dentro hacen por una oferta, lo hacen dos veces.</translation></message>
    <message><source>Referral</source><translation>Enchufe</translation></message>
    <message><source>Every third offer pays x3.</source><translation>Cada tercera oferta paga x3.</translation></message>
    <message><source>Hungry for it</source><translation>Con hambre</translation></message>
    <message><source>Offers pay x3 while her stamina is under 60.</source><translation>Las ofertas pagan x3 mientras su energía esté bajo 60.</translation></message>
    <message><source>Early bird</source><translation>Madrugadora</translation></message>
    <message><source>An offer caught within 2 seconds pays x3.</source><translation>Una oferta atrapada en 2 segundos paga x3.</translation></message>
    <message><source>Corner office</source><translation>Despacho</translation></message>
    <message><source>An offer next to a desk or the border pays x3.</source><translation>Una oferta junto a una mesa o al borde paga x3.</translation></message>
    <message><source>Straight talker</source><translation>Sin rodeos</translation></message>
    <message><source>An offer reached in two turns or fewer pays x3.</source><translation>Una oferta alcanzada en dos giros o menos paga x3.</translation></message>
    <message><source>Power lunch</source><translation>Buen almuerzo</translation></message>
    <message><source>The first offer after a meal pays x3.</source><translation>La primera oferta tras una comida paga x3.</translation></message>
    <message><source>Closer</source><translation>Broche de oro</translation></message>
    <message><source>The last offer of a round pays x7.</source><translation>La última oferta de una ronda paga x7.</translation></message>
    <message><source>Insurance</source><translation>Seguro</translation></message>
    <message><source>She survives one crash.</source><translation>Sobrevive a un choque.</translation></message>
    <message><source>Savings</source><translation>Ahorros</translation></message>
    <message><source>Once, when her stamina runs out, it is filled again.</source><translation>Una vez, cuando se le acaba la energía, se le rellena.</translation></message>
    <message><source>Headhunter</source><translation>Cazatalentos</translation></message>
    <message><source>Draws in the offers beside her head, and she does not grow from them.</source><translation>Atrae las ofertas junto a su cabeza, y con ellas no crece.</translation></message>
    <message><source>Sabbatical</source><translation>Año sabático</translation></message>
    <message><source>With a round's last offer, she sheds 6 squares of her tail.</source><translation>Con la última oferta de una ronda, pierde 6 casillas de cola.</translation></message>
    <message><source>Business lunch</source><translation>Comida de trabajo</translation></message>
    <message><source>Each offer gives her 5 stamina.</source><translation>Cada oferta le da 5 de energía.</translation></message>
    <message><source>Job fair</source><translation>Feria de empleo</translation></message>
    <message><source>Every 40 steps, a new offer appears close to her.</source><translation>Cada 40 pasos aparece una oferta cerca de ella.</translation></message>
    <message><source>Follow-up call</source><translation>Seguimiento</translation></message>
    <message><source>Each meal gives the offers on the board their time back.</source><translation>Cada comida devuelve su tiempo a las ofertas del tablero.</translation></message>
    <message><source>Moving target</source><translation>Blanco móvil</translation></message>
    <message><source>Offers back away as she comes near.</source><translation>Las ofertas se apartan cuando se acerca.</translation></message>
    <message><source>By the book</source><translation>Según el manual</translation></message>
    <message><source>Offers are numbered, and count only in their order.</source><translation>Las ofertas van numeradas, y solo cuentan en su orden.</translation></message>
    <message><source>Lights down</source><translation>A oscuras</translation></message>
    <message><source>Only what is near her can be seen.</source><translation>Solo se ve lo que tiene cerca.</translation></message>
    <message><source>Rapid fire</source><translation>A toda prisa</translation></message>
    <message><source>She moves faster.</source><translation>Va más rápido.</translation></message>
    <message><source>Stay on message</source><translation>Sin desviarse</translation></message>
    <message><source>Every turn costs her 1 stamina.</source><translation>Cada giro le cuesta 1 de energía.</translation></message>
    <message><source>Paper trail</source><translation>Papeleo</translation></message>
    <message><source>She grows by a square every 10 steps.</source><translation>Crece una casilla cada 10 pasos.</translation></message>
    <message><source>Background check</source><translation>Antecedentes</translation></message>
    <message><source>Each offer brings two scams with it.</source><translation>Cada oferta trae consigo dos estafas.</translation></message>
    <message><source>Hustle</source><translation>Ajetreo</translation></message>
    <message><source>Diploma</source><translation>Diploma</translation></message>
    <message><source>Night shift</source><translation>Turno de noche</translation></message>
    <message><source>Volunteering</source><translation>Voluntariado</translation></message>
    <message><source>Evening class</source><translation>Clases de tarde</translation></message>
    <message><source>Tenure</source><translation>Plaza fija</translation></message>
    <message><source>x3.5, but never to more than x60.</source><translation>x3,5, pero nunca hasta más de x60.</translation></message>
    <message><source>Understudy</source><translation>Suplente</translation></message>
    <message><source>Repeats what the card or snake just inside it does to the multiplier, up to x4.</source><translation>Repite lo que la carta o serpiente justo dentro hace al multiplicador, hasta x4.</translation></message>
    <message><source>Generalist</source><translation>Generalista</translation></message>
    <message><source>x2.5, and x2.5 more for each plain card inside it: one of x2 or less, with no rule of its own.</source><translation>x2,5, y x2,5 más por cada carta simple dentro: de x2 o menos, y sin regla propia.</translation></message>
    <message><source>Testimonial</source><translation>Elogio</translation></message>
    <message><source>An offer pays x1.75 if a card inside it has paid for that offer.</source><translation>Una oferta paga x1,75 si una carta de dentro ha pagado por ella.</translation></message>
    <message><source>Deadline</source><translation>Fecha límite</translation></message>
    <message><source>An offer that has waited 4 seconds or more pays x3.</source><translation>Una oferta que ha esperado 4 segundos o más paga x3.</translation></message>
    <message><source>Travel light</source><translation>Sin equipaje</translation></message>
    <message><source>Offers pay x2.5 while she is at most 18 squares long.</source><translation>Las ofertas pagan x2,5 mientras mida 18 casillas como mucho.</translation></message>
    <message><source>Stock options</source><translation>Acciones</translation></message>
    <message><source>Every fifth offer pays x10.</source><translation>Cada quinta oferta paga x10.</translation></message>
    <message><source>Gym pass</source><translation>Gimnasio</translation></message>
    <message><source>With each meal, she sheds 2 squares of her tail.</source><translation>Con cada comida pierde 2 casillas de cola.</translation></message>
    <message><source>Safety net</source><translation>Red de seguridad</translation></message>
    <message><source>Twice, she survives hitting a desk or the border.</source><translation>Sobrevive dos veces a chocar con una mesa o el borde.</translation></message>
    <message><source>Focus</source><translation>Enfoque</translation></message>
    <message><source>An offer reached in three turns or fewer pays x2.</source><translation>Una oferta alcanzada en tres giros o menos paga x2.</translation></message>
    <message><source>Long service</source><translation>Larga trayectoria</translation></message>
    <message><source>Offers pay 3% more for each square of her length.</source><translation>Las ofertas pagan un 3 % más por cada casilla de su longitud.</translation></message>
    <message><source>Cold call</source><translation>Puerta fría</translation></message>
    <message><source>An offer caught within 2 seconds pays x2, and brings another close to her.</source><translation>Una oferta atrapada en 2 segundos paga x2, y trae otra cerca de ella.</translation></message>
    <message><source>Well fed</source><translation>Bien comida</translation></message>
    <message><source>Offers pay x2 while her stamina is 75 or more.</source><translation>Las ofertas pagan x2 mientras su energía sea 75 o más.</translation></message>
    <message><source>Lunch club</source><translation>Club del almuerzo</translation></message>
    <message><source>x1.5, and 0.15 more with each meal.</source><translation>x1,5, y 0,15 más con cada comida.</translation></message>
    <message><source>Frequent flyer</source><translation>Viajera frecuente</translation></message>
    <message><source>x1.5, and 0.2 more with each dream job or very far offer.</source><translation>x1,5, y 0,2 más con cada empleo soñado u oferta muy lejana.</translation></message>
    <message><source>Track record</source><translation>Trayectoria</translation></message>
    <message><source>It adds 1 more with each offer reached in two turns or fewer.</source><translation>Suma 1 más con cada oferta alcanzada en dos giros o menos.</translation></message>
    <message><source>Signing bonus</source><translation>Prima de fichaje</translation></message>
    <message><source>x7, but 0.2 less with each offer, down to x1.</source><translation>x7, pero 0,2 menos con cada oferta, hasta x1.</translation></message>
    <message><source>Apprentice</source><translation>Aprendiz</translation></message>
    <message><source>x1.5, and 0.1 more whenever the card just inside it pays for an offer.</source><translation>x1,5, y 0,1 más cada vez que la carta justo dentro paga por una oferta.</translation></message>
    <message><source>Takeover</source><translation>Absorción</translation></message>
    <message><source>x2. As the round ends, it uses up the card just inside it, and becomes x12.</source><translation>x2. Al acabar la ronda consume la carta justo dentro y pasa a x12.</translation></message>
    <message><source>Flexible hours</source><translation>Horario flexible</translation></message>
    <message><source>She can cross her own body.</source><translation>Puede cruzar su propio cuerpo.</translation></message>
    <message><source>Whistleblower</source><translation>Denunciante</translation></message>
    <message><source>Scams feed her, and the next offer after one pays x4.</source><translation>Las estafas la alimentan, y la siguiente oferta paga x4.</translation></message>
    <message><source>Inner circle</source><translation>Círculo íntimo</translation></message>
    <message><source>An offer that her body encircles is caught at once, and pays x4.</source><translation>Una oferta que su cuerpo rodea se atrapa al instante y paga x4.</translation></message>
    <message><source>Moonshot</source><translation>Tiro a la luna</translation></message>
    <message><source>An offer pays x8 one time in five, or else costs her 2 stamina.</source><translation>Una oferta paga x8 una vez de cada cinco; si no, cuesta 2 de energía.</translation></message>
    <message><source>Hard to get</source><translation>Hacerse de rogar</translation></message>
    <message><source>An offer pays 50% more for each that has run out since her last.</source><translation>Una oferta paga un 50 % más por cada una que caducó desde la anterior.</translation></message>
    <message><source>Golden handcuffs</source><translation>Esposas de oro</translation></message>
    <message><source>She grows by a square every 8 steps.</source><translation>Crece una casilla cada 8 pasos.</translation></message>
    <message><source>Board seat</source><translation>Puesto en el consejo</translation></message>
    <message><source>x2, and 1 more for each level that the cards inside it have gained.</source><translation>x2, y 1 más por cada nivel que han ganado las cartas de dentro.</translation></message>
</context>
</TS>
