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
    - "(perché | come mai | com'è che | come (fa | ha fatto | è possibile) | come [ci] è arrivat* | da dove [saltano fuori | vengono | arrivano | escono]) & {player} & ({points} | punteggio | (è | sta | essere | stare) [già | solo | ancora] a {balance} | sotto [lo] zero | in negativo | (è | sta) (in testa | ultimo | ultima | primo | prima)) & !(dai | togli | dagli)"
    - "(spieg* | elenc* | dettaglio | storico | giustific* | (come | dove | quando | con chi) [li] ha (fatto | fatti | preso | presi) | rileggi*) & {player} & ({points} | punteggio | abbinamenti | chiamate)"
    - "(che | quali | quanti) abbinamenti ha & {player}"
    - "con chi (ha fatto | si è (abbinato | abbinata)) & {player}"
  told: ["(perché | come mai | com'è che | come (fa | ha fatto) | come [ci] è arrivat* | da dove) & {player}", "(perché | come mai) (ho | sono a) & ({points} | {amount})"]
score:
  asked:
    - "{player} & (quanti ({points} | bene | male | ne ho | ne ha) | (com'è | come sta | come va) [messo | messa] in classifica | (com'è | come sta) (messo | messa) | a quanto (sta | sto | sono | è) | che punteggio | (il punteggio | i punti) (di | del | della)) & !(hanno)"
    - "{player} (ha | è a) {balance} {points}"
    - "(dici | dimmi | dicci | sapere) & come (sta andando | va | sta) {player}"
    - "{player} [è | sta] [ancora | già | davvero] (sotto [lo] zero | in negativo | a zero punti) & !(perché | come | com)"
  told:
    - "{player} & ({points} | punteggio | quanto (ha | sta) | come (sta | va))"
    - "{player} & (che quota | quanti ne | quanto ha | quanto sta | come (se la cava | è mess*) | posizione | che posto | classifica)"
leader:
  asked:
    - "chi & (in testa | in vantaggio | al comando | (sta | stia) vincendo | più (punti | gettoni | segnalini) | primo in classifica | sta (primo | davanti | avanti) | è che vince | al primo posto | in cima | guida la classifica | messo meglio | il vincitore)"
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
  asked: ["(chi | com'è (finita | andata) | come è (finita | andata)) & (vinto | vinse | vincitore | partita) & ({days_ago} | (l'ultima | l'altra) (volta | sera) | (volta | settimana | domenica | partita) (scorsa | precedente) | (scorsa | ultima) (volta | partita) | l'altro giorno | (sabato | natale) scorso | a natale)"]
champion:
  asked:
    - "chi & (campione | campionessa | più vittorie | (vinto | vince) (di più | più (partite | volte | spesso)) | più (forte | bravo) | migliore) & (sempre | assoluto | famiglia | casa | storia | totale | carica | in tutto | in generale)"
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
    - "(quanti punti (hanno | ho | abbiamo) | punteggio | punteggi | classifica | situazione [dei] punti | (con i | coi | a) punti | (dici | dicci | dimmi | leggi | leggici | ripeti | ricordi | sapere | dirci | dirmi) i punti | (che | quanto) distacco | chi è (secondo | seconda) | sono (ultimo | ultima | in testa) io)"
    - "(recap | riepilogo | resoconto | aggiornamento | conteggio | totale | totali | situazione) & (punti | punteggi)"
  told:
    - "(punteggio | punteggi | classifica | i punti | risultati | situazione | chi [è] [arrivato | arrivata] (secondo | seconda | terzo | terza) | distacco | posizione | sono (ultimo | ultima | primo | prima) | come (siamo | stiamo | sto | va la partita) | a quanto | quanto (stiamo | sto)) & !((segna | dì | solo) i punti)"
    - "(parzial* | tabellone | graduatoria | recap | resoconto | totali | conteggio | come (siamo | stiamo) mess*)"
tokens:
  asked:
    - "({tokens} | pile | pila | mucchi* | quanti (bene | male) | coperchio) & (resta* | riman* | rimast* | manca* | avanz* | risulta* | finendo | ancora | ci sono | ci stanno | abbiamo | avanzano | a che punto | a quanto | come (siamo | stiamo) | situazione)"
    - "(manca (molto | tanto | poco | ancora molto) | quanto [ci] manca) & (fine | finire | partita | vincere)"
    - "quanti & ({tokens} | coperchio) & !(si (prend* | vinc* | perd* | danno) | prendiamo | vale | {outcome})"
    - "(quanti | quanto) [ce] [ne | ci] (manca | mancano | servono ancora) & (vincere | finire | fine | vittoria | quindici)"
  told:
    - "(manca (molto | tanto | poco) | quanto [ci] manca | quanti ne (restano | mancano | rimangono) | quasi finit*)"
    - "(vicini alla fine | alla fine manca | ancora per molto | sta per finire | (è | sarà) ancora lunga | agli sgoccioli | quanti (bene | male) | quanti [ce] ne (restano | mancano | rimangono | sono))"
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
  told: ["(hai | l'hai | ce l'hai) [già] (segnato | segnata | contato | contata | registrato | preso | scritto)", "(ultimo | ultima) & (cosa | cos | qual | quale | com)"]
recap:
  asked: ["(dove | a che punto) (eravamo | siamo rimasti | siamo arrivati) & (partita | gioco | rimasti)", "(riassunto | riepilogo | ricapitol* | riassum* | il punto) & (partita | situazione | gioco)"]
  told: ["(riassunt* | riepilog* | ricapitol* | riassum* | aggiornaci | aggiornami | (dove | a che punto | come) eravamo | (mi sono | ci siamo) (perso | persa | persi) (qualcosa | il filo) | perso il filo | (cosa | che) (mi sono perso | mi sono persa | è successo) | (facci | fai | fammi) il punto)"]
players:
  asked: ["(chi | quali | quanti) & (sta giocando | in gioco | in partita | i giocatori | giocatori (siamo | ci sono)) & !(mosse | azioni)"]
  told: ["(chi (gioca | c'è | siamo | hai) | i nomi | giocatori | la lista) & {asking}"]

# The actions
action:
  asked:
    - "{colour} & (azione | mossa | (devo | deve | dobbiamo | bisogna) fare | si fa | mimare | cosa (fa | era | faceva | c'è | è) | cos'era | com'era | che (fa | faccio) | cosa faccio | qual (è | era))"
    - "(col | con | per | sul | se ho | chi ha) [il | l | la carta] {colour} & (che | cosa | cos) [si | devo | deve | dobbiamo | bisogna] (fa | fare | faccio | tocca)"
  said: ["{colour} & (non [mi] ricordo | dimenticato | scordato) & (azione | cosa | che)"]
  told: ["{colour} & !(cambi* | scambi* | (daccene | dacci | dammene) un'altra)"]
actions:
  asked:
    - "(azioni | mosse | tutti i colori | tre colori) & (quali | che azioni | ridicci | ridici | ricord* | dicci | dimmi | dici | ripet* | rilegg* | elenc* | com'erano | cosa fanno)"
    - "(quali | che) & (tre cose | cose da fare | mosse da fare)"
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
    - "(questa carta | mia carta | la carta | una carta | (ho | pescato | uscito) [un | il | l | uno] {amount} {colour}) & ((cosa | che) [ci | ne] (faccio | (devo | dovrei) fare | si fa | significa | vuol dire) | come (la uso | si usa | funziona | la faccio) | a (cosa | che) serve) & !(frecce | freccia | scambia | senza numero | strana | speciale | jolly)"
    - "(ho | pescato | uscito) [un | il | l | uno] {amount} {colour}"
  told: ["(ho | pescato | uscito | carta) [un | il | l | uno] {amount} & (cosa | che | come) & (faccio | fare)", "(cosa | che) [ci] faccio con"]
what_now:
  asked: ["(cosa | che) (devo | dobbiamo | dovrei | devono) fare & (gioco | partita | giocare)"]
  told:
    - "((cosa | che) [cosa] (devo | dobbiamo | dovrei | devono | deve | si deve | bisogna | c'è da) fare | (cosa | che) (fare | faccio | facciamo | si fa | fanno | succede) | e (adesso | ora) | aiut* | (sono | siamo) (perso | persa | persi | confuso | confusa | bloccati) | come (si comincia | si inizia | si parte | cominciamo | iniziamo | si va avanti) | tocca a (me | noi) | (cosa | che) aspett*) & !(ora di)"
    - "(dacci | dammi | darci | darmi) una mano"
    - "(in alto mare | nel pallone | non (sappiamo | so) (come | cosa | che) (andare avanti | fare | continuare))"
help:
  asked:
    - "((quali | che) [sono i] comandi | come (ti si parla | te lo (dico | diciamo | (devo | dobbiamo) dire) | ti (diciamo | parlo)) | cosa ti (posso | possiamo) (dire | chiedere) | come ti si dice)"
    - "come [ti] [si] (dice | dico | diciamo | segna | segno | chiama | comunica | annulla | corregge | (fa | faccio | facciamo) (a | ad | per) (segnar* | annullar* | corregger* | dir*)) & (abbinamento | punti | chiamata | risultato | scambio | segnare | correggerti)"
    - "come (si fa | faccio | facciamo) (a | ad | per) & (corregg* | annullar* | segnar*) & (ti diciamo | ti dico | sbagli* | punti | farti)"
  told:
    - "(comandi | istruzioni | (cosa | che) [cosa] (sai | puoi) fare | (cosa | che) capisci | come (funzioni | ti uso | si usa) | (cosa | che | come) [ti] (devo | posso | dobbiamo | possiamo) (dire | dirti | dirtelo | chiederti) | come (si (segna* | annulla | corregge) | (faccio | si fa | facciamo) (a | ad | per) (segnare | annullare | correggere | dirti | mettere)))"
    - "((cosa | che) [cosa] ti (posso | possiamo | si può | devo | dobbiamo) (chiedere | dire) | (frasi | parole | cose | ordini) (capisci | conosci | riconosci | devo | dobbiamo | servono) | (come | cosa | che) (parlarti | dirti | dirtelo | chiederti | usarti) | come ti (comunic* | avvis* | dic* | parl* | chied* | corregg*) | (come | cosa | che) si dice (quando | per | se) | come (faccio | facciamo | si fa) (a | ad | per) (dirti | farti | comunicarti | avvisarti | correggerti | chiederti))"
    - "(che | quale | quali) (parola | parole | frase | comando) & (dire | usare | serve | dico | diciamo)"
  said: ["(non sappiamo | non so) come (si parla con te | parlarti | dirtelo | dirti)"]
example:
  told:
    - "(esempio | esempi | (fammi | facci | fai | far) vedere | dimostrazione | in pratica | mostraci)"
    - "(caso (pratico | concreto) | mettiamo il caso | simulazione)"
simpler:
  told:
    - "(più (semplice | facile | chiaro | semplicemente) | parole (semplici | povere | facili) | semplifica* | troppo (difficile | complicato) | (spiega* | spieghi | rispiega*) meglio | (per | a) (un | i | il) (bambino | bambini | bimbo))"
    - "non (ho | abbiamo | ha | ci ho | ci abbiamo | ci) (capito | capisco | capiamo) & !(esempio)"
    - "(non (capisco | capiamo | è chiaro | mi è chiaro | ti seguo) | in che senso | (cosa | che) (vuol dire | significa | intendi))"
presence:
  told: ["(ci sei | (mi | ci) (senti | ascolti | stai (ascoltando | sentendo) | capisci) | sei (ancora | acceso | sveglio | vivo | lì | morto | in ascolto) | funzioni | dormi | ti sei (addormentato | bloccato | spento | incantato) | rispondi | pronto | prova | c'è nessuno | ciao | buonasera | salve | come stai | tutto bene | (siamo | stiamo | sei) in pausa) & !(non ti)"]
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
    - "{may} & (dire | dirgli | dirle | far capire | suggerire | dare | urlare | chiedere) & (metà | alta | alto | bassa | basso | (ho | sono) (il | al) (massimo | minimo) | indizi* | aiutini | suggerimenti | pari | dispari | più o meno | che (numero | carta) | quanto ho | il [mio] livello)"
    - "{may} & (indizi | con le dita | gesti | segni | l'occhiolino)"
rule_charades:
  asked: ["({may} | è un) & (mimare | mimo | mimi | in silenzio | stare zitti | parlare | fare (rumore | i versi | versi | suoni) | urlare | gridare | ruggire | usare la voce) & (gioco | azione | mentre | mim* | versi | ruggire)"]
  told: ["{may} & (parlare | in silenzio | zitti | rumore | urlare | gridare | voce)"]
rule_tokens:
  asked: ["({tokens} | (i | un | il) {pile} (e | ed) (i | un | il) {pile}) & (cosa sono | cos'è | che sono | quali sono | qual è | a (cosa | che) (servono | serve) | cosa (vuol dire | significa*) | differenza | come (sono fatti | (li | si) riconosc*))"]
  told: ["({tokens} | (i | un | il) {pile}) & (cosa | cos | che | quali | qual | spieg*) & !(restano | mancano)"]
rule_mistake:
  asked: ["(cosa | che) (succede | si fa | prendiamo | prendo) & (se | quando | chi) (sbaglio | sbagliamo | sbaglia | si sbaglia | non (indovin* | ci abbiniamo | c'è abbinamento) | i numeri sono diversi)"]
  told: ["(se | quando) [uno] (sbaglio | sbagliamo | sbaglia | si sbaglia | non indovin*)"]
rule_duration:
  asked: ["(quanto (dura | tempo) | dura (tanto | molto) | limite di tempo) & (partita | gioco)"]
  told: ["(quanto (dura | tempo | ci vuole) | dura (tanto | molto) | a tempo | limite di tempo)"]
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
    - "(spareggio | spareggia | pareggiamo | tutti pari | in caso di (pareggio | parità) | (finiamo | finisce | siamo | arrivano | finiscono) (pari | alla pari | a pari*) | stessi punti | stesso punteggio) & (se | caso | come | cos | cosa | chi)"
    - "se & (primi (insieme | in due | a pari) | (due | in due) [arrivano | sono | finiscono] (primi | in testa | a pari merito))"
  told:
    - "(spareggio | duello | pareggio | parità | pari | giudice | giudica* | giuria | chi [deve | lo] decide* [chi (vince | ha vinto)] | chi vota) & {asking}"
    - "chi [è che] [deve | lo] (decide* | giudica* | sceglie* | vota*) & (vince | vinto | vincitore)"
rule_last_calls:
  asked: ["due coppie & (insieme | contemporaneamente | stesso momento)"]
rule_pairs:
  asked: ["(in tre con | provare in tre | abbinarsi | abbinarci | abbinarmi | si girano le carte | (giro | giriamo | girare) (la carta | le carte) | (trovo | trovare | scelgo | capisco | capire | sapere) (il compagno | un compagno | chi ha | che numero ha | con chi) | abbinamento (a | in) tre)"]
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
rule_after:
  asked:
    - "dopo (l | un | che abbiamo (fatto | girato)) [abbinamento] & (abbinamento | carte | carta)"
    - "(devo | dobbiamo | si | bisogna) (pesca | pescare | ripesca) & carta"
    - "dopo (che abbiamo | aver) girato & (pesc* | ripesc* | scart*)"
rule_negative:
  asked:
    - "(in negativo | sotto zero | sotto lo zero | punti negativi | punteggio negativo) & ({may} | punti | punteggio | andare | vado)"
    - "(punti | punteggio) & (andare | scendere | finire | essere) (in meno | in rosso | sotto | negativ*)"
rule_ten_and_one:
  asked: ["(dieci | 10) & (dall'uno | e l'uno | e uno | uno e | con l'uno | e 1 | 1 e) & (ricomincia | vicini | vale | valgono | abbinano | attaccati | quasi | conta*)"]
rule_end:
  asked:
    - "(non bastano i (segnalini | gettoni) | finisce (la partita | il gioco) | (la partita | il gioco) [quando] finisce | (come | quando) si (vince | fa a vincere) | scopo del gioco | punti (servono | bisogna fare | ci vogliono) per vincere)"
    - "(fino a quanti punti | a quanti ({points}) (si | dobbiamo | bisogna) arriva* | come si (decide | stabilisce | capisce) (chi vince | il vincitore) | succede (quando | se) (finiscono | si esauriscono) (i | tutti i) ({pile} | {tokens}) | quando è che finisce) & (che | cosa | come | quanti)"
  told: ["(si vince | chi vince alla fine | per vincere | quando (finisce | si finisce | finiamo) | scopo | obiettivo)"]
rule_actions:
  asked: ["(azioni | azione) & (scegli tu | sceglie | finiscono | esaurite | ripetono | inventi)"]
rule_empty:
  asked: ["(si rimescola | finisce il mazzo | finiscono le carte | il mazzo finisce | le carte finiscono)"]
rule_players:
  asked: ["(in (nove | dieci | undici | dodici | tanti | troppi) | più di otto | quanti giocatori | in quanti | se (uno | qualcuno) (se ne va | arriva)) & (gioca | giocare | giocatori | punti | partita)"]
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
    - "(quanti punti (è | sono | dà | da | vale | fa | si | porta | frutta | rende) | cosa (prendiamo | si prende | si vince) | quanto (vale | valgono | si prende | prendiamo | si perde | perdo | costa)) & ({outcome} | abbinamento | {tokens} | punti | {pile})"
    - "(cos'è | cosa (vuol dire | significa | è) | che (vuol dire | significa) | differenza | quando è) & (abbinamento | quasi perfetto)"
    - "(il | un) {pile} & (toglie | vale | dà | conta | fa perdere) & (punto | punti | quanto)"
    - "(succede | prendiamo | si prende | vale) & (differenza | scarto) (è di | di) {value}"
    - "come (funzionano | si (fanno | contano | prendono | guadagnano | calcolano)) i punti"
    - "quanti ({points} | bene | male) (si (prend* | vinc* | perd* | danno | guadagn*) | prendiamo | prendo | perdo | perdiamo | danno | spettano)"
  told:
    - "(quanto (vale | valgono | si prende | prendiamo | si perde) | quanti punti (si | vale | dà))"
    - "{value} e {value} & (cosa (fa | è | vale) | che (fa | è) | quanto (fa | vale) | vale | valgono) & !({player} | dieci e uno | uno e dieci)"

# Wishes
teach:
  phases: &between_games [seating, teaching, ready, won, lost]
  said:
    - "(ripass* | rinfrescat* | (racconta* | spieg* | dicci) [un po'] (come funziona | come si gioca | tutto) | spiega le regole | spiegagli | spiegale | spiegaci tutto | ci insegni | insegnaci | un ripasso | non [ci] (ha | hanno | ho | abbiamo) mai giocato | mai giocato | non (conosce | conosco | conosciamo | sa | so | sappiamo) (le regole | giocare | come si gioca) | [è la] prima volta)"
    - "(un | solo un) (riassunto | riassuntino | ripassino)"
rule_summary:
  asked: ["(le regole | come si gioca | come funziona (il | questo) gioco) & (spieg* | rispieg* | ricord* | ripet* | quali | come)"]
  said: ["(facci | fammi | dacci) (una | la) spiegazione & (del gioco | delle regole)"]
  told: ["(regole | regolamento | come si gioca | come funziona)"]
own_cards:
  said: ["(nostri | nostre | scatola | vere | peschiamo noi | giriamo noi) & (carte | mazzi | azioni) & (usiamo | usare | giochiamo | giocare | preferiamo | vogliamo | pescare | le peschiamo noi dalla | le giriamo)"]
seated_set:
  phases: *between_games
  said: ["((restare | stare | rimanere | giocare | da) seduti | sulla sedia | sedia a rotelle | non (può | possiamo | riesce (a | ad)) (alzarsi | alzarci | stare in piedi) | niente azioni in piedi | senza alzarci)"]
quiet_set:
  phases: *between_games
  said: ["(azioni | roba | cose | giochiamo | giocare) & (senza [fare] rumore | silenziose | non svegli | non sveglino | niente azioni dove si urla | poco rumore)", "non possiamo (fare rumore | urlare)"]
skip:
  phases: [seating, teaching]
  said:
    - "((lascia (stare | perdere) | salta | saltiamo | saltare) (la spiegazione | le regole) | taglia corto | basta spiega* | vogliamo giocare | (conosciamo | sappiamo) (a memoria | già | giocare | le regole) | direttamente (alla partita | a giocare) | già giocato | non (serve | c'è bisogno) (che (spieghi | ci spieghi) | spiegare | di spiegare))"
    - "(non ce n'è bisogno | non serve | siamo (esperti | pratici | veterani) | al sodo | (impariamo | imparare) (giocando | strada facendo) | [ci] abbiamo [già] giocato | ci giochiamo (sempre | ogni | spesso)) & !(mai | non [ci] abbiamo)"
    - "(taglia | falla breve | salta* | saltiamo) & (resto | tutto | spiegazion* | regole)"
next:
  phases: [teaching]
  said: ["((vai | andiamo | andare | passa) [pure] (avanti | oltre) | lo sappiamo | continua | prosegui | (ho | abbiamo) capito | (tutto | è) chiaro | vai pure | (abbiamo | ho) (fatto | finito))"]
ready:
  phases: [ready, tie]
  said: ["(siamo [tutti] (pronti | pronte) | sono pronti | possiamo (cominciare | iniziare | partire) | (cominciamo | iniziamo | partiamo) | (dai | dacci | dare) il via | fai partire) & !(aspett* | prima)"]
rematch:
  phases: [won, lost]
  said:
    - "(rivincita | (altra | nuova) partita | (facciamo | facciamone | farne) un'altra | rigioc* | (giochiamo | giocare) (ancora | di nuovo)) & !(domani | basta)"
    - "(il bis | ancora una | (altro | nuovo) giro | ne facciamo (una | un'altra) | rifarsi | rifarci | rifarmi | (squadra | giocatori) si ricomincia | ricominciamo | seconda (partita | manche) | (vogliono | vuole | vogliamo) (farne | fare) un'altra | ne (vogliono | vuole | vogliamo) [fare] un'altra | la bella) & !(domani | basta | fetta | birra | ne faccio | {question_words})"
verdict:
  phases: [tie]
  said: ["(vot* | più (bravo | brava | forte | divertente | convincente) | migliore | meglio | vinc* | vint* | vittoria | preferi* | merit* | scelgo | scegliamo | dico | diciamo | direi | (per | secondo) (me | noi) | premio | stravinto | piaciut* | giuria | giudice) & {player} & !({question_words} | {player} {words} {player} | {player} {player})"]
share:
  phases: [tie]
  said: ["(tutti e due | entrambi | entrambe | tutte e due | pari | parimerito | uguale | non (sappiamo | riusciamo a) (decider* | scegliere)) & (brav* | vinc* | vint* | merit* | decider* | scegliere | sono)"]
resume:
  phases: [paused]
  said:
    - "(siamo [tutti] (tornati | tornate | di nuovo qui | pronti | di ritorno) | rieccoci | eccoci | ci siamo (tutti | di nuovo) | (possiamo | si può | fai | facci) (ripartire | riprendere | continuare | ricominciare) | riprendiamo | ripartiamo | si (riparte | riprende | ricomincia) | (torniamo | ricominciamo) a giocare | pausa finita | siamo di nuovo [tutti] qui) & !(dopo | quando | tra | fra)"
    - "(possiamo | si può) (andare avanti | proseguire | tornare a giocare | rigiocare) & !(dopo | quando | tra | fra)"
  told:
    - "(ripart* | riprend* | continu* | ricominc* | avanti | giochiamo | tornat* | vai)"
    - "(sblocca* | riattiva* | riavvia* | si torna | torniamo | in pista | di nuovo (qui | qua | tutti) | (fatto | finito) | ci siamo | eccoci | rieccoci | pronti | si gioca | rimettiamoci) & !(non | ancora | aspett* | {question_words})"
pause:
  phases: [teaching, ready, playing]
  said:
    - "((metti | mettiamo | mettere | mettiti) [un attimo | tutto | il gioco] in pausa | (facciamo | (possiamo | vorrei | vogliamo) fare | serve | bisogno di) una [piccola | breve] pausa | fermiamoci (un | {amount}) | ferma (il gioco | la partita)) & !({question_words} | pausa (il | la | lo | l))"
    - "(ti | vi | le) (dispiace | spiace | scoccia) se & (pausa | ci fermiamo | fermiamo il gioco)"
  told:
    - "(pausa | ferm* | sospend* | aspetta | aspettate | aspettaci | un attimo | un momento | un minuto | torniamo subito | caffè | sosta | bagno | prender* fiato | riposar* | stop) & !({question_words})"
    - "(congela* | blocca* | in attesa | stand by | standby | stacchiamo | (dammi | dacci | lasciaci | lasciami) [il] (tempo | {amount} (minut* | second*)) | {amount} minut* | interromp* | time out | tregua | attendi | torno subito | citofono | campanello | telefono) & !({question_words})"
end_now:
  phases: [playing, paused]
  said: ["(finiamo | finiamola | finisce (qui | qua) | chiud* | termin* | conclud* | smettiamo | basta | fermiamoci | ci fermiamo | tardi | dobbiamo (andare | smettere)) & (vincitore | chi ha vinto | chi vince | classifica finale) & !(se | quando)",
    "(finiamo* | chiudiamo* | terminiamo* | concludiamo* | (vogliamo | vorremmo | dobbiamo | possiamo | è ora di | direi di) (finire | chiudere | terminare | concludere) | (finisce | finire | si chiude | termina) (qui | qua)) & (partita | il gioco) & !(prima | per (lui | lei) | {question_words})"]
  told:
    - "(finiamo* | finire | finisci | chiud* | termin* | smett* | conclud* | basta | stufi | stanchi) & (partita | gioco | giocare | qui | qua) & !(sta per | quando)"
    - "(finisci | chiudi | chiudere | termina | terminare | terminiamo | conclud* | finiamola | finiamo | chiudiamo* | smettiamo | (dobbiamo | vogliamo | ora di) smettere | può bastare | ci arrendiamo | tiriamo le somme | premiazione | fischia la fine | (dacci | facci | fai) il finale | (vincitore | verdetto) (adesso | finale)) & !({question_words} (si | succede) | quando | se)"
    - "(interromp* | ferma* | termina | chiudi | finisci | stop | basta) & (risultato finale | classifica finale | vincitore | chi ha vinto)"
restart:
  phases: [playing, paused]
  said: ["(azzer* | resett* | ricomincia* | rifacciamo* | ripartiamo | rifare) & (azzer* tutto | (la | questa) partita | i punti | il punteggio | il gioco) & (da capo | daccapo | da zero | dall'inizio | azzer* | resett*) & !({question_words} | {player})"]
  told: ["(azzer* | resett* | reset | da capo | daccapo | (rifacciamo* | ripart* | ricominc* | rifare) [tutto] (da zero | dall'inizio) | ricominciamo | (cancella | annulla | togli) tutti i punti | tabula rasa) & !({question_words} | {player} | ripet* | spieg*)"]
quit:
  told: ["(buonanotte | buona notte | spegniti | spegnerti | chiudi tutto | arrivederci | a domani | abbiamo finito di giocare | per (stasera | oggi) (basta | abbiamo finito) | andiamo a (dormire | letto))"]
repeat:
  told: ["(ripet* | ridill* | ridire | distratt* | non (ho | abbiamo | ha) sentito | (cosa | che | cos) hai detto | un'altra volta | (rifare | rifai | rileggi | rileggere | rispieg* | ancora | di nuovo) [l'ultimo | l'ultima | questo | questa | quel | il] (pezzo | parte | frase | passaggio) | (mi sono | ci siamo) (perso | persa | persi) (un pezzo | l' ultim*))"]
talk_less:
  said: ["(parli (troppo | tanto | sempre) | meno chiacchiere | troppe (chiacchiere | battute) | troppi commenti | (evita* | risparmia*) (i commenti | le battute)) & !(piano | forte | veloce | lento | in fretta)"]
  told: ["(zitto | zittisci* | taci | silenzio | chiacchier* | logorroico | noioso | stufato | (parla* | parli) [un po'] [di] meno | (meno | basta | senza | niente) (parlare | parole | commenti | battute) | smettila | piantala | un taglio | finiscila | troppe (parole | battute) | parli troppo | stringi | più (breve | sintetico | conciso | stringato) | limitati | risparmiaci | [la] telecronaca (no | basta) | (basta | senza | niente | risparmiaci) [la] telecronaca | solo i punti | non (parlare | commentare))"]
talk_more:
  told: ["((parla* | parli | commenta*) [pure] [un po'] di più | troppo (silenzioso | zitto) | (puoi | torna a | ricomincia a) (parlare | commentare) [di nuovo] | telecronaca | più (commenti | battute | chiacchiere)) & !(forte | piano | meno | lent*)",
    "(torna | ricomincia | riprendi | rimetti | puoi | manca* | rivogliamo | fai | facci) & (commenti | commentare | battute | battuta | chiacchierare) & !(meno | basta | smetter* | evitare | senza)"]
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
    - "(timpani | (meno | troppo) (baccano | rumore | casino | chiasso | volume) | svegli (il | la | i | tutti) | tira* giù | diminui* | rimbomb* | (fai | parla) piano | (sentono | svegli | disturbi) i vicini)"
slower:
  told: ["(rallenta* | più (lento | lentamente | adagio) | troppo (veloce | in fretta | svelto) | meno (veloce | in fretta) | con calma | (vai | andare) [più] (piano | adagio | lento) | non correre | scandisci)"]
faster:
  told: ["(più (veloce | velocemente | svelto | in fretta | rapido) | troppo lento | sei lento | sbrigati | accelera* | muoviti | velocizza)"]
veto:
  phases: [ready, tie]
  said: ["(azione | azioni | sfida | prove) & (non (ci | mi) piac* | altre | un'altra | diverse | cambia* | troppo (difficil* | facil*) | brutt* | impossibil*) & !({question_words})"]
swap:
  phases: [playing, paused]
  told: ["([daccene | dacci | dammene] un'altra | nuova azione | cambia* | cambi | cambieresti | scambia* | scambi | sostitu*) & [azione] {colour} & !({question_words})"]
  said: ["(cambiare | cambiarci | cambi | cambieresti | cambia | cambiamo) [un po'] l'azione [del | dell] {colour} & !({question_words})"]

# These are always read back by the game master, so they may be found by their keywords.
take_points:
  phases: &scoring [playing, paused, stopping]
  said: ["(togl* | lev* | scal* | sottra* | di troppo | in meno (a | per)) & {amount} [di] ({points} | bene) & {player} & !({question_words})"]
give_points:
  phases: *scoring
  said: ["(aggiung* | regal* | assegn* | dagli* | dalle | diamo* | dargli* | darle | dare | spett* | merit* | manca* | restitu* | in più | dimenticato | scordato) & {amount} [di] ({points} | bene) & {player} & !({question_words} | togl* | lev* | troppo | male)"]
penalty:
  phases: *scoring
  said: ["(penalit* | penalizz* | (un | {amount}) [{tokens}] male) & {player} & (bara* | imbrogli* | sbirci* | spia* | detto il numero | dagli* | dalle | diamo* | merit* | becca | penal*) & !(se | {question_words} | {player} (e | ed) {player})"]
substitute:
  phases: [playing, paused]
  said:
    - "(suo posto | posto suo | (il | al) posto (di | del | della | dello) | per (lui | lei) | sostitu* | subentr* | rimpiazz* | il cambio) & (gioca | giocare | continua | subentr* | le [sue] carte | [suoi] punti | partita) & {player} & {stranger}"
    - "(lo | la) (sostituisce | rimpiazza | sostituiamo con) {stranger} & {player}"
  told: ["(posto | sostitu* | subentr* | rimpiazz* | cambio | (passa | lascia | cede | dà) (le | la | i) [sue | sua | suoi] (carte | carta | punti) | (gioca | continua) per (lui | lei)) & {player} & {stranger} & !({question_words} | nome)"]
seat:
  phases: [ready, playing, paused, won, lost]
  said: ["(si siede | viene | mettil* | aggiungil* | aggiungi | aggiungere | inseri* | fall* | fate | facciamol* | entra | entrare | si unisce | si aggrega | vuole | vorrebbe | anche | pure) & (a giocare | vuole giocare | vorrebbe giocare | (in | alla | nella) partita | (nel | al | in) gioco | giocatori | gioca con noi | (questo | prossimo) giro | gioca (anche | pure)) & {stranger} & !({question_words} | posto | calcio | pallone | tennis)"]
  told: ["(arrivat* | aggiung* | entra* | inseri* | iscriv* | si (unisce | aggrega | siede) | (fai | fate | facciamo) (posto | spazio) | mettil* (dentro | in) | vuole (giocare | provare | partecipare) | partecipa* | gioca (anche | pure) | c'è anche) & {stranger} & !({question_words} | (il | al | suo) posto)"]
forgotten:
  means: seat
  phases: [seating]
  said: ["(manca | mancano | c'è (anche | pure) | lasciato fuori | saltato | dimenticat* | scordat* | perso | aggiung* | metti* | gioca (anche | pure)) & {stranger} & !({question_words} | posto | invece)"]
left_out:
  means: unseat
  phases: [seating]
  said: ["((toglil* | leval* | cancellal*) [dalla lista] | non (gioca | partecipa | vuole | c'è | se la sente) | guarda [e basta | solo | soltanto] | spettat* | (resta | sta | rimane) (fuori | a guardare)) & {player} & !({question_words} | {stranger} (gioca | sì))"]
unseat:
  phases: [ready, playing, paused, won, lost]
  said: ["(non (gioca | vuole giocare) più | non vuole più giocare | smette di giocare | (esce | fuori) (dal gioco | dalla partita) | (lascia | abbandona) (il gioco | la partita) | (continuiamo | giochiamo) senza | per (lui | lei) (la partita | il gioco) (finisce | è finit*) | (toglil* | leval* | (togli | leva) {player}) (dal gioco | dalla partita)) & {player} & !({question_words} | {stranger} | (a | con) (calcio | pallone | tennis))"]
  told: ["({leaving} | se ne | non (se la sente | ce la fa | ha voglia) | (è | si è) (stanco | stanca | stufo | stufa | stancato | stancata) | ha sonno | abbandon* | molla | si (tira fuori | ferma | arrende) | (ci | vi) (lascia | saluta) | sul divano | senza [di] (lui | lei) | toglil* | leval*) & {player} & !({question_words} | {stranger})"]
rename:
  told: ["(nome | rinomin* | si scrive) & (cambia* | sbagli* | corregg* | male | giusto | vero | rinomin* | scriv*) & {player} & {stranger} & !({question_words})"]
nickname:
  told: ["{player} & (chiam* | soprannome | sarebbe | intend* | stessa persona | detto | detta | vuol dire | per noi è) & {newcomer} & !({question_words} | si chiama)"]
pile_count:
  phases: [playing, paused]
  said:
    - "({tokens} [{pile}] | (i | di) {pile}) [rimasti | che restano | veri | sul tavolo | qui] (sono | ne restano | ne abbiamo | ce ne (sono | stanno) | ne sono rimasti) [solo | ancora] {amount} & !({question_words} | {player})"
    - "(finiti | esauriti | terminati | non ce (ne (sono | stanno) | n'è) più | non ci (sono | stanno) più | rimasti senza | non ne (abbiamo | restano) più | (preso | dato) l'ultimo) & ({tokens} [{pile}] | (i | di | ultimo) {pile}) & !({question_words} | quasi | ancora | {player})"
    - "(vedo | conto | ho contato | abbiamo contato | ci sono | ci stanno | restano) [solo | soltanto | ancora] {amount} [{tokens}] {pile} & (tavolo | pila | mucchi* | solo | soltanto) & !({question_words} | {player})"
    - "((mucchio | mucchietto | pila) (dei | del) | di | {tokens}) {pile} & (ne (restano | resta | rimangono | contiamo | conto | vedo | vediamo | abbiamo | (ho | abbiamo) contati | sono rimasti) | ce ne sono) [solo | soltanto | ancora] {amount} & !({question_words} | {player})"
counted_twice:
  said: ["(contato | contata | segnato | segnata | registrato) & (due volte | doppio | doppia) & (hai | {entry} | {points} | {player})"]
redo:
  told: ["(rimett* | ripristin* | recuper* | riport*) & (tolto | annull* | cancellato | prima | punti | {entry} | com'era)"]
undo:
  told: ["(annull* | cancell* | indietro | (togl* | lev* | elimin*) l' ultim*) & !({player} | {question_words} | penultim* | prima | {amount} | annulla com | rimett*)"]
complaint:
  said: ["hai (segnato | contato) & (sbagliat* | errore)", "(i punti | nei punti | miei punti | punteggio | punteggi | classifica) & (sbagliat* | errore | non [mi | ci] (torna | tornano | quadra | quadrano) | non (è | sono) giust*)"]
  told: ["(sbagliat* | sbagli | errore | errori | non [mi | ci] (torna | tornano | quadra) | non (è | sono) giust* | (scambiato | confuso | invertito) {player} | (capito | segnato | contato) male | corregg* | manca* [un | dei] {points} | non hai (segnato | contato)) & !(nome | nomi)"]
  phases: [playing, paused, stopping, tie, won, lost]
