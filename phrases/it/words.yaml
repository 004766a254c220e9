# The kinds of word that calls are built from. A call counts only if all its words are accounted for.
# "(a | b)" is a choice and "[a]" is optional. Accents, capitals and punctuation do not matter.
# The longest phrase wins, so "niente da fare" here outranks "niente" there.

# Any list here can be a {slot} in commands.yaml, questions.yaml and topics.yaml.

# Outcomes. `sure` can only be about the game. `plain` is an everyday word that counts beside two names or in a
# correction; `faint` only beside two names.
perfect:
  sure:
    - "(abbinamento | abbinamenti | accoppiamento | match | abbinamento è | coppia d'abbinamento) (perfetto | perfettissimo | esatto | preciso | pieno)"
    - "perfetto abbinamento"
    - "(abbinati | abbinate | abbinano | abbinato | abbiniamo) (perfettamente | alla perfezione | in pieno | perfetto | perfetti | perfette)"
    - "perfettamente (abbinati | abbinate)"
    - "(due (segnalini | gettoni | token) | doppio segnalino) [del | di] bene"
  plain:
    - "(perfetto [spaccato | pieno | preciso | secco] | perfetti | perfette | perfetta | perfettissimo | perfect)"
    - "(stesso | identico | medesimo | stesso identico) (numero | valore | livello)"
    - "(stessa | stessa identica) (carta | cifra | intensità)"
    - "(stessi numeri | stessi valori | stesse carte)"
    - "(numero | numeri | valore | valori | carta | carte | livello | livelli) [sono | è | erano] (uguale | uguali | identico | identici | identica | identiche | pari)"
    - "(uguali | identici | identiche)"
    - "le carte e sono uguali"
    - "due (bene | beni | punti | segnalini | gettoni | punti bene)"
    - "(più due | +2) [punti | bene]"
    - "zero [punti] di (differenza | scarto | distanza)"
  faint: [uguale, pari, precisi, precise, spaccati, "centro pieno", "en plein", "doppio bene"]
near:
  sure:
    - "[abbinamento | accoppiamento | match] [quasi] quasi (perfetto | perfetti | perfette | perfetta | perfect)"
    - "(quasiperfetto | abbinamento quasi | quasi abbinamento [perfetto] | quasi perfetto abbinamento | quasi (abbinati | abbinate))"
    - "(abbinati | abbinate | abbinano) quasi (perfettamente | alla perfezione)"
    - "[hanno | abbiamo] (uno | un punto | un numero | un livello | una unità | 1) [solo | soltanto] di (differenza | scarto | distanza)"
    - "[hanno | abbiamo] un solo (punto | numero) di (differenza | scarto | distanza)"
    - "(differenza | scarto | distanza) [di] [solo] (uno | un punto | un numero | 1)"
    - "[hanno | abbiamo] {apart} [di | per] [solo] (uno | un punto | un numero | 1 | una [sola] unità | un solo (punto | numero)) [solo | soltanto]"
    - "[due] (numeri | valori | carte) (vicini | consecutivi | consecutive | adiacenti | quasi uguali | attaccati)"
    - "(un | 1) [solo] (segnalino | gettone | token) [del | di] bene"
  plain:
    - "(quasi | quasi uguali | quasi uguale)"
    - "(un | 1) [solo] (bene | punto | punto bene | punticino)"
    - "(più uno | +1) [punto | bene]"
    - "[ci | c] (siamo | sono | è | eravamo) (andati | andate | andata | arrivati | arrivate) [molto | proprio] (vicini | vicine | vicino | vicinissimi | vicinissime | vicinissimo)"
    - "((c'è | ci è) mancato (poco | pochissimo | un pelo | un soffio) | c'eravamo quasi)"
    - "((mancato | sbagliato | mancati) (di | per) (poco | pochissimo | un pelo | un soffio) | (l'abbiamo | l'hanno) sfiorato | (ci siamo | si sono) (sfiorati | sfiorate))"
  faint: ["per un (pelo | soffio)", "(vicini | vicine | vicinissimi | vicinissime)", "quasi giusto", "(per | di) poco", "[solo] per un numero [solo]", "a un passo"]
none:
  sure:
    - "(nessun | nessuno | nessuna | niente | no | zero | manco un | neanche un | nemmeno un | mancato | nisba) (abbinamento | abbinamenti | accoppiamento | match)"
    - "(non | nun) (c'è | vi è | ci sta | c'era | c'è stato | è) [proprio | mica] [nessun | l' | un | alcun] (abbinamento | match)"
    - "(abbinamento | match) (mancato | fallito | sbagliato | nullo | non riuscito | nessuno | zero | niente | saltato | toppato)"
    - "(sbagliato | fallito | toppato | cannato | mancato) [l'] abbinamento"
    - "non [si | ci] [sono | siamo] (abbinano | abbiniamo | abbinati | abbinate) [per niente | proprio | affatto]"
    - "(un | 1) (segnalino | gettone | token | punto) [del | di] male"
    - "(segnalino | gettone | segnalini | gettoni) male"
    - "(numeri | valori | carte) [troppo] (lontani | lontane | lontanissimi | distanti)"
    - "(due | tre | quattro | cinque | sei | sette | otto | nove) [punti | numeri] di (differenza | scarto | distanza)"
  plain:
    - "(un | 1) male"
    - "(meno (uno | 1 | un punto) | -1 | un punto in meno | perdono un punto)"
  faint:
    - "(niente | nulla | nisba | nada | nessuno | male | zero spaccato) [da fare | di fatto]"
    - "[siamo] [troppo] (lontani | lontane | lontanissimi | lontanissime | distanti | diversi | diverse)"
    - "(hanno | abbiamo) (sbagliato | toppato | cannato | fallito | ciccato) [in pieno | tutto]"
    - "(toppato | cannato | sbagliato | fallito | buco nell'acqua | fiasco) [in pieno]"

# A match, without saying which. Between two players it is a guess.
match:
  - "[c'è | ci sia | ci sta] [l' | un] (abbinamento | match)"
  - "(si abbinano | ci abbiniamo | si abbinino | abbinati | abbinate | abbiniamo | combaciano)"
  - "(siamo | sono) (abbinati | abbinate)"
  - "carte vicine"
  - "siamo (uguali | vicini | vicine)"

pronoun: ["(io | me | tu | te | lui | lei | sottoscritto | sottoscritta)", "(noi | voi | loro | questi | queste) [due]"]
conjunction: [e, ed, più]
together: ["[insieme | assieme | in coppia] (con | col | co | cu)", "(insieme | assieme) (a | ad | al | alla | allo)", contro]
both:
  - "[a | per] (tutti | tutte | tutt) e due"
  - "(entrambi | entrambe | ambedue | ciascuno | ciascuna | cadauno | ognuno | doppio | a testa | per uno | coppia di)"
same: ["(pure | anche) [lui | lei | io]", "anch'io", idem, "lo stesso", "la stessa cosa"]

# Words that hold a call together and change nothing.
preposition:
  - "(a | ad | al | alla | allo | per | x | tra | fra | di | del | della | dello | in | e (uno | due) (a | ad | per) | sulla carta di | su quella di)"
  - "([quello | quella] di | firmato [da] | a favore di | da parte di)"
copula: ["(sono | so | siamo | sia | stato | stata | stati | state | venuto [fuori] | risulta | risultano)"]
# Written with their accent, these are a copula; without it they are a conjunction.
accented_copula: [è, é]
# Written with their accent, these deny a call; without it they only join its words.
accented_doubts: [né, nè]
glue:
  - "(il | er | el | i | gli | lo | la | l | un | una | ma | bensì | però | invece | mentre | solo)"
  - "(ha | ho | hai | hanno | han | abbiamo | aveva | avevo | avevi | avevano | avevamo | tiene | tengo | teneva | tengono | c | ci | ce | ne | si sono)"
  - "(si è | s'è | c'ha | c'ho | c'hanno | c'aveva | c'avevo | avemo | amo)"
  - "(fatto | fanno | fa | trovato | ottenuto | beccato | centrato | azzeccato | preso | prendono | prende | prendiamo | guadagnano | beccano | piazzato)"
  - "(girato | realizzato | totalizzato | messo a segno | conseguito | tirato fuori | diamo | date | girate | scoperto | mostrato | mostra | esibisce)"
  - "(presenta | gira | cala | calato | pescato | pigliato | portato a casa | chiuso [con] | infilato | indovinato | spetta | spettano | vanno | tocca)"
  - "(toccano | ricevono | incassano | rimediano | rimediato)"
  - "[si | se] (beccano | prendono | pigliano | portano a casa | meritano)"
  - "(uscito | uscita | usciti | uscite | vale | quindi | dunque | perciò)"
  - "{write_down} [pure] [che | un po']"
  - "[ti | vi] {i_declare} [che] [l'avvenuto]"
  - "([a] carte (scoperte | girate) | si girano le carte | rispettivamente | in (primo | secondo) luogo | (te | ve) ne (do | dico) due | un'altra volta)"
  - "(ancora una volta | mio | mia | nostro | nostra | come chi | chi dev'essere)"
  - "([ci sarebbe | c'è] da segnare | [mi | ci] (segni | segna | metti | scrivi | segneresti | metteresti))"
  - "[mi | ci] {could_you} (segnare | segnarmi | segnarci | mettere | scrivere | registrare | aggiungere)"
  - "(risultato | esito | coppia | la coppia | [le] carte | [i] numeri | carta | numero | livello | valore)"
  - "(altro | altra | bel | bello | nuovo | gran | grande | secondo abbinamento | di fila | della (serata | partita) | in arrivo)"
  - "(qui | qua | di qua | di là | da questa parte | adesso | ora | appena | stavolta | questa volta | di nuovo | ancora)"
  - "(mi chiamo | sarei | parla | l'altro è | l'altra è)"

# Words that may stand anywhere, in calls and in commands.
filler:
  - "(eh | ehm | em | mm | mmh | m | uhm | ah | oh | uh | ahi | ohi | ehi | hey | bro | coso | oh mio dio | dio mio | grazie a dio | gesù | ao | ue | uè)"
  - "(mah | beh | be | bè | boh | toh | tiè | olè | alè | wow | uau | yes | yeah | yuppi | urrà | hurrà | boom | bum | bam | tac | taac | sbam | ops | oh no | uffa | uff | argh)"
  - "(ahah | ahaha | ahahah | ahahaha | ahahahah | haha | hahaha | hahahaha | eheh | ehehe)"
  - "(allora | dunque | quindi | ecco | eccolo | eccoci | eccoli | ok | okay | okkei | occhei | vabbè | vabbuò | va be | va bene | vabbene | bene | dai)"
  - "(daje | su | forza | vai | orsù | jamme | ja | mo | mò | neh | né | ciò | ostia | amunì | talè | compare | tosi | bambini | bimbi | top | ovvio)"
  - "(ebbene | difatti | letteralmente | dopodiché | vediamo [un po'] | ci sta | lets go | let's go | uno alla volta | sarà per la prossima | colpa mia)"
  - "([mi] scusi [se disturbo] | eja | ajò | aò | azz | cioè | santo cielo | cielo | per fortuna | ne ho (due | tre) | comunque | insomma | praticamente)"
  - "(poi | [e] subito dopo | infatti | appunto | già che ci (siamo | sei) | che ci siamo | ci siamo | come previsto | lo sapevo | visto | hai visto)"
  - "(come volevasi dimostrare | intanto | subito | proprio | davvero | veramente | ovviamente | naturalmente | decisamente | assolutamente | chiaramente)"
  - "(senti | senta | sentite | ascolta | ascolti | ascoltate | (guarda | guardi) [che] | attenzione | occhio | ragazzi | ragazze | raga | regà | gente)"
  - "(signori | signore e signori | belli | amici | cari | amico [mio] | giovanotto | guagliò | uagliò | signore | capo | caro | bello mio | lo dico io)"
  - "(colpo di scena | altro giro | e chi (se no | sennò | altri) | dopo (lunga | attenta) (riflessione | discussione) | ah già | giuro | cioè tipo | adoro)"
  - "(a rapporto | passo e chiudo | aggiornamento | per la cronaca | per la precisione | alla salute | ti voglio bene | ciaone | non è giusto)"
  - "(non è possibile | troppo (forti | bravi | brave | bello) | quanto (sono | so | siete) (belli | bravi | forti))"
  - "(per favore | per piacere | per cortesia | perfavore | grazie | grazie mille | ti prego | gentilmente)"
  - "([ehi] (t rex | tirex | trex | ti rex) | game master | master | gm | arbitro | computer | [signor] robot | conduttore | presentatore | dinosauro | giudice)"
  - "(evviva | evvai | e vai | eddai | e andiamo | e daje | finalmente | bravi | brave | bravo | brava | bravissimi | bravissime | grandi | grandissimi)"
  - "(grandissime | mitici | mitiche | mitico | complimenti | incredibile | pazzesco | fantastico | spettacolo | ottimo | benissimo | primo | alla grande)"
  - "(batti il cinque | non ci credo | non ci posso credere | meno male | era ora | ce l'abbiamo fatta | ce l'hanno fatta)"
  - "(purtroppo | peccato | mannaggia [la miseria | a voi] | accidenti | accipicchia | cavolo | cavoli | caspita | cribbio | diamine | dannazione)"
  - "(maledizione | ahimè | pazienza | mi dispiace | mi spiace | oddio | madonna | mamma mia | porca miseria | porca paletta | ammazza | miseria | mizzica)"
  - "(minchia | belin | maremma | che ci vuoi fare)"
  - "[mamma] che {exclaimed}"

affirm: ["sì"]
deny: ["no", negativo]
negation: [non, nun, "(al posto | invece) di", "anziché", mica]

# Ways to open a correction, from the weakest to the plainest.
sorry: ["(scusa | scusate | scusami | pardon | aspetta | aspettate | aspè | un attimo | fermo | alt)"]
was: ["(annulla | cancella) [l'ultimo] (era | erano)", "(era | erano | ero | eravamo) [stato]", "in realtà", "si trattava di", "guarda che (era | erano)"]
rather: ["anzi [che dico]", "[ma | no] che dico", "cioè no", "(ho | abbiamo | avevo | avevamo) detto", "o meglio", "ci (ho | abbiamo) ripensato", "cambiamo idea", "(ho | abbiamo) cambiato idea"]
mistake:
  - "(correggi | correggo | correggiamo | correzione | mi correggo | rettifica | rettifico | errore [mio] | contrordine) [l'ultimo]"
  - "(volevo | volevamo | intendevo) [dire]"
  - "(sbagliai | ho (confuso | invertito | scambiato) i nomi)"
  - "(ho | hai | abbiamo | avevo) (sbagliato | capito male | sentito male | detto male | letto male | visto male | segnato male) [nome | io | a dire | a parlare]"
  - "(mi sono | ci siamo | ti sei) (sbagliato | sbagliata | sbagliati | sbagliate | confuso | confusa | confusi | imbrogliato | imbrogliata | impappinato | impappinata) [io | noi]"
  - "non (hai capito | ci siamo capiti | ho visto bene | ci vedo)"
  - "che (dici | stai dicendo | stai a dì | hai capito) (era | erano)"

# With one of these, two players are guessing. With more players it is only talk.
opinion:
  - "(per | secondo) (noi | me) [due]"
  - "[noi | io] {we_think} [tutto] [che | di | su | sul | sull | sulla | per | con]"
  - "(ci buttiamo | mi butto | ci giochiamo | andiamo) (su | sul | sull | con | di | per)"
  - "(mi | ci) (sa | sembra | pare) [che | di]"
  - "a (nostro | mio) (parere | avviso | giudizio)"
  - "[la] [nostra | mia] (ipotesi | previsione | risposta | scelta | scommessa | idea | puntata) [definitiva | finale]"
  - "[il] [nostro | mio] (pronostico | verdetto)"
  - "siamo (sicuri | sicure | convinti | convinte | d'accordo) [che]"
  - "abbiamo deciso [che]"

# Any of these makes a sentence a question, a wish, an example, a memory or a compliment.
doubts:
  - "(se | magari | forse | chissà | qualora | casomai | semmai | probabilmente | possibilmente | speriamo | spero | sperando | sperate | vorrei | voglio)"
  - "(vogliamo | vuoi | vuole | vogliono | serve | servono | manca | mancano | devono | dovete | deve | devi | bisogna | possono | potete | sogno | sogni)"
  - "(immagina | facciamo finta | metti che | mettiamo che | poniamo | supponiamo)"
  - "(chi | che | cosa | come | quanto | quanti | quante | quale | quali | qual | quando | perché | dove | o | oppure | vero | giusto | sicuro | sicuri | sul serio | per caso)"
  - "([per | ad] esempio | si dice | dire | dici | dite | dice | detto | significa | vuol dire | tipo così | per finta | scherzo | scherzavo | scherzando)"
  - "(bugia | un corno | un cavolo | un bel niente | per niente | affatto | ma quando mai | ma va | figurati | col cavolo)"
  - "(ieri | domani | prima | dopo | già | mai | sempre | spesso | scorso | scorsa | volta | volte | anno | anni | settimana | mese | natale | pasqua)"
  - "(capodanno | estate | ricordi | ricordo | ricordate | tempo fa | poco fa | di solito | prossimo | prossima | tra poco | l'altra | l'altro giorno | una volta)"
  - "(avevano | avevamo | aveva | avevo | avevate) (fatto | detto che)"
  - "(senza | neanche | nemmeno | neppure | nessun | nessuna | tranne | quasi quasi | uno a testa)"
  - "(sono | siete | sembrano | sembrate | erano | eravate) [stati | state | proprio | davvero] [quasi] {said_of_people}"
  - "(siete | sembrano | sembrate | sono) [proprio] [quasi] (uguali | identici | identiche)"
  - "[sei] coppia [quasi] perfetta"
  - "(ha | ho | hanno | abbiamo | sono a | siamo a | stanno a | è a) [solo] (due punti | un punto | meno uno)"
# So do these beginnings of verbs for taking back, saying, thinking and wishing.
unreal_stems: [annull, cancell, togl, leva, elimin, rimuov, revoc,
  preved, previs, pronostic, scommett, scommess, sogn, immagin, sper, augur, desider, ripet, url, grid, legg,
  cred, pens, suppon, ipotizz, fing, raccont, sostien, sosten, sembr, parev, dic, pronunc, chied, domand, ricord, promett,
  promess, aspetto, aspettiamo, attend, cerc, prov, tent, fate, facciano, rischi, sfior, impossibil, fals, finto, invent, barat,
  record, statistic, video, foto, esemp, titol, frase, parol, formul, comand, regol]
# And so do the endings of conditionals, subjunctives and futures.
unreal_endings: [rebbe, rebbero, rei, remmo, reste, esse, essero, assero, issero, ossero, ranno, remo, rà, rò]

# With one of these, bare names are being cheered on, and answer no question.
cheering:
  - "(forza | vai | daje | evviva | bravo | brava | bravi | brave | bravissimi | bravissime | grande | grandi | mitico | mitica | mitici | complimenti)"
  - "(guarda | occhio | attenzione | senti | grazie)"

# A call with this in it is a question, unless it comes with a cheer.
to_the_pair: [avete]

# Two players who say one of these are agreeing on their guess.
agreeing: ["(sì | va bene | vabbè | ok | okay | d'accordo | anche (io | per me) | anch'io | pure io | hai ragione | esatto | giusto | concordo)"]
i_have: ["[c] (ho | avevo) [un | il | l | uno | lo]"]
# With one of these, a verdict is one juror's vote.
own_opinion: ["((per | secondo) me | io | [il] mio voto | voto | scelgo | preferisco | dico | direi | mi (è | ha) | a me | ho preferito)"]

# These are dropped before a sentence is read.
hesitations: ["(ehm | ehmm | em | emm | mh | mhm | mm | mmh | uhm | um | hm)"]
swearing:
  - "[che | ma | e che] (cazzo | cazzarola | merda | minchia | vaffanculo | fanculo | cacchio | diavolo | li mortacci [tua | vostra])"
  - "(porca | porco) (puttana | troia | vacca | zozza | eva | cane | giuda | boia | mondo | zio)"

# With one more word of any kind, these may close a call: "che disagio".
exclaiming: [che]

# One of these makes a sentence a question, for topics.yaml.
asking:
  - "(come | com | quanto | quanti | quante | quant | cosa | cos | qual | quale | quali | chi | quando | dove | perché)"
  - "che (succede | si fa | faccio | devo | devono | dobbiamo | facciamo | mossa | azione | azioni | comandi | vuol dire | significa | hai | punteggio | ci faccio | differenza)"
  - "(si può | si possono | posso | possiamo | vale | valgono | è permesso | è vietato | bisogna | devo | dobbiamo | sono (obbligato | obbligata) | e se | o no | c'è una | costa)"
  - "(dimmi | dicci | ridicci | ridimmi | aggiornaci | aggiornami | (mi | ci) (dici | ricordi | spieghi | leggi | ripeti | fai | dai) | ricordami | ricordaci | rileggi* | leggi | leggimi)"
  - "(leggici | spiegami | spiegaci | spiega | elenca* | ripeti | ripetimi | ripetici | facci | fammi | dacci | dammi | dirmi | dirci | sapere)"
may: ["(posso | possiamo | si può | si possono | può | possono | potrei | vale | è (permesso | vietato | consentito | valido | lecito | ammesso) | bisogna | devo | dobbiamo | si deve | va bene)"]
# These are never left over beside a command.
question_words: ["(come | quanto | quanti | quante | cosa | cos | qual | quale | quali | chi | dove)"]
# With one of these, a question about a request only wants to know.
inquiring:
  - "(come | com | quanto | quanti | quante | cosa | cos | qual | quale | quali | chi | dove | quando | perché | se | si può | posso | vale | siamo in)"
  - "(sei in | hai (già | fatto | messo | cambiato | tolto))"
# With one of these, a question mark is only politeness.
requesting:
  - chi ruggisce
  - "(mi | ci) (fai | fa | fate | faresti | farebbe | fareste) (un | il | la | una) (favore | piacere | cortesia | gentilezza)"
  - "((mi | ci) (segna | cambia | cambiate) | potreste | puoi | potresti | potrebbe | potete | può | possiamo | potremmo | riesci a | riusciresti | vorresti)"
  - "(è possibile | gentil* | (ti | le) (dispiace | dispiacerebbe | spiace | spiacerebbe | va di | andrebbe di) | per (favore | piacere | cortesia))"
  - "(mi | ci | me lo | me la | ce lo | lo | la | gli | le) (annulli | cancelli | elimini | togli | levi | metti | rimetti | segni | scrivi | cambi | scambi | dai | aggiungi | correggi)"
  - "(annulli | cancelli | annulleresti | cancelleresti | toglieresti | metteresti | segneresti | cambieresti | daresti | aggiungeresti)"
# After a call, these ask only whether it was heard.
checking: ["([hai] (capito | sentito | segnato) | l'hai (segnato | sentito) | ok | va bene | ci sei)"]

# Words that may stand around any command.
around_commands:
  - "(sì | no | e | ed | ma | però | anzi | ora | adesso | qui | qua | pure | un attimo | un momento | un secondo | un po' | tutti | scusa | scusate | aspetta | aspettate | aspè | noi | io)"
  - "(puoi | può | potete | potresti | possiamo | bisogna | dobbiamo | devi | devo | si deve | c'è da | tocca | occorre | s'ha da | chiedo di)"
  - "(si proceda (a | al | allo | alla) | procedi | (sarebbe | saresti | sii) così gentile da | un attimino | anche | er | zio)"
  - "(mi | potremmo | ci (puoi | potresti) | riesci (a | ad))"
  - "((ti | le) (dispiace | dispiacerebbe | spiace | spiacerebbe | va di | andrebbe di | chiedo di | chiederei di | prego di) | potrebbe)"
  - "(riusciresti (a | ad) | vorresti | (è | sarebbe) possibile | bisognerebbe | ci sarebbe da | mi sa che | vedi (di | che) | mi raccomando | cortesemente)"
  - "(vorrei | volevo | vorremmo | dovresti | [è | sarebbe] meglio | direi (di | che) | forse è meglio | sii gentile)"
  - "(fammi | facci | fai | (mi | ci) (fai | fa | fate | faresti | farebbe | fareste)) (un | il | la | una) (favore | piacere | cortesia | gentilezza) [di]"
  - "(ci (potete | può | potrebbe | potreste) | potreste | (abbi | abbia | abbiate | porta) pazienza | (scusa | scusate | perdona) il disturbo)"
  - "(quando hai (un secondo | un attimo | tempo) | (ti | le | vi) (scoccia | secca))"
  - "(se (puoi | possibile | non (ti | le | vi) (dispiace | spiace) | non è (un | troppo) disturbo) | quando puoi | al volo | ciao)"
# The same, for questions.
around_questions:
  - "(mi | ci) (dici | ricordi | ripeti | spieghi | puoi dire | sai dire | dai)"
  - "(dimmi | dicci | ridimmi | ridicci | stasera | ricordami | ricordaci | spiegami | spiegaci | sai | non ho capito | non mi ricordo | vorrei sapere | una domanda)"
  - "(il | lo | la | l | i | gli | le | un | uno | una | di | del | della | dei | delle | in | a | al | per | con | si | ci | c'è | è | sono | che | ancora)"
  - "(già | esattamente | in tutto | finora | di nuovo)"

# Calling the game master. A name calls it unless one of the `determiners` comes right before. A title must open the
# sentence, after `greetings` at most, or stand after a pause.
host_names: ["(t rex | ti rex | tirex | trex | tirrex | ti recs | t recs | rex | tyrex | tirannosauro | game master)"]
host_titles: ["[signor] (gm | arbitro | computer | robot | conduttore | presentatore | dinosauro | master)"]
greetings: ["(ehi | hey | ei | oh | ohi | ciao | salve | buonasera | senti | ascolta | scusa | scusami | ok | allora | dai | ma | e | no | sì | grazie | bravo | caro | per favore)"]
# A sentence that opens or closes with one of these is for another machine.
other_assistants: ["(alexa | siri | google | cortana | bixby | echo | gemini | chat gpt | chatgpt)"]
# With one of these, a harmless wish or question in everyday words is for the game master, if it is all that is said.
for_the_host:
  - "({game_words} | {about_the_voice} | comandi | tabellone | parziali | dinosauro)"
about_the_voice: ["[la | il] (voce | volume | parla | parli | parlare | parlando | parlarti | telecronaca | battute)", "(ti | si) [si] (sente | sentiamo) | ti (seguo | seguiamo)"]
determiners:
  - "(il | lo | un | del | al | dal | nel | sul | col | da | di | a | come | quel | questo | tuo | mio | suo | bel | che | vero | i | dei | gran | grande)"
  - "(piccolo | sono | sei | è | fa | fai | faccio | t | ti)"

# Clauses. A request counts beside other clauses only if it has one of the `game_words`, a name or an outcome, or if the
# game master is spoken to.
game_words:
  - "(cronometro | a tempo | al meglio di | torneo | di vantaggio | il vantaggio | sorprese | imprevisti | varianti | ruggit*)"
  - "(annull* | cancella | cancellalo | cancellala | rimettilo | rimettila | ripristin* | scambio | scambia | abbinament* | segnalin* | getton* | punti)"
  - "(punteggi* | classifica | penalit* | un punto | un male | partita | gioco | gioca | giocare | prende il posto | giocator* | ultima chiamata | rivincita)"
  - "(regole | azione | azioni | mazzo | carte | pila)"
  - "(pausa | pausetta | time out | fermiamoci | sospendi* | rimescol* | riprendiamo | ripartiamo | ripartire | volume | chiacchiere | commenti | penultim*)"
  - "(quest' ultim* | sosta | intervallo | non segnarl* | (togli | leva | elimina) l' ultim*)"
  - "((finiamo | finiamola | chiudiamo | chiudiamola | finire | chiudere | concludere) qui | vincitore | azzera tutto)"
  - "((fermo | fermi | ferma) (tutti | tutto | un attimo | un momento | un secondo) | (parla | parlare) [un po'] (più | meno))"
  - "((cambia | cambiamo | cambi | cambiare) (il | l) | come siamo messi | chi (sta vincendo | è in testa))"
connectives: ["(con (le sorprese | gli imprevisti) | a tempo | al meglio | e | ed | poi | ma | però | quindi | allora | intanto | adesso | come | chi | quanti | quanto | cosa | dicci | dimmi)"]
reasons: ["(che | perché | visto che | dato che | siccome | così | tanto | sennò | altrimenti | mentre | finché)"]
# With one of these, a request is a condition, a plan, a memory or a quotation.
unreal:
  - "(se | quando | magari | forse | chissà | speriamo | spero | dopo | più tardi | tra (poco | un po') | fra poco | domani | ieri | scorsa | scorso)"
  - "(l'altra volta | una volta | mai | di solito | ogni volta | [per | ad] esempio | tipo | per finta | scherzo | scherzavo | facciamo finta | metti che | immagina | sognato)"
  - "((ha | hanno) detto | dice | dicono | diceva | si dice | dire | dite | urla | urlate | c'è scritto)"
  - "per (vincere | superare | raggiungere | pareggiare | battere | arrivare | recuperare)"
# In an aside, these cast no doubt on the request, though they have one of the `doubts` or a negation in them.
harmless_asides:
  - "dopo (lunga | attenta | mezz'ora | un'ora | tanto | tanti | tante | tutto | tutti | tutte | mille | due | tre | quattro | cinque | dieci | venti | un secolo | una vita)"
  - "(anno | anni | sempre | già | prima | volta | volte | che | come | quanto | chi | cosa | senza | neanche | nemmeno | perché | o | giusto | serve | manca | deve | devo | vuole | voglio)"
  - "(togli | leva | togliete | levate) (il | lo | la | i | gli | le | quel | quei)"
  - "(domani (c'è | si | ho | abbiamo | devo | dobbiamo | lavoro) | cioè tipo | dice che | ha detto il [suo] numero | una buona volta | se non è (un | troppo) disturbo)"
  - "non (ci credo | ci (crederai | crederete) | ci posso credere | ne (potevo | posso) più | ci speravo | me l'aspettavo | c'è (storia | verso | niente da fare))"
  - "(chi l'avrebbe [mai] detto | (te | ve) l'avevo detto | se (non ti dispiace | puoi | mi senti | dio vuole | ne | n | li | lo | la | le | l))"
  - "quando (puoi | hai (un attimo | tempo | finito))"
# In an aside, these deny a call.
denials: ["(non (è | era) vero | non (vale | conta | segnar* | mi (pare | sembra | risulta) | credo | penso) | bugia | falso | prima o poi | anni fa | una volta | l'anno | no)"]
# These may stand inside any phrase of a command, a question or a keyword.
padding:
  - "(se ne | un filino | un filo | un tantino | leggermente | ancora | già | pure | proprio | davvero | veramente | subito | un po' | un pochino)"
  - "(un pochetto | un attimo | un attimino | solo | soltanto | adesso | ora | poi | allora | è che | per caso | per favore | per piacere | gentilmente)"
  - "(esattamente | di nuovo | alla fine | a questo punto | in questo momento | praticamente | insomma)"
# They hold a sentence together, and weigh little when a reading leaves them over.
small_words:
  - "(mi | ti | ci | vi | si | me | te | ce | se ne | ne | le | li | gli | lo | la | c | m | t | s | d | è)"
  - "(da | dal | dalla | dall | dai | dei | degli | delle | dell | ai | agli | alle | all | nel | nella | nell | nei | sul | sulla | sull | sui | coi)"
  - "(che | questo | questa | questi | queste | quest | quel | quello | quella | quell | quei | quelli | quelle | sto | sta | lì | là | così)"
  - "(mio | mia | miei | mie | tuo | tua | tuoi | tue | suo | sua | suoi | sue | nostro | nostra | nostri | nostre | loro)"
  - "(tutto | tutta | tutti | tutte | po | molto | tanto | troppo | più | anche | stai | stiamo | stanno | fai | fare | faccio | facciamo)"
# These end a sentence that is taken back.
withdrawal:
  - "(anzi | ah | cioè | ops | oh scusa | aspetta) [no | anzi] (no | niente | nulla | lascia (stare | perdere | così) | annulla | come non detto | aspetta)"
  - "no [no] [vabbè | dai | va be] {never_mind}"
  - "(aspetta | scusa | ripensandoci | meglio di | invece) no"
  - "(anzi | lascia (stare | perdere) | come non detto | fa niente | ci ho ripensato | ho cambiato idea) [non (importa | serve) | va bene così | (era | è) giusto | continuiamo | lascialo]"
  - "(anzi | ah) no (va bene così | (era | è) giusto [così] | andava bene | continuiamo | andiamo avanti | lascialo | lasciala | tienilo | non (ancora | importa | serve))"
# These put what follows in the place of what came before, if it is of the same kind.
rephrasing: [cioè, pardon]
# After a yes, these make it none.
objections: ["(ma | però | tranne | manca | mancano | invece | anzi | come no | non)"]

# Mending the score.
past: ["(era | erano | quella | quello | chiamata | correggi | in realtà | sbagliato | sbagliata | male | prima | primo | ultimo | ultima)"]
points: ["(punto | punti | punticino | segnalino | segnalini | gettone | gettoni)"]
tokens: ["(segnalino | segnalini | gettone | gettoni | token | fiches | pedine)"]
entry: ["[l | la | il | quell | quella | quel] (abbinamento | chiamata | mossa | risultato | giocata | inserimento | segnalazione | registrazione)"]
# These show that a sentence is about a call that was entered.
pointing:
  - "((quella | quello) (di | tra | fra | con) | chiamata | abbinamento | penultim* | terzultim* | corregg* | aggiust* | rettifica)"
  - "(hai (segnato | messo | scritto | sbagliato | (capito | sentito) male) | avevano fatto | avevamo fatto)"
entered: ["(segnato | segnata | segnati | messo | messa | messi | scritto | contato | contata | contati | registrato | dato | dati | assegnato | capito | sentito)"]
giving:
  - "(dai | da | date | dagli | dalle | dategli | dagliene | dare | dargli | darle | diamo | diamogli | diamole | dammi | daresti | aggiung* | metti | mettere)"
  - "(mettigli | mettile | mettimi | segna | segni | segnare | segnagli | segnale | assegn* | regal* | ridai | ridagli | restituisci | accredita)"
my_mistake:
  - "(ho | hai | abbiamo | avevo | avevi) (sbagliato | (capito | sentito | detto | segnato | letto | visto | contato | scritto) male)"
  - "(mi sono | ci siamo | ti sei) (sbagliato | sbagliata | sbagliati | sbagliate | confuso | confusa | confusi) [io | noi]"
  - "[c'è [stato] un] errore"
minus: [meno]
fractions: ["(mezzo | mezza | virgola)"]
# With one of these, a call may be about one that was entered.
pointing_back: ["(era | erano | quella | quello | chiamata | correggi | in realtà | sbagliato | sbagliata | prima | ultimo | ultima)"]
head_start: ["((di | un | il | del) vantaggio | handicap)"]
and_a_half: [e mezzo, e mezza]
zeroing: [azzera*]
# "The last" with one of these is a call, and not whatever happened last.
a_call: ["(abbinamento | chiamata | risultato | giro)"]
as_well: ["anche (quello | quella | il | la)"]
leaving:
  - "(non (gioca | giocano) [più] | se ne (va | vanno) | (va | vanno | deve andare | è (andato | andata)) (via | a (letto | casa | dormire | nanna)))"
  - "(se n'è (andato | andata) | deve (andare | andarsene | scappare | uscire) | lascia (il tavolo | il gioco | la partita) | si ritira)"
  - "(ci (saluta | lascia) | abbandona | esce | smette [di giocare] | non vuole più giocare | guarda e basta | salta (questa | un giro))"
# When several cards are read out, this leads from one action to the next.
next_card: ["[e | ed | poi | mentre] [per | del | dell | sul | sull | l'azione | la carta] {the_colour} [invece] [{is} | dice | fa | c'è | c'è scritto | diventa]"]
# These lead up to the words of one of the family's actions.
before_an_action: ["(nostra | nuova | mia | al mazzo | che dice | che è | cioè | del | della | dell | dello | per favore)"]
# An action that is read out opens with none of these.
not_an_action:
  - "(il | lo | la | un | una | i | le | di | del | a | e | è | che | cosa | come | quale | qual | no | non | più | troppo | molto | proprio | sempre | mio)"
  - "(quello | quella | questo | questa | difficile | facile | bello | brutto | schifo | ridere | uguale | meglio | peggio | finito | cambiato | ancora | già | anzi)"

# Slots that hold a value. A place or an ordinal is an index among the calls: -1 is the last, 0 the first.
valued:
  place:
    "-1": ["[l | quest | nell | dell] (ultimo | ultima)", "(quella | quello) di (prima | poco fa | adesso)"]
    "-2":
      - "[il | la | nella | nel] (penultimo | penultima | precedente)"
      - "(quella | quello) [ancora] prima [ancora | dell'ultima | dell'ultimo]"
      - "(quella | quello) di prima ancora"
      - "prima dell' (ultima | ultimo)"
      - "due (chiamate | abbinamenti | mosse) fa"
    "-3": ["[il | la | nella | nel] (terzultimo | terzultima | terz'ultima | terz'ultimo)", "tre (chiamate | abbinamenti | mosse) fa"]
  ordinal:
    "0": ["(il | nel) primo", "(la | nella) (prima | primissima)", "(quella | quello) (iniziale | dell'inizio)"]
    "1": ["(il | nel) secondo", "(la | nella) seconda"]
    "2": ["(il | nel) terzo", "(la | nella) terza"]
    "3": ["(il | nel) quarto", "(la | nella) quarta"]
  pile:
    bene: ["(bene | beni | buoni | positivi)"]
    male: ["(male | mali | cattivi | negativi)"]
  amount:
    "1": ["(un | una | un altro)"]
    "0": [mezzo]
    "2": ["un paio [di]", "(i | quei | altri) due"]
    "50": [cinquanta]
    "90": [novanta]
    "100": [cento]
    "1000": [mille]
    "1000000": ["un milione [di]"]
  time_unit:
    "1": ["(secondo | secondi)"]
    "60": ["(minuto | minuti | minutino | minutini | min)"]
    "3600": ["(ora | ore | oretta | orette)"]
  seconds:
    "30": [mezzo minuto]
    "600": ["una decina di minuti"]
    "900": ["un quarto d'ora", "una quindicina di minuti"]
    "1200": ["una ventina di minuti"]
    "1800": ["[una] (mezz'ora | mezzora | mezz'oretta | mezzoretta)"]
    "2700": ["tre quarti d'ora"]
  theme_option:
    natale: ["(natale | natalizio | natalizia | natalizie | feste)"]
    animali: ["(animali | animale | zoo | fattoria)"]
    sport: ["(sport | sportivo | sportiva | sportive | olimpiadi)"]
    cucina: ["(cucina | cuochi | cibo)"]
    piccoli: ["[più] (piccoli | piccini | bambini | bimbi) [piccoli]"]
  roar_option:
    ladder: ["(la scala (del t rex | dei ruggiti) | (il | un po' di) riscaldamento)"]
  days_ago:
    "0": ["(oggi | stamattina | oggi pomeriggio)"]
    "1": ["ieri [sera]"]
    "2": ["(l'altro ieri | l'altroieri | ieri l'altro | due giorni fa)"]
    "3": [tre giorni fa]
  when:
    now: ["(subito | da (subito | adesso | ora) | [già] (in | da | a) questa partita | (comincia | parte | entra | entrare | dentro) (adesso | ora))"]
    next: ["(alla | dalla | nella | per la) prossima [partita]"]

# Regional forms, and the words that they are read as.
regional: {stamo: stiamo, stammo: stiamo, semo: siamo, simmo: siamo, famo: facciamo, facimmo: facciamo, dovemo: dobbiamo,
  potemo: possiamo, volemo: vogliamo, annamo: andiamo, finimo: finiamo, chiudemo: chiudiamo, giocamo: giochiamo,
  tenimmo: abbiamo, tiene: ha, tengono: hanno, teneva: aveva, tenevo: avevo, tenevano: avevano, tenevamo: avevamo,
  toglije: togligli, levaje: levagli, daglie: dagli, gnente: niente, quanno: quando, quand: quando}

# These are understood with one wrong letter, or split in two.
often_misspelt: [abbinamento, perfetto, nessun, niente, quasi, annulla, cancella, scambio, scambia, arancione, giallo, azzurro,
  pausa, riprendiamo, ripartiamo, rimescolare, segnalini, classifica, punteggio, rivincita, penultima, rimettilo, ripristina,
  aggiungi, pronti, ripeti, regole, azioni, volume]

# English: one of the `english_requests`, or mostly these words when the game master is spoken to.
english_requests:
  - "(do you (speak | understand | hear | know) | (can | could | are | will | would) (you | we | i) | how (do | does | to | many | much))"
  - "(what (is | are | s) (the | my | our) (score | rules | action*) | what (do | should) (i | we) | who (is | s | won))"
  - "(i (don t | do not | dont) (speak | understand | know) | we (don t | do not) | (speak | in) english | english please | tell (me | us))"
  - "(explain | repeat) (the | that | please)"
english: [the, you, your, we, i, it, is, are, am, do, does, don, t, s, dont, not, can, could, will, would, should, what, who, how,
  why, when, where, which, many, much, please, speak, english, italian, understand, know, explain, repeat, tell, say, again, help,
  hello, hi, there, rules, play, playing, game, score, scores, points, winning, won, card, cards, this, that, my, our, us, me, to, of,
  in, and, with, for, have, has, got, want, need, start, stop, undo, last, one, match, perfect, sorry, thanks, thank, hear, switch,
  language, turn, next, now, mean, work, slower, louder, talk, let, get, a, an, here, left, "on", going, happens]

# Nobody can be called one of these, or an outcome.
never_names:
  - "(annulla | cancella | rimettilo | pausa | scambio | scambia | abbinamento | nessuno | niente | sì | no | non | e | io | pronti | ripeti | rivincita | riprendiamo | aiuto | basta | stop)"

# Seating. Any of these stands between two names.
articles: [il, la, lo, "l'"]
between_names:
  - "(e (ho | ha) (tre | quattro | cinque | sei | sette | otto | nove | dieci | undici | dodici) anni | (gioca | giocano) anche | e | ed | poi | anche | con)"
  - "(gioco (con | coi | col) | insieme a | più | pure | c'è | ci sono | ci siamo | siamo | ehm | eh | allora | ok | dunque | infine | grazie | ciao)"
  - "(buonasera | mi chiamo | io sono | io mi chiamo | io che (sono | mi chiamo) | sono | (lui | lei | questo | questa) (è | si chiama) | si chiama)"
  - "(che si chiama | il mio nome è | naturalmente | ovviamente | vediamo | stasera)"
myself: ["(io | me | anch'io | ci sono [anche | anch] io | il sottoscritto | la sottoscritta)"]
descriptions:
  - "[il | la | i | le] (mio | mia | miei | mie | nostro | nostra | nostri | suo | sua) [{a_relation}] [piccolo | piccola | grande | maggiore | minore]"
  - "(il | la | l | i | le) {a_description}"
# After a name, these tell two namesakes apart.
telling_apart: ["(grande | piccolo | piccola | junior | senior | bis | alto | alta | biondo | bionda | moro | mora)"]
# Another name for whoever was just named.
also_called: ["(detto | detta | alias | soprannominato | soprannominata | che (chiamiamo | chiamano | tutti chiamano) | per gli amici)"]
# These open a remark about whoever was just named.
about_somebody:
  - "(la famiglia | che | cioè | ovvero | di (tre | quattro | cinque | sei | sette | otto | nove | dieci | undici | dodici))"
  - "(il | la | l | un | una) (fidanzato | fidanzata | marito | moglie | figlio | figlia | fratello | sorella | amico | amica | ragazzo | ragazza) (di | del | della)"
# A clause with one of these is about somebody who does not play.
onlookers: ["(non (gioca | giocano | partecipa) | guarda (e basta | solo | soltanto) | (sta | resta) a guardare | spettat*)"]
no_more_names:
  - "([e] basta [così] | tutto qui | tutto qua | [e] nessun altro | non c'è nessun altro | [e] (siamo | ci siamo) tutti | siamo al completo | [e] stop)"
  - "(finito | ho finito | siamo solo noi | solo noi [due | tre | quattro | cinque] | e siamo a posto | in tutto)"
# With one of these, "aggiungi" seats nobody.
not_people: ["(azione | azioni | tema | sorprese | imprevisti | cronometro | timer | minuto | minuti)"]
introducing: ["(mi chiamo | si chiama | sono | il mio nome è | ci sono anche | c'è anche)"]
# After the list is read back, these lead to the right name for one that was misheard.
objecting_to_a_name:
  - "(no | si chiama | si scrive | si dice | scusa | aspetta | anzi | ma | correggi | hai (capito | sentito | scritto) male | hai sbagliato | ho detto | volevo dire)"
before_a_mended_name:
  - "(è | era | sono | io sono | si chiama | mi chiamo | si scrive | [ti faccio] lo spelling | te lo compito | il nome [giusto] è)"
# Spelling: "Katia con la K", "N come Napoli", "doppia elle".
with_a_letter: ["con (la | l | una)"]
as_in: ["(come | di)"]
doubled: ["(doppia | due)"]
before_pairs: ["(i | gli | le | ai | agli | alle | dei | degli) [due]"]
