# What the game master listens for in noise. These sentences are weighed against the sound, so they are heard even when
# half drowned. What they mean is decided as for typed text, and other wordings still count when they are said clearly.
# (a | b) is a choice, [a] is optional, and {slot} is one of the `parts` below, or:
# {name} a seated player, {colour} a colour, {newcomer} a name of names.yaml.
# Keep the lists short: every sentence here is one more thing that table talk can be mistaken for.

parts:
  value: uno | due | tre | quattro | cinque | sei | sette | otto | nove | dieci
  outcome: "[abbinamento] [quasi] perfetto | (nessun | niente) abbinamento"
  and: e | ed | con
  pair: "{name} [{and}] {name}"
  call: >-
    {pair} [hanno fatto] {outcome} | {outcome} [tra | fra | per] {pair}
    | {name} {value} [e] {name} {value} | {pair} {value} e {value}
  sure_outcome: "abbinamento [quasi] perfetto | quasi perfetto | (nessun | niente) abbinamento"
  half: "(io {and} {name} | {name} e io) {outcome} | [{name}] {sure_outcome}"
  the_colour: "[il] {colour} | l'arancione | l'azzurro"
  we_think: secondo noi | per noi | secondo me | per me | diciamo
  newcomers: "{newcomer} [[e | ed] {newcomer}] [[e | ed] {newcomer}] [[e | ed] {newcomer}] [[e | ed] {newcomer}]
    [[e | ed] {newcomer}] [[e | ed] {newcomer}] [[e | ed] {newcomer}]"

# Other ways in which a recogniser writes the same sound.
spellings:
  uno: ["1"]
  due: ["2"]
  tre: ["3"]
  quattro: ["4"]
  cinque: ["5"]
  sei: ["6"]
  sette: ["7"]
  otto: ["8"]
  nove: ["9"]
  dieci: ["10"]
  e: [è]
  ha: [a]
  sì: [si]
  blu: [blue]
  t-rex: [T-Rex, ti rex, tirex]

# The sentences that are no command or question. Each entry is listened for in its `phases` (all but asleep, if it has
# none) or with its `answer` open, at a table of two (`table: duo`) or more (`table: party`). Its `hint` shows Whisper
# how the words are written; the higher the entry stands here, the more its hint weighs. Keep hints short: a roar can
# come back as one of their words.
sentences:
  calls:
    phases: &calling [teaching, playing, paused, stopping, tie, won, lost]
    table: party
    hint: Abbinamento perfetto, quasi perfetto, nessun abbinamento, niente abbinamento. {numbers}.
    listen: ["[allora] {call}"]
  half_calls: {phases: *calling, table: party, listen: ["{half}", "{pair}"]}
  changed_partner: {phases: *calling, table: party, listen: ["[no] era {player} non {player}"]}
  guesses:
    phases: &guessing [teaching, playing, paused, stopping, won, lost]
    table: duo
    hint: Secondo noi c'è abbinamento, per noi non c'è. Perfetto, quasi perfetto, nessun abbinamento, niente. {numbers}.
    listen: ["[{we_think}] ([non] c'è abbinamento | [nessun | niente] abbinamento)"]
  results:
    phases: *guessing
    table: duo
    listen: ["[{pair}] {outcome}", "{value} [e] {value}", "{player} {value} [e] {player} {value}"]
  changed_outcome: {phases: [playing, paused, stopping, tie, won, lost], hint: Annulla., listen: ["no era {outcome}", "era {sure_outcome}"]}
  new_names: {phases: [seating], listen: ["[sono] {names}"]}
  winner: {phases: [tie], hint: Ha vinto. Pronti., listen: ["{player}"]}
  who: {answer: players, listen: ["[sono | con] {player}", "{pair}"]}
  how: {answer: outcome, listen: ["{outcome}"]}
  new_name: {answer: new_name, listen: ["{newcomer}"]}
  swapping: {phases: [ready, playing, paused], hint: "Scambio {colours}. Pausa."}
  pausing: {phases: [paused], hint: "Riprendiamo, ripartiamo."}
  starting: {phases: [seating, teaching, ready], hint: "Pronti, avanti, salta."}
  ending: {phases: [won, lost], hint: Rivincita.}
  always: {hint: Ripeti. Parla meno.}
  waking: {phases: [asleep], hint: "T-Rex, giochiamo."}
  yes_or_no: {answer: yes_no, hint: Sì. No.}

# These mean nothing. They are listened for so that they win when they are what was said.
decoys:
  calls:
    phases: *calling
    table: party
    listen:
      - "{pair} non (hanno fatto | è | fanno) {outcome}"
      - "(se | magari | forse | ieri | non è) ({call} | {outcome} {pair})"
      - "{player} {value} | [{player} | era] perfetto"
  guesses: {phases: *guessing, table: duo, listen: ["{we_think}"]}
  undo: {phases: [playing, paused, stopping, tie, won, lost], listen: [non annullare, nulla]}
  swaps: {phases: [ready, playing, paused], listen: ["non (scambio | scambia | cambia | cambio) {the_colour}", niente pausa]}

# What may come before any command or question.
address: t-rex

# A group is listened for in its `phases` (all but asleep, if it has none), with its `answer` open, and at a table of
# two (`table: duo`) or more (`table: party`). Its `hint` shows Whisper how the words are written; the higher
# the group stands here, the more its hint weighs. Keep hints short: a roar can come back as one of their words.
groups:
  - phases: [teaching, playing, paused, stopping, tie, won, lost]
    table: party
    hint: Abbinamento perfetto, quasi perfetto, nessun abbinamento, niente abbinamento.
      Uno, due, tre, quattro, cinque, sei, sette, otto, nove, dieci.
    say:
      - "[allora] {call}"
      - "{half}"
      - "{pair} | {name} {value}"
      - annulla {pair}
      - "[no] era {name} non {name}"
      # These mean nothing. They are here so that they win when they are what was said.
      - "{pair} non (hanno fatto | è | fanno) {outcome} | (se | magari | forse | ieri | non è) ({call} | {outcome} {pair})"
  - phases: [teaching, playing, paused, stopping, won, lost]
    table: duo
    hint: Secondo noi c'è abbinamento, per noi non c'è. Perfetto, quasi perfetto, nessun abbinamento, niente.
      Uno, due, tre, quattro, cinque, sei, sette, otto, nove, dieci.
    say:
      - "[{we_think}] ([non] c'è abbinamento | [nessun | niente] abbinamento)"
      - "{we_think} | [{pair}] {outcome} | {value} [e] {value} | {name} {value} [e] {name} {value}"
  - phases: [playing, paused, stopping, tie, won, lost]
    hint: Annulla.
    say:
      - annulla [annulla | l'ultimo | ultimo | lo scambio] | cancella l'ultimo
      - "[no] era {outcome}"
      - come siamo messi | quanti punti ha {name} | quanti segnalini restano | qual è l'ultimo
      - non annullare | nulla
  - phases: [playing, paused, ready]
    hint: Scambio blu, giallo, arancione. Pausa.
    say:
      - "[non] (scambio | scambia | cambia | cambio) {the_colour} | scambio | scambia [qualsiasi colore]"
      - "[facciamo una | niente] pausa | fermi tutti | sono finite le carte | dobbiamo rimescolare"
      - cosa fa {the_colour} | ripeti le azioni | questa no
  - phases: [paused]
    hint: Riprendiamo, ripartiamo.
    say: ["[ok] (riprendiamo | ripartiamo | continuiamo) | [siamo] pronti"]
  - phases: [seating, teaching, ready]
    hint: Pronti, avanti, salta.
    say:
      - "[siamo] pronti | avanti | salta [le regole] | spiega le regole | sì | no"
      - le nostre carte | togli {name} | aggiungi {newcomer}
  - phases: [seating]
    say: ["[siamo | giocano | sono] {newcomers} | siamo tutti"]
  - phases: [tie]
    hint: Ha vinto. Pronti.
    say: ["[ha vinto | vince] {name} | pari merito | [siamo] pronti | questa no"]
  - phases: [won, lost]
    hint: Rivincita.
    say: ["rivincita | un'altra partita | nuova partita | aggiungi {newcomer} | togli {name}"]
  - hint: Ripeti. Parla meno.
    say: ["ripeti | parla (meno | di più) | cosa posso dire"]
  - phases: [asleep]
    hint: T-Rex, giochiamo.
    say: [t-rex giochiamo]
  - {answer: yes_no, hint: "Sì. No.", say: ["sì [sì] | no [no] | esatto | certo"]}
  - {answer: players, say: ["[sono | con] {name} | {pair}"]}
  - {answer: outcome, say: ["{outcome}"]}
  - {answer: colour, say: ["{the_colour}"]}
  - {answer: new_name, say: ["{newcomer}"]}

# A transcript with one of these, or with a player's name, is listened to again even if no sentence fits.
keywords: [abbinamento, perfetto, annulla, scambio]

# Words that turn a call into a negation, a wish, a question or a memory. One of them in what was freely heard, and not
# in the sentence that fits best, and nothing is scored.
vetoes: [non, se, magari, forse, chi, ieri, esempio, vorrei, speriamo, quando, quanto, dopo, mai, senza, prima]
