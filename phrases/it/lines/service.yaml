# Il comando «gm service».
written: "Ho scritto {file}. Per avviarlo, adesso e a ogni accesso:"
linger: "Perché parta all'accensione, anche se nessuno accede:"
log: "Se qualcosa non va, i messaggi si leggono con:"
exists: "{file} esiste già ed è diverso: lo lascio com'è. Per sostituirlo usa «gm service --force»."
not_linux: "«gm service» funziona solo su Linux con systemd. Qui puoi far partire «gm play --sleep» all'accesso."
disk_full: "Il disco è pieno: non posso scrivere in {folder}."
disk_unwritable: "Non posso scrivere in {folder}: controlla i permessi."
phones: "Per il tabellone sui telefoni, scrivi «web_lan: true» in settings.yaml. L'indirizzo e il codice QR li dà:"
