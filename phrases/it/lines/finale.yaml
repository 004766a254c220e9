# The ranking, from last to first, the tie-break and the winner.
drumroll: "<drumroll>"
place: "{names:chiude} con {points:punti}."
place_brief: "{names}, {points}."
winner: "Con {points:punti}, {names:vince}! <roar>"
best_pair: ["La coppia d'oro: {names}.", "L'intesa migliore: {names}."]
a_best_pair: "Tra le coppie d'oro: {names}."
kind_perfect: "{name} ha fatto centro, alla faccia della classifica."
kind_clean: "{name} però non ha sbagliato un colpo."
kind_brave: "Premio coraggio {name:a}, {tries:tentativi}."
kind_many: "Un applauso {names:a}!"
again: ["Per rigiocare dite «rivincita».", "Se avete ancora fiato, dite «rivincita»."]
evening: "Stasera: {places}."
wins: "{wins:vittorie} {names:ciascuno}"
no_wins: "Stasera non c'è ancora nessuna vittoria."

tie: "In testa alla pari, con {points:punti}: {names}. Si va allo spareggio!"
judges: "In giuria {names}: contano esecuzione, fantasia e coraggio."
no_judges: "Per giudicare serve uno spettatore. Se non c'è, dite «pari merito»."
duel: "Due azioni insieme, a livello dieci. La prima: {first}. La seconda: {second}."
duel_ready: "Per cambiarle dite «questa no», per partire «pronti»."
ask_verdict: "<beep> Tempo scaduto! Giuria, chi sale sul podio?"
ask_verdict_again: "Giuria, chi sale sul podio?"
not_in_tie: "La sfida è tra {names}."
duel_winner: "<drumroll> La giuria ha parlato, e in cima al podio {names:sale}! <roar>"

duo_won: "<drumroll> Quindici su quindici, in {rounds} giri: {names}, siete un solo dinosauro! <roar>"
duo_lost: "Partita persa, con {lid:segnalini} su quindici."
duo_lost_at_once: "Partita persa al primo giro. Da qui si può solo migliorare."
duo_new_record: "<fanfare> È il vostro nuovo record!"
duo_record: "Il vostro record è di {record:segnalini}."
duo_again: ["Per riprovare dite «rivincita».", "Se avete ancora fiato, dite «rivincita»."]
