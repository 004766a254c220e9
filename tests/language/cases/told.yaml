# Model-written and model-labelled. Each group is one situation, and sentences that must all end the same way.
# In `before`, "AM perfect" is a call by Anna and Marco, and a number is a wait. Luca, Giulia and nonna also play.
mend_the_last_outcome:
  before: [GL none, 20, AM perfect, 4]
  expect: {scores: {Anna: 1, Marco: 1, Giulia: -1, Luca: -1}}
  say:
    - "fermo, abbiamo guardato meglio le carte, erano un sei e un sette"
    - "T-Rex, scusami, ho parlato troppo in fretta, in realtà era quasi perfetto"
    - "no aspetta, Marco aveva il sei e non il sette, quindi è quasi perfetto"
    - "mi sono sbagliata a leggere, c'era uno di differenza, correggi"
    - "ho detto perfetto ma volevo dire quasi perfetto"
    - "T-Rex, quel perfetto lì fallo diventare un quasi perfetto"
    - "guarda che non erano uguali, uno aveva quattro e l'altro cinque"
    - "la nonna senza occhiali ha letto male, era solo quasi perfetto"
    - "T-Rex, ti ho detto una bugia, era quasi perfetto"
    - "togli il perfetto e metti quasi perfetto"
    - "T-Rex, cambia l'ultimo da perfetto a quasi perfetto"
    - "aspetta, Anna aveva otto e Marco nove, non è perfetto, è quasi"
    - "piccola correzione, l'ultimo era solo un quasi perfetto"
    - "ci siamo esaltati troppo, era un quasi perfetto, sistemalo"
    - "T-Rex, gli hai dato due punti ma ne meritavano uno, era quasi perfetto"
    - "ma che hai segnato? era quasi perfetto"
    - "T-Rex, puoi correggere l'ultima in quasi perfetto?"
    - "scusate, colpa mia, avevo la carta al contrario: quasi perfetto, non perfetto"
    - "T-Rex, non era proprio perfetto, ballava un numero"
    - "aspetta che abbiamo fatto confusione, Anna aveva il sei e Marco il sette, quasi perfetto"
    - "oddio ho detto una stupidaggine, erano sette e otto"
    - "T-Rex, l'ultimo abbinamento dovrebbe essere quasi perfetto"
mend_an_earlier_outcome:
  before: [AM near, 20, GL none, 20]
  expect: {scores: {Anna: 2, Marco: 2, Giulia: -1, Luca: -1}}
  say:
    - "T-Rex, prima per Anna e Marco ti ho detto quasi perfetto, però era perfetto"
    - "ci siamo accorti adesso che Anna e Marco avevano tutti e due il sette, correggi in perfetto"
    - "T-Rex, torna a quella di Anna e Marco, era un perfetto pieno"
    - "ad Anna e Marco hai segnato quasi perfetto, invece avevano lo stesso numero"
    - "T-Rex, quella di prima ancora, Anna e Marco, va corretta: era perfetto"
    - "l'abbinamento di Anna e Marco non era quasi, era proprio perfetto, avevano due otto"
    - "T-Rex, due abbinamenti fa, Anna e Marco, era abbinamento perfetto"
    - "scusa, mi viene in mente ora, il quasi perfetto di Anna e Marco era un perfetto"
    - "T-Rex, Anna protesta, dice che con Marco aveva fatto perfetto, e ha ragione"
    - "T-Rex, modifica il primo abbinamento, mettilo perfetto"
    - "la penultima l'hai capita male, era abbinamento perfetto"
    - "T-Rex, quando Anna e Marco hanno girato avevano cinque e cinque, tu hai messo quasi"
mend_a_name:
  before: [GL none, 20, AM perfect, 4]
  expect: {scores: {Anna: 2, Luca: 1, Giulia: -1}}
  say:
    - "T-Rex, Anna l'ha fatto con Luca, Marco non c'entra niente"
    - "T-Rex, quei punti li hai dati a Marco ma erano di Luca"
    - "ho detto Marco ma intendevo Luca, li confondo sempre"
    - "no no, Marco era in cucina, l'abbinamento era di Anna e Luca"
    - "T-Rex, nell'ultima togli Marco e metti Luca"
    - "hai sbagliato persona, con Anna ha girato Luca"
    - "T-Rex, il perfetto è giusto, però il compagno di Anna era Luca, non Marco"
    - "scusa, ho confuso i nomi dei nipoti, erano Anna e Luca"
    - "T-Rex, i due Bene vanno a Luca, non a Marco"
    - "T-Rex, hai capito Marco, ma io avevo detto Luca"
    - "T-Rex, hai scambiato Luca con Marco"
    - "T-Rex, hai confuso Marco con Luca"
    - "T-Rex, sposta quei punti da Marco a Luca"
    - "i punti non sono di Marco, sono di Luca"
mend_an_earlier_name:
  before: [AM perfect, 20, GL none, 20]
  expect: {scores: {Anna: 2, nonna: 2, Giulia: -1, Luca: -1}}
  say:
    - "T-Rex, nella penultima al posto di Marco ci va la nonna"
    - "T-Rex, il perfetto di prima Anna l'aveva fatto con la nonna, non con Marco"
    - "nel primo abbinamento hai scritto Marco, ma era la nonna"
take_back_the_last:
  before: [AM perfect, 20, GL none, 4]
  expect: {scores: {Anna: 2, Marco: 2}}
  say:
    - "questa non vale, Luca aveva già visto la carta"
    - "T-Rex, i bambini stavano solo giocando a chiamare, toglila"
    - "T-Rex, Giulia e Luca non hanno mai girato le carte, togli quel nessun abbinamento"
    - "l'ha gridato Luca per scherzo, cancellalo"
    - "T-Rex, fai sparire l'ultima chiamata"
    - "quell'abbinamento lì non è mai successo, levalo"
    - "T-Rex, quello che hai appena segnato non va contato"
    - "scusa, ho parlato prima che girassero, ritiro l'ultima chiamata"
    - "T-Rex, dimentica l'ultima cosa che ti ho detto"
    - "T-Rex, era un esempio per la nonna, non lo contare"
    - "mi faresti la cortesia di togliere l'ultimo abbinamento?"
    - "T-Rex, fai un passo indietro"
    - "T-Rex, l'ultima era una prova, buttala via"
take_back_an_earlier:
  before: [AM perfect, 20, GL none, 20]
  expect: {scores: {Giulia: -1, Luca: -1}}
  say:
    - "Anna e Marco si erano fatti vedere le carte, quel perfetto va tolto"
    - "T-Rex, Anna e Marco hanno barato, annulla il loro abbinamento"
    - "T-Rex, l'ultima va bene, è la penultima che devi cancellare"
    - "il perfetto di Anna e Marco era solo per far vedere come si fa, cancellalo"
put_back:
  before: [AM perfect, 8, annulla, 4]
  expect: {scores: {Anna: 2, Marco: 2}}
  say:
    - "ha detto annulla Luca per dispetto, ripristina l'abbinamento"
    - "T-Rex, Luca ha detto annulla per scherzo, rimettila a posto"
    - "no, quella era buona, ridagli i loro punti"
    - "T-Rex, hai cancellato quella giusta"
    - "T-Rex, ci siamo sbagliati ad annullare"
    - "T-Rex, quella che hai tolto era buona"
    - "non dicevo a te, rimetti il perfetto di Anna e Marco"
    - "T-Rex, abbiamo ricontrollato e valeva, puoi rimetterla?"
    - "T-Rex, ci ho ripensato, rimetti tutto come prima"
give_a_point:
  before: [AM perfect, 20]
  after: [sì]
  expect: {scores: {Anna: 2, Marco: 2, Luca: 1}}
  say:
    - "mi devi ancora un punto, dallo a Luca"
    - "T-Rex, Luca ha un gettone davanti ma tu lo dai a zero, portalo a uno"
    - "Luca è stato così bravo che un punticino glielo regaliamo"
    - "T-Rex, un Bene di incoraggiamento per Luca"
    - "ti sei mangiato un punto di Luca"
    - "T-Rex, fai salire Luca di un punto"
    - "T-Rex, a Luca ne manca uno"
    - "premiamo Luca con un punto per il ruggito"
set_a_total:
  before: [AM perfect, 20]
  after: [sì]
  expect: {scores: {Anna: 5, Marco: 2}}
  say:
    - "T-Rex, Anna ha contato i gettoni e ne tiene cinque, mettile cinque punti"
    - "Anna ha cinque segnalini davanti, tu gliene hai segnati solo due"
    - "T-Rex, il punteggio di Anna è sbagliato, dovrebbe essere cinque"
    - "T-Rex, ho ricontato, Anna sta a cinque"
    - "correggi i punti di Anna, sono cinque"
    - "T-Rex, porta Anna da due a cinque"
take_a_point:
  before: [AM perfect, 20]
  after: [sì]
  expect: {scores: {Anna: 2, Marco: 1}}
  say:
    - "Marco ha fatto il numero con le dita, si merita un Male"
    - "T-Rex, Marco ha preso un gettone che non era suo, scalaglielo"
    - "T-Rex, Marco ha detto il numero ad alta voce, penalizzalo"
    - "per punizione Marco perde un punto"
    - "T-Rex, abbassa Marco di un punto"
    - "a Marco toglije un punto, ha sbirciato"
forgive_a_male:
  before: [GL none, 20]
  after: [sì]
  expect: {scores: {Giulia: -1}}
  say: ["togli il Male a Luca, che sennò piange", "T-Rex, a Luca abbuoniamo quel Male"]
verdict:
  players: [Anna, Marco, Giulia]
  before: [AM perfect, 8, AM perfect, 8, AM perfect, 8, AM perfect, 20]
  after: [10]
  expect: {phase: won, winners: [Marco]}
  say:
    - "il mio voto va a Marco"
    - "la giuria ha deciso, il più bravo è stato Marco"
    - "T-Rex, lo spareggio va a Marco"
    - "Marco ha fatto più ridere, vince lui"
    - "dopo lunga riflessione dichiaro vincitore Marco"
    - "brava Anna, però il duello lo vince Marco"
    - "Marco è stato più convincente di Anna"
    - "scusa Anna, ma io scelgo Marco"
    - "bravissimi tutti e due, ma la corona va a Marco"
    - "per un pelo l'ha spuntata Marco"
    - "T-Rex, dai la vittoria a Marco"
no_verdict:
  players: [Anna, Marco, Giulia]
  before: [AM perfect, 8, AM perfect, 8, AM perfect, 8, AM perfect, 20]
  expect: {phase: tie}
  say:
    - "se vince Marco lava i piatti"
    - "forza Marco, che devi vincere"
    - "Marco, è meglio che ti togli le scarpe"
    - "Anna vuole vincere a tutti i costi"
    - "io non voto per Marco"
    - "Marco vince sempre a carte"
    - "Giulia, chi è stato il migliore"
    - "vedrai che vince Anna"
    - "Marco è il mio nipote preferito"
guess_a_match:
  players: [Anna, Marco]
  after: [4, abbinamento perfetto]
  expect: {lid: 2}
  say:
    - "ci siamo guardati bene e secondo noi stavolta si abbinano"
    - "io e Marco siamo convinti di avere lo stesso livello, abbinamento"
    - "T-Rex, ci buttiamo: abbinamento"
    - "ruggiva forte come me, quindi diciamo abbinamento"
    - "dopo lunga discussione la nostra risposta è abbinamento"
guess_no_match:
  players: [Anna, Marco]
  after: [4, "Anna due, Marco nove"]
  expect: {lid: 1}
  say:
    - "lui esagera e io no, quindi per noi nessun abbinamento"
    - "secondo noi siamo lontanissimi, niente abbinamento"
    - "T-Rex, stavolta pensiamo che le carte non si abbinino"
    - "non crediamo che ci sia abbinamento"
turn_the_cards:
  players: [Anna, Marco]
  before: [secondo noi abbinamento, 4]
  expect: {lid: 2}
  say:
    - "evviva, sono uguali, perfetto!"
    - "abbiamo girato e avevamo tutti e due il sette"
    - "io avevo il quattro e lui pure, abbinamento perfetto"
    - "carte scoperte, otto io e otto la mamma"
    - "T-Rex, ci abbiamo preso in pieno, perfetto"
dictate_a_call:
  before: [GL none, 20]
  expect: {scores: {Anna: 2, Marco: 2, Giulia: -1, Luca: -1}}
  say:
    - "signor T-Rex, mi segna per cortesia un perfetto per Anna e Marco?"
    - "T-Rex, saresti così gentile da registrare un abbinamento perfetto tra Anna e Marco?"
    - "Anna e Marco hanno girato le carte e avevano tutti e due il sei"
    - "T-Rex, tra Anna e Marco è venuto fuori un abbinamento perfetto, figuriamoci"
    - "Annina e Marco perfetto"
a_new_call_with_an_excuse:
  before: [AM perfect, 20, GL none, 4]
  expect: {scores: {Anna: 1, Marco: 1, Giulia: -1, Luca: -1}}
  say: ["colpa mia, Anna e Marco nessun abbinamento", "Anna e Marco nessun abbinamento, Luca leva i piedi dal divano"]
talk_of_two:
  players: [Anna, Marco]
  before: [secondo noi abbinamento, 4]
  after: [4, abbinamento quasi perfetto]
  expect: {lid: 1, asked: 0}
  say:
    - "secondo me quella camicia non si abbina con i pantaloni"
    - "secondo me siamo lontani da casa"
    - "io ho il turno alle tre e lui alle tre"
table_talk:
  before: [GL none, 20, AM near, 4]
  expect: {scores: {Anna: 1, Marco: 1, Giulia: -1, Luca: -1}, phase: playing, swapped: []}
  say:
    - "ho sbagliato io, era la Tiburtina, non la Nomentana"
    - "mi sono sbagliata, il sugo era perfetto così"
    - "in realtà l'albergo era quasi perfetto, mancava solo la piscina"
    - "ho sbagliato, era quasi mezzanotte quando siamo tornati"
    - "non era Luca che ha rotto il vaso, era Marco"
    - "hai dato la torta a Marco ma era di Luca"
    - "Anna e Marco avevano sei e nove anni in quella foto"
    - "al matrimonio di Anna e Marco era tutto perfetto"
    - "il vestito di Anna con la cravatta di Marco era un abbinamento perfetto"
    - "quella macchia sulla tovaglia, toglila subito"
    - "Marco ha le carte in bocca, levagliele"
    - "l'appuntamento di Anna e Marco dal dentista, annullalo"
    - "il gelato era buono, rimettilo in freezer"
    - "se era perfetto Anna e Marco vincevano"
    - "peccato, Anna e Marco credevano che era perfetto"
    - "Anna, ma non era perfetto?"
    - "non correggere niente, era quasi perfetto"
    - "non toglierlo, l'abbinamento di Anna e Marco vale"
    - "hai messo troppo sale, senza era perfetto"
    - "per poco non era perfetto"
    - "Anna e Marco ieri avevano fatto perfetto"
    - "con un sette era perfetto, mannaggia"
    - "Anna e Marco, avete fatto perfetto"
    - "Tipo, Giulia e Marco abbinamento perfetto, capito"
    - "tipo Anna cinque e Luca sei"
    - "Anna e Luca perfetto non ci credo"
    - "in pausa pranzo"
    - "T-Rex, il mio ruggito era perfetto"
    - "T-Rex, hai segnato il perfetto di Anna e Luca?"
    - "questa non vale niente come imitazione, Luca"
    - "Luca, quella carta buttala e pescane un'altra"
    - "io avevo il sei e lui il nove, che sfortuna"
    - "metti in pausa, no vabbè, come non detto"
    - "T-Rex, la nonna è stanca e si mette sul divano, toglila"
    - "Devo correggere la chiamata in perfetto"
