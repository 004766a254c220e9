# What the synthetic speakers of the hearing benchmark say (`python -m tools.clips.synth WORK --set tune`).
# {a} and {b} are seated players, {m} and {n} card values, {new}, {newer} and {newest} people not yet seated.
# The two sets share no voice and no table: thresholds are chosen on `tune`, figures come from `report`.
sets:
  tune:
    voices: [ef_dora, im_nicola, pm_alex, ef_dora+af_heart, im_nicola+bm_george, hf_alpha, pm_alex+am_puck,
             im_nicola+pm_alex, hf_alpha+ef_dora, im_nicola+af_heart]
    tables:
      - [Mario, Maria, Luca, Lucia, Enzo]
      - [nonna Pina, Maria Grazia, Kevin, Viola, Ugo, zio Beppe]
      - [Federico, Silvia, Riccardo, Noemi, Gianni, Carla, Edoardo, Greta]
      - [Alessia, Bruno, Teresa]
      - [Filippo, Rosa, Michele, Ilaria, Nicola, Emma, Dario]
    duo: [Laura, Fabio]
    newcomers: [Giovanni, Roberta, Antonio, Sabrina, Leonardo, Camilla, Claudio, Serena, mamma, Diego,
                Adelmo, Nerea, Florindo, Odette, Tiziano, Marilena, Ovidio, Zita, Gastone, Lea]
  report:
    voices: [if_sara+bf_isabella, im_nicola+am_eric, pm_santa+im_nicola, ef_dora+af_sarah, im_nicola+bm_lewis,
             hf_beta+if_sara, hm_psi+pm_alex, ff_siwis+im_nicola]
    tables:
      - [Paola, Paolo, Franco, Franca, Ettore]
      - [nonno Gino, Anna Maria, Jessica, Leo, papà, Caterina]
      - [Alberto, Monica, Vittorio, Gaia, Salvatore, Elisa, Massimo, Ginevra]
      - [Daniele, Marta, Cristina, Guido]
    duo: [Sergio, Bianca]
    newcomers: [Giuseppe, Arianna, Alessandro, Barbara, Emanuele, Margherita, Carlo, Veronica, nonna, Samuele]

values: [uno, due, tre, quattro, cinque, sei, sette, otto, nove, dieci]
outcomes:
  perfect: [abbinamento perfetto, abbinamento perfetto, perfetto]
  near: [abbinamento quasi perfetto, quasi perfetto]
  none: [nessun abbinamento, nessun abbinamento, niente abbinamento]
calls:
  - "{a} e {b}, {outcome}!"
  - "{a} e {b}, {outcome}!"
  - "{a} e {b}: {outcome}."
  - "{a} con {b}, {outcome}!"
  - "{outcome}, {a} e {b}!"
  - "{outcome} tra {a} e {b}!"
  - "{outcome} per {a} e {b}!"
  - "{a} {m}, {b} {n}!"
  - "{a} {m}, {b} {n}!"
  - "{a} {m} e {b} {n}!"
  - "Allora, {a} e {b} hanno fatto {outcome}!"

commands:
  - phase: playing
    say: ["Annulla!", "Annulla!", "Annulla l'ultimo!", "Annulla {a} e {b}!", "Scambio blu!", "Scambio giallo!",
          "Scambio arancione!", "Scambia il blu!", "Cambia il giallo!", "Scambia arancione!", "Pausa!", "Pausa!",
          "Facciamo una pausa!", "Sono finite le carte!", "No, era quasi perfetto!", "Era {a}, non {b}!",
          "Cosa fa il blu?", "Ripeti le azioni!", "Come siamo messi?", "Quanti punti ha {a}?",
          "Quanti segnalini restano?", "Ripeti!", "Parla meno!", "Questa no!", "Abbinamento perfetto!",
          "Io e {a}, quasi perfetto!"]
  - {phase: paused, say: ["Riprendiamo!", "Ripartiamo!"]}
  - {phase: ready, say: ["Pronti!", "Siamo pronti!"]}
  - {phase: won, say: ["Rivincita!"]}
  - {phase: tie, say: ["Ha vinto {a}!"]}
  - {phase: asleep, say: ["Ti rex, giochiamo!"]}
  - {phase: playing, answer: yes_no, say: ["Sì!", "No!", "Sì.", "No."]}
  - {phase: playing, answer: players, say: ["{a}!", "{a}.", "{a} e {b}!"]}
  - {phase: playing, answer: outcome, say: ["Perfetto!", "Quasi perfetto!"]}
  - {phase: playing, answer: colour, say: ["Blu!", "Il giallo!"]}
  - phase: playing
    duo: "true"
    say: ["Secondo noi c'è abbinamento!", "Secondo noi non c'è abbinamento!", "Per noi c'è abbinamento!",
          "Per noi non c'è abbinamento!", "Per noi niente abbinamento!", "Diciamo abbinamento!",
          "Secondo noi nessun abbinamento!", "Nessun abbinamento!", "Abbinamento perfetto!", "Quasi perfetto!",
          "{m} e {n}!"]
  - {phase: seating, say: ["{new}, {newer} e {newest}.", "Siamo {new} e {newer}.", "Aggiungi {new}.",
                           "Siamo {new}, {newer} e {newest}.", "Ci sono {new}, {newer}, {a} e {newest}.",
                           "Giochiamo in tre: {new}, {newer} e {newest}.", "Io sono {new}, poi {newer} e {newest}."]}
  - {phase: seating, answer: yes_no, say: ["Sì, ci siamo tutti.", "No, manca {new}.", "Esatto!", "Va bene."]}

asides:
  - "{a} e {b} non hanno fatto abbinamento perfetto."
  - "Non è abbinamento perfetto, {a} e {b}."
  - "Se {a} e {b} fanno abbinamento perfetto, vincono."
  - "Magari {a} e {b} facessero quasi perfetto!"
  - "{a} e {b}, abbinamento perfetto? Non ci credo."
  - "Chi ha fatto quasi perfetto, {a} o {b}?"
  - "Ieri {a} e {b} hanno fatto abbinamento perfetto."
  - "Per esempio, {a} sei, {b} sette."
  - "Forse {a} e {b} hanno lo stesso numero."
  - "Vorrei un abbinamento perfetto con {a}."
  - "{a} e {b}, siete perfetti insieme!"
  - "{a} e {b} fanno quasi ridere."
  - "{a} e {b}, venite qua!"
  - "{a} e {b} non combinano niente."
  - "{a} sei grande, {b} sei un mito!"
  - "{a} ha otto anni e {b} ne ha nove."
  - "{a}, due minuti e {b} arriva."
  - "{a}, muoviti!"
  - "Perfetto, dammi il bicchiere."
  - "La pizza era quasi perfetta."
  - "Che abbinamento, giacca e ciabatte!"
  - "Nessun problema!"
  - "Nessuno mi guarda!"
  - "Non annullare niente!"
  - "Non è successo nulla."
  - "Nulla."
  - "Alla grande!"
  - "Non cambiare il blu!"
  - "Magari cambiasse il giallo."
  - "Io ho il giallo."
  - "Cambia faccia!"
  - "Dopo facciamo una pausa."
  - "Niente pausa!"
  - "Che paura!"
  - "Basta!"
  - "Guardami, guardami!"
  - "Aspetta!"
  - "Mamma mia!"
  - "Ah ah ah, non ce la faccio!"
  - "Passami le carte."
  - "Bravo!"
  - "Ancora!"
