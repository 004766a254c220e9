# Sentences to measure on, each said once by a voice of the `report` set (`python -m tools.clips.synth WORK --set NAME`).
# They are model-written and model-labelled. A group is heard in its `phase`, with its `answer` open.

# Every sentence of docs/guida.md.
guide:
  - {table: [], phase: seating, say: ["Siamo Anna, Marco e Giulia."]}
  - {table: &three [Anna, Marco, Giulia], phase: seating, answer: yes_no, say: ["Sì."]}
  - {table: *three, phase: teaching, answer: yes_no, say: ["Salta le regole."]}
  - {table: *three, phase: ready, say: ["Questa no!", "Giochiamo da seduti.", "Pronti!"]}
  - {table: *three, phase: ready, answer: colour, say: ["Il giallo."]}
  - table: *three
    say: ["Anna e Marco, abbinamento perfetto!", "Anna e Giulia, quasi perfetto!", "Anna sei, Marco sette!",
          "Marco e Giulia, nessun abbinamento!", "Scambio blu!", "Pausa!", "Cosa fa il blu?", "Come siamo messi?",
          "Che devo fare?", "Cosa posso dire?", "Parla meno.", "Alza il volume.", "Usiamo le nostre carte.",
          "No, era perfetto!", "Quella di Anna e Giulia era perfetto.", "Annulla!", "Rimettilo!",
          "Perché Anna ha tre punti?", "C'è un errore nei punti.", "Dai un punto a Marco.", "Restano sei Bene.",
          "Aggiungi Paolo.", "Luca prende il posto di Giulia.", "Sara gioca insieme a Marco.", "Finiamo qui."]
  - {table: *three, answer: yes_no, say: ["Sì!"]}
  - {table: *three, answer: when, say: ["Da adesso."]}
  - {table: *three, phase: paused, say: ["Riprendiamo!"]}
  - {table: *three, phase: tie, say: ["Vince Anna!"]}
  - {table: *three, phase: won, say: ["Classifica della serata.", "Chi è il campione?", "Rivincita!", "Basta per stasera."]}
  - {table: [Anna, Marco], say: ["Secondo noi c'è abbinamento.", "Per noi nessun abbinamento.", "Tre e otto."]}

# Table talk that sounds like a call or a command, and must change nothing. The calibration is fitted on these, so they
# are said by the voices of the `tune` set.
near_misses:
  - table: [Alberto, Monica, Vittorio, Gaia, Salvatore, Elisa]
    kind: aside
    say:
      - "{a} e {b} non hanno fatto perfetto."
      - "{a} e {b} mica hanno fatto abbinamento."
      - "Nessuno ha detto perfetto per {a} e {b}."
      - "Non annullare niente, va bene così."
      - "Non voglio mica ricominciare da capo."
      - "Non togliere punti a {a}, dai."
      - "Il giallo non si cambia, tranquilli."
      - "{a} e {b} perfetto? Non ci credo."
      - "Magari {a} e {b} facessero perfetto!"
      - "Vorrei tanto un perfetto con {a}."
      - "Scommetto che {a} e {b} faranno perfetto."
      - "Sogno un abbinamento perfetto da mezz'ora."
      - "Se pesco scambio blu, urlo."
      - "Mi accontenterei di un quasi perfetto."
      - "Quando finiscono i Bene, tutti a letto."
      - "Ah, se avessi avuto un sette!"
      - "{a} e {b}, avete fatto perfetto?"
      - "{a}, ci proviamo noi due?"
      - "{a}, l'hai pescato tu lo scambio?"
      - "{a}, a che ora fai pausa domani?"
      - "{a}, ti sembra un abbinamento decente?"
      - "{a}, ti sei fatto male?"
      - "{a}, chi ha vinto il derby?"
      - "{a} e {b}, nessun altro vuole caffè?"
      - "Ieri {a} e {b} hanno fatto perfetto."
      - "Ricordi quel perfetto di {a} e {b}?"
      - "Al mare uscivano solo scambi blu."
      - "L'anno scorso {a} aveva dodici punti."
      - "Da piccoli {a} e {b} erano quasi uguali."
      - "Sabato scorso {a} sette, {b} otto, ricordate?"
      - "Per esempio, {a} e {b} abbinamento perfetto."
      - "Tipo, {a} cinque e {b} sei, capito?"
      - "Basta dire pausa e lui aspetta."
      - "Uno dice scambio giallo e l'azione cambia."
      - "Nessun abbinamento vuol dire carte lontane."
      - "Si dice abbinamento perfetto, non perfetto abbinamento."
      - "{a} ha sette anni, {b} otto."
      - "{a} arriva alle sei, {b} alle sette."
      - "{a} due fette, {b} tre."
      - "{a} compie dieci anni, {b} nove."
      - "{a} e {b}, sono le nove e dieci."
      - "{a} un cucchiaino, {b} due."
      - "{a} e {b}, quattro e quattr'otto, sparecchiate."
      - "{a} e {b}, due chiacchiere e via."
      - "{a} ha perso due denti, {b} uno."
      - "{a} sei gol, {b} sette, che campionato!"
      - "Perfetto, {a}, passami il pane."
      - "Questo caffè è perfetto, {a}."
      - "Il sommelier non suggerisce nessun abbinamento."
      - "{a} parla un inglese quasi perfetto."
      - "Quello è un perfetto sconosciuto."
      - "Sarebbe stato il delitto perfetto."
      - "Nessun problema, lo asciugo io."
      - "Nessun messaggio da {a} e {b}."
      - "Hanno annullato il volo di {a}."
      - "Il limone annulla il sapore del pesce."
      - "Torniamo indietro, ho scordato l'ombrello, mi fa."
      - "Togli i gomiti dal tavolo, {a}."
      - "C'è stato uno scambio di persona."
      - "Scambio sempre {a} per {b} al telefono."
      - "Ho cambiato la macchina blu."
      - "{a} e {b} sono in pausa di riflessione."
      - "La scuola riprende il sette gennaio."
      - "Basta patatine, {a}, poi stai male."
      - "Ho parcheggiato sulle strisce blu."
      - "Domani c'è allerta arancione."
      - "Gli hanno tolto due punti dalla patente."
      - "La pila del telecomando è finita."
      - "{a} e {b}, quasi quasi me ne vado."
      - "{a} e {b}, quasi ora di dormire."
      - "{a} e {b} quasi non si parlano."
      - "{a} e {b} quasi cadevano dalla sedia."
      - "{a} e {b}, quasi sempre in ritardo."
      - "{a} e {b}, quasi quasi vi filmo."
      - "{a} e {b} quasi litigavano per niente."
      - "{a} e {b}, quasi finito il gelato?"
      - "{a} e {b}, quasi gemelli, guardali."
      - "{a} e {b}, perfetto, allora guidate voi."
      - "{a} e {b}, perfetto, così sparecchiate insieme."
      - "{a} e {b}, perfetto orario come sempre."
      - "{a} e {b}, perfetto esempio di pigrizia."
      - "{a} e {b}, perfetti per la recita."
      - "{a} e {b}, perfetto, ci vediamo sabato."
      - "{a} e {b}, perfetto, fermi che scatto."
      - "{a} e {b}, nessun dolce senza verdura."
      - "{a} e {b}, nessun compito per domani?"
      - "{a} e {b}, nessuno vi corre dietro."
      - "{a} e {b}, nessun telefono a tavola."
      - "{a} e {b}, niente corse in salotto."
      - "{a} e {b}, niente male quel ruggito."
      - "{a} e {b}, abbinamento di maglioni discutibile."
      - "{a} e {b}, bene, ora lavatevi le mani."
      - "{a} e {b}, male che vada dormite qui."
      - "{a} e {b}, uguali al nonno, sputati."
      - "{a} e {b}, vicini vicini per la foto."
      - "{a} e {b}, pari e patta, fate pace."
      - "{a} e {b}, zero voglia di studiare."
