# What the table can ask, in the format of commands.yaml. Other wordings are caught by topics.yaml.
# The topics are those of gm/messages/topics.py. The answers to the rule_ questions are in lines/rules.yaml, under the same key without "rule_".

action:
  phases: &dealt [ready, playing, paused, tie]
  listen: ["cosa fa {the_colour}"]
  say:
    - "(cosa | che cosa | che | cos) (fa | fanno | si fa | faccio | devo fare | si deve fare | bisogna fare | facciamo | è | era | c'è | dice | vuol dire)"
    - "(qual è | qual era | quale è | com'è | com'era | che azione [è | ha | c'è] | ripeti | ricordami | ricordaci | dimmi)"
  and: ["{colour}"]
  with: ["(azione | carta | colore | col | sul | sull | dell | se ho | chi ha)"]
actions:
  phases: *dealt
  listen: ["ripeti le azioni", "quali sono le azioni"]
  say:
    - "(ripeti | ripetere | ripetici | ridicci | ridimmi | ricordaci | ricordami | dicci | dimmi | elenca | rileggi | mi ripeti | ci ripeti | ci ricordi) [tutte] le [tre] azioni"
    - "(quali | che) [sono | erano] [le] [tre] azioni [ci sono | abbiamo]"
    - "(cosa | che) (dobbiamo | si deve) mimare"
why:
  phases: &in_game [playing, paused, stopping, tie, won, lost]
  listen: ["perché {player} ha (un punto | {value} punti)"]
  say:
    - "(perché | come mai | come fa) {player} (ha | è a | sta a | ad avere | a essere a) [solo | già] {balance} [{points}]"
    - "(spiega | spiegami | spiegaci) (i punti | il punteggio) (di | del | della) {player}"
score:
  phases: *in_game
  listen: ["quanti punti ha {player}"]
  say: ["quanti (punti | segnalini) (ha | ho | ha fatto)", "(a quanto (sta | è) | come (sta messo | sta messa | è messo | è messa) | quanto ha | punteggio di | punti di)"]
  and: ["{player}"]
past_winner:
  listen: [chi ha vinto ieri]
  say: ["chi (ha | aveva) vinto ({days_ago} | l'ultima volta | la volta scorsa | l'altra volta)"]
champion:
  listen: [chi è il campione]
  say: ["chi è (il campione | la campionessa) [di sempre | di famiglia | di casa]"]
wins:
  listen: ["quante partite ha vinto {player}"]
  say: ["(quante (partite | volte) ha vinto | quante vittorie ha) ({player} | {newcomer})"]
best_pair:
  listen: [qual è la coppia migliore]
  say: ["(qual è | chi è) la (coppia migliore | miglior coppia | migliore coppia)"]
leader:
  phases: *in_game
  listen: [chi sta vincendo, chi è in testa]
  say: ["chi (sta vincendo | vince | ha vinto | è (in testa | in vantaggio | primo | prima | davanti | avanti) | ha più punti | comanda | conduce)"]
last_place:
  phases: *in_game
  listen: [chi è ultimo]
  say: ["chi (sta perdendo | perde | ha perso | è [arrivato | arrivata] (ultimo | ultima) | ha meno punti)"]
calls:
  phases: *in_game
  listen: [cosa hai segnato finora]
  say: ["(cosa | che cosa | che) hai segnato (finora | fino (a | ad) (ora | adesso))", "(leggi | rileggi | ripeti | quali sono) le ultime chiamate"]
recap:
  phases: *in_game
  listen: [dove eravamo rimasti]
  say: ["dove (eravamo | siamo) (rimasti | arrivati)", "[fai | facci | fammi] [il | un] (riassunto | riepilogo | punto della situazione)", "(riassumi | ricapitola)"]
what_now:
  listen: [che devo fare, t-rex aiuto]
  say: ["(che | cosa | che cosa) (devo | dobbiamo | si deve | bisogna) fare", "non (so | sappiamo) (cosa | che | che cosa) (fare | devo fare | dobbiamo fare)"]
  everyday: ["(aiuto | help | aiutami)"]
card:
  listen: [cosa faccio con questa carta]
  say: ["(cosa | che | che cosa) [ci] (faccio | devo fare) con (questa | la [mia]) carta"]
example:
  phases: &learning [teaching, ready]
  listen: [fai un esempio]
  say: ["(fai | fammi | facci | fare | farci | farmi) [un | qualche | un altro] esempio"]
simpler:
  phases: *learning
  listen: [spiega più semplice]
  say: ["(spiega | spiegalo | dillo | spiegamelo) [in modo] (più (semplice | facile) | meglio)"]
presence:
  listen: [t-rex ci sei, t-rex mi senti]
  say: ["(ci sei | mi senti | ci senti)"]
identity:
  listen: [t-rex chi sei]
  say: ["tu chi sei"]
  everyday: ["(chi sei | come ti chiami)"]
evening:
  listen: ["classifica della serata"]
  say:
    - "(classifica | punteggio | tabella) (della serata | generale | di stasera)"
    - "(come va la serata | chi ha vinto (di più | più partite) | quante partite abbiamo (fatto | giocato))"
record:
  listen: ["qual è il record"]
  say: ["[qual è | quant'è] [il] [nostro] (record | primato)"]
scores:
  phases: *in_game
  listen: ["come siamo messi"]
  say:
    - "come (siamo messi | siamo messe | stiamo messi | stiamo andando | va la partita)"
    - "[qual è | com'è | leggi | leggici | leggimi | dai | dacci] [il | la | i] (punteggio | punteggi | classifica | situazione)"
    - "(quanti punti (abbiamo | ho) | a quanto (siamo | stiamo) | quanto stiamo | a che punto siamo | (dicci | dimmi | leggi | leggici) i (punti | punteggi))"
tokens:
  phases: *in_game
  listen: ["quanti segnalini restano"]
  say:
    - "quanti [segnalini | gettoni] [bene | male] [ne] (restano | rimangono | mancano | ci sono | sono rimasti) [nel coperchio]"
    - "quanto manca [alla fine]"
last:
  phases: *in_game
  listen: ["qual è l'ultimo"]
  say:
    - "(qual è | qual era | quale è | cos'era | com'era | ripeti | dimmi | dicci) [stato | stata] l' (ultimo | ultima) [abbinamento | chiamata | punto | risultato | mossa]"
    - "(cosa | che cosa | che) hai segnato"
    - "[l'] hai segnato"
players:
  listen: ["chi sta giocando"]
  say: ["(chi sta giocando | chi c'è al tavolo | ripeti i nomi | quanti siamo)"]
help:
  listen: ["cosa posso dire"]
  say: ["(cosa | che cosa | che) (posso | possiamo | si può | devo | dobbiamo) (dire | dirti | chiedere | chiederti)", "(quali sono i comandi | cosa sai fare | istruzioni | mi serve aiuto | aiutaci)"]
privacy:
  listen: ["ci stai registrando"]
  say: ["(ci | mi) (registri | stai registrando)", "(stai registrando | registri (tutto | le voci | l'audio) | dove finisce l'audio)"]

# How an extra stands.
ask_clock:
  phases: *in_game
  listen: [quanto tempo manca]
  say: ["(quanto tempo | quanti minuti | quanti secondi) [ci] (manca | mancano | resta | restano | rimane | rimangono | abbiamo | è rimasto | c'è) [alla fine]"]
ask_series:
  listen: [come va la serie, come va il torneo]
  say: ["(come va | come siamo messi (nel | nella | col) | com'è | a che punto è | chi (vince | sta vincendo) | classifica (del | della)) [il | la] (serie | torneo)"]
ask_head_start:
  table: party
  listen: [chi ha il vantaggio]
  say: ["chi (ha | parte con) (il vantaggio | [i | dei] punti di vantaggio)", "quanto vantaggio ha {player}"]
ask_surprises:
  listen: [cosa sono le sorprese]
  say: ["(cosa sono | come funzionano | ci sono | sono (attive | accese)) [le | gli] {surprises}"]
ask_theme:
  listen: [che temi ci sono]
  say: ["(che | quali) [sono i] (temi | tema) [ci sono | hai | conosci | abbiamo | c'è | stiamo usando]"]
ask_own_actions:
  listen: [quali sono le nostre azioni]
  say:
    - "(quali sono | elenca | elencaci | leggi | leggici | dicci | dimmi) le (nostre azioni | azioni (nostre | di famiglia))"
    - "(che | quali | quante) azioni abbiamo (aggiunto | inventato | salvato)"
ask_extra:
  listen: [che varianti ci sono]
  say: ["(che | quali) [altre | altri] [sono (le | gli)] (varianti | modalità | extra) [di gioco] [ci sono | hai | conosci | abbiamo | sono (attive | attivi)]"]

rule_ten_and_one:
  listen: ["dieci e uno sono vicini"]
  say: ["(dieci e uno | uno e dieci | 10 e 1 | 1 e 10) (sono vicini | vale | valgono | è quasi perfetto | contano) [{words}]"]
rule_worth:
  listen: ["quanto vale un abbinamento"]
  say:
    - "(quanto | quanti punti | quanti segnalini | cosa) (vale | valgono | dà | danno | si prende | si prendono | si perde | si perdono | si vince | prendo | perdo | toglie) [{words}] [{words}]"
    - "(differenza c'è | qual è la differenza) tra {outcome} e {outcome}"
    - "(cos'è | cosa è | cosa vuol dire | cosa significa | quando è | cosa succede con) [un | il | l] ({outcome} | [segnalino] (bene | male))"
    - "come si (fanno | contano) i punti"
rule_discard:
  listen: ["posso scartare"]
  say:
    - "(posso | possiamo | si può | si possono | quando posso | quanto costa) (scartare | saltare | cambiare [la] [mia] carta | pescare un'altra carta | ripescare) [{words}]"
    - "dove (vanno | metto | mettiamo | si mettono) (gli scarti | le carte [{words}])"
rule_swap:
  listen: ["a cosa serve la carta scambia"]
  say:
    - "{what_is_it_for} [la | lo | una | uno] [carta] (scambia | scambio) [{words}]"
    - "(posso | si può) finire [{words}] azione [{words}]"
rule_level:
  listen: ["conta l'azione o il livello"]
  say:
    - "(conta | contano | importa) (l'azione | il colore | il livello | il numero | le azioni) [o {words}]"
    - "(serve | dobbiamo (avere | fare) | devo (avere | fare) | bisogna (avere | fare)) (la stessa azione | lo stesso colore)"
    - "(posso | possiamo | si può) (abbinarmi | abbinarci | abbinare) [{words}] (diverso | diversa | diversi | diverse | altro colore | altra azione)"
    - "cosa conta"
rule_cheating:
  listen: ["posso dire i numeri"]
  say:
    - "(posso | possiamo | si può | si possono) (parlare | dire (i numeri | il numero | il mio numero) | fare (rumore | versi | i versi) | suggerire | urlare | mostrare la carta) [{words}]"
    - "(cosa | che) succede (se qualcuno bara | a chi bara | se baro)"
    - "(cosa | quando) (vuol dire | è | si) (barare | bara)"
rule_pairs:
  listen: ["come si fa un abbinamento"]
  say:
    - "[ci] (posso | possiamo | si può) [abbinarsi | abbinarci | abbinare | provare | fare [un] abbinamento] [pure | anche] in (tre | quattro | più di due) [alla volta | insieme]"
    - "come (si fa | faccio | facciamo | si propone | funziona) [un | l] abbinamento"
    - "come (ci si abbina | mi abbino)"
rule_refuse:
  listen: ["posso rifiutare"]
  say: ["(posso | si può) (rifiutare | ignorare | dire di no) [{words}]", "(devo | bisogna) [per forza] accettare [{words}]"]
rule_after:
  listen: ["cosa si fa dopo un abbinamento"]
  say: ["(cosa | che) (si fa | facciamo | faccio | succede) dopo [un | l] abbinamento", "(devo | dobbiamo) (pescare | ripescare | scartare) [{words}]"]
rule_turns:
  listen: ["di chi è il turno"]
  say: ["(a chi tocca | di chi è il turno | ci sono [i | dei] turni | chi (comincia | inizia) | si gioca a (turno | turni))"]
rule_empty:
  listen: ["cosa succede se finisce il mazzo"]
  say: ["(cosa | che) (succede | si fa | facciamo) (se | quando) (finisce il mazzo | finiscono le carte | finiscono le azioni)"]
rule_end:
  listen: ["quando finisce la partita"]
  say:
    - "(quando | come) (finisce | termina | si vince) [la partita | il gioco]"
    - "(cosa | che) succede (se | quando) (finiscono | non bastano) i (segnalini | gettoni) [{words}]"
    - "qual è lo scopo [del gioco]"
rule_tie:
  listen: ["come funziona lo spareggio"]
  say: ["(cosa | che) (succede | si fa) (in caso di (pareggio | parità) | se (pareggiamo | siamo pari | c'è un pareggio))", "(come funziona | cos'è) lo spareggio", "e se (pareggiamo | siamo pari)"]
rule_negative:
  listen: ["si può andare sotto zero"]
  say: ["(posso | si può) (andare | finire | scendere) (sotto [lo] zero | in negativo)", "(il punteggio | i punti) (può | possono) {words} (negativo | negativi | zero)"]
rule_setup:
  listen: ["quanti segnalini servono"]
  say:
    - "quanti (segnalini | gettoni) (servono | mettiamo | si mettono | ci vogliono | dobbiamo mettere) [{words}]"
    - "come si prepara [il gioco | il tavolo]"
    - "quante carte (si danno | a testa | prendo | devo avere)"
rule_card:
  listen: ["cosa vuol dire il numero"]
  say: ["(cosa | che) (vuol dire | significa | indica) (il numero | il colore | il simbolo) [{words}]", "(cos'è | come funziona) la carta numero", "a cosa (serve il simbolo | servono i simboli)"]
rule_duo:
  listen: ["come si gioca in due"]
  say: ["come (si gioca | funziona) in due", "(si può | possiamo) giocare in due", "quando si perde"]
rule_teams:
  listen: [giochiamo a squadre]
  say: ["(giochiamo | giocare | si gioca | facciamo | fare) (a squadre | a coppie | le squadre | due squadre)"]
rule_players:
  listen: ["in quanti si gioca"]
  say: ["in quanti si (gioca | può giocare)", "(cosa | che) succede se (arriva qualcuno | qualcuno (arriva | se ne va | va via))", "(può | si può) (entrare | unirsi | aggiungersi) [{words}]"]
