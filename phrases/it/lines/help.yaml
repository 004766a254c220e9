# What to do now, by the phase of the evening, and what to do with a card.
seating: "Mi servono i nomi di chi gioca."
teaching: "Vi sto spiegando le regole. Potete dire «avanti», oppure «fai un esempio»."
ready: "Quando avete tutti una carta Numero, dite «pronti»."
playing: >-
  Fate l'azione del vostro colore, forte quanto il vostro numero.
  Se qualcuno sembra al vostro livello, girate le carte insieme e ditemi com'è andata, così: «{names}, abbinamento
  perfetto».
playing_duo: >-
  Fate l'azione del vostro colore, forte quanto il vostro numero.
  Poi dite «secondo noi c'è abbinamento» oppure «per noi nessun abbinamento», girate le carte e ditemi i due numeri.
paused: "Siamo in pausa: per ripartire dite «riprendiamo»."
stopping: "Un momento, e arriva il risultato."
tie: "Quando volete il via dite «pronti», e alla fine la giuria mi dà un nome."
won: "Questa partita è chiusa. Potete dire «rivincita», oppure «basta per stasera»."
lost: "Questa partita è chiusa. Potete dire «rivincita», oppure «basta per stasera»."

action_to_come: "L'azione per {colour:il} ve la do appena prima di cominciare."
strength_low: "Con un numero così basso basta un accenno."
strength_middle: "Con un numero di mezzo ci vuole energia, ma senza esagerare."
strength_high: "Con un numero così alto bisogna dare spettacolo."
keep_it_secret: "Ma il numero è segreto: ora che l'hai detto, meglio pescarne un altro."
