# The web page's own words. Those that it shares with the terminal are in board.yaml.
ordinal: "°"
between_names: [e, ed]
no_script: Per vedere il tabellone serve JavaScript.
connecting: Un attimo, mi preparo…
offline: Collegamento perso. Riprovo da solo…
offline_phone: "Collegamento perso: riprovo. Sul computer serve «Collega i telefoni»?"
restart: "Torno subito: mi sto riavviando…"
unplugged: I telefoni sono stati scollegati dal computer.
goodbye: Grazie della serata, alla prossima!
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

# The phone
tabs: Sezioni
tab_game: Gioco
tab_log: Chiamate
tab_table: Tavolo
tab_extras: Varianti
tab_menu: Altro
menu_game: La partita
menu_voice: La voce
menu_actions: Le azioni
pick_pair: Chi ha girato le carte?
pick_outcome: Com'è andata?
pick_guess: Che cosa prevedete?
change_guess: Per cambiare, tocca l'altra previsione
whole_log: Tutte le chiamate, dalla prima
removed: Annullata
missed: Manca una chiamata
mend: Correggi
mend_guess: Che cosa avevate previsto?
edit: Modifica
close: Chiudi
confirm: Conferma
fewer: Uno in meno
more: Uno in più
count: Conta
count_pile: Quanti sono davvero?
new_name: Aggiungi un nome
nickname: Un altro soprannome
add: Aggiungi
name_rename: Si chiama…
name_nickname: Soprannome
name_pronounce: Si pronuncia…
name_share: In squadra con…
name_substitute: Al suo posto…
write: Scrivi
write_action: Che cosa dice la carta?
write_answer: La risposta
choose_duel: Scegliamo noi
first_action: La prima azione
second_action: La seconda azione
some_winners: Vincono in più…
pick_winners: Chi vince a pari merito?
gone: non gioca più
stay_awake: Lo schermo si spegne?
stay_awake_iphone: >-
  Su iPhone e iPad una pagina non può tenerlo acceso. Aprite Impostazioni, Schermo e luminosità, Blocco automatico, e
  scegliete «Mai». Se si spegne non si perde niente: riaccendetelo.

# The extras
ways_to_play: Come si gioca
head_start_is_at: "Il vantaggio si dà da Tavolo, con «Modifica»."
themes: Azioni a tema
own_actions: Le nostre azioni
roar_meter: Ruggitometro
roar_now: ruggisci!
time_left: Tempo rimasto

# Phones join
connect: Collega i telefoni
connected: Telefoni
disconnect: Scollega i telefoni
how_to_join: Collegate il telefono allo stesso Wi-Fi del computer, e inquadrate il codice con la fotocamera.
firewall: >-
  Il firewall del computer può chiedere se Python può ricevere connessioni: scegliete «Consenti», solo per le reti private.
who_can_join: Può entrare solo chi ha inquadrato il codice, finché non scollegate i telefoni o chiudete il gioco.

# What a tap did
sent: Fatto
asked: Manca ancora una risposta.
already: "C'era già: conta una volta sola."
entered: Questa chiamata è appena stata segnata.
stale: "Nel frattempo la partita è andata avanti: controlla e riprova."
declined: Non ho cambiato niente.
ignored: "Adesso non si può: non ho cambiato niente."
answer_first: "Non ho cambiato niente: prima rispondete alla domanda."
refused: "Non posso accettarlo: controlla e riprova."
failed: "Nessuna risposta: controlla il tabellone prima di riprovare."
just_changed: "Qui è appena cambiato qualcosa: guarda e tocca di nuovo."

# The pictures of the lesson
lesson_colour: Il colore dice l'azione
lesson_number: Il numero dice il livello
lesson_low: Appena un accenno
lesson_high: Uno spettacolo!
lesson_same_level: "Stesso livello: si abbinano"
lesson_offer: Offrite le carte coperte
lesson_turn: Giratele insieme
lesson_agree: Prima dite la previsione
lesson_bene: "Bene: un punto in più"
lesson_male: "Male: un punto in meno"
lesson_lid: Tutti nel coperchio
lesson_perfect: Due Bene a testa
lesson_near: Un Bene a testa
lesson_none: Un Male a testa
lesson_perfect_duo: "Se previsto: due Bene"
lesson_near_duo: "Se previsto: un Bene"
lesson_none_duo: "Se previsto: un Bene"
lesson_practice: "Provate voi: non conta"

# The address
from_here: "Da questo computer basta {url}"
renewed: "L'indirizzo di prima non vale più: inquadrate di nuovo il codice."
needs_lan: "Funziona dopo «Collega i telefoni», con --web-lan, o con «web_lan: true» nelle impostazioni."
expired: Questo indirizzo non vale più.
where_is_the_code: Lo trovi sul tabellone del computer, o con il comando «gm qr».

# Faults
forbidden: Per aprire il tabellone inquadra il suo codice QR.
port_busy: "La porta {port} è già occupata: scegline un'altra con --web-port."
port_refused: "Non posso aprire la porta {port} ({reason}): scegline un'altra con --web-port."
port_invalid: "La porta {port} non esiste: con --web-port scegli un numero da 0 a 65535."
port_unknown: "Con «web_port: 0» la porta si sa solo a gioco avviato: avvia gm e riprova."
no_network: "Questo computer non è collegato a una rete: per ora il tabellone si apre solo da qui."
token_full: "Il disco di {folder} è pieno: non posso salvare l'indirizzo del tabellone."
token_unwritable: "Non posso scrivere in {folder}, né salvare l'indirizzo del tabellone."
