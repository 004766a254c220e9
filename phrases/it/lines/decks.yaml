# Faults and doubts in the user's decks.
other_colour: "{file}, riga {line}: {names} non è un colore di questo tavolo, che ha {colours}. Per rinominarne uno: gm phrases copy colours"
other_colours: "{file}, riga {line}: {names} non sono colori di questo tavolo, che ha {colours}. Per rinominarli: gm phrases copy colours"
document: "{file} non è testo semplice: salvalo come testo (.txt) o, se è un foglio di calcolo, come CSV."
bad_sheet: "{file}, riga {line}: le virgolette non tornano."
maybe_title: "{file}, riga {line}: prendo «{text}» per un'azione. Se è un titolo, mettici davanti #; se no, togli la riga vuota sotto."
