# What the table can tell the game master. A command is a list of phrases, or has these parts:
#   say:      one of these must be said
#   everyday: or one of these, but only by name, in answer to a question or just after an entry
#   and:      and so must one of these
#   with:     these may be said too
#   then:     and these, but only afterwards
#   alone:    or else one of these, which needs no other part
#   strays:   small words may be left over, and so may this many others, which make the command a guess
#   means:    the command that this entry is another way of saying
# The parts come in any order, with fillers between them. When two commands fit, the earlier wins.
#
# (a | b) is a choice, [a] is optional, and stem* takes any ending. The slots:
#   {player} a seated player, {newcomer} one other person, {stranger} the same by a listed or capitalised name,
#   {nickname} the same by any name, {names} a list of people,
#   {colour}, {the_colour} with its article, {outcome}, {result} an outcome or two values, {value} a card's number, {amount},
#   {balance} an amount that may be negative, {seconds} a length of time, {wins} the wins that take a series,
#   {is} an accented è, {words} one to four words, {text} all the rest,
#   any part of parts.yaml, and any list or `valued` slot of words.yaml.
#   {wrong_player}, {wrong_result} and the like hold what the sentence denies.
#
# In noise, a command is heard by weighing a few whole sentences against the sound:
#   listen: those sentences, spelt as Italian is written. They are understood too. Without it, `say` is listened for.
#   phases: when to listen for them; always, if neither this nor `answer` is given
#   answer: listen for them while a question waits for this kind of answer
#   table:  listen for them only at a table of two (duo) or of more (party)

# Taking back

redo:
  phases: &in_game [playing, paused, stopping, tie, won, lost]
  listen: [rimettilo, annulla l'annulla]
  strays: 0
  say:
    - "(rimettilo | rimettila | rimettili | rimetticelo | rimettimelo | rimetterlo | rimetterla | ripristin* | riconta | ricontalo | ricontala | risegna)"
    - "(risegnalo | risegnala | riaggiungilo | riaggiungila | reinseriscilo | redo)"
    - "(rimetti | rimettere | rimettiamo | rimettici | recupera | ridai | ridacci | ridammi | ridagli | restituisci) [a posto | dentro] {what_was_removed}"
    - "(annulla | annullare | cancella | togli | disfa | annulli) (l'annulla | l'annullamento | l'annullo | l'ultimo (annulla | annullamento) | la cancellazione | l'undo)"
    - "non (dovevi | volevo | volevamo | andava | era da | c'era da | bisognava) (annullar* | annullat* | cancellar* | cancellat* | toglier* | tolto | tolta)"
    - "(ho | hai | abbiamo) (annullato | cancellato | tolto) per (sbaglio | errore)"
    - "((ho | abbiamo) sbagliato | (mi sono | ci siamo) sbagliat*) (a | ad) (annullar* | cancellar* | toglier*)"
  everyday:
    - "(rimetti | recuperalo | recuperala | rifallo valere | fallo tornare | ridaglieli | ridammeli | ridacceli | lascialo com'era)"
    - "((lascialo | lasciala | tienilo | tienila) (andava bene | era (giusto | giusta)) | doveva (restare | rimanere))"
  with:
    - "[era | erano | è] (giusto | giusta | giusti | valido | valida | buono | buona | corretto | corretta)"
    - "(andava bene | valeva | contava | com'era | come prima | a posto | dentro | tutto | prima | di prima | lo | la | di | a | ad | quello | quella)"
    - "(l'ultimo | l'ultima | l'abbinamento | la chiamata | i punti | il punteggio | {player} | {outcome} | {my_mistake})"
    - "che hai [appena] (tolto | annullato | cancellato | levato)"

mend_players:
  phases: *in_game
  table: party
  listen: ["nella penultima era {player} non {player}"]
  strays: 0
  say:
    - "{instead_of_a_player} {wrong_player} [(e | ed | con) {wrong_player}]"
    - "(quella | quello | la chiamata) (di | tra) {wrong_player} (e | ed) {wrong_player}"
  and:
    - "[era | erano | è | è stato | è stata | metti | mettici | segna | scrivi | va | andava | andavano | c'era | con | dovevi (mettere | segnare) | doveva essere] [con | di | a | ad | per] {player}"
  with: &mend_with
    - "{place}"
    - "{ordinal} {entry}"
    - "{entry}"
    - "{my_mistake}"
    - "{outcome}"
    - "(il | lo | la | l | i | un | quello | quella | quel | quei | nel | nella | nell | di | del | della | dell | tra | fra | per | a | ad | con | era)"
    - "(erano | è | che | prima | poco fa | invece | bensì | in realtà | anche | solo | ha fatto | aveva fatto | l'ha fatto | l'aveva fatto | correggi)"
    - "(correggilo | correggila | i punti | il punto | vanno)"
mend_outcome:
  phases: *in_game
  listen: ["quella di {player} (e | ed) {player} era {outcome}", "la penultima era {outcome}"]
  strays: 0
  say:
    - "[{leading_to_the_true_outcome}] [stato | stata] [un] {result}"
  and:
    - "{ordinal} che (abbiamo | hai | hanno) (fatto | detto | {entered})"
    - "prima {player} (e | ed) {player} avevano"
    - "(era | erano | (avevano | avevamo) fatto | in realtà | doveva essere | dovevi (mettere | segnare) | (avevo | avevamo) detto)"
    - "(correggi* | (va | è da) (corretta | corretto | correggere | cambiata | cambiato | cambiare) | correggere | correzione | cambia | cambiare | cambi)"
    - "(modifica | sistema | rettifica | trasforma | aggiusta)"
    - "(quello | quella | la chiamata) (di | del | della | tra | fra | con)"
    - "{place}"
    - "{ordinal} ({entry} | di | tra | fra)"
    - "(non [era | erano | è | (avevano | hanno) [fatto]] | invece (di | che) | anziché | al posto (di | del) | da | quale | ma che | macché | altro che | mica) [un] {wrong_result}"
    - "((hai | gli hai | l'hai | li hai | le hai | avevi | ha) {entered} | (avevo | ho | avevamo | abbiamo) detto) [un] {wrong_outcome}"
    - "(il | quel | l) {wrong_result} (di | tra | fra)"
    - "{player} {my_mistake}"
  with:
    - "{place}"
    - "{ordinal} {entry}"
    - "{entry}"
    - "{my_mistake}"
    - "{player}"
    - "(il | lo | la | l | i | un | quello | quella | quel | nel | nella | nell | di | del | della | dell | tra | fra | per | a | ad | con | è | che | prima)"
    - "(poco fa | invece | bensì | solo | correggilo | correggila | cambialo | cambiala | aggiustal* | sistemal* | modifical* | sbagliato | sbagliata | i punti | che hai {entered})"
other_pair:
  phases: [playing, paused, stopping]
  table: party
  listen: ["no erano {player} (e | ed) {player}"]
  say: ["la coppia (era | giusta è | giusta era) {player} (e | ed) {player}"]
  everyday: ["(era | erano | sono stati | sono state | l'hanno fatto) {player} (e | ed | con) {player}"]

pardon:
  phases: &scoring [playing, paused, stopping, tie, won]
  table: party
  listen: ["togli un male (a | ad) {player}"]
  say:
    - "(togli* | tolga | leva* | levi | cancella* | annulla* | abbuona* | condona* | perdona* | rimuovi | elimina | riprenditi)"
    - "(di troppo | in più | di più | che non (gli | le) spett*)"
  and: ["({amount} | il | quel | l'ultimo) [solo] [{points}] [di | del] male"]
  with: ["[a | ad | al | alla | di | da] {player}", "(a testa | gli | le | ha | c'è | [gli | le] hai {entered} | {my_mistake})"]
  strays: 3
take_points:
  phases: *scoring
  table: party
  listen: ["togli (un punto | {value} punti) (a | ad) {player}"]
  say:
    - "(togli | toglie* | togliamo | togligli* | toglimi | tolga | leva | levagli* | levale | levare | leviamo | levi | scala | scalagli | scalale | scalare)"
    - "(scali | sottra* | rimuovi | detrai | abbassa | cancella | annulla | elimina | riprendi | tira via | va tolto | vanno tolti | perde)"
    - "(deve (restituire | ridare | perdere) | restituisce)"
    - "(di troppo | in meno | di meno | che non (gli | le) spett*)"
    - "(ha | ho | hai {entered} [a {player}] | (gli | le | mi) hai {entered}) {amount} {points} (in più | di più) [del dovuto | di quelli veri]"
  and: &some_points ["[di] {amount} [solo] {points} [bene]", "{amount} [solo] bene"]
  alone:
    - "(togli | leva | togliere | togliamo) (il | quel | i | dei | l'ultimo) {points} (a | ad | al | alla | di) {player}"
    - "([[mi | ci] (fai | segni | segna | metti)] meno {amount} [{points}] (a | ad | al | alla | per) {player} | {player} meno {amount} [{points}])"
    - "(togline | levane | toglie | togli | leva) {amount} (a | ad | al | alla) {player}"
    - "[a | ad] {player} ([ne] ha {amount} (di troppo | in più) | (togline | togliene | toglig* | levane) {amount} | ha troppi {points})"
    - "{player} ha {amount} {points} (in più | di più)"
    - "{player} (deve | dovrebbe) avere {amount} {points} (in meno | di meno)"
    - "(hai | gli hai | le hai) {entered} {amount} {points} (in più | di più) (a | ad | al | alla) {player}"
    - "(a | ad | al | alla) {player} [gli | le] hai {entered} {amount} {points} (in più | di più)"
  with: &points_with
    - "[a | ad | al | alla | per | da | dal punteggio di | solo a | solo ad] {player}"
    - "(a | ad | al | alla | per) {newcomer}"
    - "(a testa | ciascuno | solo | soltanto | gli | le | ne | ha | ho | c'è | ci sono | ancora | altri | un altro | {my_mistake} | (gli | le | mi) hai {entered} | hai {entered} | non {wrong_amount})"
  strays: 3
penalty:
  phases: *scoring
  table: party
  listen: ["dai un male (a | ad) {player}", "penalità per {player}"]
  say:
    - "(penalit* | penalizz* | punizione | punisci* | multa | ammonizione | ammonisci | cartellino [giallo | rosso] | malus)"
  alone:
    - "{giving} {amount} [bel | altro] [{points}] [di | del] male"
    - "{player} [si] (prende | becca | merita | deve prendere) {amount} [bel | altro] [{points}] [di | del] male"
    - "{amount} male (a | ad | al | alla | per) {player}"
    - "{giving} (a | ad | al | alla) {player} {amount} [bel | altro] [{points}] [di | del] male"
    - "(a | ad | al | alla) {player} manca* {amount} [{points}] male"
  with:
    - "[a | ad | al | alla | per] {player}"
    - "(a | ad | al | alla | per) {newcomer}"
    - "[di] [meno] {amount} [{points}] [male | in meno]"
    - "({giving} | una | di | per | gli | le | si merita | merita | prende | a testa | ci vuole)"
    - "([che | perché] (ha | hanno) (barato | imbrogliato | sbirciato | detto il numero) | sta barando | bara)"
  strays: 4
give_points:
  phases: *scoring
  table: party
  listen: ["(dai | aggiungi) (un punto | {value} punti) (a | ad) {player}"]
  say:
    - "{giving}"
    - "(manca | mancano | mancherebbe* | spetta | spettano | [si] merita | ha diritto | deve avere ancora | in più | di bonus | bonus | extra)"
    - "((ti sei | hai) (dimenticato | scordato | perso) [di (dare | segnare)] | alza)"
  and: *some_points
  alone:
    - "{amount} ({points} [bene] | bene) (a | ad | al | alla | per) {player}"
    - "più {amount} [{points}] (a | ad | al | alla | per) {player}"
    - "(aggiungi | aggiungine | dagliene | danne | mettine) {amount} (a | ad | al | alla) {player}"
    - "(a | ad | al | alla) {player} (ne (manca | mancano) | aggiungine | dagliene) {amount}"
    - "(dai | aggiungi | aggiungere | dare) (i | dei | il) {points} (a | ad | al | alla) {player}"
    - "(a | ad | al | alla) {player} mancano [dei] {points}"
    - "{player} (deve | dovrebbe) avere {amount} {points} (in più | di più)"
    - "{player} ha {amount} {points} (in meno | di meno) [del dovuto]"
    - "[a {player}] non (hai | gli hai | le hai) {entered} {amount} {points}"
  with: *points_with
  strays: 3
set_points:
  phases: *scoring
  table: party
  listen: ["{player} ha (un punto | {value} punti)"]
  say:
    - "{player} [invece | in realtà | adesso | ora | qui | in tutto | in totale] {has_a_total} [solo | già] {balance} [di] {points}"
    - "{player} [invece | in realtà | adesso | ora] (è a | sta a | va a | (deve | dovrebbe) (essere a | stare a | averne) | ne (deve | dovrebbe) avere) [quota] {balance}"
    - "(metti | mettere | porta | portare | porti | riporta | imposta | segna | correggi | rimetti) [il punteggio di | i punti di] {player} (a | su | ad) {balance} [{points}]"
    - "([il] (punteggio | totale) | i punti) [giusto | vero | giusti | veri] (di | del | della) {player} (è [di] | sono | (deve | devono | dovrebbe | dovrebbero) essere) {balance} [{points}]"
    - "{player} [ne] ha {balance} [{points}] non {wrong_balance} [{points}]"
    - "{player} non (ha | è a | sta a) {wrong_balance} [{points}] [ma] [ne ha | ha | è a | sta a] {balance}"
    - "(azzera | azzerare) [i punti (di | a | ad) | il punteggio di] {player}"
  with: ["([e] non [a] {wrong_balance} [{points}] | in tutto | in totale | in realtà | davanti | in mano | {my_mistake} | correggi* | sistema* | segna)"]
  strays: 2

undo_swap:
  phases: *in_game
  listen: [annulla lo scambio]
  say: &undo
    - "(ci annulli | annulla | annullare | annullalo | annullala | annulliamo | annullate | annullami | annulli | annullarlo | annullarla | annulleresti)"
    - "(cancella | cancellare | cancellalo | cancellala | cancelliamo | cancellami | storna | undo)"
    - "[ci] {take_away} [togli | leva | via | di mezzo] [il] {an_entry}"
    - "(togli | leva | elimina) [via] {player} (e | ed | con) {player} {outcome}"
    - "({place} | {ordinal} {entry} | {ordinal} di tutte | {entry} | (quella | quello) (di | tra) {player} (e | ed) {player}) {take_it_away}"
    - "(due volte | doppio | doppia | doppione) [quindi] (togline | levane | annullane | cancellane | togli | leva) (una | uno)"
    - "(non contarlo | non contarla | non segnare | non segnarlo | non segnarla | non lo contare | non lo segnare)"
    - "({place} [{entry} | punto | scambio] | {entry} di {player} (e | ed) {player}) {is_void}"
  and: ["(scambio | cambio | scambia)", "{colour}"]
  alone:
    - "(rimetti | ridacci | rivogliamo | torna (a | al | all | alla) | ripristina) ({the_colour} | l'azione [del | dell] {colour} | l'azione) (di prima | com'era | come prima | vecchia | precedente)"
    - "(rimetti | ridacci | rivogliamo) la vecchia azione"
    - "non (era | dovevi fare) (uno | lo) scambio"
  with: &undo_with
    - "(il | lo | la | l | i | di | del | dell | della | dello | tra | fra | a | ad | per | con | su | sul | tutto | quello | quella | quel | quell | quest)"
    - "(questo | questa | me | ce | lì | là | appena | prima | poco fa | cosa | punto | punti | carta | azione | colore | bensì | invece | solo)"
    - "({place} | {ordinal} | giro | turno | round | mano | voce)"
    - "non {wrong_place}"
    - "{entry}"
    - "(che hai | che ho | che abbiamo) [appena] ({entered} | detto | fatto)"
    - "({my_mistake} | (l'hai | hai) {entered} | di tutte | era [solo] una prova)"
    - "(ho | abbiamo) detto una (scemenza | cavolata | stupidaggine | sciocchezza | cretinata)"
    - "[è | era | c'è] [stato] (sbagliato | sbagliata | un errore | errore | uno scherzo | uno sbaglio)"
    - "(contrordine | non (vale | valeva | conta | è vero | era vero | era valido | è valido | era così | è così) | scherzavo | scherzavamo | fermo | fermi | alt | toglilo | toglila | levalo)"
    - "{player}"
    - "{outcome}"
  then: &reason
    - "(che | perché | ho | avevo | stavo | stavamo | mi (sono | so) | ci siamo | non (era | erano | ho | avevo | abbiamo)) {words}"
undo:
  phases: [ready, playing, paused, stopping, tie, won, lost]
  listen: ["annulla [annulla | l'ultimo | ultimo | la penultima | {player} [e | ed] {player}]", "cancella l'ultimo"]
  say: *undo
  with: *undo_with
  then: *reason
go_back:
  means: undo
  phases: *in_game
  listen: [torna indietro]
  say: ["(torna | torniamo | tornare | torni) indietro [di (uno | una | una mossa | un passo)]"]
  everyday:
    - "(annullato | cancelli | elimina | eliminalo | eliminala | revoca | toglilo | toglila | toglili | toglierlo | toglierla | levalo | levala | lo togli)"
    - "(la togli | non contare | come non detto | (fai | facciamo) un passo indietro)"
    - "fai (finta | conto) che {place} non (l'abbiamo | l'ho | sia | ci sia) [mai] [detta | detto | successa | successo | stata]"
    - "(fai (come se | finta che | conto che) non (avessimo | avessi | abbiamo | ho) detto (niente | nulla) | fai finta di niente | ritiro tutto)"
    - "(togli | leva | togliere | levare | togliamo | rimuovi | tira via) [togli | leva | via] (quello | quella | questo | questa)"
  with: *undo_with

counted_twice:
  phases: *in_game
  listen: [l'hai contato due volte]
  say:
    - "{you_have} {entered} [{player} (e | ed) {player} | {entry} | {place} | i punti] (due volte | 2 volte | doppio | doppia | doppi)"
    - "[è | era | c'è] un doppione"
  everyday: ["(era (lo stesso | la stessa) [di prima] | è (doppio | doppia) | l'avevi già {entered} | era una [volta] sola)"]
  with: ["({entry} | {place} | {player} | {outcome} | quello | quella | lo stesso | la stessa | di | lo | la | l | il | che | secondo me | mi sa che)"]
  strays: 2
dispute:
  phases: *in_game
  listen: [quella non vale]
  say: ["(quello | quella | questo | questa | {entry}) [{entry} | punto | scambio | lì | qui] non (vale | conta | valeva | contava | è (valido | valida) | era (valido | valida))"]
  everyday:
    - "non (è | era) [mica | affatto | per niente] (vero | valido | valida | successo | andata così) [niente]"
    - "(non (vale | valeva | conta | contava) | mica (vale | è vero) | falso | (era | è stato) uno scherzo | [stavo | stavamo] scherzando | scherzavo)"
    - "(scherzavamo | (era | facevamo) per (finta | scherzo | prova) | era [solo] (una prova | un esempio))"
    - "(nessuno (ha | l'ha) (detto | chiamato) [niente | nulla] | non (l'ho | l'abbiamo | ho | abbiamo) [mai | mica] (detto | chiamato) [niente | nulla])"
    - "(te lo sei (inventato | sognato) | chi (l'ha | te l'ha) detto | non (abbiamo | hanno) [ancora | neanche | nemmeno | mica] girato [le carte | niente])"
  with: ["(che dici | cosa dici | quello | quella | questo | {my_mistake})"]
complaint:
  phases: *in_game
  listen: [c'è un errore nei punti]
  say:
    - "(errore | errori | sbaglio | sbagliato | sbagliata | sbagliati | sbagliate | sballato | sballati | errato | errata | errati | casino | pasticcio)"
    - "(confusione | problema | ricontrolla | ricontrollare | correggi | correggere | sistema | sistemare)"
    - "non [mi | ci] {adds_up}"
    - "(segnato | contato | capito) male"
  and:
    - "({points} | punteggio | punteggi | classifica | conteggio | chiamata | chiamate | abbinamento | penultima | penultimo | terzultima)"
    - "((quella | quello) (di prima | prima | precedente) | (quella | quello) di {player})"
  everyday: ["(hai sbagliato | ti sei sbagliato)"]
  alone:
    - "(i conti non [mi] tornano | non [mi] tornano i conti | hai sbagliato (a (contare | segnare) | i conti | il conto) | hai (segnato | contato) male)"
    - "(l'ultima | l'ultimo) (è | era) (sbagliata | sbagliato)"
  with:
    - "(c'è | ci (sono | dev'essere | deve essere) | un | uno | qualcosa | qualche | che | nei | nel | nella | con | coi | col | sui | i | il | la | l | le)"
    - "(è | era | sono | erano | hai [fatto] | di | del | della | secondo me | mi sa che | mi (sembra | pare) che | credo [che] | ci sia | tuoi | miei | {player} | {place} | qualcosa)"
  strays: 2
objection:
  means: complaint
  phases: *in_game
  say: [hai segnato male]
  everyday:
    - "(hai sbagliato [tutto | qualcosa] | ti (sei sbagliato | sbagli) | hai (capito | sentito) male)"
    - "(c'è (un errore | uno sbaglio | qualcosa che non (va | torna)) | qualcosa non (va | torna | quadra) | (è | era) (sbagliato | sbagliata) | non (è | era) così)"
which_entry:
  answer: entry
  listen: ["(l'ultima | la penultima | la terzultima | la prima | la seconda)", "quella di {player} [(e | ed) {player}]"]
  say: ["{place}", "{ordinal}", "(quella | quello | la chiamata | l'abbinamento) (di | con | tra | fra) {player}"]
  with: ["({player} | {entry} | è | di | quella | quello | sbagliata | che hai detto)"]

accusation:
  phases: *scoring
  table: party
  listen: ["{player} ha barato"]
  say: ["{player} [ha | sta] {cheats}", "(ha | sta) {cheats} {player}"]
  with: ["(non vale | non è giusto | così | l'ho (visto | vista) | secondo me | ma | però)"]

# The real tokens, and ending

lid_count:
  phases: [playing, paused]
  table: duo
  listen: ["nel coperchio ce ne sono {value}"]
  say: ["(nel | sul | dentro il | dentro al) coperchio"]
  and: ["{amount} [{tokens}]"]
  with: &count_with
    - "(ce ne | ci | ne | sono | c'è | ce n'è | abbiamo | restano | rimangono | sono rimasti | solo | soltanto | ancora | già | in realtà | veri | i)"
    - "(in tutto | sul tavolo | (nella | sulla) pila [dei] | nel (mucchio | mucchietto) | ho contato | ne (ho contati | conto | vedo) | non {wrong_amount} | {my_mistake})"
  strays: 2
pile_empty:
  means: pile_count
  phases: &under_way [playing, paused]
  listen: ["i (bene | male) sono finiti", "sono finiti i segnalini"]
  strays: 0
  say:
    - "(finiti | finito | finita | finite | esauriti | esaurita | esaurito | terminati | vuota | vuoto | svuotata | a zero)"
    - "(non (ci sono | ce ne sono | abbiamo | ne abbiamo | restano | resta | c'è) più [neanche un | nemmeno un | nessun] | niente più | (preso | dato) l'ultimo)"
  and: ["{tokens} [del | di] [{pile}]", "(pila | mucchio | mucchietto) [dei | del | di] [{tokens}] [{pile}]", "(i | dei | di) {pile}"]
  alone: ["(non (ci sono | abbiamo | restano) più | niente più | finiti) {pile}", "non (c'è | resta | abbiamo) più (neanche | nemmeno | neppure) un {pile}"]
  with: ["(i | la | il | le | una | di | sono | è | si è | abbiamo | tutti | già | veri | vera | sul tavolo | a noi | da noi | in realtà | [la] partita [è] finita | fine [della] partita)"]
pile_count:
  phases: *under_way
  listen: ["restano {value} (bene | male)"]
  say:
    - "{there_remain} [solo | soltanto | ancora] {amount} [di] ({tokens} [{pile}] | {pile})"
    - "(i | di) ({tokens} [{pile}] | {pile}) [rimasti | veri | sul tavolo | nella pila | qui | in realtà] {they_number} [solo | soltanto | ancora | rimasti] {amount}"
    - "(la | nella) pila (dei | del) {pile} (ha | ne ha | è a | ce ne sono | ne restano | ci sono) [solo | ancora] {amount} [{tokens}]"
    - "(abbiamo (solo | ancora) | (sul tavolo | nella pila) abbiamo) {amount} ({tokens} [{pile}] | {pile})"
  with: *count_with
  strays: 2

end_now:
  phases: *under_way
  listen: [finiamo qui, chiudi la partita]
  strays: 0
  say:
    - "{close} [qui | qua | subito | adesso | ora] (la partita | questa partita | il gioco | qui | qua)"
    - "(finiamola | chiudiamola | finiscila | chiudila | facciamola finita | la (finiamo | chiudiamo) | (la partita | il gioco) finisce | smettiamo) (qui | qua | così | adesso | ora)"
    - "(smettiamo (di giocare | la partita) | basta giocare | (fai | facci | facciamo | dacci | leggi) la classifica finale)"
    - "((passa | passiamo | andiamo | vai) alla premiazione | (fai | facciamo) la premiazione)"
    - "([la] partita [è] (finita | chiusa | terminata) | fine (della partita | partita | del gioco | dei giochi))"
    - "(proclam* | dichiara | decreta | annuncia | incorona) [subito] (il vincitore | i vincitori | chi ha vinto | la vincitrice)"
    - "{let_us_stop} [qui | qua] [e] {name_the_winner}"
  with:
    - "(basta | così | la partita | con (i | questi) punti [di adesso] | [dicci | dimmi | vediamo] chi (ha vinto | vince) | [dicci | dacci] il vincitore)"
    - "(vogliamo | voglio | vorremmo | in anticipo | per (stasera | oggi) | facciamo che)"

# Actions

own_action:
  listen: []  # free text cannot be weighed against the sound
  say:
    - "[[la] nuova azione | l'azione | la [nuova] carta] [per | del | dell | sul | sull] [il nuovo] {the_colour} [adesso | ora] {card_reads} [adesso | ora] {text}"
    - "([la] nuova (azione | carta) | azione | per | il nuovo | nuovo | segna) [per | del | dell] {the_colour} {text}"
  with: ["(segna | ricorda | ricordati) [che]"]
own_actions_in_a_row:
  listen: []
  say: ["{the_colour} {text}"]
duel_actions:
  phases: [tie]
  listen: [le azioni le scegliamo noi]
  say:
    - "[le [due] azioni | le prove | la sfida] [le | la] {we_choose} (noi | io | alla giuria) [le [due] azioni | le prove | cosa devono fare]"
    - "[le [due] azioni] [le] (sceglie | decide | scelgono) (la giuria | i giudici | il pubblico) [le azioni]"
    - "la giuria (sceglie | decide | vuole scegliere) [le azioni]"
    - "(le [due] azioni sono | come azioni [scegliamo] | devono [fare] | dovete [fare] | facciamogli fare | le nostre azioni sono) {text}"
veto:
  phases: [ready, playing, paused, tie]
  listen: [questa no]
  say:
    - "(questa | quella | questa azione | quest'azione | queste) [proprio] {will_not_do}"
    - "[l'azione] [del | dell] {the_colour} (no | non (ci | mi) piace | non va bene | è (impossibile | troppo {words}))"
    - "non (ci | mi) piace (l'azione [del | dell] {the_colour} | (questa | quest') azione)"
    - "(cambia azioni | cambia le azioni | un'altra | altre | un'altra sfida | altre due) [azione | azioni]"
    - "(salta | saltiamo) (questa | quest') azione"
  with: ["[del | della | dell | quella | per] {the_colour}", "quella", "(dacci | daccene | dammene | dammi | danne | dicci | vogliamo | meglio | dai | cambiala)"]

# The Scambia card. Without a colour, the game master asks for one.
swap:
  phases: &dealt [ready, playing, paused]
  listen: ["(scambio | scambia) [{the_colour}]", scambia qualsiasi colore]
  say: ["(scambia | scambio | scambiamo) [[il] (rosso | verde | viola)]"]
  with: &swap_with
    - "{colour}"
    - "(il | lo | la | l | le | un | uno | una | di | del | dell | della | dello | sul | sull | sulla | per | col | con | al | all | quello | quella | quelle)"
    - "(carta | carte | colore | azione | mazzo | altro | altra | anche | nuovo | nuova | ancora | è | c'è | jolly)"
    - "(qualsiasi | qualunque | di tutti i colori | a | u | o | a scelta | libero | libera)"
    - "[{player}] (ho | ha | abbiamo) [appena] (pescato | pigliato | estratto | trovato | preso | beccato | girato | tirato su | in mano | scelto | deciso)"
    - "(ho | abbiamo | tengo | c'ho | {player} ha | in mano)"
    - "[a me | mi | ci | m | a {player} | gli | le] è (uscito | uscita | capitato | capitata | venuto | venuta | arrivato | arrivata | toccato | toccata)"
    - "(uscito | uscita | capitò | uscì | pescato | pescata | scelgo | scegliamo | sceglie | voglio | per me | opto | designo | annuncio | dichiaro | chiamo)"
    - "(avendo | che tengo | che ho | prendo | dico | faccio | facciamo | fai | fare | gioco | decido | direi | si | va | da | vado (di | col | con il | sul))"
change:
  means: swap
  phases: *dealt
  listen: ["(cambia | cambio) {the_colour}"]
  say:
    - "(scambia | scambio | scambiamo | scambiare | scambiate | scambiami | scambiaci | cambia | cambio | cambiamo | cambiare | cambiate | cambiami | cambiaci)"
    - "(sostituisci | sostituire | sostituiamo)"
    - "((mi | ci) (cambi | scambi) | [ci] cambieresti | cambiarmi | cambiarci | scambiarmi)"
    - "[dacci | dammi | serve] [una | un] (nuova | prossima | altra) azione"
    - "azione nuova"
    - "(va | da) (cambiato | cambiata | scambiato | scambiata)"
  and: ["{colour}"]
  with: *swap_with

other_colour:
  phases: [playing, paused]
  listen: ["no lo scambio era {the_colour}"]
  say: ["[lo | la] (scambio | scambia) (era | doveva essere) [per | del | dell | sul | sull] {the_colour}"]
  alone: ["(no | scusa | aspetta | anzi | {my_mistake}) (era | intendevo | volevo dire) [quello | quella] {the_colour}"]
  everyday: ["(era | intendevo | volevo dire | ho detto | avevo detto | dicevo) [quello | quella] {the_colour}"]
  with: ["({my_mistake} | non [era] {wrong_the_colour})"]

# Stopping and going on

reshuffle:
  phases: *dealt
  listen: [sono finite le carte, dobbiamo rimescolare]
  say:
    - "(rimescola | rimescolare | rimescoliamo | rimescolo | rimescolate | rimescolata | rimescolamento | rimischia | rimischiare | rimischiamo | rimischio)"
    - "(mescoliamo | mischiamo | si (rimescola | mescola | mischia))"
    - "(mescolare | mischiare | mescolo | mischio | mescola | mischia | mescolate | rifare | rifacciamo) (il mazzo | le carte | gli scarti)"
    - "(dobbiamo | bisogna | devo | c'è da | tocca) (mescolare | mischiare)"
    - "[sono | so | son | abbiamo | ho] (finite | finito | finirono | esaurite | esaurito | terminate) le carte"
    - "[è | abbiamo] (finito | esaurito | terminato | vuoto) il mazzo"
    - "[le] carte [numero] [da pescare] [sono] (finite | esaurite | terminate)"
    - "[il] mazzo [di pesca | dei numeri] [è] (finito | vuoto | esaurito | terminato)"
    - "(non ci (sono | stanno) | non abbiamo | niente) più carte"
  with:
    - "(il mazzo | le carte | gli scarti | tutto | da pescare | di pesca | numero | dei numeri | nel mazzo | che | si | va | pausa | per | fermi | ferma)"
    - "(fermati | stop | alt | facciamo una | serve una | è ora di | stiamo | mescolare | mescola | mischiare | mischia)"
  then: &because
    - "(che | perché | devo | dobbiamo | vado | arriva | suonano | suona | squilla | ho | abbiamo | mi | me | c'è | è (caduto | caduta | arrivato | arrivata | pronta | pronto)) {words} [{words}]"
resume:
  phases: [paused]
  listen: ["[ok] (riprendiamo | ripartiamo | continuiamo)"]
  say:
    - "(riprendiamo | riprendi | riprendere | riprendete | ripartiamo | riparti | ripartire | continuiamo | continuare | proseguiamo | proseguire | prosegui | ripigliamo)"
    - "(si | se) (riprende | riprenda | riparte | continua | ricomincia | torna a giocare | rigioca)"
    - "(fine [della] | finita la | è finita la | togli la | togliere la | leva la | basta [con la] | esci dalla | abbiamo finito la) pausa"
    - "[la] pausa [è] (finita | terminata)"
    - "((torniamo | ricominciamo | rimettiamoci | tornare) a giocare | ricominciamo da dove eravamo [rimasti])"
    - "(abbiamo | ho) [finito di] (rimescolato | mescolato | mischiato | rimescolare | mescolare | mischiare)"
    - "(mazzo (pronto | rimescolato | mescolato) | carte (rimescolate | mescolate | mischiate) | rieccoci)"
  with:
    - "(a giocare | il gioco | la partita | pronti | siamo pronti | ci siamo | fatto | fai | facci | avanti | si può | via | da dove eravamo [rimasti])"
    - "(siamo tornati | eccoci | eccomi | andiamo | vogliamo)"
  then: *because
pause:
  phases: [teaching, ready, playing, paused]
  listen: ["[facciamo una] pausa", fermi tutti]
  say:
    - "(pausa | pausetta | sosta | time out | timeout | break | intervallo)"
    - "(fermi | ferme | fermo | ferma | stop | alt | fermatevi) (tutti | tutte | tutto)"
    - "(fermi | fermo | ferma | fermati | stop | fermatevi) (un | n | due | cinque | dieci) (attimo | attimino | momento | secondo | minuto | minuti)"
    - "in pausa (un attimo | un momento | un minuto | {amount} minuti)"
    - "(sospensione | interruzione) [del gioco | della partita]"
    - "(tutti fermi | fermiamoci | ci fermiamo | fermarci | sospendiamo | interrompiamo | sospendi | riposiamoci)"
    - "{halt} [un attimo | un momento] [il | la] (gioco | partita)"
  everyday: ["(in pausa | fermati | stop | alt | (aspettaci | dacci | lasciaci) (un attimo | un momento | un minuto | {amount} minuti))"]
  with:
    - "(metti | mettiti | mettiamo | mettiamoci | mettere | metterti | metteresti | mettici | metto | andiamo | vai | tutto | gioco | partita | tutti) in"
    - "(facciamo | famo | facciamoci | ci (facciamo | prendiamo | metti | serve | vorrebbe) | fai | fare | farci | faccio | metto | metti | mettiti)"
    - "(mettiamoci | mettiamo | mettere | metterti | metteresti | mettici | prendiamoci | prendiamo | chiedo | chiediamo | andiamo | serve | servirebbe)"
    - "(ci vuole | ci vorrebbe | voglio | vogliamo | ho bisogno di | abbiamo bisogno di | si fa)"
    - "(una | un | di | per | piccola | bella | breve | si può | nu poco | il gioco | la partita | gioco | tutto | fermi | fermo | ferma | stop | alt | attimo)"
    - "(attimino | momento | momentino | secondo | minuto | minutino | {amount} minuti | qualche minuto | [il] caffè | [il] dolce | bagno | pipì)"
    - "([la] merenda | sigaretta | [la] pizza | [la] torta | acqua | tecnica | bere | mangiare)"
  then: *because

wake:
  phases: [asleep]
  listen: [t-rex giochiamo]
  say: ["{host_names}"]
  and: ["(giochiamo | si gioca | vogliamo giocare | facciamo una partita | svegliati | sveglia)"]
  with: ["(ciao | buonasera)"]
new_table:
  listen: [cambiamo giocatori]
  say:
    - "(cambiamo | cambia | cambiare) [tutti] [i] (giocatori | nomi | tavolo)"
    - "(nuovi | altri) giocatori"
    - "(nuovo tavolo | rifacciamo (i nomi | la lista) [da capo] | siamo altri | via tutti i nomi | gioca un altro gruppo | giocano altre persone)"
rematch:
  phases: [won, lost]
  listen: [rivincita, "(un'altra | nuova) partita"]
  say:
    - "(rivincita | rigiochiamo | rigiocare | la bella)"
    - "[un'] (altra | nuova) (partita | partitina | mano)"
    - "((giochiamo | giocare) (ancora | di nuovo) | ancora una | un altro giro | riproviamo | (facciamone | ne facciamo | farne) un'altra | ancora ancora | stessi giocatori | stessa squadra)"
  with: ["(si ricomincia | stessi | facciamo | facciamone | fare | vogliamo | voglio | giochiamo | si rigioca | la | una | partita | con gli)"]
  everyday:
    - "(un'altra | [il] bis)"
restart:
  listen: [ricominciamo da capo]
  say:
    - "(ricominciamo | ricomincia | ricominciare | azzera tutto | azzera i punti | azzeriamo (tutto | i punti))"
    - "(ripartiamo | ripartire | rifacciamo [tutto]) da (capo | zero)"
    - "(cancella | azzera) (tutto | tutti i punti) e (ripartiamo | ricominciamo)"
  with: ["(da capo | daccapo | da zero | dall'inizio | la partita | tutto | vogliamo)"]
quit:
  listen: [basta per stasera]
  say:
    - "(abbiamo finito di giocare | per (stasera | oggi) (basta | abbiamo finito | può bastare | è tutto | chiudiamo) [così | qui])"
    - "(basta [così] per (stasera | oggi) | per (stasera | oggi) (ci fermiamo | finiamo | finisce) [qui | qua] | spegniti | spegnerti | spegni tutto)"
    - "(esci dal gioco | non giochiamo più)"
    - "(chiudi | chiudiamo | termina | terminiamo | finiamo) la serata"
    - "(fine [della] serata | (buonanotte | buona notte) a tutti)"
  with: ["(basta | per stasera | per oggi | a tutti)"]
farewell:
  phases: [won, lost]
  say: ["(buonanotte | buona notte | arrivederci)"]

thats_all:
  phases: [seating]
  listen: [nessun altro, tutto qui]
  say: ["{no_more_names}"]
ready:
  phases: [seating, teaching, ready, paused, tie]
  listen: ["[siamo] pronti", tre due uno via]
  say:
    - "(pronti | pronte | prontissimi | prontissime | via | cominciamo | iniziamo | partiamo | giochiamo | si parte | si comincia | si gioca | ci siamo)"
    - "(comincia | inizia | cominciare | iniziare | partire | parti | fai partire | quando vuoi | possiamo andare | vai col via | (dai | dacci) il via | conto alla rovescia)"
    - "(tre due uno | uno due tre | 3 2 1 | 1 2 3 | 321 | pronti (partenza | attenti) | ai vostri posti pronti) [e] via"
    - "(siamo tutti | siamo al completo | nessun altro | basta così | tutti qui)"
  with: ["(siamo | sono | a giocare | la partita | andiamo | col | il | fai | esatto | giusto | vogliamo | carte in mano | abbiamo [tutti] (la carta | le carte | pescato | capito))"]
skip:
  phases: &before_game [seating, teaching, ready]
  listen: [salta le regole]
  say:
    - "(salta | saltiamo | saltare) [pure] (le regole | tutto | [tutta] la spiegazione | le spiegazioni | il tutorial)"
    - "(niente | basta [con le] | senza) (regole | spiegazioni | spiegazione)"
    - "[le regole] [le | lo | la] (sappiamo | conosciamo) [già] [giocare | le regole | il gioco | come si gioca]"
    - "[ci] abbiamo già giocato"
  with: ["(pronti | giochiamo | cominciamo | non serve | non c'è bisogno)"]
next:
  phases: *before_game
  listen: [avanti, salta]
  say:
    - "(avanti | fin qui ci siamo [vai] | passa alla prossima [regola] | prossima regola | vai avanti | vai pure | andiamo avanti | andare avanti | salta)"
    - "(saltiamo | passa | passa oltre | prossimo | prossima | continua)"
  everyday: ["(e poi | fatto | [ho | abbiamo] capito | [è] [tutto] chiaro)"]
teach:
  listen: [spiega le regole]
  say:
    - "[ci] {explain} [di nuovo] (le regole | il gioco | come si gioca | a giocare)"
    - "((facci | fai | fammi | dacci) (una | la) spiegazione [del gioco | delle regole] | come si gioca | come funziona il gioco | [quali sono] le regole)"
    - "(non (sappiamo | so) giocare | non abbiamo mai giocato | spiegacele)"
  everyday: ["(spiega | spiegaci)"]
repeat:
  listen: [ripeti]
  say:
    - "(ripeti | ripetere | ripetilo | ripetimelo | ripeteresti | ridillo | come scusa | cos'hai detto | ripeti che {words} | come hai detto | cosa hai detto | che hai detto | che cosa hai detto)"
  everyday: ["(non (ho | abbiamo) sentito | come prego | non (ho | abbiamo) capito [bene] | non (ti ho | ti abbiamo) (sentito | capito) [bene] | (cos | cosa | che) ha detto)"]

share:
  phases: [tie]
  listen: [pari merito]
  say:
    - "[facciamo | è | sono | per noi | per me] [un] {a_draw}"
    - "(vincono | hanno vinto | vinciamo | abbiamo vinto | (facciamo* | fai | falli | falle) vincere) (tutti | tutte | tutti e due | tutte e due | tutti e tre | entrambi | entrambe | insieme)"
verdict:
  phases: [tie]
  listen: ["(ha vinto | vince) {player}"]
  strays: 0
  say:
    - "(vince | vincono | ha vinto | hanno vinto | vinto | vincitore | vincitrice | vittoria | campione | campionessa | migliore | verdetto | votiamo)"
    - "(scegliamo | ha scelto | (si | se lo | se la) (aggiudica | prende | merita) | ha (trionfato | stravinto | la meglio) | trionfa | dichiar* | nomino)"
    - "(proclam* | incorona | premia | (duello | corona) va | senza (dubbio | storia | dubbi) | tutta la vita | a mani basse | la giuria è per)"
  and: ["{player}"]
  with:
    - "(il | la | lo | è | a | ad | per | di | della | va | spareggio | giuria | pubblico | duello | sfida | (per | secondo) (noi | me))"
    - "(la giuria (dice | ha deciso) [che] | decisamente | all'unanimità)"

# Two players' result, with no outcome.
guessed_right:
  phases: [playing]
  table: duo
  listen: [avevamo ragione, abbiamo indovinato]
  say:
    - "((avevamo | abbiamo avuto) ragione | [ci] (abbiamo | avevamo) (azzeccato | indovinato | visto giusto) | ci (abbiamo | avevamo) (preso | beccato))"
    - "((l'abbiamo | l'avevamo) (azzeccata | indovinata | presa | beccata | azzeccato | indovinato) | indovinato | azzeccato | azzeccata | indovinata)"
    - "((era | è) (giusta | giusto) [la (previsione | risposta)] | previsione (giusta | azzeccata) | (era | è andata) come (dicevamo | pensavamo | avevamo detto))"
  with: ["(in pieno | anche stavolta | di nuovo | ancora | giusto | esatto)"]
guessed_wrong:
  phases: [playing]
  table: duo
  listen: [avevamo torto]
  say:
    - "(avevamo torto | non [ci] (abbiamo | avevamo) (azzeccato | indovinato | preso) | (abbiamo | avevamo) (sbagliato | toppato | cannato | perso))"
    - "(l'abbiamo (sbagliata | toppata | cannata) | ci (siamo | eravamo) (sbagliati | sbagliate) | previsione sbagliata)"
  with: ["(in pieno | stavolta | tutto)"]

# The extras. Each has an entry choose_<name> and drop_<name> here, and ask_<name> in questions.yaml.

choose_clock:
  phases: &choosing [seating, teaching, ready, playing, paused, won, lost]
  listen: ["giochiamo (un minuto | (due | tre | quattro | cinque | sei | sette | otto | dieci | quindici | venti) minuti)", "(giochiamo | partita) a tempo"]
  say:
    - "(giochiamo | giocare | si gioca | facci giocare) [per | solo per | al massimo] {seconds}"
    - "[una | la] (partita | partitina | manche | sfida | gara) [veloce | lampo | a tempo] (da | di | dura | deve durare | in) {seconds}"
    - "(giochiamo | giocare | si gioca | partita | partitina | sfida | gara | modalità | facciamola) (a tempo | a cronometro | col cronometro | con il cronometro | contro (il tempo | l'orologio))"
    - "({switch_on} | fai partire | imposta | regola) [il | un] (cronometro | limite di tempo | tempo limite | tempo massimo)"
    - "(cronometro | limite di tempo | tempo limite) [a | di | da] {seconds}"
  everyday:
    - "(a tempo | contro il tempo | cronometraci | ({switch_on} | fai partire | imposta) [il | un] (timer | tempo | conto alla rovescia) | timer)"
    - "((facciamola | falla) (durare | di | da) {seconds} | facciamo {seconds})"
  with: ["[a | di | da | per | su] {seconds}", "{choosing_words}", "(in tutto | e basta | e poi (basta | stop))"]
drop_clock:
  phases: *choosing
  listen: [senza tempo, togli il cronometro]
  say: ["{switch_off} [il | l | la] (cronometro | limite di tempo | tempo limite | partita a tempo)", "(senza | togli il | niente più) tempo", "non (giochiamo | vogliamo giocare) più a tempo"]
  everyday: ["({switch_off} [il | l] (timer | tempo | orologio | conto alla rovescia) | non [più] a tempo)"]
  with: &choosing_with ["{choosing_words}"]
choose_series:
  phases: *choosing
  listen: ["[giochiamo] al meglio di (tre | cinque | sette)", facciamo un torneo]
  say:
    - "al meglio (di | delle | dei | su) {amount} [partite | manche]"
    - "(facciamo | giochiamo | fare | giocare | organizza | organizziamo | {switch_on}) [un | il] [bel] (torneo | torneino | mini torneo | campionato)"
    - "[una | un] (serie | torneo | campionato | sfida) (di | da | a | su) {amount} (partite | manche)"
    - "[vince] (chi | il primo che) (arriva | vince | fa | ne vince) [prima | per primo] [a] {wins} (vittorie | partite | manche)"
    - "(facciamo | giochiamo | si gioca) [a] {wins} (partite | vittorie) su {wrong_amount}"
  everyday: ["(torneo | (facciamo | giochiamo) (una serie | {amount} partite [di fila] | [a] {wins} su {wrong_amount}))"]
  with: ["{choosing_words}", "(torneo | serie | vince)"]
drop_series:
  phases: *choosing
  listen: [basta col torneo, lasciamo perdere la serie]
  say:
    - "({switch_off} | chiudi | chiudiamo | interrompi | interrompiamo | abbandoniamo) [il] (torneo | campionato | meglio di {wrong_amount})"
    - "(lasciamo (perdere | stare) | annulla | interrompi) la serie"
  everyday: ["({switch_off} | chiudi | chiudiamo) [la] serie", "(partite singole | partita secca)"]
  with: *choosing_with
choose_head_start:
  phases: *choosing
  table: party
  listen: ["dai (un punto | {value} punti) di vantaggio (a | ad) {player}"]
  say:
    - "(dai | date | dare | diamo | metti | regala | concedi | lascia | lasciamo | facciamo) [{to_somebody}] ({amount} [{points} | bene] di vantaggio | [un | un po' di | del] vantaggio)"
    - "({amount} [{points} | bene] di vantaggio | [un] vantaggio [di {amount} [{points}]]) {to_somebody}"
    - "{to_somebody} {amount} [{points} | bene] di vantaggio"
    - "({player} | {stranger}) [{player}] {starts_with} [più] {amount} ({points} | bene) [di vantaggio | in più]"
    - "({player} | {stranger}) {starts_with} ({amount} | un po') di vantaggio"
    - "(fai | facciamo) (partire | cominciare | iniziare) ({player} | {stranger}) (da | con | avanti di) [più] {amount} [{points}] [di vantaggio | in più]"
  with: ["{to_somebody}", "[e | ed] {player}", "di {amount} [{points}]", "(a testa | iniziale | di partenza | in partenza)", "{choosing_words}"]
  strays: 2
drop_head_start:
  phases: *choosing
  table: party
  listen: ["togli il vantaggio [(a | ad) {player}]"]
  say: ["{switch_off} [il | i] (vantaggio | vantaggi | [{wrong_amount}] {points} di vantaggio)", "(partiamo | si parte | partono) tutti (alla pari | pari)", "non serve più il vantaggio"]
  with: ["[a | ad | al | alla | di | del | della | per] {player}", "{choosing_words}"]
choose_surprises:
  phases: *choosing
  listen: [giochiamo con le sorprese]
  say: ["({switch_on} | (giochiamo | giocare | si gioca | partita | facciamola) con | modalità | anche) [le | gli | i | delle | degli | dei | qualche | un po' di] {surprises}"]
  everyday: ["[con | facci | fai | dacci] [le | gli | delle | qualche | una] ({surprises} | sorpresa)", sorprendici]
  with: *choosing_with
drop_surprises:
  phases: *choosing
  listen: [basta sorprese]
  say: ["{switch_off} [le | gli | i | queste | questi] {surprises}"]
  with: *choosing_with
choose_theme:
  phases: *choosing
  listen: ["[giochiamo col] tema (Natale | animali | sport | cucina)", azioni per i piccoli]
  say:
    - "[il | le | col] (tema | azioni | mazzo | mosse | versione | modalità) [a tema] [{about}] {theme_option}"
    - "(cambia | cambiamo | scegliamo | {switch_on} | giochiamo (a | con)) [il | un] [altro] tema"
    - "({switch_on} | giochiamo (a | col | con)) [il] tema [{about}] {words}"
  everyday: ["[giochiamo (con | a)] [gli | lo | la | il] {theme_option}", "tema [{about}] {words}"]
  with: ["{choosing_words}", "{switch_on}"]
drop_theme:
  phases: *choosing
  listen: [togli il tema]
  say: ["{switch_off} [il | questo | i] (tema | temi) [[{about}] {theme_option}]", "{switch_off} [le] azioni {about} {theme_option}"]
  with: *choosing_with
choose_roar:
  phases: *choosing
  listen: [facciamo il ruggitometro, facciamo la scala del t-rex, gara di ruggiti, "misura il ruggito di {player}"]
  say:
    - "[il] (ruggitometro | ruggimetro | ruggito metro | urlometro | (gara | sfida | torneo) (di | dei | del) (ruggiti | ruggito | urla | urli))"
    - "(misura | misurare | misuriamo | misuri | misuraci | misurami | valuta | dai un voto (al | ai)) [il | i | l] [mio | nostro | nostri] (ruggito | ruggiti | urlo)"
    - "[vediamo | sentiamo] chi (ruggisce (più forte | di più | meglio) | fa il ruggito più forte)"
    - "(facciamo | fare | rifacciamo) {roar_option}"
  with: ["[di | a | ad | del | della | per | con] {player}", "{choosing_words}", "{switch_on}"]
drop_roar:
  phases: *choosing
  listen: [basta ruggiti]
  say: ["{switch_off} [il | i | la] (ruggitometro | ruggiti | gara di ruggiti)"]
  with: *choosing_with
drop_extra:
  phases: *choosing
  listen: [regole normali]
  say:
    - "(regole | partita | gioco | versione | modalità) (normali | normale | classiche | classica | classico | base | standard | originali | della scatola)"
    - "{switch_off} [tutte | tutti] [le | gli] (varianti | extra | aggiunte)"
    - "(giochiamo | giocare) (normale | normalmente | come da regolamento)"
  with: ["{choosing_words}", "(torniamo | torna | tornare) (a | al | alla | alle)"]

# The family's own actions

add_action:
  phases: *choosing
  listen: ["aggiungi un'azione"]
  say:
    - "{add} (l | un | una | questa | quest | la) [nuova | nostra | mia | altra] azione [nuova | nostra | mia] [al mazzo] [che dice | che è | cioè] [{text}]"
    - "{add} (alle | tra le | fra le | nelle) [nostre] azioni {text}"
    - "(ho | abbiamo) (inventato | pensato) (un | una) [nuova] azione [nuova] [{text}]"
    - "(aggiungere | inventare | inventiamo) (delle | le) [nostre] azioni [nostre]"
  everyday: ["nuova azione {text}"]
  with: &wanting ["(voglio | vogliamo | posso | vorrei)"]
remove_action:
  phases: *choosing
  listen: ["togli un'azione"]
  say:
    - "{discard} (l | quell | la) [nostra] azione [{about} | che dice | dove | in cui | con] {text}"
    - "{discard} (un | una) [nostra | delle nostre] (azione | azioni) [nostra | dal mazzo]"
    - "{discard} (dalle [nostre] azioni | dal mazzo) {text}"
  with: *wanting

# The table's phones

connect_phones:
  listen: [collega i telefoni]
  say:
    - "{connect} ([i | i nostri] (telefoni | cellulari | telefonini) | (il | il mio) (telefono | cellulare | telefonino | tablet))"
    - "(mostra | mostraci | fai vedere | facci vedere | dacci) il (codice qr | qr | qr code | codice per i telefoni)"
disconnect_phones:
  listen: [scollega i telefoni]
  say: ["(scollega | scolleghi | scollegare | scolleghiamo | disconnetti | disconnettere | disattiva) [tutti] [i | i nostri] (telefoni | cellulari | telefonini)"]

# How it speaks

talk_less:
  listen: [parla meno]
  say:
    - "(parla | parlare | parli | chiacchiera | commenta | commentare) [un po'] [di] meno"
    - "(meno (chiacchiere | commenti | parole | battute) | parli troppo | quanto (parli | chiacchieri))"
    - "((niente | basta [con (le | i)] | risparmiaci (i | le) | senza) (commenti | battute | chiacchiere) | sei [troppo | un] (logorroico | chiacchierone))"
    - "((dì | dicci) solo l'essenziale | (stai | sta | statti | stare) [un po'] [più] zitto | taci | smettila di (parlare | commentare | chiacchierare))"
    - "(non parlare [così] (tanto | troppo | sempre) | (sii | fai | falla) più (breve | corta))"
  everyday: ["(zitto | silenzio | fai silenzio | smettila | piantala | basta parlare)"]
talk_more:
  listen: [parla di più]
  say: ["(parla | parlare | parli | chiacchiera | commenta | commentare) [un po'] di più", "(più | rimetti [le | i] | facci un po' di) (chiacchiere | commenti | battute | telecronaca)"]
louder:
  listen: [alza il volume, parla più forte]
  say:
    - "(alza | alzi | alzare | alzeresti | aumenta | aumentare) [un po'] (il volume | la voce)"
    - "(parla | parli | parlare | parleresti) [un po'] più (forte | alto)"
    - "(volume più alto | più volume | volume su | su (il | col) volume | [più forte che] non ti sentiamo | ti si sente (poco | piano | pianissimo) | parla a voce [più] alta | parli troppo piano)"
softer:
  listen: [abbassa il volume, parla più piano]
  say:
    - "(abbassa | abbassi | abbassare | abbasseresti | diminuisci) [un po'] il volume"
    - "(parla | parli | parlare) [un po'] (più piano | meno forte)"
    - "(volume più basso | meno volume | volume giù | giù (il | col) volume | parla a voce [più] bassa | [sei troppo forte] abbassa un po' | parli troppo forte)"
faster:
  listen: [parla più veloce]
  say: ["(parla | parli | parlare) [un po'] più (veloce | velocemente | in fretta | svelto)", "(parli troppo (lento | lentamente) | accelera un po' con la voce)"]
slower:
  listen: [parla più lentamente]
  say:
    - "(parla | parli | parlare) [un po'] (più (lento | lentamente | adagio) | meno (veloce | in fretta))"
    - "[con calma] scandisci [bene] le parole"
    - "(parli | vai) troppo (veloce | in fretta) [non ti (seguo | seguiamo)]"

# Which actions

own_cards:
  listen: ["[usiamo] le nostre carte"]
  say: ["(le nostre carte | le carte nostre | le carte della scatola | le nostre azioni | le carte vere | le azioni della scatola)"]
  with: &play_with ["(usiamo | usa | usare | giochiamo | giocare | con | vogliamo | preferiamo | solo | torniamo a | dacci | facciamo)"]
host_cards:
  listen: [usiamo le tue carte]
  say: ["(le tue carte | le tue azioni | scegli tu le azioni | le azioni (le dai | dalle | sceglile) tu)"]
  with: *play_with
seated_set:
  listen: [giochiamo da seduti]
  say: ["[azioni] da seduti", "(restiamo | stiamo | giochiamo | rimaniamo) seduti"]
  with: *play_with
quiet_set:
  listen: [azioni silenziose]
  say: ["(azioni | modalità | versione) (silenziose | silenziosa | tranquille | senza rumore)", "giochiamo (in silenzio | piano | senza [fare] rumore)"]
  with: *play_with
full_set:
  listen: [azioni normali]
  say: ["(azioni normali | azioni scatenate | giochiamo in piedi | qualsiasi azione | azioni di ogni tipo)"]
  with: *play_with

# Who plays

misheard:
  phases: *before_game
  listen: ["non {player} {newcomer}"]
  say:
    - "non [è | sono | si chiama | mi chiamo] {player} [ma | è | sono | mi chiamo | si chiama] {names}"
    - "[è | sono | ho detto | mi chiamo | si chiama] {names} [e] non {player}"
    - "{names} (al posto | invece) di {player}"
    - "(al posto | invece) di {player} [scrivi | metti] {names}"
    - "(cambia {player} (in | con) | {player} diventa) {names}"
  with: ["{my_mistake}"]
two_people:
  phases: [seating]
  listen: []  # its name has two words, and the graph cannot tell which names do
  say: ["{player} [[e | ed] {player}] sono (due [persone | nomi] [diverse | diversi | separate] | in due)"]
  with: &miscounted ["(siamo [in] {amount} | {my_mistake})"]
one_person:
  phases: [seating]
  listen: ["{player} {player} è una persona sola"]
  say: ["{player} [e | ed] {player} (è | sono) (una [sola] persona [sola] | un [solo] nome [solo | unico] | la stessa persona | tutto attaccato)"]
  with: *miscounted
substitute:
  phases: &seats_in_game [playing, paused]
  listen: ["{newcomer} prende il posto di {player}"]
  say:
    - "(prende | prenderà | prendo | gioca | giocherà | gioco | entra | entro | continua | subentra | metti | mettiamo) (il | al | nel) [suo | mio] posto [suo] [di | del | della | dello]"
    - "(al (suo posto | posto suo) | al posto (di | del | della | dello) {player}) [adesso | ora] {takes_the_seat}"
    - "(sostitui* | subentra* | rimpiazza* | (dà | da) il cambio | (lascia | cede | passa) (il [suo] posto | le carte | i [suoi] punti))"
    - "(gioca | continua) (invece (di | del | della) | per | con i punti di)"
    - "(esce {player} [e | ed] entra | {player} esce [e | ed] entra | (fuori | via) {player} [e] dentro)"
  everyday: ["(al posto | invece) (di | del | della | dello)"]
  and: ["[a | ad | al | alla | con | da] {newcomer}"]
  alone: ["entra {newcomer} [e | ed] esce {player}"]
  with: ["[a | ad | al | alla | per] {player}", "({leaving} | lo | la | gli | le | da (adesso | ora) | al (posto suo | suo posto) | entra | gioca | c'è | arriva | che | lui | lei | con i suoi punti)"]
  strays: 3
share_seat:
  phases: [seating, ready, playing, paused]
  listen: ["{newcomer} gioca insieme a {player}"]
  say:
    - "(gioca | giocano | sta | fa | fanno | va | giocherà) (insieme | assieme | in coppia | in squadra | coppia | squadra) [a | ad | al | alla | con | col]"
    - "(divide | dividono | condivide | condividono) (il posto | le carte | la carta) [con | di]"
    - "gioca (con | col) {player}"
  and: ["{newcomer}"]
  with: ["{player}"]
rename:
  listen: ["{player} si chiama {newcomer}"]
  say:
    - "[{player}] [in realtà | veramente] (si chiama | si scrive) [in realtà] {nickname}"
    - "(rinomina | rinominare | cambia [il] nome (di | a | ad) | correggi il nome di) {player} [in | con | come | è | metti] {nickname}"
    - "il [vero] nome [giusto | vero] di {player} è {nickname}"
    - "({player} non si chiama {player} | non si chiama {player} | non mi chiamo {player}) [ma] [si chiama | mi chiamo | è | sono] {nickname}"
    - "(si chiama | mi chiamo) {nickname} [e] non {player}"
    - "[da (adesso | ora)] {player} diventa {newcomer}"
  with: ["({my_mistake} | hai sbagliato [il] nome | non {player} | in realtà | da (adesso | ora) [in poi])"]
nickname:
  listen: ["{player} (lo | la) chiamiamo {newcomer}"]
  say:
    - "[a | ad] [{player}] [noi | tutti | in famiglia | a casa | in casa | di solito] {we_call_them} [tutti | sempre | anche | pure] {nickname}"
    - "{player} ([è] (detto | detta | soprannominato | soprannominata) | alias | per (noi | tutti | gli amici) è | è anche) {nickname}"
    - "[il] (soprannome | nomignolo | diminutivo) (di | per) {player} [è] {nickname}"
    - "{nickname} (sta per | è il (soprannome | diminutivo) di) {player}"
    - "(quando | se) (dico | diciamo | senti) {nickname} (intendo | intendiamo | è | vuol dire | parliamo di | sappi che è) [sempre] {player}"
    - "(chiama | chiamiamo | chiamare) {player} [anche | pure | come] {newcomer}"
    - "{player} {is} (la | il | lo) {newcomer}"
    - "(da (adesso | ora) [in poi] | d'ora in poi | per (noi | tutti)) {player} è {newcomer}"
  everyday: ["{newcomer} (sarebbe | {is} [sempre]) {player}"]
  with: ["(da (adesso | ora) [in poi] | d'ora in poi | stasera)"]
pronounce:
  phases: *before_game
  listen: ["{player} si pronuncia {newcomer}"]
  say: ["[{player}] (si pronuncia | si legge | pronuncialo | va pronunciato) {text}"]
unseat:
  listen: ["togli {player}"]
  say:
    - "(togli | leva | rimuovi | togliamo | togliere | elimina) {player} [(e | ed) {player}] [dal tavolo | dalla lista | dalla partita | dai giocatori | dal gioco]"
    - "{player} [(e | ed) {player}] [stavolta | adesso | ora] {leaving}"
    - "(esce | si ritira | non gioca più) {player}"
  with: ["((continuiamo | giochiamo | andiamo avanti) senza [di] (lui | lei) | toglilo | toglila | dalla partita | dal gioco)"]
exclude:
  phases: [seating]
  listen: ["senza {player}"]
  say: ["(senza | tranne | cancella | via) {player}", "{player} (no | non c'è)"]
seat:
  listen: ["aggiungi {newcomer}"]
  say: ["(aggiungi | aggiungiamo | aggiungere | gioca anche | giocano anche | si aggiunge | si aggiungono | si unisce | si uniscono | facciamo giocare | entra [anche]) {names}"]
  alone: ["((ti sei | hai) (dimenticato | scordato | perso) | hai saltato) [di | a] {names}", "{names} (gioca | giocano) con noi"]
  with: ["({when} | alla partita | al gioco | ai giocatori | al tavolo)"]
join:
  means: seat
  phases: *seats_in_game
  listen: ["gioca anche {newcomer}"]
  say:
    - "(aggiungi | aggiungilo | aggiungila | aggiungili | aggiungerlo | aggiungerla | aggiungiamolo | aggiungiamola | inserisci | inseriscilo | inseriscila)"
    - "(iscrivi | (metti | mettilo | mettila | conta | segna | segnalo | segnala) (anche | pure | dentro | in (gioco | partita | lista)))"
    - "(fai | fallo | falla | facciamo | facciamolo | facciamola | far | fare | farlo | farla) (giocare | entrare)"
    - "(gioca | giocano | gioco | giocherà) (anche | pure | con noi)"
    - "((vuole | vogliono | vorrebbe | voglio | può | viene a) (giocare | entrare | unirsi | partecipare) | si (unisce | uniscono | aggiunge | aggiungono))"
    - "(entra (in (gioco | partita) | nel gioco | anche | pure) | partecipa | nuovo giocatore | nuova giocatrice | giocatore in più)"
  everyday: ["(è (arrivato | arrivata) | c'è anche)"]
  and: ["{newcomer}"]
  alone: ["(anche | pure) {newcomer} gioca", "è (arrivato | arrivata) {newcomer} [che | e] (gioca | entra | mettilo | mettila)"]
  with:
    - "({when} | (è | sono) [appena] (arrivato | arrivata | arrivati | arrivate | tornato | tornata) | arriva | c'è | abbiamo | un | una)"
    - "((parte | comincia) da zero | si chiama | mi chiamo | sono | lui | lei | loro | che | con noi | a noi | alla partita | al gioco | ai giocatori | al tavolo)"
  strays: 2
come_back:
  means: seat
  phases: *seats_in_game
  listen: ["{player} torna a giocare"]
  strays: 0
  say:
    - "(rientra | (torna | è (tornato | tornata) | riprende | ricomincia) (a giocare | in (gioco | partita)) | gioca di nuovo)"
    - "((vuole | può) (rientrare | rigiocare | tornare a giocare) | (rimetti | rimettilo | rimettila) (in (gioco | partita) | dentro) | riaggiungi | (fai | fallo | falla) rientrare)"
  everyday: ["è (tornato | tornata)"]
  and: ["{player}"]
  alone: ["rimetti {player} [in (gioco | partita) | dentro]"]
  with: ["({when} | è (tornato | tornata) | in (gioco | partita) | con noi | lui | lei)"]
headcount_over:
  phases: [seating]
  listen: [siamo più di otto]
  say: ["siamo [in] più di {amount}"]
  with: &headcount_with
    - "(stasera | oggi | persone | giocatori | in tutto | a giocare | a tavola | come (facciamo | si fa) | che facciamo | si può [fare | giocare] | possiamo giocare | è un problema | lo stesso)"
headcount:
  phases: [seating]
  listen: ["siamo in ({value} | undici | dodici)"]
  say: ["(siamo | saremo | saremmo | giochiamo) [in] {amount}", "in {amount}", "{amount} (persone | giocatori)"]
  with: *headcount_with
introduce:
  phases: [seating]
  listen: ["(siamo | giocano) {names}"]
  say:
    - "[stasera | oggi | qui] [a giocare] {we_are} [in {amount}] {names}"

# Answers

colour:
  answer: colour
  listen: ["{the_colour}"]
  say: ["{colour}"]
  with: ["(il | lo | la | l | quello | quella | colore | scelgo | scegliamo | facciamo | direi | voglio)"]
number:
  answer: number
  listen: ["{value}", "zero"]
  say: ["{balance}"]
  with: ["({points} | ne | ha | sono | ne restano | solo | bene | male | minuti | minuto | partite)"]
next_game:
  answer: when
  listen: [dalla prossima partita, dalla prossima]
  say: ["[dalla | alla | nella | la | per la] prossima", "(dopo | più tardi | aspetta | non (adesso | ora | subito) | finita questa | finiamo [prima] questa)"]
  with: &when_with ["(partita | volta | entra | gioca | meglio | facciamo | (fallo | falla) (entrare | giocare) | direi)"]
this_game:
  answer: when
  listen: [da adesso, subito, da questa partita]
  say: ["[da | in | già da] (adesso | ora | subito | immediatamente)", "(da | in | già da) questa", "questa partita"]
  with: *when_with

# Yes and no take only their own words and fillers.
affirm:
  phases: *before_game
  answer: yes_no
  listen: ["sì [sì]", esatto, certo]
  say:
    - "(sì | sisi | esatto | esatti | esattamente | certo | certamente | confermo | confermiamo | confermato | conferma | giusto | giusti | giusta)"
    - "(giustissimo | corretto | corretti | già | sicuro | sicuri | sicurissimi | affermativo | ovvio | ovviamente | assolutamente | d'accordo | proprio così)"
    - "(è così | è vero | (direi [proprio] | meglio | penso | credo) di sì | magari | hai capito (bene | benissimo) | volentieri | indovinato | va bene così)"
    - "(vanno (bene | benissimo) | [direi [proprio] che] ci siamo | proprio (loro | quelli | noi) | sissignore | procedi | fallo | fai pure | yes | perché no)"
    - "(siamo noi | tutto (ok | a posto))"
  with:
    - "(ma | e | che | (per | secondo) (me | noi) | è | sono | tutto | tutti | i nomi | così | pure | abbiamo perso)"
    - "((avevamo | abbiamo | l'avevamo | l'abbiamo) (indovinat* | azzeccat* | sbagliato | detto) | è andata così | siamo (solo | tutti) [noi] [{amount}] | siamo)"
    - "(toglilo | toglila | toglili | togli | togliglielo | levalo | levala | annulla | annullalo | annullala | cancella | cancellalo | cancellala | daglielo)"
    - "(daglieli | segna | segnalo | correggi | chiudi | chiudiamo | finiamo | basta | aggiungilo | aggiungila)"
deny:
  phases: *before_game
  answer: yes_no
  listen: ["no [no]"]
  say:
    - "(no | nono | nient'affatto | per niente | negativo | macché | sbagliato | non è (vero | così | giusto) | neanche per sogno | non ancora)"
    - "((meglio | direi | credo | penso) di no | meglio no | neanche per idea | non ci siamo | sono sbagliati | non sono giusti)"
    - "(lascia (stare | perdere | così | com'è) | non (importa | serve | farlo) | fa niente)"
  with:
    - "(ma | e | che | (per | secondo) (me | noi) | è | certo che | aspetta | scusa | tutto | niente | hai capito male | hai sentito male)"
    - "((ho | hai | abbiamo | avevamo) sbagliato | non avevamo indovinato | va bene così | (era | è) giusto [così] | lascialo | lasciala | tienilo)"
    - "(continuiamo | andiamo avanti | scherzavo)"
# Too weak for a losing result or for quitting, but a yes to anything else.
okay:
  answer: yes_no
  listen: [va bene]
  say: ["(ok | okay | va bene | vabbene | va benissimo | benissimo | bene | perfetto | perfetti | dai | vai | ottimo | bravo | bravissimo | grande)"]
  with: [così]
