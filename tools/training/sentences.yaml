# What the synthetic speakers say in training. All of it is model-written.
# (a|b) is a choice. {name} and {value} are drawn anew each time, and any other {slot} is one of the `parts`.

# How many of a hundred sentences are of each kind.
shares: {calls: 29, near_misses: 24, commands: 13, answers: 7, lists: 9, ordinary: 18}

# Kokoro's voices. The first give the rhythm of a Latin or evenly timed language; all give their timbre.
# Left out for the checks and the tuning set: if_sara, im_nicola, em_alex, ef_dora, pf_dora, pm_alex, hf_alpha, af_bella,
# af_heart, am_michael, am_fenrir, am_puck, bf_emma and bm_george.
voices:
  even: [em_santa, pm_santa, ff_siwis, ff_siwis, hf_beta, hm_omega, hm_psi, jf_alpha, jm_kumo, jf_gongitsune, jf_tebukuro]
  others: [af_sarah, af_kore, af_nova, af_aoede, af_jessica, af_alloy, af_river, af_sky, am_eric, am_liam, am_onyx, am_echo,
           am_adam, bf_alice, bf_isabella, bf_lily, bm_daniel, bm_fable, bm_lewis, jf_nezumi, zf_xiaoxiao, zf_xiaoyi, zm_yunxi,
           zm_yunxia, zm_yunyang]

# Names come from phrases/it/names.yaml and from these.
names:
  # The checks' names are never said in training.
  held_out: [Alice, Amedeo, Andrea, Anna, Aurora, Beatrice, Chiara, Danila, Davide, Elena, Ettore, Felice, Francesca, Gabriele,
             Gaia, Gioia, Giorgio, Giulia, Irene, Learco, Leone, Lorenzo, Luca, Ludovica, Lupo, Marco, Martina, Matteo, Mia,
             Morena, Niccolò, Nives, Oreste, Paolo, Pietro, Priscilla, Regina, Rosa, Sara, Saverio, Selvaggia, Simone, Sofia,
             Sole, Stefano, Tecla, Tindaro, Tito, Tommaso, Valentina]
  one_vowel_apart: [nonna, nonno, nonna, nonno, zia, zio, zia, zio, mamma, papà, cugina, cugino, la nonna, il nonno, la zia, lo zio,
                    Mario, Maria, Carlo, Carla, Franco, Franca, Nino, Nina, Lino, Lina, Gino, Gina, Pino, Pina, Bruno, Bruna, Silvio,
                    Silvia, Lucio, Lucia, Claudio, Claudia, Roberto, Roberta, Daniele, Daniela, Michele, Michela, Sandro, Sandra,
                    Flavio, Flavia, Livio, Livia, Alessio, Alessia, Federico, Federica, Renato, Renata, Dino, Dina, Rino, Rina]
  rare: [Ermete, Gualtiero, Ondina, Zeno, Brando, Ortensia, Fosca, Egidio, Manlio, Nerina, Osvaldo, Quinto, Tullio, Ubaldo, Velia,
         Wilma, Zaira, Aronne, Bice, Cleto, Duilio, Ebe, Fedora, Gaspare, Iole, Lapo, Mafalda, Nedo, Olindo, Palmira, Raniero,
         Smeralda, Tancredi, Ulisse, Vasco, Ennio, Dafne, Clelia, Berenice, Amleto, Isotta, Leandro, Miranda, Norberto, Oriana,
         Pompeo, Remo, Sibilla, Tosca, Ursula, Vanni, Efisio, Gavino, Cataldo, Ermanno, Delfina, Cornelia, Baldo, Aida, Noa, Luna,
         Perla, Iside, Neri, Duccio, Cosetta, Ivo, Lia, Pia, Tea, Dea, Erminia, Fiamma, Ginetta, Italo, Lauro, Melania, Nando,
         Onofrio, Primo, Rodolfo, Santo, Terenzio, Venera, Yuri, Karim, Samira, Ioana, Dylan, Sharon, Brian, Nadir, Aisha, Ines,
         Gilda, Ofelia, Tazio, Learda, Oddone, Romolo, Sisto, Fulvia, Marzio, Ersilia, Calisto, Doriana, Evaristo, Gelsomina]
  # Made-up names teach the model to write what it hears.
  syllables:
    first: [Ba, Be, Bri, Ca, Ce, Clo, Da, Do, E, Fa, Fio, Ga, Gi, Gra, I, La, Le, Ma, Me, Na, Ni, O, Pa, Pre, Ra, Ro, Sa, Se, Sti,
            Ta, Te, Tri, U, Va, Ve, Za, Al, Er, Or, Ser, Tan, Bal, Min]
    last: [bio, cia, dino, dora, fano, gelo, lena, lio, lisa, mira, mone, nia, nello, rico, rina, sio, silla, tino, tea, vio, vana,
           zia, ldo, rda, sco, nte, tto, cla, dro, nzo]

parts:
  outcome: [abbinamento perfetto, abbinamento perfetto, perfetto, abbinamento quasi perfetto, abbinamento quasi perfetto,
            quasi perfetto, quasi perfetto, nessun abbinamento, nessun abbinamento, niente abbinamento]
  pair: ["{name} e {name}", "{name} e {name}", "{name} e {name}", "{name} con {name}"]
  colour: [blu, giallo, arancione, blu, giallo, arancione, rosso]
  count: [due, tre, quattro, cinque, sei, sette, otto, nove, dieci, dodici, venti, tredici, sedici, trenta]
  list: ["{name} e {name}", "{name}, {name} e {name}", "{name}, {name} e {name}", "{name}, {name}, {name} e {name}",
         "{name}, {name}, {name}, {name} e {name}", "{name}, {name}, {name}"]
  thing: [la torta, il vestito, la cravatta, il vino, la cena, il tempo, il regalo, la pasta, il divano, la foto, il caffè, la gita]
  letter: [a, bi, ci, di, e, effe, gi, acca, i, elle, emme, enne, o, pi, erre, esse, ti, u, vu, zeta]

calls:
  - "{pair}, {outcome}!"
  - "{pair}, {outcome}!"
  - "{pair}, {outcome}(!|.)"
  - "{pair} {outcome}!"
  - "{outcome}, {pair}!"
  - "{outcome} (tra|tra|per|fra) {name} e {name}!"
  - "{name} {value}, {name} {value}!"
  - "{name} {value}, {name} {value}!"
  - "{name} {value}, {name} {value}(!|.)"
  - "{name} {value} e {name} {value}!"
  - "(Allora, |Ecco, |Dai, ||){name} e {name} hanno fatto {outcome}!"
  - "(Io e {name}, {outcome}|{outcome}|{name} e {name}, {value} e {value}|{value} e {value}|Io ho {value})!"
  - "(Secondo noi|Per noi|Secondo me|Diciamo) (c'è abbinamento|non c'è abbinamento|non c'è abbinamento|nessun abbinamento|abbinamento)!"

near_misses:
  - "{name} e {name} non (hanno fatto|fanno|faranno|hanno mai fatto) {outcome}."
  - "{name} e {name}, (mica|mai|non|non è|mai un|neanche un|altro che|niente affatto) (abbinamento perfetto|quasi perfetto|perfetto)!"
  - "{name} e {name} (mica hanno fatto|avrebbero fatto|vogliono fare|sperano in un|cercano un|meritano un) {outcome}."
  - "(Non è|Non era|Mica è|Non dire|Chi ha detto) {outcome}, {name} e {name}."
  - "(Se|Magari|Forse|Ieri|Quando|Tipo|Per esempio|Metti che|Prima|Chissà se|Scommetto che|Spero che) {name} e {name} (fanno|hanno fatto|facessero) {outcome}."
  - "(Se|Magari|Forse|Tipo|Per esempio|Mettiamo|Poniamo) {name} {value}, {name} {value}."
  - "(Ma |Davvero |Allora ||){name} e {name}(, avete fatto| hanno fatto|, è|,) {outcome}?"
  - "(Chi ha fatto|Quanto vale un|Cos'è un|Com'è un|Era|È stato) {outcome}(, {name}|, {name} o {name}|)?"
  - "{name} e {name}, (che|ma che|un bell'|quanto|quale) (effetto|difetto|affetto|aspetto|dispetto|concetto|progetto|scherzetto|balletto|duetto)!"
  - "{name} e {name}, (al letto|a letto|l'ho detto|vi aspetto|in effetti|per favore|per fortuna|per forza|permesso|perché|prefetto|confetto|sorbetto|fate presto)!"
  - "{name} e {name}, (quasi|quasi quasi|siete quasi|ormai quasi) (pronti|finito|fatto|arrivati|uguali|per terra|per niente|fermi|parenti)."
  - "{name} e {name}, (nessun|niente|che|un|bell') (appuntamento|allenamento|abbonamento|movimento|commento|argomento|cambiamento|appartamento|lamento)."
  - "{name} e {name} (sono|siete|sembrano|sarebbero) (perfetti|perfette|quasi perfetti|una coppia perfetta|ben abbinati)( insieme|)."
  - "{name} e {name}, (nessuno vi batte|nessun problema|niente paura|niente male|niente dolce|a tavola|venite qui|smettetela|tocca a voi|bravissimi|state attenti)!"
  - "{name} sei (forte|matta|lento|sicura|un fenomeno|in ritardo|tu), {name} sei (peggio|brava|stanco|un disastro|d'accordo|il prossimo)."
  - "{name} (ha|ne ha|compie|ha preso|porta|ne vuole|arriva alle|parte alle|ne mangia) {value}, {name} (ne ha|alle|solo|invece|quasi) {value}."
  - "{name} {count} (anni|euro|fette|minuti|volte), {name} {count} (mesi|euro|pezzi|ore|volte)."
  - "{name} (sente|siete|setta|sede|nuove|dove|dice|dici|tra|tu|sai|lei|sotto|rotto|cotto|quanto|quadro|vince|unto), {name} (sente|muove|piove|dice|suo|sai|sotto|quanto|tinge|te)."
  - "{thing} (è|era|sarebbe|non è|sembra) (perfetto|perfetta|quasi perfetta|un abbinamento perfetto|un abbinamento strano)(, {name}|)."
  - "(Perfetto|Quasi|Niente|Bene|Male), (passami il sale|ci vediamo dopo|allora vado|grazie mille|lascia stare|ne parliamo domani)(, {name}|)."
  - "(Non|Dopo|Magari|Perché) (annullare|annulliamo|cambiare il {colour}|scambio {colour}|facciamo pausa|ricominciamo)(.|?)"
  - "(Nulla|Non è nulla|Che paura|A causa tua|Una posa|In pausa pranzo esco|La culla|Alla nuca|Un anello|Scampi|Lo scambio di coppia|Cambio gomme|Il giallo mi piace|Ho la maglia blu|Ponti|Che conti|Pronto, chi parla|Applausi)."
  - "(Alexa|Ok Google|Ehi Siri), (annulla|pausa|alza il volume|che ore sono|riprendi)."

commands:
  - "(T-Rex, |||)(annulla|annulla|annulla l'ultimo|annulla la penultima|rimettilo|annulla {name} e {name})!"
  - "(Scambio|Scambia|Scambia il|Cambia il) {colour}!"
  - "(Pausa|Facciamo una pausa|Riprendiamo|Ripartiamo|Pronti|Siamo pronti|Rivincita|Tre, due, uno, via|Avanti|Salta|Salta le regole)!"
  - "(No, era {outcome}|Era {name}, non {name}|Quella di {name} e {name} era {outcome}|No, {pair} {outcome})."
  - "(T-Rex, ||)(cosa fa il {colour}|come siamo messi|quanti punti ha {name}|quanti segnalini restano|che devo fare|cosa posso dire|chi sta vincendo|perché {name} ha {count} punti|posso scartare|qual è l'ultimo)?"
  - "(Dai un punto a {name}|Togli un punto a {name}|Dai {count} punti a {name}|Restano {count} Bene|Restano {count} Male|Sono finiti i Bene|C'è un errore nei punti)."
  - "(Aggiungi {name}|Togli {name}|{name} prende il posto di {name}|{name} gioca insieme a {name}|Ha vinto {name}|Da adesso|Dalla prossima|{name} se ne va)."
  - "(T-Rex, ||)(ripeti|ripeti le azioni|parla meno|parla di più|alza il volume|abbassa il volume|questa no|giochiamo da seduti|usiamo le nostre carte|finiamo qui|giochiamo|basta per stasera|sono finite le carte|spiegaci le regole|pareggio)."

answers:
  - "(Sì|No)(.|!)"
  - "Sì, (ci siamo tutti|va bene|esatto|certo|grazie|è giusto|sì|dai|confermo)."
  - "No, (grazie|aspetta|manca {name}|non ancora|no|è sbagliato|{name}|lascia stare)."
  - "(Sì|No), (ecco|però|allora|dai)."
  - "(Certo|Esatto|Va bene|Ok|Giusto|Non lo so|Boh|Mah|Eh|Oh|Ah|Su|Già|Chi|Qui|Lì|Noi|Però|Così|Lo so|Può)."
  - "({name}|{name} e {name}|Il {colour}|{colour}|{letter}, {letter}, {letter}, {letter})."

lists:
  - "Siamo {list}."
  - "Siamo {list}."
  - "{list}."
  - "(Giochiamo in {count}:|Siamo in {count}:|Allora, ci sono|Ci sono|Giocano|Io sono {name}, poi|Stasera giocano) {list}."

ordinary:
  - "(Buongiorno|Buonasera|Ciao|Salve|Arrivederci|Buonanotte|Auguri|Buon appetito|Permesso|Grazie mille)(, {name}| a tutti|)."
  - "(Mi passi|Hai visto|Dove hai messo|Chi ha finito|Qualcuno vuole) (il pane|l'acqua frizzante|le chiavi della macchina|il telecomando|la marmellata|gli occhiali|il formaggio|le patatine)?"
  - "(Domani|Sabato|La settimana prossima|A giugno|Stasera tardi) (andiamo al mare|devo lavorare|viene l'idraulico|c'è lo sciopero dei treni|partiamo per la montagna|ho il dentista)."
  - "(Ieri|L'anno scorso|Stamattina|Da piccolo) (ho perso l'autobus|pioveva a dirotto|siamo stati a Firenze|abbiamo dipinto la cucina|mi svegliavo prestissimo|è saltata la corrente)."
  - "{name} (ha cambiato lavoro|studia medicina a Bologna|non risponde al telefono|si è addormentata sul divano|guida troppo veloce|cucina benissimo|sta barando|ride come un matto)."
  - "(Guardami|Più forte|Non ce la faccio più|Che ridere|Ma cosa stai facendo|Sembri una gallina|Aspetta un attimo|Vieni qua|Mamma mia|Ma dai|Tocca a me|Fammi vedere)(, {name}|)!"
  - "(Costa|Ho speso|Mancano|Ci vogliono|Siamo a|Ne servono) {count} (euro|minuti|chilometri|giorni|uova|metri) (circa|in tutto|e mezzo|se va bene)."
  - "(Prema|Digiti|Selezioni|Componga) {value} per (ascoltare il messaggio|parlare con un operatore|tornare al menu|cambiare la parola d'ordine|annullare la richiesta)."
  - "Il vecchio (pescatore|contadino|professore|marinaio) (guardava il tramonto|attraversò la piazza|aprì lentamente la porta|scosse la testa) (senza dire una parola|e sorrise|con aria stanca)."
  - "(Nessuno|Qualcuno|Ognuno|La ragazza) (sapeva|immaginava|ricordava) (che cosa fosse accaduto|dove finisse quella strada|il nome del paese|quanto tempo era passato)."
  - "Il (governo|sindaco|consiglio|tribunale) ha (approvato|rinviato|respinto|discusso) (la nuova legge|il bilancio|la proposta|il ricorso) (ieri sera|all'unanimità|dopo molte ore)."
  - "(Bisogna|Conviene|Dovresti|Ricordati di) (scolare gli spaghetti|chiudere le finestre|pagare la bolletta|portare fuori il cane|innaffiare i gerani|spegnere il forno)( prima di uscire| subito|)."
  - "(Secondo me|Per me|Per noi|Diciamo che) (è troppo salato|hai ragione tu|quel film è noioso|la squadra gioca male|fa un freddo cane|non cambia nulla)."
  - "(Cioè|Insomma|Comunque|Vabbè|Eh), (non è che mi piaccia tanto|poi vediamo come va|te l'avevo detto|alla fine ci siamo divertiti|fai come ti pare|io non c'entro)."
  - "(Quanto|Quando|Come mai|A che ora|Perché) (arriva il treno|chiude la farmacia|non mangi la verdura|hai comprato quelle scarpe|finisce la scuola)?"
  - "(Le foglie|Le nuvole|Le campane|Le onde|Le rondini) (cadevano|correvano|suonavano|si alzavano|tornavano) (sopra i tetti|nel silenzio della valle|verso sera|lungo il fiume)."
  - "(Fai|Imita|Adesso fai) (il cavallo imbizzarrito|la lavatrice|un ruggito|lo gnomo che starnutisce|il giocoliere|la scimmia|un inchino)!"
  - "(La riunione|Lo spettacolo|La lezione|La partita) (è stata spostata|comincia|è prevista|riprende) (giovedì pomeriggio|alle {count}|fra un quarto d'ora|dopo le vacanze)."

# Real people's words from Asterisk's prompts, as an Italian would write them. They stand in for names, and for yes and no.
recorded:
  es_MX_f_Allison:
    {digits/day-0: Domingo, digits/day-1: Lunes, digits/day-2: Martes, digits/day-6: Sabado, digits/mon-0: Enero, digits/mon-1: Febrero,
     digits/mon-3: Abril, digits/mon-4: Maio, digits/mon-7: Agosto, digits/h-1: Primero, digits/h-2: Segundo, digits/h-5: Chinto,
     digits/h-9: Noveno, digits/star: Asterisco, digits/1F: Una, letters/dot: Punto, phonetic/a_p: Alfa, phonetic/b_p: Bravo,
     phonetic/c_p: Carlos, phonetic/d_p: Delta, phonetic/e_p: Eco, phonetic/g_p: Gato, phonetic/i_p: India, phonetic/k_p: Chilo,
     phonetic/l_p: Lima, phonetic/m_p: Maria, phonetic/o_p: Oscar, phonetic/r_p: Romeo, phonetic/s_p: Sandra, phonetic/t_p: Tango,
     phonetic/v_p: Victor, spy-console: Consola, vm-Friends: Amigos, digits/1: uno, letters/c: "Sì", vm-no: "No"}
  ru_RU_f_IvrvoiceRU:
    {phonetic/a_p: Alfa, phonetic/b_p: Bravo, phonetic/c_p: Ciarli, phonetic/d_p: Delta, phonetic/i_p: India, phonetic/j_p: Giulietta,
     phonetic/l_p: Lima, phonetic/p_p: Papa, phonetic/r_p: Romeo, phonetic/s_p: Sierra, phonetic/t_p: Tango, phonetic/u_p: Uniforma,
     phonetic/v_p: Victor, phonetic/z_p: Zulu, digits/mon-2: Marta, digits/mon-4: Maia, letters/c: "Sì"}
  fr_CA_f_June:
    {phonetic/a_p: Alfa, phonetic/d_p: Delta, phonetic/k_p: Chilo, phonetic/l_p: Lima, phonetic/r_p: Romeo, phonetic/s_p: Sierra}
  en_US_f_Allison:
    {letters/c: "Sì", vm-no: "No"}

# Words that a speaker may say alone as an answer. They are also cut from the start of longer sentences.
bare_answers: ["Sì", "No"]
