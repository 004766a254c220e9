# A new name that somebody else has played under, and the way back to the old one.
ask_merge: "Il nome {new} ha già le sue partite. {old} e {new} sono la stessa persona?"
merged: "<tick> Le partite di {old} ora sono di {new}."
kept_apart: "Allora tengo i conti separati, e qui resta {old}. Scegliete un altro nome, oppure dite «{new} prende il posto di {old}»."
ask_take_back: "Il nome {old} ha preso le partite di {new}. Le restituisco?"
taken_back: "<undo> {new} riprende il suo nome, con tutte le sue partite."
earlier_games: "Anche le partite passate di {old} cambiano nome."
