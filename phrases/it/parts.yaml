# Named parts of the templates in the other files. There, {name} stands for any one of the phrases under that name.
# A part is written like any template, and may hold slots, but no other part.

# For commands.yaml
what_was_removed:
  - "(l'ultimo | l'ultima | l'abbinamento | la chiamata | (i | quei | il | quel) {points})"
  - "((quello | quella | ciò) che hai [appena] (tolto | annullato | cancellato) | [tutto] (com'era | come prima | come stava) | {player} (e | ed) {player})"
instead_of_a_player:
  - "(non [era | erano | c'era | è | è stato | è stata] [con | di | a | ad | per] | (invece | al posto) (di | del | della) | invece che [con | a | ad])"
  - "(anziché [con] | hai {entered} [a | ad] | (togli | leva) | (cambia | sostituisci))"
leading_to_the_true_outcome:
  - "(era | erano | è | in | con | a | metti | mettila | mettilo | mettici | segna | fai | fanno | diventa)"
  - "((avevano | avevamo | hanno | abbiamo) [fatto | le | lo] | (doveva | deve) essere | dovevi (mettere | segnare) | (ho | avevo | abbiamo | avevamo) detto)"
has_a_total: ["(ha | è a | sta a | va a | (deve | dovrebbe) (avere | essere a | stare a) | ne ha | in mano ha)"]
an_entry:
  - "({place} | [{ordinal}] {entry} | (quello | ciò) che (ho | hai | abbiamo) [appena] (detto | {entered}) | lo scambio | il punto | i punti)"
  - "([quel | l | i] {outcome} | (bene | male) di {player} (e | ed) {player} | (quello | quella) (di | tra) {player} (e | ed) {player})"
take_away:
  - "(togli | leva | levi | togliere | levare | togliamo | leviamo | rimuovi | rimuovere | tira via | via | butta [via] | elimina | eliminare | elimini)"
  - "(cancelli | cancellate | cancelleresti | toglieresti | revoca | scarta | non contare | non considerare | ignora | scordati | dimentica | dimenticati)"
  - "(ritira | ritiro | ritiriamo | depenna | caccia | cava)"
take_it_away: ["(toglil* | leval* | eliminal* | buttal* | via | [la | lo] (puoi | devi) (togliere | levare | eliminare))"]
is_void:
  - "non (vale | conta | valeva | contava | andava {entered} | (va | è da) ({entered} | contare | segnare))"
  - "(va | è da) (tolto | tolta | togliere | annullato | annullata | annullare | cancellato | cancellata | cancellare)"
you_have: ["(hai | l'hai | li hai | ce l'hai | gliel'hai | è stato | è stata | l'ha | ha)"]
adds_up:
  - "(torna | tornano | quadra | quadrano | corrisponde | corrispondono | coincide | coincidono | va | vanno)"
  - "(è | sono | era | erano) (giusto | giusta | giusti | giuste | corretto | corretta | corretti)"
there_remain: ["(restano | resta | rimangono | rimane | (sono | è) (rimasti | rimasto) | ci sono | ce ne sono | c'è | avanzano | [a me | a noi] (risultano | risulta) | ho contato | conto)"]
they_number: ["(sono | ne (restano | rimangono | resta | abbiamo | sono rimasti) | ce ne sono | ce n'è)"]
close: ["(chiudi | chiudiamo | chiudere | termina | terminiamo | terminare | finiamo | finisci | finire | concludi | concludiamo | concludere | abbandoniamo)"]
name_the_winner:
  - "([dicci | dimmi | vediamo | di] chi (ha vinto | vince) | [dicci | dacci] il vincitore | [dacci | leggi | facci | fai] la classifica finale)"
  - "((facciamo | fai | facci) la classifica | tiriamo le somme | contiamo i punti | vince chi è (in testa | avanti | davanti))"
let_us_stop: ["(fermiamoci | ci fermiamo | interrompiamo | basta [così | giocare] | smettiamo | chiudiamo | finiamo | termina | chiudi | finisci | stop)"]
card_reads: ["(è | diventa | dice | fa | c'è scritto | c'è | è (uscito | uscita | diventato | diventata) | abbiamo | si fa)"]
we_choose: ["(scegliamo | decidiamo | inventiamo | diamo | diciamo | facciamo scegliere | scelgo | decido | (vogliamo | possiamo) (sceglier* | decider*))"]
will_not_do: ["(no | non (ci | mi) (piace | piacciono) | non va bene | non la (facciamo | vogliamo) | non la faccio | è (impossibile | brutta | troppo {words}) | la saltiamo)"]
halt:
  - "(ferma | fermi | fermate | fermiamo | fermare | sospendete | bloccate | blocchiamo | sospendiamo | interrompiamo | interrompere | sospendi | sospendere)"
  - "(blocca | bloccare | interrompi | stoppa | congela | stop al)"
explain: ["(spiega | spiegaci | spiegami | spieghi | spiegare | spiegarci | spiegarmi | rispiega | rispiegaci | rispieghi | rispiegare | ripeti | ripetere | dicci | insegnaci | leggi | ripassiamo)"]
a_draw: ["(pari merito | a pari merito | premiali (tutti | entrambi | tutti e due) | pareggio | parità | ex aequo | vittoria condivisa | dividiamo [la vittoria] | condividiamo [la vittoria])"]
connect: ["(collega | colleghi | collegare | colleghiamo | connetti | connettere | connettiamo | attiva | abilita | fai (entrare | collegare))"]
takes_the_seat: ["(gioca | entra | c'è | va | viene | si (siede | mette) | siede | metti | mettiamo | continua | subentra | arriva)"]
we_call_them:
  - "((lo | la) (chiamiamo | chiamano | chiamo | puoi chiamare | chiameremo) | chiamalo | chiamala | chiamiamolo | chiamiamola)"
  - "((puoi | possiamo) (chiamarlo | chiamarla) | si fa chiamare | (vuole | preferisce) (essere (chiamato | chiamata) | farsi chiamare))"
we_are: ["([ci] siamo | giocano | giochiamo | gioca | c'è anche | ci sono [anche] | manca | mancano | i (giocatori | nomi) sono | ci chiamiamo | chiamami | chiamatemi)"]

# For questions.yaml
what_is_it_for: ["(a cosa serve | a che serve | come funziona | cos'è | cosa fa | cosa vuol dire | cosa faccio (con | se pesco) | cosa succede (se pesco | con | se esce))"]

# For topics.yaml
a_standing: ["({points} | punteggio | (è | sta | essere | stare) [già | solo | ancora] a {balance} | sotto [lo] zero | in negativo | (è | sta) (in testa | ultimo | ultima | primo | prima))"]
how_come: ["(perché | come mai | com'è che | come (fa | ha fatto | è possibile) | come [ci] è arrivat* | da dove [saltano fuori | vengono | arrivano | escono])"]
give_details: ["(spieg* | elenc* | dettaglio | storico | giustific* | (come | dove | quando | con chi) [li] ha (fatto | fatti | preso | presi) | rileggi*)"]
how_many_points:
  - "(quanti ({points} | bene | male | ne ho | ne ha) | (com'è | come sta | come va) [messo | messa] in classifica | (com'è | come sta) (messo | messa))"
  - "(a quanto (sta | sto | sono | è) | che punteggio | (il punteggio | i punti) (di | del | della))"
in_the_lead:
  - "(in testa | in vantaggio | al comando | (sta | stia) vincendo | più (punti | gettoni | segnalini) | primo in classifica)"
  - "(sta (primo | davanti | avanti) | è che vince | al primo posto | in cima | guida la classifica | messo meglio | il vincitore)"
an_earlier_game:
  - "({days_ago} | (l'ultima | l'altra) (volta | sera) | (volta | settimana | domenica | partita) (scorsa | precedente))"
  - "((scorsa | ultima) (volta | partita) | l'altro giorno | (sabato | natale) scorso | a natale)"
wins_most: ["(campione | campionessa | più vittorie | (vinto | vince) (di più | più (partite | volte | spesso)) | più (forte | bravo) | migliore)"]
the_standings:
  - "(punteggio | punteggi | classifica | i punti | risultati | situazione | chi [è] [arrivato | arrivata] (secondo | seconda | terzo | terza) | distacco)"
  - "(posizione | sono (ultimo | ultima | primo | prima) | come (siamo | stiamo | sto | va la partita) | a quanto | quanto (stiamo | sto))"
are_left: ["(resta* | riman* | rimast* | manca* | avanz* | risulta* | finendo | ancora | ci sono | ci stanno | abbiamo | avanzano | a che punto | a quanto | come (siamo | stiamo) | situazione)"]
what_it_does:
  - "(azione | mossa | (devo | deve | dobbiamo | bisogna) fare | si fa | mimare | cosa (fa | era | faceva | c'è | è) | cos'era | com'era | che (fa | faccio) | cosa faccio | qual (è | era))"
how_to_use_it: ["((cosa | che) [ci | ne] (faccio | (devo | dovrei) fare | si fa | significa | vuol dire) | come (la uso | si usa | funziona | la faccio) | a (cosa | che) serve)"]
my_card: ["(questa carta | mia carta | la carta | una carta | (ho | pescato | uscito) [un | il | l | uno] {amount} {colour})"]
what_to_do:
  - "(cosa | che) [cosa] (devo | dobbiamo | dovrei | devono | deve | si deve | bisogna | c'è da) fare"
  - "((cosa | che) (fare | faccio | facciamo | si fa | fanno | succede) | e (adesso | ora) | aiut*)"
  - "(sono | siamo) (perso | persa | persi | confuso | confusa | bloccati)"
  - "(come (si comincia | si inizia | si parte | cominciamo | iniziamo | si va avanti) | tocca a (me | noi) | (cosa | che) aspett*)"
one_says: ["(dice | dico | diciamo | segna | segno | chiama | comunica | annulla | corregge | (fa | faccio | facciamo) (a | ad | per) (segnar* | annullar* | corregger* | dir*))"]
are_you_there:
  - "(ci sei | (mi | ci) (senti | ascolti | stai (ascoltando | sentendo) | capisci) | sei (ancora | acceso | sveglio | vivo | lì | morto | in ascolto))"
  - "(funzioni | dormi | ti sei (addormentato | bloccato | spento | incantato) | rispondi | pronto | prova | c'è nessuno | ciao | buonasera | salve)"
  - "(come stai | tutto bene | (siamo | stiamo | sei) in pausa)"
a_hint:
  - "(metà | alta | alto | bassa | basso | (ho | sono) (il | al) (massimo | minimo) | indizi* | aiutini | suggerimenti | pari | dispari | più o meno)"
  - "(che (numero | carta) | quanto ho | il [mio] livello)"
ways_to_act: ["(mimare | mimo | mimi | in silenzio | stare zitti | parlare | fare (rumore | i versi | versi | suoni) | urlare | gridare | ruggire | usare la voce)"]
what_are_they: ["(cosa sono | cos'è | che sono | quali sono | qual è | a (cosa | che) (servono | serve) | cosa (vuol dire | significa*) | differenza | come (sono fatti | (li | si) riconosc*))"]
a_tie:
  - "(spareggio | spareggia | pareggiamo | tutti pari | in caso di (pareggio | parità))"
  - "((finiamo | finisce | siamo | arrivano | finiscono) (pari | alla pari | a pari*) | stessi punti | stesso punteggio)"
how_it_ends:
  - "(fino a quanti punti | a quanti ({points}) (si | dobbiamo | bisogna) arriva* | come si (decide | stabilisce | capisce) (chi vince | il vincitore))"
  - "(succede (quando | se) (finiscono | si esauriscono) (i | tutti i) ({pile} | {tokens}) | quando è che finisce)"
what_is_it_worth:
  - "(quanti punti (è | sono | dà | da | vale | fa | si | porta | frutta | rende) | cosa (prendiamo | si prende | si vince))"
  - "quanto (vale | valgono | si prende | prendiamo | si perde | perdo | costa)"
we_use: ["(usiamo | usare | giochiamo | giocare | preferiamo | vogliamo | pescare | le peschiamo noi dalla | le giriamo)"]
no_need_to_learn:
  - "(non ce n'è bisogno | non serve | siamo (esperti | pratici | veterani) | al sodo | (impariamo | imparare) (giocando | strada facendo))"
  - "([ci] abbiamo [già] giocato | ci giochiamo (sempre | ogni | spesso))"
we_can_begin: ["(siamo [tutti] (pronti | pronte) | sono pronti | possiamo (cominciare | iniziare | partire) | (cominciamo | iniziamo | partiamo) | (dai | dacci | dare) il via | fai partire)"]
one_more_game:
  - "(il bis | ancora una | (altro | nuovo) giro | ne facciamo (una | un'altra) | rifarsi | rifarci | rifarmi | (squadra | giocatori) si ricomincia)"
  - "(ricominciamo | seconda (partita | manche) | (vogliono | vuole | vogliamo) (farne | fare) un'altra | ne (vogliono | vuole | vogliamo) [fare] un'altra | la bella)"
was_better:
  - "(vot* | più (bravo | brava | forte | divertente | convincente) | migliore | meglio | vinc* | vint* | vittoria | preferi* | merit* | scelgo | scegliamo)"
  - "(dico | diciamo | direi | (per | secondo) (me | noi) | premio | stravinto | piaciut* | giuria | giudice)"
both_alike: ["(tutti e due | entrambi | entrambe | tutte e due | pari | parimerito | uguale | non (sappiamo | riusciamo a) (decider* | scegliere))"]
we_are_back:
  - "(siamo [tutti] (tornati | tornate | di nuovo qui | pronti | di ritorno) | rieccoci | eccoci | ci siamo (tutti | di nuovo))"
  - "((possiamo | si può | fai | facci) (ripartire | riprendere | continuare | ricominciare) | riprendiamo | ripartiamo)"
  - "(si (riparte | riprende | ricomincia) | (torniamo | ricominciamo) a giocare | pausa finita | siamo di nuovo [tutti] qui)"
back_to_play: ["(sblocca* | riattiva* | riavvia* | si torna | torniamo | in pista | di nuovo (qui | qua | tutti) | (fatto | finito) | ci siamo | eccoci | rieccoci | pronti | si gioca | rimettiamoci)"]
ask_for_a_pause:
  - "(metti | mettiamo | mettere | mettiti) [un attimo | tutto | il gioco] in pausa"
  - "((facciamo | (possiamo | vorrei | vogliamo) fare | serve | bisogno di) una [piccola | breve] pausa | fermiamoci (un | {amount}) | ferma (il gioco | la partita))"
wait_a_moment: ["(pausa | ferm* | sospend* | aspetta | aspettate | aspettaci | un attimo | un momento | un minuto | torniamo subito | caffè | sosta | bagno | prender* fiato | riposar* | stop)"]
hold_on:
  - "(congela* | blocca* | in attesa | stand by | standby | stacchiamo | (dammi | dacci | lasciaci | lasciami) [il] (tempo | {amount} (minut* | second*)))"
  - "({amount} minut* | interromp* | time out | tregua | attendi | torno subito | citofono | campanello | telefono)"
time_to_stop: ["(finiamo | finiamola | finisce (qui | qua) | chiud* | termin* | conclud* | smettiamo | basta | fermiamoci | ci fermiamo | tardi | dobbiamo (andare | smettere))"]
we_want_to_end:
  - "(finiamo* | chiudiamo* | terminiamo* | concludiamo*)"
  - "((vogliamo | vorremmo | dobbiamo | possiamo | è ora di | direi di) (finire | chiudere | terminare | concludere) | (finisce | finire | si chiude | termina) (qui | qua))"
end_it:
  - "(finisci | chiudi | chiudere | termina | terminare | terminiamo | conclud* | finiamola | finiamo | chiudiamo* | smettiamo)"
  - "((dobbiamo | vogliamo | ora di) smettere | può bastare | ci arrendiamo | tiriamo le somme | premiazione | fischia la fine)"
  - "((dacci | facci | fai) il finale | (vincitore | verdetto) (adesso | finale))"
from_the_start: ["(da capo | daccapo | da zero | dall'inizio | azzer* | resett*)"]
start_over: ["(azzer* | resett* | ricomincia* | rifacciamo* | ripartiamo | rifare)"]
wipe_the_score:
  - "(azzer* | resett* | reset | da capo | daccapo | (rifacciamo* | ripart* | ricominc* | rifare) [tutto] (da zero | dall'inizio) | ricominciamo)"
  - "((cancella | annulla | togli) tutti i punti | tabula rasa)"
too_much_talk: ["(parli (troppo | tanto | sempre) | meno chiacchiere | troppe (chiacchiere | battute) | troppi commenti | (evita* | risparmia*) (i commenti | le battute))"]
talk_again:
  - "((parla* | parli | commenta*) [pure] [un po'] di più | troppo (silenzioso | zitto) | (puoi | torna a | ricomincia a) (parlare | commentare) [di nuovo])"
  - "(telecronaca | più (commenti | battute | chiacchiere))"
bring_back: ["(torna | ricomincia | riprendi | rimetti | puoi | manca* | rivogliamo | fai | facci)"]
award: ["(aggiung* | regal* | assegn* | dagli* | dalle | diamo* | dargli* | darle | dare | spett* | merit* | manca* | restitu* | in più | dimenticato | scordato)"]
for_cheating: ["(bara* | imbrogli* | sbirci* | spia* | detto il numero | dagli* | dalle | diamo* | merit* | becca | penal*)"]
in_their_place: ["(suo posto | posto suo | (il | al) posto (di | del | della | dello) | per (lui | lei) | sostitu* | subentr* | rimpiazz* | il cambio)"]
hands_over: ["(posto | sostitu* | subentr* | rimpiazz* | cambio | (passa | lascia | cede | dà) (le | la | i) [sue | sua | suoi] (carte | carta | punti) | (gioca | continua) per (lui | lei))"]
into_the_game: ["(a giocare | vuole giocare | vorrebbe giocare | (in | alla | nella) partita | (nel | al | in) gioco | giocatori | gioca con noi | (questo | prossimo) giro | gioca (anche | pure))"]
joins: ["(si siede | viene | mettil* | aggiungil* | aggiungi | aggiungere | inseri* | fall* | fate | facciamol* | entra | entrare | si unisce | si aggrega | vuole | vorrebbe | anche | pure)"]
has_arrived:
  - "(arrivat* | aggiung* | entra* | inseri* | iscriv* | si (unisce | aggrega | siede) | (fai | fate | facciamo) (posto | spazio) | mettil* (dentro | in))"
  - "(vuole (giocare | provare | partecipare) | partecipa* | gioca (anche | pure) | c'è anche)"
was_left_out: ["(manca | mancano | c'è (anche | pure) | lasciato fuori | saltato | dimenticat* | scordat* | perso | aggiung* | metti* | gioca (anche | pure))"]
only_watches:
  - "((toglil* | leval* | cancellal*) [dalla lista] | non (gioca | partecipa | vuole | c'è | se la sente) | guarda [e basta | solo | soltanto] | spettat*)"
  - "(resta | sta | rimane) (fuori | a guardare)"
stops_playing:
  - "(non (gioca | vuole giocare) più | non vuole più giocare | smette di giocare | (esce | fuori) (dal gioco | dalla partita))"
  - "((lascia | abbandona) (il gioco | la partita) | (continuiamo | giochiamo) senza | per (lui | lei) (la partita | il gioco) (finisce | è finit*))"
  - "(toglil* | leval* | (togli | leva) {player}) (dal gioco | dalla partita)"
has_had_enough:
  - "({leaving} | se ne | non (se la sente | ce la fa | ha voglia) | (è | si è) (stanco | stanca | stufo | stufa | stancato | stancata) | ha sonno)"
  - "(abbandon* | molla | si (tira fuori | ferma | arrende) | (ci | vi) (lascia | saluta) | sul divano | senza [di] (lui | lei) | toglil* | leval*)"
we_have_of_them: ["(sono | ne restano | ne abbiamo | ce ne (sono | stanno) | ne sono rimasti)"]
have_run_out: ["(finiti | esauriti | terminati | non ce (ne (sono | stanno) | n'è) più | non ci (sono | stanno) più | rimasti senza | non ne (abbiamo | restano) più | (preso | dato) l'ultimo)"]
we_count: ["(vedo | conto | ho contato | abbiamo contato | ci sono | ci stanno | restano)"]
of_them_remain: ["(ne (restano | resta | rimangono | contiamo | conto | vedo | vediamo | abbiamo | (ho | abbiamo) contati | sono rimasti) | ce ne sono)"]
something_is_wrong:
  - "(sbagliat* | sbagli | errore | errori | non [mi | ci] (torna | tornano | quadra) | non (è | sono) giust* | (scambiato | confuso | invertito) {player})"
  - "((capito | segnato | contato) male | corregg* | manca* [un | dei] {points} | non hai (segnato | contato))"

# For words.yaml
apart: ["(distanti | sfalsati | sfasati | staccati | sbagliato | mancato | fuori | differiscono | sbagliano)"]
write_down: ["(segna | segnami | segnaci | segnate | segniamo | segnare | segnalo | segnati | scrivi | metti | mettici | aggiungi | registra | annota | assegna | conta | dagli | dacci | dà)"]
i_declare: ["(confermo | comunico | annuncio | segnalo | dichiaro | registro | riporto | (si | se) (segni | registri | annoti | metta a verbale) | metti a verbale | prendi nota | prendete nota)"]
could_you: ["(puoi | può | potresti | potrebbe | riesci a | (ti | le) (dispiace | dispiacerebbe | spiace) | vorrei | volevo | devi | bisogna)"]
exclaimed:
  - "(bello | bella | fortunato | fortunata | fortunati | sfortunati | mitici | grandi | schifo | flop | delusione | gioia | emozione | sintonia | bellezza)"
  - "(figata | bravi | brave | forza | forti | fortuna | culo | sfiga | sfortuna | peccato | disastro | figura | figuraccia | ridere | roba | spettacolo)"
  - "(colpo | intesa | coppia | squadra | rabbia | vergogna | tristezza | meraviglia)"
we_think:
  - "(diciamo | dico | direi | diremmo | dicemo | pensiamo | penso | crediamo | credo | scommettiamo | scommetto | puntiamo | punto | proviamo | provo)"
  - "(tentiamo | scegliamo | scelgo | votiamo | voto | dichiariamo | rischiamo | azzardiamo | prevediamo | ipotizziamo | optiamo | chiamiamo | riteniamo | confermiamo | indoviniamo)"
said_of_people: ["(perfetti | perfette | vicini | vicine | lontani | lontane | distanti | diversi | diverse | precisi)"]
never_mind:
  - "(scusa | scusate | aspetta | aspettate | niente | annulla | cancella | scherzo | scherzavo | lascia (stare | perdere | così) | fermo | ho sbagliato)"
  - "(mi sono (sbagliato | sbagliata) | non è vero | non (segnare | segnarlo | farlo) | come non detto | anzi)"
a_relation:
  - "(marito | moglie | figlio | figlia | figli | figlie | fratello | sorella | fratellino | sorellina | nipote | nipoti | nipotino | nipotina | cognato)"
  - "(cognata | suocero | suocera | genero | nuora | cugino | cugina | cugini | madre | padre | amico | amica | amici | amiche | fidanzato | fidanzata)"
  - "(ragazzo | ragazza | compagno | compagna | collega | vicino | vicina | bimbo | bimba | bambino | bambina | bambini)"
a_description:
  - "(piccolo | piccola | piccolino | piccolina | piccoli | bimbo | bimba | bimbi | bambino | bambina | bambini | ragazzi | ragazze | gemelli | gemelle)"
  - "(signor | signora | dottor | amico | amica | nipotino | nipotina | cuginetto | cuginetta | mitico | mitica | nostro ospite)"
  - "(nipoti | nipotini | figli | figlie | cugini | cuginetti | amici | amiche | vicini | ospiti | suoceri)"

# For stories.yaml
entered_wrongly: ["(segnat* | registrat* | sbagliato | confuso | invertito | frainteso | ({entered} | capita | sentita) (male | {outcome} | {player} | (il | un | i) ({outcome} | {points})))"]
looked_again:
  - "(sbagliato a | (letto | visto | guardato | detto | capito | contato) male | (guardato | visto | controllato | letto) (meglio | bene) | ricontrollato)"
  - "(riguardato | confuso | scambiato | parlato troppo)"
it_really_was:
  - "(era | erano | eravamo | {is} [stato | stata] | (avevano | avevamo | aveva | avevo) [fatto | preso] | (doveva | deve | dovrebbe) essere)"
  - "((dovevano | devono) (prendere | avere) | diventa | diventare | vale | risulta | quindi | dunque | perciò | cioè | insomma | bensì | ma | in)"
  - "((ho | avevo | abbiamo | avevamo) detto | dire | intendevo | metti | mettil* | mettici | mettere | segna | segnal* | segnare | scrivi | scrivil* | fai | fallo | falla)"
it_was_not:
  - "non [era | erano | eravamo | è | (avevano | avevamo | hanno | abbiamo) [fatto]] [stato] [mica | affatto | proprio | per niente]"
  - "(invece (di | del | che) | anziché | al posto (di | del) | quale | ma che | macché | altro che | mica [era])"
it_was_not_with:
  - "non [era | erano | sono | c'era | c entra* | è | è (stato | stata) | l'ha fatto | andava | andavano | vanno | ho detto] [mica] [con | col | di | del | della | a | ad | al | alla | per]"
  - "((invece | al posto) (di | del | della | dello) | invece che [con | col | a | ad | al | alla] | anziché [con | a] | mica [con])"
had_no_part:
  - "(non (c entra* | c'era | ha (girato | giocato | fatto niente) | stava (giocando | neanche | nemmeno)) | no | (era | stava) in (bagno | cucina))"
  - "(stava [solo] (guardando | parlando) | che parlava)"
remove:
  - "(annulla | annulli | annulliamo | annullate | cancella | cancelli | cancelliamo | cancellate | togli | tolga | togliamo | togliete | leva | levi)"
  - "(leviamo | levate | elimina | elimini | rimuovi | ritira | ritiro | ritiriamo | scarta | depenna | storna | cassa | invalida | ignora | dimentica)"
  - "(scordati | riavvolgi | tira via | (fai | fa) sparire | butta via | lascia (perdere | stare))"
one_could: ["(puoi | può | potete | potresti | potrebbe | devi | dovresti | bisogna | vorrei | vorremmo | possiamo | dobbiamo | dispiace | dispiacerebbe | da | di)"]
be_counted:
  - "((lo | la | li) (contare | segnare | considerare) | contarl* | segnarl* | considerarl* | tenerl* | tenerne conto)"
  - "(va | andava | era da | è da | dovevi) (contat* | contar* | segnat* | segnar*)"
does_not_count: ["(non (vale | valeva | conta | contava | c'è (stata | stato) | (è | era) (valida | valido | buona | regolare)) | è (nullo | nulla))"]
what_to_put_back: ["({entry} | {place} | [quel | il | l | i] {outcome} | quello | quella | tutto | (i | quei) [loro | nostri] punti | com'era | come prima)"]
put_back: ["(rimetti | rimetta | rimettere | rimettete | rimettiamo | recupera | ridai | ridagli | ridacci | ridate | restituisci* | riporta | fai (tornare | valere))"]
bring_to:
  - "(port* | riport* | mett* | rimett* | segna* | imposta* | corregg* | sistema* | aggiorna* | alza* | abbassa* | fai (salire | scendere))"
  - "((deve | dovrebbe) (stare | essere | andare | tornare) | sta | è | va | torna | sale | scende)"
really_holds:
  - "(ne (ha | ho | ha contati | conta) | (in mano | davanti | in tutto | in realtà | in totale) [ne] (ha | ho))"
  - "((ha | ho) (davanti | in mano | in tutto | in totale) | (suoi | miei | veri) sono | totale [giusto] è)"
better_than:
  - "(battuto | batte | superato | (meglio | più {words} | migliore) (di | del | della) | contro | scusa | mi dispiace [per])"
  - "(non [me ne voglia | ha vinto | vince] | senza offesa per | nulla togliere (a | ad) | (brava | bravo | bravissima | bravissimo) (anche | pure) | io e)"

# For the extras
switch_on:
  - "(attiva | attivare | attiviamo | attivi | accendi | accendiamo | metti | mettiamo | mettere | mettici | rimetti | aggiungi | aggiungiamo | aggiungere)"
  - "(usa | usiamo | usare | proviamo | provare | vogliamo | voglio | vorremmo | vorrei | rivogliamo)"
switch_off:
  - "(togli | togliamo | togliere | leva | leviamo | levare | spegni | spegniamo | spegnere | disattiva | disattiviamo | disattivare | annulla | cancella | elimina | via)"
  - "(basta [con | col | coi] | stop [con | col | a | al | alle | agli] | niente [più] | senza [più] | (lascia | lasciamo) (perdere | stare) | non (vogliamo | voglio) [più] | smettila (con | col))"
choosing_words:
  - "(facciamo | fare | giochiamo | giocare | vogliamo | voglio | proviamo | con | una | un | la | il | le | partita | prossima | stavolta | questa volta | stasera | da (adesso | ora) [in poi])"
surprises: ["(sorprese | imprevisti | colpi di scena | (eventi | prove | sfide) a sorpresa)"]
about: ["(di | del | dell | della | dello | dei | degli | delle | da | su | sul | sull | sulla | sullo | sugli | con gli | per [i] | adatte (a | ai))"]
to_somebody: ["(a | ad | al | alla | per) ({player} | {stranger})"]
starts_with: ["(parte | partono | comincia | cominciano | inizia | iniziano | deve partire) [avanti] (da | con | di)"]
add: ["(aggiungi | aggiungere | aggiungiamo | aggiungici | inserisci | inserire | salva | salvare | memorizza | impara | inventiamo | inventare | crea | creare | segnati)"]
discard: ["(togli | togliere | togliamo | leva | levare | leviamo | cancella | cancellare | cancelliamo | elimina | eliminare | rimuovi | rimuovere | dimentica | butta via)"]
cheats:
  - "(bara | barano | barando | barato | imbroglia | imbrogliano | imbrogliando | imbrogliato | imbroglion* | sbircia | sbirciando | sbirciato)"
  - "(detto | dice | dicendo | suggerito | suggerisce | mostrato | mostra | (fatto | fa) vedere) (il [suo] (numero | livello) | i numeri | la [sua] carta)"
  - "((guardato | guarda | spiato | spia | visto) (la mia carta | le [mie] carte) | (numero | numeri | segno | segni) con le dita)"
