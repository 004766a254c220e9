who: "Chi gioca? Ditemi i nomi."
again: "Al tavolo ci sono ancora {names}?"
hello: ["<tick> Ti ho in lista, {name}.", "<tick> Un posto per {name}."]
who_else: "Per ora ho solo {names}. Chi altro c'è?"
your_name: "E tu che dici «io», come ti chiami?"
read_back: ["Ho scritto {names}. Ci siete tutti, coi nomi giusti?", "Adesso ho {names}. Torna tutto?"]
all_right: ["Ora torna tutto?", "La lista vi torna?"]
mend: "Ridite il nome che ho sbagliato, oppure «togli» o «aggiungi» e un nome. Che cosa cambio?"
too_long: "Un nome può avere al massimo {limit} caratteri."
full: "I posti sono otto, e per {name} non ne resta."
already: "Ho già {name} in lista."
joins: "Dalla prossima partita c'è posto per {names}."
leaves: "Un saluto {names:a}: i punti fatti restano."

alike: "Nel baccano potrei confondere {names}: {name:a} serve un soprannome."
twins: "Ho due volte il nome {name}: alla seconda persona serve un soprannome."
deaf: "Il nome {name} non riesco a riconoscerlo: serve un soprannome."
nickname: "Per {player} vi piace {name}, o ne avete un altro?"
own_nickname: "Quale scegliete per {player}?"
bad_nickname: "Con {name} farei ancora confusione."
nicknamed: "Per {name} vale anche {nickname}."
twin_named: "Il secondo nome {name} diventa {nickname}."
warn_alike: "Nel baccano potrei confondere {names}: scandite bene."
warn_deaf: "Il nome {name} non riesco a riconoscerlo: dategli un soprannome con --players \"{name}=Soprannome\"."
confusing: "Il nome {name} è anche una parola del gioco: serve un soprannome."
game_word: "«{name}» non può essere un nome: nel gioco vuol dire altro."
no_name: "Quel nome non saprei come dirlo."
unknown: "Quella persona non è in lista."
too_many: >-
  I posti sono otto, ma potete giocare tutti: una coppia può dividersi un posto, oppure ci si dà il turno tra una
  partita e l'altra.
  Per dividerlo dite, per esempio, «Paolo gioca insieme a Marco».
too_many_how: "Si può dividere un posto, dicendo per esempio «Paolo gioca insieme a Marco», oppure darsi il turno."
parted: "D'ora in poi {player} e {name} corrono ognuno per sé."
shared: "{name} e {nickname} hanno un posto in due: lo chiamate con l'uno o l'altro nome."
pronounced: "D'ora in poi dirò così: {name}."
too_many_names: "Per {name} ho già troppi nomi."
unclear_nickname: "Nel baccano {name} potrebbe sfuggirmi: scandite bene."
same_person: "{new} è la stessa persona che chiamavo {old}, con le sue vittorie?"
