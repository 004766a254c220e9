# The web page's own words. Those that it shares with the terminal are in board.yaml.
no_script: Per vedere il tabellone serve JavaScript.
connecting: Mi collego alla partita…
offline: Collegamento perso. Riprovo da solo…
show_controls: Comandi
show_board: Tabellone
code: Codice QR
scan: Inquadra e segna dal telefono
actions: Le tre azioni
piles: Segnalini
chart: Com'è andata
podium: Classifica
player: Nome
no_entries: Ancora nessuna chiamata
free_seat: Posto libero
pick_pair: Chi ha girato le carte?
pick_outcome: Com'è andata?
pick_guess: Che cosa prevedete?
new_name: Aggiungi un nome
nickname: Un altro soprannome
add: Aggiungi
sent: Inviato
stale: "Nel frattempo la partita è andata avanti: controlla e riprova."
refused: "Non posso accettarlo: controlla e riprova."
failed: "Nessuna risposta: controlla il tabellone prima di riprovare."

# Faults
forbidden: Per aprire il tabellone inquadra il codice QR di questa serata.
port_busy: "La porta {port} è già occupata: scegline un'altra con --web-port."
port_refused: "Non posso aprire la porta {port} ({reason}): scegline un'altra con --web-port."
port_invalid: "La porta {port} non esiste: con --web-port scegli un numero da 0 a 65535."
no_network: "Questo computer non è collegato a una rete: il tabellone si apre solo da qui."
