# What the table can tell the game master. A command is a list of phrases, or has these parts:
#   say:  one of these must be said
#   and:  and so must one of these
#   with: these may be said too
#   then: and these, but only afterwards
# The parts come in any order, with fillers between them. Any other word makes the sentence table talk.
# {player} is a seated player, {colour} a colour, {outcome} an outcome, {names} new names,
# and {words} one to four words of any kind.
# When two commands fit, the earlier wins.
#
# In noise, a command is heard by weighing a few whole sentences against the sound:
#   listen: those sentences, spelt as Italian is written. They are understood too. Without it, `say` is listened for.
#   phases: when to listen for them; always, if neither this nor `answer` is given
#   answer: listen for them while a question waits for this kind of answer
# Here {the_colour} is a colour with or without its article, and {newcomer} one new name.

undo_swap:
  phases: &in_game [playing, paused, stopping, tie, won, lost]
  listen: ["annulla lo scambio"]
  say: &undo
    - "(annulla | annullare | annullalo | annullala | annulliamo | annullate | annullato | annullami | cancella | cancellare | cancellalo | cancellala | cancelliamo | cancellate | cancellami | elimina | eliminalo | revoca | storna | undo)"
    - "(togli | leva | togliere | levare | togliamo | rimuovi | tira via) [togli | leva | via] [il] (l'ultimo | l'ultima | quest'ultimo | quest'ultima | quello | quella | questo | lo scambio | l'abbinamento | il punto | i punti | {outcome})"
    - "(togli | leva) [via] {player} (e | ed | con) {player} {outcome}"
    - "(torna | torniamo | tornare) indietro [di (uno | una mossa | un passo)]"
    - "(non contare | non contarlo | non contarla | non segnare | non segnarlo | non segnarla | non lo contare | non lo segnare | toglilo | toglila | levalo | levala | come non detto)"
    - "(l'ultimo | l'ultima | quest'ultimo | quello | questo) [abbinamento | punto | scambio] non (vale | conta | valeva | contava)"
  and: ["(scambio | cambio | scambia)", "{colour}"]
  with: &undo_with
    - "(il | lo | la | l | i | di | del | dell | della | dello | tra | fra | a | ad | per | con | su | sul | tutto | quello | quella | quel | quell | quest | questo | questa | ultimo | ultima | ultimi | precedente | di prima | appena | mossa | chiamata | cosa | punto | punti | risultato | abbinamento | giocata | inserimento | segnalazione | carta | azione | colore | giro | turno | round | mano | registrazione | voce | prima)"
    - "(che hai | che ho | che abbiamo) [appena] (segnato | detto | fatto | messo | scritto | sentito)"
    - "(ho | hai | abbiamo | avevo) (sbagliato | capito male | sentito male | detto male | segnato male | letto male | visto male | detto una (scemenza | cavolata | stupidaggine | sciocchezza | cretinata))"
    - "(mi sono | ci siamo | ti sei) (sbagliato | sbagliata | sbagliati | sbagliate | confuso | confusa)"
    - "[è | era | c'è] [stato] (sbagliato | sbagliata | un errore | errore | uno scherzo | uno sbaglio)"
    - "(contrordine | non (vale | valeva | conta | è vero | era vero | era valido | è valido | era così | è così) | scherzavo | scherzavamo | fermo | fermi | alt)"
    - "{player}"
    - "{outcome}"
  then: &reason
    - "(che | perché | ho | avevo | stavo | stavamo | mi (sono | so) | ci siamo | non (era | erano | ho | avevo | abbiamo)) {words}"
undo:
  phases: *in_game
  listen: ["annulla [annulla | l'ultimo | ultimo | {player} [e | ed] {player}]", "cancella l'ultimo"]
  say: *undo
  with: *undo_with
  then: *reason

veto:
  phases: [ready, playing, paused, tie]
  listen: ["questa no"]
  say:
    - "(questa | quella | questa azione | quest'azione) [proprio] (no | non (ci | mi) piace | non va bene | non la (facciamo | vogliamo) | non la faccio | è (impossibile | brutta | troppo {words}) | la saltiamo)"
    - "[il | la | l] {colour} (no | non (ci | mi) piace | non va bene | è (impossibile | troppo {words}))"
    - "(cambia azioni | un'altra | altre | un'altra sfida | altre due) [azione | azioni]"
    - "(salta | saltiamo) (questa | quest') azione"
  with: ["[il | la | l | del | della | dell | quella] {colour}", "quella", "(dacci | daccene | dammene | dammi | danne | dicci | vogliamo | meglio)"]

# The Scambia card. Without a colour, the game master asks for one.
swap:
  phases: &dealt [ready, playing, paused]
  listen: ["(scambio | scambia) [{the_colour}]", "scambia qualsiasi colore"]
  say: ["(scambia | scambio | scambiamo) [[il] (rosso | verde | viola)]"]
  with: &swap_with
    - "{colour}"
    - "(il | lo | la | l | le | un | uno | una | di | del | dell | della | dello | sul | sull | sulla | per | col | con | al | all | quello | quella | quelle | carta | carte | colore | azione | mazzo | altro | altra | anche | nuovo | nuova | ancora | è | c'è | jolly)"
    - "(qualsiasi | qualunque | di tutti i colori | a | u | o | a scelta | libero | libera)"
    - "[{player}] (ho | ha | abbiamo) [appena] (pescato | pigliato | estratto | trovato | preso | beccato | girato | tirato su | in mano | scelto | deciso)"
    - "(ho | abbiamo | tengo | c'ho | {player} ha)"
    - "[a me | mi | ci | m | a {player} | gli | le] è (uscito | uscita | capitato | capitata | venuto | venuta | arrivato | arrivata | toccato | toccata)"
    - "(uscito | uscita | pescato | pescata | scelgo | scegliamo | sceglie | voglio | per me | opto | designo | annuncio | dichiaro | chiamo | avendo | che tengo | che ho | prendo | dico | faccio | facciamo | fai | gioco | decido | direi | si | va | da | vado (di | col | con il | sul))"
change:
  phases: *dealt
  listen: ["(cambia | cambio) {the_colour}"]
  say:
    - "(scambia | scambio | scambiamo | scambiare | scambiate | scambiami | scambiaci | cambia | cambio | cambiamo | cambiare | cambiate | cambiami | cambiaci | sostituisci | sostituire | sostituiamo)"
    - "(nuova | prossima) azione"
    - "azione nuova"
    - "(va | da) (cambiato | cambiata | scambiato | scambiata)"
  and: ["{colour}"]
  with: *swap_with

reshuffle:
  phases: *dealt
  listen: ["sono finite le carte", "dobbiamo rimescolare"]
  say:
    - "(rimescola | rimescolare | rimescoliamo | rimescolo | rimescolate | rimescolata | rimescolamento | rimischia | rimischiare | rimischiamo | rimischio | mescoliamo | mischiamo | si (rimescola | mescola | mischia))"
    - "(mescolare | mischiare | mescolo | mischio | mescola | mischia | mescolate | rifare | rifacciamo) (il mazzo | le carte | gli scarti)"
    - "(dobbiamo | bisogna | devo | c'è da | tocca) (mescolare | mischiare)"
    - "[sono | so | son | abbiamo | ho] (finite | finito | finirono | esaurite | esaurito | terminate) le carte"
    - "[è | abbiamo] (finito | esaurito | terminato | vuoto) il mazzo"
    - "[le] carte [numero] [da pescare] [sono] (finite | esaurite | terminate)"
    - "[il] mazzo [di pesca | dei numeri] [è] (finito | vuoto | esaurito | terminato)"
    - "(non ci (sono | stanno) | non abbiamo | niente) più carte"
  with: ["(il mazzo | le carte | gli scarti | tutto | da pescare | di pesca | numero | dei numeri | nel mazzo | che | si | va | pausa | per | fermi | ferma | fermati | stop | alt | facciamo una | serve una | è ora di | stiamo | mescolare | mescola | mischiare | mischia)"]
  then: &because
    - "(che | perché | devo | dobbiamo | vado | arriva | suonano | suona | squilla | ho | abbiamo | mi | me | c'è | è (caduto | caduta | arrivato | arrivata | pronta | pronto)) {words} [{words}]"

pause:
  phases: [teaching, ready, playing, paused]
  listen: ["[facciamo una] pausa", "fermi tutti"]
  say:
    - "(pausa | pausetta | time out | timeout | break | intervallo)"
    - "(fermi | ferme | fermo | ferma | stop | alt | fermatevi) (tutti | tutte | tutto)"
    - "(sospensione | interruzione) [del gioco | della partita]"
    - "(tutti fermi | fermiamoci | ci fermiamo | fermarci | sospendiamo | interrompiamo)"
    - "(ferma | fermate | fermiamo | fermare | sospendete | bloccate | blocchiamo | sospendiamo | interrompiamo | sospendi | sospendere | blocca | interrompi | stoppa | stop al) [un attimo | un momento] [il | la] (gioco | partita)"
  with:
    - "(facciamo | famo | facciamoci | fai | fare | faccio | metti | mettiti | mettiamoci | mettiamo | mettere | mettici | prendiamoci | prendiamo | chiedo | chiediamo | andiamo | serve | ci serve | mi serve | ci vuole | ho bisogno di | abbiamo bisogno di | si fa)"
    - "(in | una | un | di | piccola | bella | breve | si può | nu poco | il gioco | la partita | gioco | tutto | fermi | fermo | ferma | stop | alt | attimo | attimino | momento | momentino | secondo | minuto | minutino | (due | cinque | dieci | 2 | 5 | 10) minuti | caffè | bagno | pipì | merenda | sigaretta | pizza | acqua | tecnica)"
  then: *because

resume:
  phases: [paused]
  listen: ["[ok] (riprendiamo | ripartiamo | continuiamo)"]
  say:
    - "(riprendiamo | riprendi | riprendere | riprendete | ripartiamo | riparti | ripartire | continuiamo | continuare | proseguiamo | prosegui | ripigliamo)"
    - "(si | se) (riprende | riprenda | riparte | continua | ricomincia | torna a giocare | rigioca)"
    - "(fine [della] | finita la | è finita la | togli la | leva la | basta [con la] | esci dalla) pausa"
    - "[la] pausa [è] (finita | terminata)"
    - "(torniamo | ricominciamo | rimettiamoci) a giocare"
    - "(abbiamo | ho) [finito di] (rimescolato | mescolato | mischiato | rimescolare | mescolare | mischiare)"
    - "(mazzo (pronto | rimescolato | mescolato) | carte (rimescolate | mescolate | mischiate) | rieccoci)"
  with: ["(a giocare | il gioco | la partita | pronti | siamo pronti | ci siamo | fatto | avanti | si può | via | da dove eravamo [rimasti] | siamo tornati | eccoci | andiamo)"]
  then: *because

wake:
  phases: [asleep]
  listen: ["t-rex giochiamo"]
  say: ["(t rex | ti rex | tirex | trex | tirannosauro)"]
  and: ["(giochiamo | si gioca | vogliamo giocare | facciamo una partita | svegliati | sveglia)"]
  with: ["(ciao | buonasera)"]

new_table:
  listen: ["cambiamo giocatori"]
  say:
    - "(cambiamo | cambia | cambiare) [i] (giocatori | nomi | tavolo)"
    - "(nuovi | altri) giocatori"
    - "(nuovo tavolo | rifacciamo i nomi [da capo] | siamo altri | via tutti i nomi | gioca un altro gruppo | giocano altre persone)"
rematch:
  phases: [won, lost]
  listen: ["rivincita", "(un'altra | nuova) partita"]
  say: ["(rivincita | rigiochiamo | la bella)", "[un'] (altra | nuova) partita", "(giochiamo ancora | giochiamo di nuovo | ancora una | un altro giro | riproviamo | facciamone un'altra | ancora ancora | stessi giocatori)"]
  with: ["(facciamo | facciamone | vogliamo | voglio | giochiamo | si rigioca | la | una | partita)"]
restart:
  listen: ["ricominciamo da capo"]
  say: ["(ricominciamo | ricomincia | ricominciare | azzera tutto | azzera i punti)", "(ripartiamo | rifacciamo [tutto]) da (capo | zero)"]
  with: ["(da capo | daccapo | da zero | la partita | tutto)"]
quit:
  listen: ["basta per stasera", "chiudi la partita"]
  say:
    - "(smettiamo [qui] [di giocare | la partita] | abbiamo finito di giocare | per (stasera | oggi) basta [così] | basta giocare | basta per (stasera | oggi) | spegniti | spegni tutto | esci dal gioco | non giochiamo più)"
    - "(chiudi | chiudiamo | termina | terminiamo | finiamo | abbandoniamo) (la partita | la serata | il gioco | qui)"
    - "(fine [della] serata | buonanotte | buona notte | arrivederci)"
  with: ["(basta | per stasera | per oggi | a tutti)"]

ready:
  phases: [seating, teaching, ready, paused, tie]
  listen: ["[siamo] pronti", "siamo tutti"]
  say:
    - "(pronti | pronte | prontissimi | prontissime | via | cominciamo | iniziamo | partiamo | giochiamo | si parte | si comincia | si gioca | ci siamo | comincia | inizia | cominciare | iniziare | partire | fai partire | quando vuoi | possiamo andare | vai col via | conto alla rovescia)"
    - "(siamo tutti | siamo al completo | nessun altro | basta così | tutti qui)"
  with: ["(siamo | a giocare | la partita | andiamo | col | il | esatto | giusto | carte in mano | abbiamo tutti (la carta | le carte | pescato))"]
skip:
  phases: &before_game [seating, teaching, ready]
  listen: ["salta le regole"]
  say:
    - "(salta | saltiamo | saltare) (le regole | tutto | la spiegazione | il tutorial)"
    - "(niente | basta | senza) (regole | spiegazioni | spiegazione)"
    - "[le | lo | la] (sappiamo | conosciamo) [già] [giocare | le regole | il gioco | come si gioca]"
    - "abbiamo già giocato"
  with: ["(pronti | giochiamo | cominciamo)"]
next:
  phases: *before_game
  listen: ["avanti", "salta"]
  say:
    - "(avanti | e poi | fin qui ci siamo [vai] | passa alla prossima [regola] | prossima regola | vai avanti | andiamo avanti | salta | saltiamo | passa | passa oltre | prossimo | prossima | continua | fatto | capito | ho capito | abbiamo capito | chiaro | tutto chiaro)"
teach:
  listen: ["spiega le regole"]
  say:
    - "(spiega | spiegaci | spiegami | rispiega | ripeti | dicci | insegnaci | leggi | ci spieghi | mi spieghi | ripassiamo) (le regole | il gioco | come si gioca | a giocare)"
    - "(come si gioca | [quali sono] le regole | non sappiamo giocare | è la prima volta | non abbiamo mai giocato | spiegacele | spiega)"
repeat:
  listen: ["ripeti"]
  say:
    - "(ripeti | ripetere | ripetilo | ridillo | come scusa | cos'hai detto | ripeti che {words} | come hai detto | cosa hai detto | che hai detto | che cosa hai detto | non (ho | abbiamo) (sentito | capito))"
share:
  phases: [tie]
  listen: ["pari merito"]
  say:
    - "[facciamo | è] (pari merito | a pari merito | premiali (tutti | entrambi | tutti e due) | pareggio | parità | ex aequo | vittoria condivisa | dividiamo [la vittoria] | condividiamo [la vittoria])"
    - "(vincono | hanno vinto | vinciamo | abbiamo vinto) (tutti | tutte | tutti e due | tutte e due | tutti e tre | entrambi | entrambe | insieme)"
verdict:
  phases: [tie]
  listen: ["(ha vinto | vince) {player}"]
  say: ["(vince | vincono | ha vinto | hanno vinto | vinto | vincitore | vincitrice | vittoria | campione | campionessa | migliore | verdetto | votiamo | scegliamo | ha scelto | incorona | premia | (duello | corona) va | senza dubbio)"]
  and: ["{player}"]
  with: ["(il | la | lo | è | a | ad | per | di | va | spareggio | giuria | pubblico | duello | sfida | (per | secondo) (noi | me) | la giuria (dice | ha deciso) [che] | decisamente)"]

talk_less:
  listen: ["parla meno"]
  say: ["(parla | parlare | chiacchiera | commenta) [un po'] [di] meno", "(meno (chiacchiere | commenti | parole | battute) | parli troppo | (niente | basta | risparmiaci i) commenti | (niente | basta) battute | sei troppo (logorroico | chiacchierone) | dì solo l'essenziale)"]
talk_more:
  listen: ["parla di più"]
  say: ["(parla | parlare | chiacchiera | commenta | commentare) [un po'] di più", "(più | rimetti [le | i] | facci un po' di) (chiacchiere | commenti | battute | telecronaca)"]
louder:
  listen: ["alza il volume", "parla più forte"]
  say: ["(alza | alzare | aumenta) [un po'] (il volume | la voce)", "(parla | parlare) [un po'] più forte", "(volume più alto | più volume | volume su | su (il | col) volume | [più forte che] non ti sentiamo | ti si sente (poco | piano | pianissimo) | parla a voce più alta)"]
softer:
  listen: ["abbassa il volume", "parla più piano"]
  say: ["(abbassa | abbassare | diminuisci) [un po'] il volume", "(parla | parlare) [un po'] più piano", "(volume più basso | meno volume | volume giù | giù (il | col) volume | parla a voce più bassa | [sei troppo forte] abbassa un po')"]
faster:
  listen: ["parla più veloce"]
  say: ["(parla | parlare) [un po'] più (veloce | velocemente | in fretta | svelto)", "(parli troppo (lento | lentamente) | accelera un po' con la voce)"]
slower:
  listen: ["parla più lentamente"]
  say: ["(parla | parlare) [un po'] (più (lento | lentamente | adagio) | meno (veloce | in fretta))", "[con calma] scandisci [bene] le parole", "(parli | vai) troppo (veloce | in fretta) [non ti (seguo | seguiamo)]"]

own_cards:
  listen: ["[usiamo] le nostre carte"]
  say: ["(le nostre carte | le carte nostre | le carte della scatola | le nostre azioni | le carte vere)"]
  with: &play_with ["(usiamo | usa | usare | giochiamo | giocare | con | vogliamo | solo | torniamo a | dacci | facciamo)"]
host_cards:
  listen: ["usiamo le tue carte"]
  say: ["(le tue carte | le tue azioni | scegli tu le azioni)"]
  with: *play_with
seated_set:
  listen: ["giochiamo da seduti"]
  say: ["[azioni] da seduti", "(restiamo | stiamo | giochiamo | rimaniamo) seduti"]
  with: *play_with
quiet_set:
  listen: ["azioni silenziose"]
  say: ["(azioni | modalità | versione) (silenziose | silenziosa | tranquille | senza rumore)", "giochiamo (in silenzio | piano | senza [fare] rumore)"]
  with: *play_with
full_set:
  listen: ["azioni normali"]
  say: ["(azioni normali | azioni scatenate | giochiamo in piedi | qualsiasi azione | azioni di ogni tipo)"]
  with: *play_with

end_now: {phases: [playing, paused], say: ["proclama il vincitore"]}
dispute: {phases: *in_game, say: ["non è valido"]}
counted_twice: {phases: *in_game, say: ["l'hai contato due volte"]}
guessed_right: {phases: [playing], table: duo, say: [avevamo ragione]}
guessed_wrong: {phases: [playing], table: duo, say: [avevamo torto]}
this_game: {answer: when, say: [da questa partita]}
next_game: {answer: when, say: [dalla prossima partita]}
thats_all: {phases: [seating], say: [non c'è nessun altro]}

rename:
  phases: *before_game
  listen: ["non {player} {newcomer}", "{player} si chiama {newcomer}"]
  say:
    - "[{player}] (si chiama | chiamalo | chiamala | diventa) {names}"
    - "(chiama | rinomina | cambia) {player} [in | con | come] {names}"
    - "non [è | sono] {player} [ma | è | sono | mi chiamo] {names}"
    - "[è | sono | ho detto | mi chiamo] {names} non {player}"
    - "{names} (al posto | invece) di {player}"
    - "(al posto | invece) di {player} [scrivi | metti] {names}"
    - "cambia il nome di {player} (in | con) {names}"
    - "hai capito male [è] {names} non {player}"
unseat:
  listen: ["togli {player}"]
  say:
    - "(togli | leva | rimuovi | togliamo) [il | la | lo] {player} [(e | ed) [il | la | lo] {player}] [dal tavolo | dalla lista | dalla partita | dai giocatori]"
    - "{player} [(e | ed) {player}] (non (gioca | giocano) [più] | se ne (va | vanno) | va via | vanno via | va a (letto | casa | dormire) | lascia il tavolo | si ritira | [stavolta] (guarda e basta | non gioca | salta))"
  with: ["(il | la | lo)", "continuiamo senza [di] (lui | lei)"]
# Only at seating.
exclude:
  phases: [seating]
  listen: ["senza {player}"]
  say: ["(senza | tranne) [il | la | lo] {player}", "{player} no"]
seat:
  listen: ["aggiungi {newcomer}"]
  say:
    - "(aggiungi | aggiungiamo | aggiungere | gioca anche | giocano anche | si aggiunge | si aggiungono | si unisce | si uniscono | facciamo giocare | [alla prossima] entra [anche]) {names} [alla prossima [partita]]"
    - "(ti sei dimenticato | hai dimenticato | hai saltato) [di] {names}"
    - "è (arrivato | arrivata) {names} (mettilo | mettila | aggiungilo | aggiungila) [{words}]"
    - "{names} (gioca | giocano) con noi"
    - "{names} è (tornato | tornata) a giocare"
introduce:
  phases: [seating]
  listen: ["(siamo | giocano) {names}"]
  say:
    - "[stasera | oggi] (siamo | giocano | giochiamo | gioca | c'è anche | ci sono anche | manca | mancano | i giocatori sono | ci chiamiamo | chiamami | chiamatemi) [in (due | tre | quattro | cinque | sei | sette | otto)] {names}"

colour:
  answer: colour
  listen: ["{the_colour}"]
  say: ["{colour}"]
  with: ["(il | lo | la | l | quello | quella | colore | scelgo | scegliamo | facciamo | direi | voglio)"]

# Yes and no take only their own words and fillers.
affirm:
  phases: *before_game
  answer: yes_no
  listen: ["sì [sì]", "esatto", "certo"]
  say:
    - "(sì | esatto | esattamente | certo | certamente | confermo | confermiamo | confermato | giusto | corretto | già | sicuro | affermativo | ovvio | d'accordo | proprio così | è così | è vero | è giusto | tutto giusto | tutto corretto | direi di sì | volentieri | indovinato | va bene così | sissignore)"
  with: ["(ma | e | che | è | abbiamo perso | (avevamo | abbiamo | l'avevamo) (indovinato | sbagliato | detto) | siamo noi | è andata così)"]
deny:
  phases: *before_game
  answer: yes_no
  listen: ["no [no]"]
  say: ["(no | nient'affatto | per niente | negativo | macché | sbagliato | non è (vero | così | giusto) | neanche per sogno | non ancora | (meglio | direi) di no | neanche per idea | non ci siamo | sono sbagliati)"]
  with: ["(ma | e | che | è | lascia stare | certo che | aspetta | scusa | hai capito male | hai sentito male | (ho | hai | abbiamo | avevamo) sbagliato | non avevamo indovinato)"]
# Too weak for a losing result or for quitting, but a yes to anything else.
okay:
  answer: yes_no
  listen: ["va bene"]
  say: ["(ok | okay | va bene | vabbene | va benissimo | benissimo | bene | perfetto | dai | vai | ottimo)"]
