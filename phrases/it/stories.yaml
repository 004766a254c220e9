# The cues by which a request is found in a story: "abbiamo guardato meglio, il sei era un nove, quindi era perfetto".
# Each list is in the format of commands.yaml, and is looked for anywhere in the sentence.

# With one of these, the sentence is about another time, a condition or an example.
elsewhere:
  - "(se | magari | forse | chissà | speriamo | spero | vedrai | vedrete | scommett* | qualora | casomai | nel caso | in caso | ogni volta | credevano)"
  - "(credevo | pensavano | per poco non | per un pelo non | anni | con un {value} era | di solito | (per | ad) esempio | facciamo finta che)"
  - "(metti (che | caso) | mettiamo che | immagin* | supponi* | sognato | si dice | devi dire | dovete dire | basta dire | vuol dire | significa)"
  - "(ieri | domani | scorsa | scorso | (l'altra | quella) (volta | sera | partita) | l'altro giorno | anni fa | una volta che | natale | pasqua)"
  - "(ferragosto | capodanno | estate | da (piccoli | piccolo | piccola) | ai miei tempi | ricordate)"
  - "({outcome} (o | oppure) | o no | o meno)"
  - "devo (rimettere | correggere | togliere | aggiungere | scrivere)"  # as the host asks
# These are none of that, though they look it.
not_elsewhere:
  - "(se (ne | li | lo | la | le | l | no | puoi | può | potete | riesci | non (ti | le | vi) (dispiace | spiace) | non è (troppo | un) disturbo | possibile) | come se | anche se | scusa se)"

# Something that was entered is wrong.
repairing:
  - "(corregg* | correzione | rettific* | aggiustal* | aggiusta | sistemal* | sistema | modifical* | modifica | cambial*)"
  - "(cambia (l' ultim* | quella | quello | il risultato) | aggiorna | aggiornal* | declassa* | trasforma* | (fallo | falla) diventare)"
  - "(va | è da) (corrett* | cambiat* | cambiare | sistemat* | modificat*)"
  - "(hai | avevi | lei ha) [appena | già] {entered_wrongly}"
  - "(ti ho | t'ho | ti abbiamo | ti avevo | ti hanno | ti ha) (detto ({outcome} | {player} | male | una) | (dato | detto) (il | un) (risultato | nome) | fatto (segnare | sbagliare))"
  - "(svista | lapsus | volevo dire | volevamo dire | intendevo (dire | {player} | {outcome}) | rifacciamo | c'è [stato] un errore)"
  - "((risultato | esito | coppia) (giust* | corrett* | ver*) (è | era) | fischi per fiaschi)"
  - "ho (sbagliato | confuso | invertito) (nome | i nomi | persona | coppia | a (dire | parlare))"
# These may also tell of a new call, so they repair one only with a word of `looking_back`.
second_look:
  - "((ho | avevo) (sbagliato | detto una (stupidaggine | sciocchezza | cavolata | scemenza | bugia)) | ti sei (sbagliat* | confus*))"
  - "(mi sono (imbrogliat* | impappinat*) | errore | fatto (confusione | un pasticcio | un casino) | (è | era) sbagliat*)"
  - "(ho | abbiamo | avevamo | ha | hanno | aveva | avevano) {looked_again}"
  - "((mi sono | ci siamo | si è | si sono) (sbagliat* | confus* | accort*) | (guardando | guardandole | a guardar) (meglio | bene) | ricontrollando)"
  - "(in realtà | al contrario | capovolt* | sottosopra | a rovescio)"
# An outcome that is told as the true one.
true_outcome:
  - "{it_really_was} [è | sono | fa | come] [solo | soltanto | proprio | invece | in realtà | veramente | addirittura | pure] [un | uno | una | il | l] [bel] {result}"
  - "da {wrong_outcome} (a | ad) {outcome}"
# An outcome that is denied, or that names the call as it was entered.
false_outcome:
  - "{it_was_not} [un | il | l] {result}"
  - "(hai | avevi | ha) [appena] {entered} [come] [un | il] {outcome}"
  - "(hai | avevi) {entered} [a | ad | per] {player} (e | ed) {player} [come] [un] {outcome}"
  - "(detto | chiamato | gridato | urlato | dato | dichiarato | segnare) [un] {outcome} [{words}] (ma | invece | però | e invece | per (sbaglio | errore))"
  - "({place} | {entry} | cambia* | corregg* | passa* | porta* | modifica*) (da | dal) {outcome}"
  - "((quel | quell) {outcome} | (il | l) {outcome} (di | del | della | tra | fra | che))"
  - "(togli | leva | cancella | annulla | elimina) [il | l | i] {outcome}"
# More ways to tell how it went, which count only in a story.
told_perfect:
  - "((tutti | tutte | tutt) e due | entrambi | entrambe) [avevano | avevamo] [il | l | un | lo] {value}"
  - "{value} (tutti | tutte | tutt) e due"
  - "(erano | eravamo) [proprio] pari"
  - "(avevano | avevamo | girato) due {value}"
told_near: ["(ballava | c'era) (uno | un numero | un punto)", "(erano | eravamo) [solo] (vicini | vicine | a uno)"]
told_none:
  - "(erano | eravamo) [troppo | molto] (lontan* | distanti)"
  - "non (era | erano) [un | l] (abbinamento | abbinati | abbinate)"
  - "non [si] (erano | eravamo | abbinavano) (abbinat* | per niente | affatto)"
# A card's value that was misread.
false_value:
  - "(non [era | aveva | avevo | erano] | sembrava | pareva | invece (di | del) | (preso | scambiato | letto) per | per) [un | il | l | uno | lo] {value}"
  - "(il | quel | l | quell) {value} [di {player}] era"
  - "scambiato (il | l | un) {value} (col | con | per) [il | l | un] {value}"
# A player who is denied, or named as entered.
false_player:
  - "{it_was_not_with} {player} [(e | ed) {player}]"
  - "(hai | avevi) [appena] {entered} [dentro] [i punti | il punto | {outcome}] [a | ad | al | alla | per] {player} [(e | ed) {player}]"
  - "(ho | abbiamo) detto {player} [(e | ed) {player}] (ma | invece | però | per (sbaglio | errore))"
  - "{player} [invece | proprio] {had_no_part}"
  - "(togli* | leva* | sposta* | passa*) [i punti | quei punti | il male | il punto] [a | ad | al | alla | da | dal | dalla] {player} (e | ed | a | ad | al | alla)"
# Somebody who is named only for having spoken or looked.
bystander:
  - "{player} (ha | aveva | si è) (detto | letto | visto | guardato | gridato | urlato | chiamato | parlato | sbagliato a | confus* | sbagliat* | accort*)"
  - "{player} (dice | senza [gli] occhiali | non ci vede | scherzava)"
  - "(ha | l'ha) (detto | gridato | urlato) [annulla] {player}"
# One was taken for the other, and only the ledger tells which.
mixed_up: ["(confuso | scambiato | invertito | preso) {player} (con | col | per | e | ed) {player}"]
# The names are what is wrong.
other_people:
  - "(fischi per fiaschi | nome | nomi | persona | persone | coppia | compagno | compagna | giocatore | giocatori)"
  - "(era | erano | c'era | sono stati | sono state | l'ha fatto | l'hanno fatto | (vanno | andavano) (a | ad)) [con | col | di] {player}"

# Taking a call back. Unless the verb carries its pronoun, what follows it must be a call.
removing:
  - "(annullal* | cancellal* | toglil* | leval* | eliminal* | rimuovil* | buttal* | scartal* | depennal* | stornal* | ignoral* | dimentical* | annullarl*)"
  - "(cancellarl* | toglierl* | levarl* | eliminarl* | annulliamol* | cancelliamol* | togliamol* | buttal* via | (fallo | falla) sparire | leviamol* | togligliel* | levagliel*)"
  - "{remove} [pure | subito | via | un po' | tutto]"
  - "{one_could} (annullare | cancellare | togliere | levare | eliminare | rimuovere | ritirare | far sparire | fare marcia indietro [sull])"
  - "non (segnare | contare)"
  - "non {be_counted}"
  - "(non (lo | la | li) dovevi (segnare | contare) | (va | è da) (eliminat* | eliminare | rimoss* | tolt* | togliere | annullat* | annullare | cancellat* | cancellare | levat*))"
taken_back:
  - "([il loro | la loro | il nostro | l' ultim* | quest' ultim*] {entry} | l' ultim* (cosa | giro | mano) | {place})"
  - "([quel | quell | il | l | i | quei] {outcome} | (quello | quella | questo | questa) [{entry}] | (i | quei | questi) punti)"
voiding:
  - "(questa | quella | questo | quello | {entry} | {place}) [qui | qua | lì] [di {player} (e | ed) {player}] {does_not_count}"
# Putting back what was taken back.
restoring:
  - "(rimettil* | rimetterl* | rimetticel* | rimettigliel* | ripristin* | recuperal* | risegna*)"
  - "((segnal* | mettil* | contal* | scrivil*) (di nuovo | ancora) | reinserisc* | ridagliel* | ridaccel* | restituiscigliel* | riattiva* | riconferma*)"
  - "{put_back} [pure | subito | a posto | dentro | indietro | loro] {what_to_put_back}"
  - "non (andava | dovevi | era da | c'era da | volevo | volevamo) (annullat* | annullar* | cancellat* | cancellar* | tolt* | toglier* | levat* | levar*)"
  - "(sbagliato | sbagliati | sbagliata) (a | ad) (annullar* | cancellar* | toglier*)"
  - "che hai [appena] (tolto | annullato | cancellato) (era (buon* | giust* | valid*) | valeva | andava bene)"
  - "(annullato | cancellato | tolto | levato) (per (sbaglio | errore) | (quella | quello) (sbagliat* | giust* | buon*))"
undone: ["(annull* | cancellat* | tolto | tolta | tolti | levato | levata)"]
# The game is not over after all.
reopening:
  - "(riapri* | non (volevamo | dovevi | volevo) (finir* | chiuder* | terminar* | smetter*))"
  - "(continuiamo | continuare | riprendiamo | riprendere) (la partita | questa partita | quella di prima | da dove)"
  - "((annull* | togli | cancella) la (fine | chiusura) | (chiuso | finito | terminato) [la partita] (per (sbaglio | errore) | troppo presto))"
unfinished: ["([la partita] non (è | era) [ancora | mica] finita | non abbiamo [ancora | mica] finito)"]

# One player's points.
score_words: ["(punto | punti | punticin* | punteggio | segnalin* | getton* | (un | {value} | il | quel) (bene | male))"]
true_total:
  - "{bring_to} [il punteggio (di | del | della) | i punti (di | del | della)] [{player}] [da {wrong_balance}] (a | ad) [quota] {balance}"
  - "(deve | dovrebbe | devono | dovrebbero) (avere | averne | essere) [solo] {balance}"
  - "{really_holds} [solo | già | ben] {balance}"
  - "(ha | ho) [solo | già | ben] {balance} ({points} | bene) (davanti | in mano | in tutto | in totale | veri | sul tavolo | non | e non | ma | mica | e tu)"
false_total: ["(non [ne] [ha | è | sta] [a] | invece di | anziché | mica | (hai | gliene hai) {entered} [solo] | (segni | dici | risultano | risulta) [solo] | da) {balance}"]
relative: ["(in più | in meno | di più | di meno | di troppo | manca* | altri | altro)"]
adding:
  - "(aggiung* | aggiungere | regal* | assegn* | accredit* | abbuon* | premia* | conced* | incoraggiamento | consolazione | (fai | far) salire | alza)"
  - "((dai | da | date | diamo | dia | dare) (un | {value} | a | ad | al | alla) | dagli* | dalle | dallo | dalli | dategli* | diamogli* | diamole | dargli*)"
  - "(darle | segnagli* | segnale | mettigli* | mettile | mettici | restitu* | ridai | ridagli* | ridalle | bonus | premio)"
subtracting:
  - "(togli* | tolga | leva | levi | levar* | levagli* | levale | levate* | leviamo* | scala | scali | scalagli* | scalale | scalar* | sottra* | detra*)"
  - "((fai | far) scendere | abbassa | decurt* | rimuovi | cancella* | annulla* | abbuona* | condona* | perdona*)"
owed: ["(manca | mancano | spetta | spettano | merita | (devi | deve avere) ancora | ti sei (scordato | dimenticato | perso | mangiato) | non [gli | le | gliel | glielo | l] hai {entered})"]
excess: ["(di troppo | non (gli | le) spett* | più del dovuto)"]
cheating: ["(penalit* | penalizz* | punizione | punisci* | multa | ammoni* | malus)", "(un | {value}) [bel | altro] [{points}] male"]
forgiven: ["(togli* | tolga | leva* | levi* | cancella* | annulla* | abbuon* | condona* | perdona*) [{words}] (il | un | quel | {value}) [{points}] male"]
counted_out:
  - "{amount} [solo | bel | altro | altri] [di] ({points} | bene | male | punticino)"
  - "(il | quel) (punto | bene | male)"
  - "(aggiungine | aggiungigliene | dagliene | danne | togline | togligliene | levane | levagliene | ne (manca | mancano | togli | aggiungi)) {amount}"

# The jury's verdict.
winning:
  - "(vince | vinto | vincitore | vincitrice | vittoria | stravinto | stravince | trionfa | trionfato | la spunta | spuntata | prevale | campione)"
  - "(campionessa | (corona | coppa | palma | premio | titolo | spareggio | duello | sfida | punto) [lo | la] (va | è di | a | ad | merita) | aggiudic*)"
  - "(verdetto | voto | voti | votiamo | votato | vota | scelgo | scegliamo | scelto | sceglie | preferisco | preferiamo | (ho | abbiamo) preferito)"
  - "(premio {player} | premia | premiamo | batte | proclam* | incoron* | dichiaro | dichiariamo | nomino | eleggo | eleggiamo | decret*)"
  - "((faccio | facciamo | fai) vincere | merita di vincere)"
  - "((stato | stata | il | la) più (brav* | fort* | divertent* | convincent* | coraggios* | creativ* | simpatic*) | (il | la) migliore)"
  - "((stato | stata | fatto | andato | andata) meglio | (ridere | convinto | piaciut*) di più | più ridere | ha battuto)"
  - "((giuria | giudice) (dice | ha deciso) | (ho | abbiamo) deciso)"
of_the_duel: ["(duello | spareggio | sfida | giuria | giudici | giudice | (per | secondo) (noi | me))"]
# These give it only with nothing after the name.
preferring: ["((per | secondo) (me | noi) | dico | diciamo | direi) {player}"]
# With one of these, it is a cheer, a habit or a doubt.
undecided:
  - "(entramb* (vinc* | merit*) | (vincono | vinto | vincitori | a) (tutti | tutte) e due | pari | pareggio | parità | ancora | pensando | decidendo)"
  - "(azioni | sempre | mai | forza | tifo | ultima volta)"
losing:
  - "{better_than} {player}"
  - "{player} (ha perso | perde | non | è (stato | stata) (brav* | fort*) (ma | però))"

# Two players, before and after the cards turn.
foreseeing:
  - "((per | secondo) (noi | me) | diciamo | dico | direi | pensiamo | crediamo | scommettiamo | puntiamo | scegliamo | votiamo | dichiariamo | rischiamo)"
  - "(azzardiamo | prevediamo | optiamo | proviamo | tentiamo | ci buttiamo | andiamo (di | con | su | sul | sull))"
  - "(ci (sa | sembra | pare | sentiamo | giochiamo) | mi sa | previsione | pronostico | ipotesi | scommessa | (nostra | la) (risposta | scelta))"
  - "((siamo | sono) (sicur* | convint* | d'accordo) | (abbiamo | ho) deciso)"
matching:
  - "(abbinament* | abbinat* | abbiniamo | abbinano | abbinino | match | combaci*)"
  - "((siamo | sono | siano | carte | numeri) [molto | proprio | abbastanza] (uguali | vicin* | pari) | essere (vicin* | uguali) | stesso (numero | livello))"
not_matching:
  - "(nessun | niente | no | zero) (abbinamento | match)"
  - "(siamo | sono | siano | carte | numeri | livelli) [molto | troppo | proprio] (lontan* | divers* | distanti)"
  - "non [ci | si | c] [sia | siamo | sono | è | sta | sarà] [proprio | mica | per niente] [nessun | l | un] (abbin* | match | combaci* | uguali | vicin*)"
turning:
  - "(giriamo | (abbiamo | ho | hanno) (girato | scoperto) | carte (girate | scoperte) | (è | sono) (uscit* | venut*))"
  - "((io | lui | lei | {player}) [c] (ho | ha | avevo | aveva) | {value} (io | lui | lei) | (avevamo | abbiamo) (tutti | tutte | entramb* | {value}))"
  - "(indovinato | azzeccato | avevamo ragione | (sono | erano) uguali)"

# A call that is dictated to the host.
dictating:
  - "(segna | segni | segnare | segnaci | segnami | segnate | segnati | scrivi | scriva | scrivere | registra | registri | registrare | annota | annoti)"
  - "(prendi nota | metti | metta | mettere | aggiungi)"
# A call that the host has missed.
unentered: ["(non [l | lo | la | li | ci | ce l] hai [ancora | mica] ({entered} | preso) | ti sei (perso | scordato | dimenticato) | hai (saltato | dimenticato) | ti è sfuggit*)"]

# Single words that tell what a story is about.
calls: ["(chiamata | chiamate | abbinamento | (hai | avevi) [appena] (segnato | registrato) | dovevi segnare | non (segnarl* | lo segnare))"]
nth_call: ["({entry} | {ordinal} (di | tra | fra) {player})"]
far_back: ["(penultim* | terzultim*)"]
looking_back:
  - "(era | erano | eravamo | avevano | avevamo | aveva | avevo | in realtà | veramente | quella di | quello di | vanno | andava | andavano | doveva)"
  - "(dovevano | dovrebbe | l'ha fatto | sono (di | per) | a guardar)"
pointing_by_name: ["(quella | quello | {entry} | {outcome} | {place}) (di | del | della | dello | con | tra | fra) {player}"]
cards: ["(carta | carte | numero | numeri | girato | girate)"]
voids:
  - "(non (lo | la) dovevi | scherz* | per (finta | prova | sbaglio | far vedere) | un esempio | (una | di) prova | provando | barato | sbirciato)"
  - "(non (vale | valeva | conta | contava) | (visto | vedere | guardato | girato) [già] (la | le) (carta | carte) | girato | girassero)"
valid: ["((era | erano | è) (giust* | buon* | valid* | corrett* | regolare) | valeva | andava bene | contava)"]
swapping: ["(scambio | scambia | azione | {colour})"]
back_in_the_game: ["(in (gioco | partita | lista) | a giocare | (è | sono) tornat*)"]
setting: ["(port* | riport* | metti* | rimetti* | segna* | imposta* | sistema* | aggiorna* | deve | dovrebbe)"]
foul: ["(bara* | imbrogli* | sbirci* | spia* | suggeri* | (detto | vedere | mostrato) (il | la) [suo | sua] (numero | carta) | merita | becca | penal* | punizione)"]
# After an article or a preposition, any other unknown word shows that the talk is about something else.
own_things:
  - "(corno | pelo | soffio | cucina | bagno | nom* | persona | coppia | compagn* | errore | sbaglio | scherzo | prova | finta | esempio | dispetto | fretta)"
  - "(ultim* | penultim* | terzultim* | prima | primo | chiamata | risultato | esito | punt* | getton* | segnalin* | cart* | numer* | occhiali | bambin*)"
  - "(piccol* | bimb* | nipot* | contrario | rovescio | differenza | leggere | dire | parlare | guardare | girare | segnare | contare | posto | loro)"
  - "(quell* | quest* | stess* | verità | precisione | cortesia | disturbo)"
leading_to_a_thing:
  - "(il | lo | la | l | i | gli | le | un | una | a | al | alla | alle | da | in | nel | nella | sul | sulla | dal | dalla | del | della | dei | quel)"
  - "(quella | questo | questa | sto | sta | mio | mia | tuo | tua | suo | sua)"
turned: ["(avevamo | avevo | aveva | era | erano | girat* | uscit*)"]
we: ["(noi | siamo | abbin* | diciamo | pensiamo | crediamo)"]
not_a_value: ["(uno (aveva | ha | dei | di (noi | loro)) | (noi | loro | voi | le | i | ultime | ultimi) due | sei (tu | sicuro | sordo))"]
closing: ["(lì | là | pieno | secco | tondo | netto | spaccato)"]
calls_by_name: ["(quella | quello | {entry} | {place}) (di | del | della | dello | con | tra | fra) {player}"]
going: ["({leaving} | stanc* | stuf* | sonno | divano | a letto | dal gioco | dalla partita)"]
