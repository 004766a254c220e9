# Il comando «gm doctor».
settings: Impostazioni
libraries: Librerie
microphone: Microfono
speaker: Altoparlante
voice: Voce
models: Modelli
folders: Cartelle
mark_sound: "[bene]"
mark_warning: "[avviso]"
mark_fault: "[guasto]"
overall_sound: Tutto a posto, si può giocare.
overall_warning: Si può giocare, ma dai un'occhiata agli avvisi.
overall_fault: Per giocare a voce bisogna prima sistemare i guasti.
unchecked: "Non riesco a controllare: {reason}"
defaults: "Valgono quelle predefinite. Si cambiano in {file}."
settings_read: "Ho letto {file}."
libraries_load: "Si caricano tutte, con Python {python}."
library_broken: "La libreria {library} non si carica ({reason}). Si sistema con: {command}"
microphone_hears: "Da «{name}» arriva del suono."
speaker_opens: "«{name}» si apre."
not_needed: Non serve, perché la voce è spenta nelle impostazioni.
sample: Questa è una prova della voce.
voice_speaks: "Parla italiano: {name}."
no_piper: "Piper non è installato, quindi resta la voce di sistema. Si installa con: {command}"
no_piper_voice: "Piper c'è, ma manca la sua voce italiana. Si scarica con: gm models fetch piper-it"
own_model: "Il tuo modello in {folder} si carica."
no_model: "Manca il modello per ascoltare: al primo avvio servirà la rete. Per scaricarlo subito: gm models fetch {model}"
games_writable: "Le partite si salvano in {folder}."
games_full: "Il disco di {folder} è quasi pieno, e le partite potrebbero non salvarsi: libera un po' di spazio."
games_unwritable: "Non posso salvare le partite in {folder}: controlla i permessi, oppure indica un'altra cartella con GM_DATA_DIR."
cache_writable: "Modelli e voce si conservano in {folder}."
cache_full: "Il disco di {folder} è quasi pieno: libera un po' di spazio."
cache_unwritable: "Non posso scrivere in {folder}: controlla i permessi, oppure indica un'altra cartella con GM_CACHE_DIR."
voice_cut: "La voce «{name}» dice la prima frase e tronca le altre. Prova con: gm play --voice piper"
