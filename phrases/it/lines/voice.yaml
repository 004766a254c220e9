# Faults of the speech engines.
no_espeak: "Manca eSpeak NG, che mi dà la voce. Si installa con: {command}"
no_italian_linux: "Manca la voce italiana di eSpeak NG. Si installa con: {command}"
no_italian_darwin: "Manca una voce italiana. Aggiungila da Impostazioni di Sistema, Accessibilità, Contenuti letti ad alta voce, Voce di sistema."
no_italian_win32: "Manca una voce italiana. Aggiungila da Impostazioni, Data/ora e lingua, Voce, Aggiungi voci."
no_engine: "La sintesi vocale non parte ({reason}). Per giocare senza voce: gm play --voice none"
engine_failed: La sintesi vocale si è inceppata e la riavvio. Intanto il gioco continua con i suoni.
piper_failed: La voce Piper non funziona, quindi uso quella di sistema.
unknown_sound: "Non conosco il suono «{name}»."
line_failed: "Non sono riuscito a dire una frase ({reason}). Il gioco continua."
