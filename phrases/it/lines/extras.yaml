# What is said of the extras together. Each has a file of its own, with at least `name`, `caption`, `unused` and `dropped`.
name: "tutto quello che non è nel regolamento"
in_play: "Varianti di stasera: {extras}."
none: "Stasera vale solo il regolamento."
all: "Potete chiedermi «giochiamo con le sorprese», «giochiamo cinque minuti», «al meglio di tre», o dei punti di vantaggio per qualcuno. E poi «tema Natale», «facciamo il ruggitometro» o «aggiungi un'azione»."
offer: "Ormai siete del mestiere. Conosco anche sorprese, sfide a tempo e tornei: chiedetemi «che varianti ci sono»."
was_off: "Quella variante era già spenta."
cannot_speak_first: "Da qui posso solo rispondervi, quindi niente cronometro né sorprese: una serie o un vantaggio invece vanno bene."
