# Questions and wishes in any wording, by their keywords. A rule is groups of phrases joined by "&". It fits a sentence
# that has a phrase of each group, whatever else it has; a group that opens with "!" must not occur. Of the rules that
# fit, the one that covers most words wins, and then the earlier. A rule counts:
#   said:   always
#   asked:  in a question: with a question mark, or one of the `asking` words of words.yaml
#   told:   when the game master is spoken to, and before a game or in a tie-break, when it leads the talk
#   phases: and only in these phases, if any are given
#   means:  the topic or command, if the key is only a name for these rules
# Each key is a topic of questions.yaml or a command. Whatever would change the score is read back first.

# The score
why:
  asked:
    - "{how_come} & {player} & {a_standing} & !(dai | togli | dagli)"
    - "{give_details} & {player} & ({points} | punteggio | abbinamenti | chiamate)"
    - "(che | quali | quanti) abbinamenti ha & {player}"
    - "con chi (ha fatto | si è (abbinato | abbinata)) & {player}"
  told: ["(perché | come mai | com'è che | come (fa | ha fatto) | come [ci] è arrivat* | da dove) & {player}", "(perché | come mai) (ho | sono a) & ({points} | {amount})"]
score:
  asked:
    - "{player} & {how_many_points} & !(hanno)"
    - "{player} (ha | è a) {balance} {points}"
    - "(dici | dimmi | dicci | sapere) & come (sta andando | va | sta) {player}"
    - "{player} [è | sta] [ancora | già | davvero] (sotto [lo] zero | in negativo | a zero punti) & !(perché | come | com)"
    - "{player} & (quanti ne ha | quanto ha fatto | che posizione | a che posto | quanti ne tiene) & !(anni | figli | mangiat* | bevut*)"
  told:
    - "{player} & ({points} | punteggio | quanto (ha | sta) | come (sta | va))"
    - "{player} & (che quota | quanti ne | quanto ha | quanto sta | come (se la cava | è mess*) | posizione | che posto | classifica)"
leader:
  asked:
    - "chi & {in_the_lead}"
    - "(sto | stiamo | sta) vincendo & (io | {player})"
  told:
    - "(chi | io | {player}) & (vinc* | vinto | primo | prima | davanti | avanti | comanda | guida | conduce | testa | meglio) & !((andiamo | vai) avanti | decide* | giudic* | vota)"
    - "chi & (spunta | volata | comando | vantaggio | vetta | in cima | più (bravo | forte | punti) | re | capolista) & !(decide* | giudic* | vota)"
last_place:
  asked:
    - "chi & (ultimo in classifica | all'ultimo posto | in fondo alla classifica | (sta | stia) perdendo | meno punti | fanalino | messo peggio | (arrivato | arrivata | finito) (ultimo | ultima))"
    - "chi & (chiude la classifica | maglia nera | in coda | più indietro | più male)"
  told: ["chi & (ultimo | ultima | perde | perso | perdendo | indietro | in fondo | peggio) & !(segnato | chiamata | abbinamento)"]
evening:
  asked:
    - "(della serata | tutte le partite | (più | quante) partite | stasera) & (classifica | totale | vinto | vinte | vittorie | punteggio | bilancio) & !(sempre | {player})"
    - "quante partite & (fatto | giocato)"
past_winner:
  asked:
    - "(chi | com'è (finita | andata) | come è (finita | andata)) & (vinto | vinse | vincitore | partita) & {an_earlier_game}"
champion:
  asked:
    - "chi & {wins_most} & (sempre | assoluto | famiglia | casa | storia | totale | carica | in tutto | in generale)"
    - "chi ha (più vittorie | vinto più (partite | volte))"
  said: ["(albo d'oro | classifica (di sempre | di tutti i tempi | storica | di famiglia))"]
  told: ["(campione | campionessa | più vittorie | vinto di più | di sempre) & !({player})"]
wins:
  asked: ["(quante (partite | volte | vittorie | ne) | mai) & (vinto | vinte | vittorie) & ({player} | {newcomer})"]
  told: ["(vittorie | vinto | vinte) & (quante | mai)"]
best_pair:
  asked: ["(coppia | coppie) & (migliore | miglior | migliori | più (forte | affiatata | abbinamenti)) & (qual | quale | chi | che)", "chi si abbina (meglio | di più)"]
record:
  asked: ["(nostro record | record (nostro | in due) | nostro (miglior | migliore) risultato)"]
  told: ["(record | primato)"]
scores:
  asked:
    - "(quanti punti (hanno | ho | abbiamo) | punteggio | punteggi | classifica | situazione [dei] punti | (con i | coi | a) punti)"
    - "((dici | dicci | dimmi | leggi | leggici | ripeti | ricordi | sapere | dirci | dirmi) i punti | (che | quanto) distacco | chi è (secondo | seconda))"
    - "sono (ultimo | ultima | in testa) io"
    - "(recap | riepilogo | resoconto | aggiornamento | conteggio | totale | totali | situazione) & (punti | punteggi)"
    - "(quanti | che) {points} & (io | me | mi | noi | ci) & (ho | abbiamo | risulta* | fatto | preso | siamo | sono) & !(si | se | vale | danno)"
    - "(io quanti ne ho | quanti ne ho io | a quanto (sono | sto) io | (sto | stiamo) (perdendo | vincendo) (io | noi))"
    - "a che punto (siamo | è | stiamo) & (partita | punti | gioco)"
    - "chi [è] [arrivato | arrivata] (secondo | seconda | terzo | terza) & !(gara | campionato | sanremo | giro | corsa)"
    - "(ce li | me li | ce l | me l | li | gli | ci | mi) (ha | hai) (dati | dato | segnati | contati) & {points} & !({player})"
  told:
    - "{the_standings} & !((segna | dì | solo) i punti)"
    - "(parzial* | tabellone | graduatoria | recap | resoconto | totali | conteggio | come (siamo | stiamo) mess*)"
tokens:
  asked:
    - "({tokens} | pile | pila | mucchi* | quanti (bene | male) | coperchio) & {are_left}"
    - "(manca (molto | tanto | poco | ancora molto) | quanto [ci] manca) & (fine | finire | partita | vincere)"
    - "quanti & ({tokens} | coperchio) & !(si (prend* | vinc* | perd* | danno) | prendiamo | vale | {outcome})"
    - "(quanti | quanto) [ce] [ne | ci] (manca | mancano | servono ancora) & (vincere | finire | fine | vittoria | quindici)"
    - "(siamo quasi alla fine | (manca | ne abbiamo | ce n'è) ancora (per molto | per tanto)) & !(film | cena | strada | viaggio)"
    - "(quante | quanti) (chiamate | abbinamenti | giri) (mancano | restano | servono ancora)"
  told:
    - "(manca (molto | tanto | poco) | quanto [ci] manca | quanti ne (restano | mancano | rimangono) | quasi finit*)"
    - "(vicini alla fine | alla fine manca | ancora per molto | sta per finire | (è | sarà) ancora lunga | agli sgoccioli | quanti (bene | male))"
    - "quanti [ce] ne (restano | mancano | rimangono | sono)"
calls:
  asked:
    - "(ultime | ultimi | tutte le | tutti gli | elenco | lista | storico | cronologia | quali | che) [{amount} | delle | degli] (chiamate | abbinamenti | risultati | mosse segnate)"
    - "(hai (segnato | registrato | contato) | segnati) & (finora | fino (a | ad) (ora | adesso | qui) | fin qui | tutto quello | rileggi* | leggi*)"
  told: ["(chiamate | abbinamenti | cronologia | storico) & !(come | posso | si può | quanto)"]
last:
  asked:
    - "(ultimo | ultima) & (segnato | segnata | abbinamento | chiamata | registrato) & (cosa | cos | chi | qual | quale | rileggi* | ripeti* | com | dici | dimmi | ricordi)"
    - "(hai | l'hai | ce l'hai) [già] (segnato | segnata | contato | contata | registrato) & ({player} | {outcome} | {entry} | {place} | {points} | cosa | chi)"
    - "chi & (gli ultimi | per ultimi | l'ultima coppia) & (abbin* | segnat* | fatto)"
    - "[ce | ci] (hai | l'hai | l'ha) [già] (segnat* | registrato | registrata) & !(gol | goal | rete | calendario | agenda | numero | tutto | due volte)"
    - "{place} & (l'hai | l'ha | hai) (presa | preso | sentita | sentito | capita | contata)"
  told: ["(hai | l'hai | ce l'hai) [già] (segnato | segnata | contato | contata | registrato | preso | scritto)", "(ultimo | ultima) & (cosa | cos | qual | quale | com)"]
recap:
  asked:
    - "(dove | a che punto) (eravamo | siamo rimasti | siamo arrivati) & (partita | gioco | rimasti)"
    - "(riassunto | riepilogo | ricapitol* | riassum* | il punto) & (partita | situazione | gioco)"
  told:
    - "(riassunt* | riepilog* | ricapitol* | riassum* | aggiornaci | aggiornami | (dove | a che punto | come) eravamo)"
    - "((mi sono | ci siamo) (perso | persa | persi) (qualcosa | il filo) | perso il filo | (cosa | che) (mi sono perso | mi sono persa | è successo) | (facci | fai | fammi) il punto)"
  said:
    - "(facci | fai | fammi | dacci) (un | il) [bel] (riepilogo | recap)"
players:
  asked: ["(chi | quali | quanti) & (sta giocando | in gioco | in partita | i giocatori | giocatori (siamo | ci sono)) & !(mosse | azioni)"]
  told: ["(chi (gioca | c'è | siamo | hai) | i nomi | giocatori | la lista) & {asking}"]

# The actions
action:
  asked:
    - "{colour} & {what_it_does}"
    - "(col | con | per | sul | se ho | chi ha) [il | l | la carta] {colour} & (che | cosa | cos) [si | devo | deve | dobbiamo | bisogna] (fa | fare | faccio | tocca)"
  said: ["{colour} & (non [mi] ricordo | dimenticato | scordato) & (azione | cosa | che)"]
  told: ["{colour} & !(cambi* | scambi* | (daccene | dacci | dammene) un'altra)"]
actions:
  asked:
    - "(azioni | mosse | tutti i colori | tre colori) & (quali | che azioni | ridicci | ridici | ricord* | dicci | dimmi | dici | ripet* | rilegg* | elenc* | com'erano | cosa fanno)"
    - "(quali | che) & (tre cose | cose da fare | mosse da fare)"
    - "(quali | com) (sono | erano) i [tre] colori"
    - "(cosa | che) (c'è | c'era | avevamo | abbiamo) da (mimare | imitare)"
  said: ["(le azioni | cosa fanno i colori) & (non [mi | ci | me le] ricord* | dimenticat* | scordat*)"]
  told:
    - "(azioni | i colori | mosse)"
    - "(che | quale) colore"
duel:
  means: actions
  phases: [tie]
  asked: ["(cosa | che) (devono | dobbiamo | devo | deve) fare", "(prova | prove | sfida | azioni) & (qual* | ripet* | ricord*)"]

# Being lost
card:
  asked:
    - "{my_card} & {how_to_use_it} & !(frecce | freccia | scambia | senza numero | strana | speciale | jolly)"
    - "(ho | pescato | uscito) [un | il | l | uno] {amount} {colour}"
  told: ["(ho | pescato | uscito | carta) [un | il | l | uno] {amount} & (cosa | che | come) & (faccio | fare)", "(cosa | che) [ci] faccio con"]
what_now:
  asked: ["(cosa | che) (devo | dobbiamo | dovrei | devono) fare & (gioco | partita | giocare)"]
  told:
    - "{what_to_do} & !(ora di)"
    - "(dacci | dammi | darci | darmi) una mano"
    - "(in alto mare | nel pallone | non (sappiamo | so) (come | cosa | che) (andare avanti | fare | continuare))"
help:
  asked:
    - "((quali | che) [sono i] comandi | come (ti si parla | te lo (dico | diciamo | (devo | dobbiamo) dire) | ti (diciamo | parlo)) | cosa ti (posso | possiamo) (dire | chiedere) | come ti si dice)"
    - "come [ti] [si] {one_says} & (abbinamento | punti | chiamata | risultato | scambio | segnare | correggerti)"
    - "come (si fa | faccio | facciamo) (a | ad | per) & (corregg* | annullar* | segnar*) & (ti diciamo | ti dico | sbagli* | punti | farti)"
    - "come (faccio | facciamo | si fa) (a | ad | per) (dirti | dirgli | farti (sapere | capire) | avvisarti | correggerti)"
  told:
    - "(comandi | istruzioni | (cosa | che) [cosa] (sai | puoi) fare | (cosa | che) capisci | come (funzioni | ti uso | si usa))"
    - "(cosa | che | come) [ti] (devo | posso | dobbiamo | possiamo) (dire | dirti | dirtelo | chiederti)"
    - "come (si (segna* | annulla | corregge) | (faccio | si fa | facciamo) (a | ad | per) (segnare | annullare | correggere | dirti | mettere))"
    - "(cosa | che) [cosa] ti (posso | possiamo | si può | devo | dobbiamo) (chiedere | dire)"
    - "(frasi | parole | cose | ordini) (capisci | conosci | riconosci | devo | dobbiamo | servono)"
    - "((come | cosa | che) (parlarti | dirti | dirtelo | chiederti | usarti) | come ti (comunic* | avvis* | dic* | parl* | chied* | corregg*))"
    - "((come | cosa | che) si dice (quando | per | se) | come (faccio | facciamo | si fa) (a | ad | per) (dirti | farti | comunicarti | avvisarti | correggerti | chiederti))"
    - "(che | quale | quali) (parola | parole | frase | comando) & (dire | usare | serve | dico | diciamo)"
  said: ["(non sappiamo | non so) come (si parla con te | parlarti | dirtelo | dirti)"]
example:
  told:
    - "(esempio | esempi | (fammi | facci | fai | far) vedere | dimostrazione | in pratica | mostraci)"
    - "(caso (pratico | concreto) | mettiamo il caso | simulazione)"
simpler:
  told:
    - "(più (semplice | facile | chiaro | semplicemente) | parole (semplici | povere | facili) | semplifica* | troppo (difficile | complicato))"
    - "((spiega* | spieghi | rispiega*) meglio | (per | a) (un | i | il) (bambino | bambini | bimbo))"
    - "non (ho | abbiamo | ha | ci ho | ci abbiamo | ci) (capito | capisco | capiamo) & !(esempio)"
    - "(non (capisco | capiamo | è chiaro | mi è chiaro | ti seguo) | in che senso | (cosa | che) (vuol dire | significa | intendi))"
presence:
  told:
    - "{are_you_there} & !(non ti)"
  asked: ["funziona* & (aggeggio | coso | affare | computer | microfono)", "(sei (ancora (lì | acceso) | acceso | in ascolto) | ti sei (bloccato | spento | incantato) | (ci | mi) stai ascoltando)"]
identity:
  told: ["(chi sei | come ti chiami | (cosa | che cosa | che) sei | sei un (robot | computer | dinosauro | uomo | umano) | sei [un] vero | presentati | chi ti ha | il tuo nome | quanti anni hai)"]
thanks:
  told: ["(grazie | ti ringrazio | bravo | bravissimo | sei (un grande | forte | simpatico | un mito | fantastico | il migliore) | ottimo lavoro | complimenti | ti voglio bene)"]
privacy:
  asked: ["(ci | mi) (registri | stai registrando | spii | stai spiando)"]
  told: ["(registri | registrando | registrazion* | privacy | internet | spii | spiando | cloud | (salvi | mandi | tieni) (l'audio | le voci | quello che | i dati))"]

# The rules
rule_same_partner:
  asked: ["(stessa persona | stesso (compagno | giocatore | partner) | stessa (compagna | coppia) | sempre con (lo stesso | la stessa | {player}) | (di nuovo | ancora) con {player}) & {may}"]
rule_hints:
  asked:
    - "{may} & (dire | dirgli | dirle | far capire | suggerire | dare | urlare | chiedere) & {a_hint}"
    - "{may} & (indizi | con le dita | gesti | segni | l'occhiolino)"
    - "{may} & (far capire | indicare | mostrare | segnalare | suggerire) & (numero | livello | valore)"
rule_charades:
  asked:
    - "({may} | è un) & {ways_to_act} & (gioco | azione | mentre | mim* | versi | ruggire)"
  told: ["{may} & (parlare | in silenzio | zitti | rumore | urlare | gridare | voce)"]
rule_tokens:
  asked:
    - "({tokens} | (i | un | il) {pile} (e | ed) (i | un | il) {pile}) & {what_are_they}"
  told: ["({tokens} | (i | un | il) {pile}) & (cosa | cos | che | quali | qual | spieg*) & !(restano | mancano)"]
rule_mistake:
  asked:
    - "(cosa | che) (succede | si fa | prendiamo | prendo) & (se | quando | chi) (sbaglio | sbagliamo | sbaglia | si sbaglia | non (indovin* | ci abbiniamo | c'è abbinamento) | i numeri sono diversi)"
  told: ["(se | quando) [uno] (sbaglio | sbagliamo | sbaglia | si sbaglia | non indovin*)"]
rule_duration:
  asked: ["(quanto (dura | tempo) | dura (tanto | molto) | limite di tempo) & (partita | gioco)"]
  told: ["(quanto (dura | tempo | ci vuole) | dura (tanto | molto))"]
rule_age:
  asked: ["(che età | quanti anni | {amount} anni | bambini piccoli) & (giocare | gioco | adatto)"]
rule_duo:
  told: ["in due"]
  asked: ["in due & (contro | insieme | squadra) & gioc*", "in due & (gioca | giocando | giocare | perde | segnalini | vinciamo | funziona | saltare) & (come | quando | quanti | {may} | regole)"]
rule_colours:
  asked: ["(daltonico | daltonica | daltonici | sono i colori | il rosso a cosa)", "(simbolo | simboli | rossa | rosse) & (carta | carte)"]
  told: ["(daltonic* | simbolo | simboli | non distingu*)"]
rule_swap:
  asked:
    - "(lo | la | uno | una | con | carta | scritto | pesco | esce) (scambia | scambio) & (cosa | che | come | cos | serve | devo)"
    - "carta & (frecce | freccia | senza numero | senza numeri | strana | speciale | jolly | tutti i colori)"
    - "(scambia | scambio) (qualsiasi | qualunque | jolly) & (chi | come | cosa | che (faccio | si fa) | vuol dire)"
  told: ["(carta scambia | frecce | freccia)"]
rule_ladder:
  asked: ["(scala del t rex)"]
  told: ["(riscaldamento | la scala) & (cos | cosa | come | serve)"]
rule_tie:
  asked:
    - "{a_tie} & (se | caso | come | cos | cosa | chi)"
    - "se & (primi (insieme | in due | a pari) | (due | in due) [arrivano | sono | finiscono] (primi | in testa | a pari merito))"
  told:
    - "(spareggio | duello | pareggio | parità | pari | giudice | giudica* | giuria | chi [deve | lo] decide* [chi (vince | ha vinto)] | chi vota) & {asking}"
    - "chi [è che] [deve | lo] (decide* | giudica* | sceglie* | vota*) & (vince | vinto | vincitore)"
rule_last_calls:
  asked: ["due coppie & (insieme | contemporaneamente | stesso momento)"]
rule_pairs:
  asked:
    - "(in tre con | provare in tre | abbinarsi | abbinarci | abbinarmi | si girano le carte | (giro | giriamo | girare) (la carta | le carte))"
    - "((trovo | trovare | scelgo | capisco | capire | sapere) (il compagno | un compagno | chi ha | che numero ha | con chi) | abbinamento (a | in) tre)"
  told: ["(in tre | abbinamento | abbina*) & (come | cos | cosa | {may})"]
rule_values:
  asked: ["(carte (girate | scoperte) | dopo aver girato) & (numeri | numero | valori)"]
rule_cheating:
  asked: ["(bara | barare | baro | imbroglia | imbrogliare | sbircia*) & (se | cosa | chi | è | {may})", "{may} & dire (il [mio] numero | i numeri)", "(carta | carte) & (sbirciare | guardare)"]
rule_cards:
  asked: ["(carta | carte) & (far vedere | farla vedere | mostrar* | segreta | nascosta | coperta)"]
rule_refuse:
  asked:
    - "(rifiutare | accettare | ignorare | dire di no) & (carta | offerta | offre | abbinamento | obbligato | obbligata)"
    - "(porge | offre | propone | allunga | vuole girare) & (per forza | obbligat* | devo | {may})"
  told: ["(rifiutare | accettare | dire di no)"]
rule_level:
  asked:
    - "(azioni diverse | colori diversi | azione diversa | colore diverso | stessa azione | stesso colore | altro colore) & ({may} | vale | conta | serve | abbin* | carta | se)"
    - "conta* & (colore | azione) & (numero | livello)"
    - "(colore | colori | azione | azioni) & (uguale | uguali | stesso | stessa | divers* | c'entra | importa | per forza) & (abbin* | coppia | girare)"
    - "{colour} [e] {words} {colour} & (abbinarci | abbinarmi | abbinarsi | abbinamento | vale)"
rule_discard:
  asked:
    - "(scartare | scartarla | scarti | si scarta | cambiare [la] [mia] carta | ripescare | carte usate | un'altra carta) & (carta | carte | {may})"
    - "carta & (scarto | cambio | butto | buttare | buttarla | cambiarla | non mi piace)"
    - "{may} & (pescarne | prenderne | pescare | prendere) (un'altra | una nuova)"
    - "(carta | carte) & (liberar* | sbarazzar* | disfar* | cambiar* | scartar*) & ({may} | paga | costa | penalità)"
    - "se nessuno ha il mio (numero | livello)"
    - "(carta | carte) (vecchia | vecchie | usata | usate | girata | girate | giocata | giocate) & (dove | che (faccio | fine) | cosa)"
rule_after:
  said: ["dopo (l | un) abbinamento & (pesc* | ripesc*)", "(adesso | ora | poi | quindi) [ne] (pesco | peschiamo | ripesco | ripeschiamo) & !({question_words} | io)"]
  asked:
    - "dopo (l | un | che abbiamo (fatto | girato)) [abbinamento] & (abbinamento | carte | carta)"
    - "(devo | dobbiamo | si | bisogna) (pesca | pescare | ripesca) & carta"
    - "dopo (che abbiamo | aver) girato & (pesc* | ripesc* | scart*)"
    - "dopo (che abbiamo | aver) (girato | scoperto) & (che | cosa) (si fa | facciamo | succede | faccio)"
rule_negative:
  asked:
    - "(in negativo | sotto zero | sotto lo zero | punti negativi | punteggio negativo) & ({may} | punti | punteggio | andare | vado)"
    - "(punti | punteggio) & (andare | scendere | finire | essere) (in meno | in rosso | sotto | negativ*)"
rule_ten_and_one:
  asked: ["(dieci | 10) & (dall'uno | e l'uno | e uno | uno e | con l'uno | e 1 | 1 e) & (ricomincia | vicini | vale | valgono | abbinano | attaccati | quasi | conta*)"]
rule_end:
  asked:
    - "(non bastano i (segnalini | gettoni) | finisce (la partita | il gioco) | (la partita | il gioco) [quando] finisce)"
    - "((come | quando) si (vince | fa a vincere) | scopo del gioco | punti (servono | bisogna fare | ci vogliono) per vincere)"
    - "{how_it_ends} & (che | cosa | come | quanti)"
  told: ["(si vince | chi vince alla fine | per vincere | quando (finisce | si finisce | finiamo) | scopo | obiettivo)"]
rule_actions:
  asked: ["(azioni | azione) & (scegli tu | sceglie | finiscono | esaurite | ripetono | inventi)"]
rule_empty:
  asked: ["(si rimescola | finisce il mazzo | finiscono le carte | il mazzo finisce | le carte finiscono)"]
rule_players:
  asked:
    - "(in (nove | dieci | undici | dodici | tanti | troppi) | più di otto | quanti giocatori | in quanti | se (uno | qualcuno) (se ne va | arriva)) & (gioca | giocare | giocatori | punti | partita)"
  told: ["(in (nove | dieci | undici | dodici | tanti | troppi) | più di otto | siamo (troppi | tanti) | in quanti)"]
rule_setup:
  asked: ["quanti {tokens} & (si (parte | comincia) | servono | mett* | prepar* | all'inizio)", "quante carte & (a testa | ciascuno | si (danno | pescano) | in mano | pesc* | distribui*)"]
  told: ["(prepar* | quante carte)"]
rule_start:
  asked: ["(chi dà il via | quando dai il via)"]
rule_turns:
  asked: ["(a turno | a turni | i turni | (mio | proprio) turno) & (gioca | giocare | gioco | ci sono | aspettare)"]
  told: ["(a turno | turni | turno | a chi tocca | chi (comincia | inizia | parte) | tutti insieme)"]
rule_card:
  asked:
    - "(il numero a cosa | serve il numero | numeri da quanto | quanto devo esagerare | numero sulla carta)"
    - "se (ho | pesco | esce) [un | il | l] {value} & (devo | faccio | fare | vuol dire)"
    - "(il | l) {value} è il (massimo | minimo | più)"
    - "(col | con il | con un | con l) {value} & quanto (forte | devo)"
  told: ["(numero | livello | intensità) & (cosa (vuol dire | significa) | cosa | cos | che | come | quanto | serve)"]
rule_worth:
  asked:
    - "{what_is_it_worth} & ({outcome} | abbinamento | {tokens} | punti | {pile})"
    - "(cos'è | cosa (vuol dire | significa | è) | che (vuol dire | significa) | differenza | quando è) & (abbinamento | quasi perfetto)"
    - "(il | un) {pile} & (toglie | vale | dà | conta | fa perdere) & (punto | punti | quanto)"
    - "(succede | prendiamo | si prende | vale) & (differenza | scarto) (è di | di) {value}"
    - "come (funzionano | si (fanno | contano | prendono | guadagnano | calcolano)) i punti"
    - "quanti ({points} | bene | male) (si (prend* | vinc* | perd* | danno | guadagn*) | prendiamo | prendo | perdo | perdiamo | danno | spettano)"
    - "{outcome} & (vale | valgono | dà | fa | sono | quanto) & ({value} o {value} | {points}) & !({player})"
    - "se (abbiamo | ho | esce | escono | viene | facciamo) {value} e [lui | lei | l'altro] {value} & (succede | vale | prendiamo | prende | punti)"
  told:
    - "(quanto (vale | valgono | si prende | prendiamo | si perde) | quanti punti (si | vale | dà))"
    - "{value} e {value} & (cosa (fa | è | vale) | che (fa | è) | quanto (fa | vale) | vale | valgono) & !({player} | dieci e uno | uno e dieci)"

# Wishes
teach:
  phases: &between_games [seating, teaching, ready, won, lost]
  said:
    - "(ripass* | rinfrescat* | (racconta* | spieg* | dicci) [un po'] (come funziona | come si gioca | tutto) | spiega le regole | spiegagli | spiegale)"
    - "(spiegaci tutto | ci insegni | insegnaci | un ripasso | non [ci] (ha | hanno | ho | abbiamo) mai giocato | mai giocato)"
    - "(non (conosce | conosco | conosciamo | sa | so | sappiamo) (le regole | giocare | come si gioca) | [è la] prima volta)"
    - "(un | solo un) (riassunto | riassuntino | ripassino)"
rule_summary:
  asked: ["(le regole | come si gioca | come funziona (il | questo) gioco) & (spieg* | rispieg* | ricord* | ripet* | quali | come)"]
  said: ["(facci | fammi | dacci) (una | la) spiegazione & (del gioco | delle regole)"]
  told: ["(regole | regolamento | come si gioca | come funziona)"]
own_cards:
  said:
    - "(nostri | nostre | scatola | vere | peschiamo noi | giriamo noi) & (carte | mazzi | azioni) & {we_use}"
seated_set:
  phases: *between_games
  said:
    - "((restare | stare | rimanere | giocare | da) seduti | sulla sedia | sedia a rotelle)"
    - "(non (può | possiamo | riesce (a | ad)) (alzarsi | alzarci | stare in piedi) | niente azioni in piedi | senza alzarci)"
quiet_set:
  phases: *between_games
  said:
    - "(azioni | roba | cose | giochiamo | giocare) & (senza [fare] rumore | silenziose | non svegli | non sveglino | niente azioni dove si urla | poco rumore)"
    - "non possiamo (fare rumore | urlare)"
skip:
  phases: [seating, teaching]
  said:
    - "((lascia (stare | perdere) | salta | saltiamo | saltare) (la spiegazione | le regole) | taglia corto | basta spiega* | vogliamo giocare)"
    - "((conosciamo | sappiamo) (a memoria | già | giocare | le regole) | direttamente (alla partita | a giocare) | già giocato)"
    - "non (serve | c'è bisogno) (che (spieghi | ci spieghi) | spiegare | di spiegare)"
    - "{no_need_to_learn} & !(mai | non [ci] abbiamo)"
    - "(taglia | falla breve | salta* | saltiamo) & (resto | tutto | spiegazion* | regole)"
next:
  phases: [teaching]
  said: ["((vai | andiamo | andare | passa) [pure] (avanti | oltre) | lo sappiamo | continua | prosegui | (ho | abbiamo) capito | (tutto | è) chiaro | vai pure | (abbiamo | ho) (fatto | finito))"]
ready:
  phases: [ready, tie]
  said:
    - "{we_can_begin} & !(aspett* | prima)"
rematch:
  phases: [won, lost]
  said:
    - "(rivincita | (altra | nuova) partita | (facciamo | facciamone | farne) un'altra | rigioc* | (giochiamo | giocare) (ancora | di nuovo)) & !(domani | basta)"
    - "{one_more_game} & !(domani | basta | fetta | birra | ne faccio | {question_words})"
verdict:
  phases: [tie]
  said:
    - "{was_better} & {player} & !({question_words} | {player} {words} {player} | {player} {player})"
share:
  phases: [tie]
  said:
    - "{both_alike} & (brav* | vinc* | vint* | merit* | decider* | scegliere | sono)"
resume:
  phases: [paused]
  said:
    - "{we_are_back} & !(dopo | quando | tra | fra)"
    - "(possiamo | si può) (andare avanti | proseguire | tornare a giocare | rigiocare) & !(dopo | quando | tra | fra)"
  told:
    - "(ripart* | riprend* | continu* | ricominc* | avanti | giochiamo | tornat* | vai)"
    - "{back_to_play} & !(non | ancora | aspett* | {question_words})"
pause:
  phases: [teaching, ready, playing]
  said:
    - "{ask_for_a_pause} & !({question_words} | pausa (il | la | lo | l))"
    - "(ti | vi | le) (dispiace | spiace | scoccia) se & (pausa | ci fermiamo | fermiamo il gioco)"
  told:
    - "{wait_a_moment} & !({question_words})"
    - "{hold_on} & !({question_words})"
end_now:
  phases: [playing, paused]
  said:
    - "{time_to_stop} & (vincitore | chi ha vinto | chi vince | classifica finale) & !(se | quando)"
    - "{we_want_to_end} & (partita | il gioco) & !(prima | per (lui | lei) | {question_words})"
  told:
    - "(finiamo* | finire | finisci | chiud* | termin* | smett* | conclud* | basta | stufi | stanchi) & (partita | gioco | giocare | qui | qua) & !(sta per | quando)"
    - "{end_it} & !({question_words} (si | succede) | quando | se)"
    - "(interromp* | ferma* | termina | chiudi | finisci | stop | basta) & (risultato finale | classifica finale | vincitore | chi ha vinto)"
restart:
  phases: [playing, paused]
  said:
    - "{start_over} & (azzer* tutto | (la | questa) partita | i punti | il punteggio | il gioco) & {from_the_start} & !({question_words} | {player})"
  told:
    - "{wipe_the_score} & !({question_words} | {player} | ripet* | spieg*)"
quit:
  told:
    - "(buonanotte | buona notte | spegniti | spegnerti | chiudi tutto | arrivederci | a domani | abbiamo finito di giocare)"
    - "(per (stasera | oggi) (basta | abbiamo finito) | andiamo a (dormire | letto))"
repeat:
  told:
    - "(ripet* | ridill* | ridire | distratt* | non (ho | abbiamo | ha) sentito | (cosa | che | cos) hai detto | un'altra volta)"
    - "(rifare | rifai | rileggi | rileggere | rispieg* | ancora | di nuovo) [l'ultimo | l'ultima | questo | questa | quel | il] (pezzo | parte | frase | passaggio)"
    - "(mi sono | ci siamo) (perso | persa | persi) (un pezzo | l' ultim*)"
    - "(rispiega* | rispieghi) & !(regole | meglio | gioco | semplice)"
  said:
    - "(ripetere | ripeti | ripetimi | ripetici | ridire) & (che hai [appena] detto | l'ultima (cosa | frase))"
    - "(cosa | che | cos) ha detto & (dinosauro | computer | robot | t rex | aggeggio)"
talk_less:
  said:
    - "{too_much_talk} & !(piano | forte | veloce | lento | in fretta)"
    - "(basta | smettila | finiscila | piantala) (con | di fare) [le | i | queste | ste | questi | sti] (battute | commenti | telecronaca)"
    - "quanto (parla | chiacchiera) (questo | sto coso | il dinosauro | sto dinosauro)"
  told:
    - "(zitto | zittisci* | taci | silenzio | chiacchier* | logorroico | noioso | stufato | (parla* | parli) [un po'] [di] meno)"
    - "((meno | basta | senza | niente) (parlare | parole | commenti | battute) | smettila | piantala | un taglio | finiscila | troppe (parole | battute))"
    - "(parli troppo | stringi | più (breve | sintetico | conciso | stringato) | limitati | risparmiaci | [la] telecronaca (no | basta))"
    - "((basta | senza | niente | risparmiaci) [la] telecronaca | solo i punti | non (parlare | commentare))"
talk_more:
  told:
    - "{talk_again} & !(forte | piano | meno | lent*)"
    - "{bring_back} & (commenti | commentare | battute | battuta | chiacchierare) & !(meno | basta | smetter* | evitare | senza)"
louder:
  said:
    - "non si sente (niente | nulla | bene | un tubo | un cavolo | quello che dici) & !(tv | tele* | radio | musica | telefono | sapore | gusto)"
    - "(alza | alzare | alzi | aumenta) [un po' | un pochino] il volume"
    - "(alza | alzare | alzi | alzeresti | aumenta | aumentare | tira su) & (il [tuo] volume | la tua voce) & !(tv | tele* | radio | musica | stereo)"
  told:
    - "(non (ti | si) [si] (sent* | sente) | (ti | si) sent* (poco | male | appena | piano) | più (forte | alto) | alz* | aument* | troppo (piano | basso) | sordo | sorda | voce alta | non sente)"
    - "(tira* su | più [di] voce | sussurr* | bisbigli* | non arriva (niente | fin) | fatti sentire | (urla | grida) [un po'] di più)"
softer:
  said:
    - "(abbassa | abbassare | abbassi) [un po' | un pochino] il volume"
    - "(abbassa | abbassare | abbassi | parla più piano) & (dorme | dormono | i vicini | svegli*)"
    - "(abbassa | abbassare | abbassi | abbasseresti | diminuisci) & (il tuo volume | la tua voce)"
  told:
    - "(abbass* | più (piano | basso) | troppo (forte | alto) | meno forte | non (urlare | gridare) | urli | assord* | sottovoce | voce bassa | dorme | dormono)"
    - "(timpani | (meno | troppo) (baccano | rumore | casino | chiasso | volume) | svegli (il | la | i | tutti) | tira* giù | diminui* | rimbomb*)"
    - "((fai | parla) piano | (sentono | svegli | disturbi) i vicini)"
slower:
  told:
    - "(rallenta* | più (lento | lentamente | adagio) | troppo (veloce | in fretta | svelto) | meno (veloce | in fretta) | con calma)"
    - "((vai | andare) [più] (piano | adagio | lento) | non correre | scandisci)"
  said:
    - "(parli | stai parlando | parla) troppo (veloce | velocemente | in fretta | svelto) & !({player})"
    - "(rallenta* | più (lento | adagio)) & (quando parli | a parlare)"
faster:
  told: ["(più (veloce | velocemente | svelto | in fretta | rapido) | troppo lento | sei lento | sbrigati | accelera* | muoviti | velocizza)"]
veto:
  phases: [ready, tie]
  said: ["(azione | azioni | sfida | prove) & (non (ci | mi) piac* | altre | un'altra | diverse | cambia* | troppo (difficil* | facil*) | brutt* | impossibil*) & !({question_words})"]
swap:
  phases: [playing, paused]
  told: ["([daccene | dacci | dammene] un'altra | nuova azione | cambia* | cambi | cambieresti | scambia* | scambi | sostitu*) & [azione] {colour} & !({question_words})"]
  said: ["(cambiare | cambiarci | cambi | cambieresti | cambia | cambiamo) [un po'] l'azione [del | dell] {colour} & !({question_words})"]

# The extras
ask_clock:
  asked: ["(tempo | minuti | secondi | cronometro) & (manca* | resta* | riman* | rimast* | scade*) & (quanto | quanti | quando) & !(pasta | forno | cena | treno | natale | mezzanotte | cottura)"]
  told: ["(quanto tempo | quanti minuti | quanti secondi | cronometro | timer | il tempo) & (quanto | quanti | quando | a che punto | come) & !(dura | ci vuole)"]
ask_series:
  asked: ["(torneo | (la | nella | della) serie) & (come | chi | quanto | quante | a che punto | classifica | situazione) & !(tv | film | serie (a | b) | calcio | tennis | puntat*)"]
ask_head_start:
  asked: ["(il vantaggio | punti di vantaggio | vantaggi) & (chi | quanto | quanti | qualcuno)"]
ask_surprises:
  asked: ["{surprises} & (cosa | come | che | quali)"]
ask_theme:
  asked: ["(temi | azioni a tema) & (che | quali | quanti | hai | ci sono) & !(scuola | italiano | esame)"]
  told: ["(temi | tema) & (che | quali | quale | qual | elenc*)"]
ask_own_actions:
  asked: ["(azioni | azione) & (nostre | aggiunt* | inventat* | salvat* | di famiglia) & (quali | quante | che | elenc* | leggi* | dicci | dimmi | ricord*)"]
ask_extra:
  asked: ["(varianti | variante | modalità di gioco | (altri | altro) (modi | modo) (di | per) giocare)"]
  told:
    - "(varianti | variante | modalità | extra | qualcosa di (diverso | nuovo) | (cos'altro | che altro) (sai fare | si può fare | possiamo fare) | (ci | mi) (annoiamo | annoio | stiamo annoiando))"
choose_clock:
  said:
    - "(giochiamo | giocare | partita | partitina | cronometr*) & {seconds} & !({question_words} | pausa | ferm* | (tra | fra | dopo) {seconds} | {seconds} (fa | che) | giochiamo da | aspett*)"
  told:
    - "(timer | cronometr* | tempo | durare | duri | sveglia | fermaci | avvisaci | limite) & {seconds} & !({question_words} | pausa | (dammi | dacci | lasciaci) [il] tempo)"
    - "(a tempo | cronometr* | contro (il tempo | l'orologio) | limite di tempo) & !({question_words} | {switch_off} | {seconds})"
drop_clock:
  told: ["({switch_off} | ferma | ansia) & (cronometro | timer | il tempo | a tempo | orologio | limite) & !({question_words} | {seconds})"]
choose_series:
  said: ["al meglio (di | delle | dei) {amount} & !({question_words} | {switch_off})"]
  told:
    - "(torneo | campionato | serie | di fila) & {amount} (partite | manche) & !({question_words} | {switch_off})"
    - "(chi | primo) & (arriva | vince | raggiunge) & {wins} (vittorie | partite)"
    - "(torneo | campionato | una serie) & !({question_words} | {switch_off} | {amount} (partite | manche))"
drop_series:
  told: ["({switch_off} | interromp* | abbandon*) & (torneo | campionato | serie) & !({question_words})"]
choose_head_start:
  said: ["({giving} | conced* | lasci* | parte | partire | parta) & {amount} [{points}] di vantaggio & ({player} | {stranger}) & !({question_words} | {switch_off})"]
  told:
    - "(vantaggio | handicap | partire | parte | parta | in partenza) & {amount} ({points} | di vantaggio) & ({player} | {stranger}) & !({question_words} | {switch_off} | in vantaggio)"
    - "(vantaggio | handicap | aiutino | avvantaggi*) & ({player} | {stranger}) & !({question_words} | {switch_off} | in vantaggio | {amount} ({points} | di vantaggio))"
drop_head_start:
  told:
    - "({switch_off} | toglil* | togligli* | non (gli | le) serve | non ha più bisogno) & (vantaggio | vantaggi | handicap) & {player} & !({question_words})"
    - "({switch_off} | azzera) & (vantaggio | vantaggi | handicap) & !({question_words} | {player})"
choose_surprises:
  said: ["{surprises} & (gioc* | partita | attiv*) & !({question_words} | {switch_off} | disattiv*)"]
  told: ["({surprises} | sorpresa | imprevisto | colpo di scena | sorprendi* | movimenta* | un po' di pepe) & !({question_words} | {switch_off} | stufat* | confusione)"]
drop_surprises:
  told: ["({switch_off} | stufat* | confusione | non ci piac*) & ({surprises} | sorpresa) & !({question_words})"]
choose_theme:
  said: ["(azioni | a tema) & {theme_option} & (gioc* | {switch_on} | facciamo | dacci) & !({question_words} | {switch_off})"]
  told: ["(tema | azioni | mazzo | mosse | qualcosa | roba | cose) & {theme_option} & !({question_words} | {switch_off})"]
drop_theme:
  told: ["({switch_off} | stufat*) & (tema | temi) & !({question_words})"]
choose_roar:
  said: ["(ruggitometro | gara di ruggiti | chi ruggisce (più forte | di più)) & !(cos | cosa | come | {switch_off})"]
  told:
    - "(ruggit* | ruggisc* | ruggire | urlo | urla) & (misur* | gara | voto | più forte | quanto (forte | vale | fa) | livello) & !({player} | {may} | {switch_off})"
    - "(ruggit* | ruggisc* | ruggire | urlo | urla) & (misur* | voto | senti | quanto (forte | vale | fa)) & {player} & !({may} | {switch_off})"
    - "{roar_option} & !({question_words} | {switch_off} | salta*)"
drop_extra:
  told: ["(regole | partita | gioco | giochiamo | giocare) & (normal* | classic* | di base | standard | come da regolamento | senza (extra | varianti | aggiunte)) & !({question_words} | azioni)"]

accusation:
  phases: [playing, paused, stopping, tie, won]
  said:
    - "{cheats} & {player} & !({may} [{words}] {cheats} | se | {question_words})"
    - "(stai | state | sta | stanno | hai | avete | ha | hanno | qualcuno | qui si) {cheats} & !({player} | se | {question_words})"
  told: ["{player} ha detto & (metà | alto | alta | basso | bassa | numero | {value}) & !({outcome})"]

# These are always read back by the game master, so they may be found by their keywords.
take_points:
  phases: &scoring [playing, paused, stopping]
  said: ["(togl* | lev* | scal* | sottra* | di troppo | in meno (a | per)) & {amount} [di] ({points} | bene) & {player} & !({question_words})"]
give_points:
  phases: *scoring
  said:
    - "{award} & {amount} [di] ({points} | bene) & {player} & !({question_words} | togl* | lev* | troppo | male)"
penalty:
  phases: *scoring
  said:
    - "(penalit* | penalizz* | (un | {amount}) [{tokens}] male) & {player} & {for_cheating} & !(se | {question_words} | {player} (e | ed) {player})"
substitute:
  phases: [playing, paused]
  said:
    - "{in_their_place} & (gioca | giocare | continua | subentr* | le [sue] carte | [suoi] punti | partita) & {player} & {stranger}"
    - "(lo | la) (sostituisce | rimpiazza | sostituiamo con) {stranger} & {player}"
  told:
    - "{hands_over} & {player} & {stranger} & !({question_words} | nome)"
seat:
  phases: [ready, playing, paused, won, lost]
  said:
    - "{joins} & {into_the_game} & {stranger} & !({question_words} | posto | calcio | pallone | tennis)"
  told:
    - "{has_arrived} & {stranger} & !({question_words} | (il | al | suo) posto)"
forgotten:
  means: seat
  phases: [seating]
  said:
    - "{was_left_out} & {stranger} & !({question_words} | posto | invece)"
left_out:
  means: unseat
  phases: [seating]
  said:
    - "{only_watches} & {player} & !({question_words} | {stranger} (gioca | sì))"
unseat:
  phases: [ready, playing, paused, won, lost]
  said:
    - "{stops_playing} & {player} & !({question_words} | {stranger} | (a | con) (calcio | pallone | tennis))"
  told:
    - "{has_had_enough} & {player} & !({question_words} | {stranger})"
rename:
  told: ["(nome | rinomin* | si scrive) & (cambia* | sbagli* | corregg* | male | giusto | vero | rinomin* | scriv*) & {player} & {stranger} & !({question_words})"]
nickname:
  told: ["{player} & (chiam* | soprannome | sarebbe | intend* | stessa persona | detto | detta | vuol dire | per noi è) & {newcomer} & !({question_words} | si chiama | ha detto)"]
pile_count:
  phases: [playing, paused]
  said:
    - "({tokens} [{pile}] | (i | di) {pile}) [rimasti | che restano | veri | sul tavolo | qui] {we_have_of_them} [solo | ancora] {amount} & !({question_words} | {player})"
    - "{have_run_out} & ({tokens} [{pile}] | (i | di | ultimo) {pile}) & !({question_words} | quasi | ancora | {player})"
    - "{we_count} [solo | soltanto | ancora] {amount} [{tokens}] {pile} & (tavolo | pila | mucchi* | solo | soltanto) & !({question_words} | {player})"
    - "((mucchio | mucchietto | pila) (dei | del) | di | {tokens}) {pile} & {of_them_remain} [solo | soltanto | ancora] {amount} & !({question_words} | {player})"
counted_twice:
  said: ["(contato | contata | segnato | segnata | registrato) & (due volte | doppio | doppia) & (hai | {entry} | {points} | {player})"]
redo:
  told: ["(rimett* | ripristin* | recuper* | riport*) & (tolto | annull* | cancellato | prima | punti | {entry} | com'era)"]
undo:
  told: ["(annull* | cancell* | indietro | (togl* | lev* | elimin*) l' ultim*) & !({player} | {question_words} | penultim* | prima | {amount} | annulla com | rimett*)"]
complaint:
  said:
    - "hai (segnato | contato) & (sbagliat* | errore)"
    - "(i punti | nei punti | miei punti | punteggio | punteggi | classifica) & (sbagliat* | errore | non [mi | ci] (torna | tornano | quadra | quadrano) | non (è | sono) giust*)"
  told:
    - "{something_is_wrong} & !(nome | nomi)"
  phases: [playing, paused, stopping, tie, won, lost]
