# What is said during a game. A list gives variants, the plainest first.
# <tick> plays a sound, <0.8> makes the words before it last that many seconds, and <> cuts a line into pieces that
# are rendered separately. No line may sound like a command, unless it quotes one between « and ».

countdown: "Tre, <0.8> due, <0.8> uno, <0.8> <go> via!"
go: "<go> Tocca a voi!"
tick: "<tick>"
action: "{colour}: {action}."
own_action: "Per {colour:il} vale la vostra carta scoperta."
own_actions: "Scoprite la prima carta di ogni mazzo Azione."

# The names are a piece of their own, so that every pair can be rendered before the game.
perfect: "<perfect> {names}, <> due Bene!"
near: "<near> {names}, <> un Bene!"
none: "<none> {names}, <> un Male!"
double: "<perfect> {names}, <> premio doppio: quattro Bene!"
perfect_brief: "<perfect> {names}."
near_brief: "<near> {names}."
none_brief: "<none> {names}."
perfect_again: "<perfect> {names}, <> di nuovo due Bene!"
near_again: "<near> {names}, <> di nuovo un Bene!"
none_again: "<none> {names}, <> di nuovo un Male!"
perfect_corrected: "<perfect> Ho corretto: {names}, due Bene."
double_corrected: "<perfect> Ho corretto: {names}, quattro Bene."
near_corrected: "<near> Ho corretto: {names}, un Bene."
none_corrected: "<none> Ho corretto: {names}, un Male."
left_out: "Per {names} non conta più."
never_mind: "<undo> Lascio stare."
unchanged: "<tick> Lascio come sta: {outcome} di {names}."

outcome_perfect: "«perfetto»"
outcome_near: "«quasi perfetto»"
outcome_none: "«nessun abbinamento»"
worth_perfect: "i due Bene"
worth_double: "i quattro Bene"
worth_near: "il Bene"
worth_none: "il Male"

joke_perfect: ["Un solo cervello per due dinosauri.", "Qui c'è telepatia.", "Roba da museo di storia naturale.", "Neanche davanti allo specchio.", "Usciti dallo stesso uovo.", "I paleontologi prendono appunti."]
joke_near: ["Mancava un'unghia di T-Rex.", "Con braccia più lunghe ci arrivavate.", "Il Giurassico applaude a metà.", "Parenti stretti, direi.", "Stessa specie, altra taglia."]
joke_none: ["È così che si sono estinti.", "Due specie diverse, evidentemente.", "Lo stile però c'era.", "Farò finta di non aver visto.", "Vi separa qualche era geologica.", "Colpa del meteorite."]
joke_streak: ["{name} non si ferma più!", "Tenete d'occhio {name}."]

ask_pair: ["Per chi?", "Chi e chi?", "Quale coppia?"]
ask_pair_again: "Di chi era {outcome}?"
ask_partner: ["{name} e chi?", "Chi era con {name}?"]
ask_either: "Intendete {names:o}?"
ask_outcome: "Per {names}: {outcomes:o}?"
ask_colour: ["Quale colore?", "Di che colore?"]
say_again: ["Ripetete?", "Come?"]
ask_instead: "Va al posto della chiamata di {names}?"
dropped: "Senza i nomi, quel {outcome} non l'ho contato."
dropped_pair: "La chiamata di {names} non l'ho contata: se vale, riditemela."
bad_value: "Le carte vanno da uno a dieci: ridite i numeri."

swap:
  - "<swap> Novità per {colour:il}: <> {action}! <0.5> {colour}: <> {action}!"
  - "<swap> {colour:il} diventa: <> {action}! <0.5> Ripeto: <> {action}!"
own_swap: "<swap> Tocca al mazzo {colour}: scoprite la prossima carta."
own_noted: "<tick> Per {colour:il} ho scritto: {action}."
action_too_long: "È troppo lunga: un'azione può avere al massimo {limit} caratteri."

entry_match: "{outcome} di {names}"
entry_swap: "la nuova azione per {colour:il}"
entry_round: "il giro finito con {outcome}"
entry_verdict: "il verdetto della giuria"
entry_given: "la correzione di {points:punti} in più per {name}"
entry_taken: "la correzione di {points:punti} in meno per {name}"
entry_count_bene: "il vostro conto della pila Bene"
entry_count_male: "il vostro conto della pila Male"
entry_joined: "l'ingresso di {name}"
entry_ended: "la chiusura anticipata"
undone: "<undo> Ho tolto {entry}."
undone_swap: "<undo> {colour:il} torna com'era: {action}."
nothing_to_undo: "Non ho niente da togliere."
no_such_entry: "Non risulta, o è già tolto."
not_over: "La partita non è finita: sotto con le azioni!"
not_over_paused: "La partita non è finita, ma resta ferma: per ripartire dite «riprendiamo»."

paused: "<beep> Mi fermo. Per ripartire dite «riprendiamo»."
reshuffle: "<beep> Vi aspetto: rimescolate gli scarti, poi dite «riprendiamo»."
resumed: ["Di nuovo in pista!", "Dinosauri, ai vostri posti!"]
refused_paused: "Durante la pausa non segno. Dite «riprendiamo»."
refused_over: "Troppo tardi, la partita era finita. Se me l'ero persa io, dite «ti sei perso» e la chiamata."

low_bene: "Ultime battute: nella pila Bene {left:restano}."
low_male: "Ultime battute: nella pila Male {left:restano}."
stop: "<beep> Stop!"
