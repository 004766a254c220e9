# Common words, which are taken for nobody's name when the game master asks who plays. The words of the other files count too.
# A name of names.yaml, or one with a capital in mid-sentence, is a name all the same.
words:
  # Greetings and exclamations
  - buongiorno buondì buonasera buonanotte buon buona buoni buone giorno sera notte appetito auguri benvenuto benvenuta benvenuti addio
  - permesso prego salute cin pronto pronta presto piano zitti zitte buh bah mhmh mh ehh ahia ahiahi uffi mamma mia accidenti schifo
  # Small words
  - nei negli nelle sugli sulle dagli dalle col verso sopra sotto dentro fuori dietro accanto vicino lontano intorno oltre durante
  - qualcuno qualcosa qualche ogni ognuna alcuni alcune altri altre stesso stessa tale tanti tante poco poca pochi poche troppa molta molti
  - molte abbastanza almeno circa quasi ormai tardi oggi stanotte stamani dopodomani sennò eppure sebbene perciò ovunque nulla vostro vostra
  - eccola eccole eccomi mezz cos dov quand quant tutt senz nient anch ecc tre cento mille ventuno cinquanta sessanta settanta ottanta novanta
  # Verbs
  - sei siete eri eravate sarò sarai sarà fossi fosse siano abbia avuto fate fatta fatti fatte faceva facevo faccia stavi stava stavano stia
  - vado vanno vada andavo andava vengo vieni viene venite vengono venga esco esci esce entro entri entra entrate arrivo arrivi arriva torno torni torna
  - so sai sa sanno sapevo sapeva vedo vedi vede vedono vedete visto vista guardo guardi guarda sento senti sente dico dice dicono dite dimmi
  - posso puoi poteva potevo devo deve doveva dovevo voglio vuoi voleva volevi piace piacciono piaci pare sembra penso pensa pensi credo credi
  - prendo prendi prende prendete presa presi metto mette messo porto porti porta passo passi passa lascio lasci lascia tieni tengo tiene
  - mangio mangi mangia mangiano bevo bevi beve assaggia taglia taglio versa cucina scalda scotta brucia bolle lava lavo pulisci asciuga sparecchia apparecchia
  - apri apro apre aperto aperta chiudi chiudo chiuso chiusa accendi accendo acceso spegni spengo spento siedi siedo seduto seduta sedetevi alzati
  - corri corre salta cade caduto dormi dorme dormo sveglia ridi ride piangi piange canta balla suona suonano chiama chiamo chiami rispondi parlo parlano
  - compra compro paga pago costa trovo trovi trova cerca cerco provo provi uso usi serve basta manca resta rimane scendi scende sali sale muoviti
  - smetti finisci finisce inizia dipende importa capisco capisci capisce conosco conosci ricordo scrivo leggo lavoro lavori lavora studia vive aspetto
  # Things and people
  - acqua vino birra caffè tè latte succo pane pasta pizza riso carne pesce pollo sugo olio aceto pepe zucchero formaggio insalata verdura frutta
  - dolce torta gelato biscotti patate patatine uova pomodoro pomodori prosciutto salame limone mela mele cioccolato panna burro brodo minestra
  - pranzo cena colazione merenda fame sete sonno freddo caldo paura fretta voglia ragione piatto piatti bicchiere bicchieri forchetta coltello
  - cucchiaio tovagliolo bottiglia pentola padella forno frigo tavola sedia sedie divano letto finestra luce bagno camera stanza casa scuola
  - telefono cellulare televisione tele tivù telecomando musica film libro borsa chiavi scarpe giacca maglia occhiali macchina treno strada negozio spesa
  - soldi euro roba cose pezzo parte fetta modo tempo ore minuti giorni mattina pomeriggio lunedì martedì mercoledì giovedì venerdì sabato domenica
  - cane gatto amore tesoro cara signora uomo donna gente figli mano mani piedi testa occhi bocca pancia vita mondo mare festa idea storia problema
  # Qualities
  - belle brutta brutti buonissimo cattivo cattiva grosso grossa lungo lunga corto nuovi vecchio vecchia giovane calda fredda pieno piena vuoto dura duro
  - stanco stanca stanchi stanche contento contenta contenti felici triste strano strana normale vera falsa facile uguale diverso scemo matto pazzo
  - rosso rossa verde nero nera bianco grigio marrone carino carina comodo libera sporco pulito secco crudo cotto cotta amaro salato fresco fresca
# No common name ends like these.
endings:
  - are ere ire arsi ersi irsi ato ata ati ate uto uta uti ute iti ite iamo ete ando endo avo avi avano evo eva evano avamo evamo
  - mente zione zioni sione mento menti issimo issima issimi issime bile bili ità oso osi ose aggio ismo ista ezza enza anza
  - ami imi alo ilo ali melo mela telo tela arlo arla arli arle erlo erla irlo arne erne armi arti arci ermi irmi gli glielo amelo
