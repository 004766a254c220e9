# The check of the microphone before the first game.
speak: "Proviamo il microfono «{name}». Di' ad alta voce: «Ciao, T-Rex!»"
heard: "Ti sento. Cominciamo!"
faint: "Non sento nessuna voce. Avvicinati al microfono, oppure alza il suo volume nelle impostazioni del computer."
silent_linux: "Dal microfono non arriva alcun suono. Controlla che non sia spento, nelle impostazioni dell'audio o sul suo tasto."
silent_darwin: "Dal microfono non arriva alcun suono. In Impostazioni di Sistema, Privacy e sicurezza, Microfono, dai il permesso al Terminale; poi riapri il gioco."
silent_win32: "Dal microfono non arriva alcun suono. In Impostazioni, Privacy e sicurezza, Microfono, consenti l'accesso alle app desktop."
choose: "Premi Invio per riprovare. Oppure scrivi il numero di un microfono, «{anyway}» per andare avanti così, o «{typing}» per giocare dalla tastiera, e premi Invio."
plug_in: "Collega un microfono e premi Invio. Oppure scrivi «{typing}» e premi Invio, per giocare dalla tastiera."
key_typing: t
key_anyway: a
not_saved: "Non riesco a salvare la scelta del microfono: la prossima volta te la richiedo."
no_speaker: "Non trovo l'altoparlante, quindi scrivo invece di parlare. Se lo colleghi, riapri il gioco."
