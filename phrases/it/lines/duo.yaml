# The two-player game. The two guesses are repeated in words that do not differ by a "non" alone.
guess_match: "<beep> Puntate sulle carte vicine. Girate!"
guess_none: "<beep> Puntate sulle carte lontane. Girate!"
guess_stands: "Resta la vostra puntata: {guess}."
said_match: "«abbinamento»"
said_none: "«nessun abbinamento»"
won_2: ["<perfect> Centro! Il coperchio sale a {lid}.", "<perfect> In pieno! Il coperchio sale a {lid}."]
won_1: ["<near> Ci avete preso! Il coperchio sale a {lid}.", "<near> Fiuto da raptor! Il coperchio sale a {lid}."]
corrected: "<tick> Ho corretto: il coperchio è a quota {lid}."
missed: "<none>"
ask_guess: "Avevate indovinato?"
ask_loss: "Avevate puntato su {guess}, ed è uscito {outcome}: la partita sarebbe persa. Confermate?"
no_loss: "Meglio così."
how_to_change: "Per cambiare puntata basta dirne un'altra."
ask_outcome: "Che cosa è uscito: {outcomes:o}?"
