# What is said during a game. A list gives variants, the plainest first.
# <tick> plays a sound, <0.8> makes the words before it last that many seconds, and <> cuts a line into pieces that
# are rendered separately. No line may sound like a command, unless it quotes one between « and ».

countdown: "Tre, <0.8> due, <0.8> uno, <0.8> <go> via!"
go: "<go> Tocca a voi!"
tick: "<tick>"
action: "{colour}: {action}."
own_action: "Per {colour:il} vale la vostra carta scoperta."
own_actions: "Scoprite la prima carta di ogni mazzo Azione."

# No punctuation after the names: its pause would take these past two seconds.
perfect: ["<perfect> {names} in pieno!", "<perfect> {names} a segno!"]
near: ["<near> {names} di striscio!", "<near> {names} al pelo!"]
none: ["<none> {names} a vuoto!", "<none> {names} a secco!"]
perfect_brief: "<perfect> {names}."
near_brief: "<near> {names}."
none_brief: "<none> {names}."
perfect_again: "<perfect> {names} di nuovo!"
near_again: "<near> {names} di nuovo!"
none_again: "<none> {names} di nuovo!"
perfect_corrected: "<perfect> Ho corretto: {names} in pieno."
near_corrected: "<near> Ho corretto: {names} di striscio."
none_corrected: "<none> Ho corretto: {names} a vuoto."
left_out: "Quel giro non conta più per {names}."
never_mind: "<undo> Lascio stare."
unchanged: "<tick> Resta così: {outcome} di {names}."

outcome_perfect: "«perfetto»"
outcome_near: "«quasi perfetto»"
outcome_none: "«nessun abbinamento»"
worth_perfect: "il tiro in pieno"
worth_near: "il tiro di striscio"
worth_none: "il tiro a vuoto"

joke_perfect: ["Un solo cervello per due dinosauri.", "Qui c'è telepatia.", "Roba da museo di storia naturale.", "Neanche davanti allo specchio."]
joke_near: ["Mancava un'unghia di T-Rex.", "Con braccia più lunghe era centro.", "Il Giurassico applaude a metà."]
joke_none: ["È così che si sono estinti.", "Due specie diverse, evidentemente.", "Lo stile però c'era.", "Farò finta di non aver visto."]
joke_streak: ["{name} non si ferma più!", "Tenete d'occhio {name}."]

ask_pair: ["Per chi?", "Chi e chi?", "Quale coppia?"]
ask_partner: ["{name} e chi?", "Chi era con {name}?"]
ask_either: "Intendete {names:o}?"
ask_outcome: "Per {names}: {outcomes:o}?"
ask_colour: ["Quale colore?", "Di che colore?"]
bad_value: "Le carte vanno da uno a dieci: ridite i numeri."

swap:
  - "<swap> Novità per {colour:il}: <> {action}! <0.5> {colour}: <> {action}!"
  - "<swap> {colour:il} diventa: <> {action}! <0.5> Ripeto: <> {action}!"
own_swap: "<swap> Tocca al mazzo {colour}: scoprite la prossima carta."

entry_match: "{outcome} di {names}"
entry_swap: "la novità sul mazzo {colour}"
entry_round: "il giro finito con {outcome}"
entry_verdict: "il verdetto della giuria"
undone: "<undo> Ho tolto {entry}."
undone_swap: "<undo> {colour:il} torna com'era: {action}."
nothing_to_undo: "Non ho niente da togliere."
no_such_entry: "Non risulta, o è già tolto."
not_over: "La partita non è finita: sotto con le azioni!"

paused: "<beep> Mi fermo. Per ripartire dite «riprendiamo»."
reshuffle: "<beep> Vi aspetto: rifate il mazzo con gli scarti, poi dite «riprendiamo»."
resumed: ["Di nuovo in pista!", "Dinosauri, ai vostri posti!"]
refused_paused: "A gioco fermo non segno. Dite «riprendiamo»."
refused_over: "Troppo tardi, la partita era finita. Se ho sbagliato io, dite «annulla»."

low_bene: "Ultime battute: {left:restano} Bene."
low_male: "Ultime battute: {left:restano} Male."
stop: "<beep> Stop!"
