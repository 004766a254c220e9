# The two-player game. The two guesses are repeated in words that do not differ by a "non" alone.
guess_match: "<beep> Prevedete carte vicine. Girate!"
guess_none: "<beep> Prevedete carte lontane. Girate!"
guess_stands: "Resta la vostra previsione: {guess}."
said_match: "«abbinamento»"
said_none: "«nessun abbinamento»"
won_2: ["<perfect> Due Bene! Il coperchio sale {lid:a}.", "<perfect> Che intesa, due Bene! Il coperchio sale {lid:a}."]
won_1: ["<near> Un Bene! Il coperchio sale {lid:a}.", "<near> Fiuto da raptor, un Bene! Il coperchio sale {lid:a}."]
corrected: "<tick> Ho corretto: il coperchio va {lid:a}."
missed: "<none>"
ask_guess: "Avevate indovinato?"
dropped: "Senza la previsione, questo giro non l'ho contato."
ask_loss: "Avevate previsto {guess}, ed è uscito {outcome}: la partita sarebbe persa. Confermate?"
ask_loss_again: "La partita è davvero persa?"
unsettled: "Lascio il giro in sospeso: ve lo richiedo prima del prossimo."
first_the_last: "Prima c'è un giro in sospeso."
no_loss: "Meglio così."
guess_withdrawn: "<undo> Ho tolto la previsione."
ask_outcome: "Che cosa è uscito: {outcomes:o}?"
