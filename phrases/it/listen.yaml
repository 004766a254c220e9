# The calls that the game master listens for in noise; commands.yaml and questions.yaml have their own `listen`.
# These sentences are weighed against the sound, so they are heard even when half drowned. What they mean is decided as
# for typed text, and other wordings still count when they are said clearly.
# (a | b) is a choice, [a] is optional, and {slot} is one of the `parts` below, or: {player} or {name} a seated player,
# {value} a card's number, {colour}, {the_colour} with its article, {newcomer} a name of names.yaml, {names} several.
# Keep the lists short: every sentence here is one more thing that table talk can be mistaken for.

parts:
  outcome: "[abbinamento] [quasi] perfetto | (nessun | niente) abbinamento"
  and: e | ed | con
  pair: "{name} [{and}] {name}"
  call: >-
    {pair} [hanno fatto] {outcome} | {outcome} [tra | fra | per] {pair}
    | {name} {value} [e] {name} {value} | {pair} {value} e {value}
  sure_outcome: "abbinamento [quasi] perfetto | quasi perfetto | (nessun | niente) abbinamento"
  half: "(io {and} {name} | {name} e io) {outcome} | [{name}] {sure_outcome}"
  we_think: secondo noi | per noi | secondo me | per me | diciamo

# Other ways in which a recogniser writes the same sound. Digits need no entry.
spellings:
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

# A family may list words here that keep a spoken call from counting.
blockers: []

# What may come before any command or question.
address: t-rex
