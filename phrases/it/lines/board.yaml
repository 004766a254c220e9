# What the scoreboard shows, in the terminal and on the page. Nothing here is spoken.
title: Su una Scala da 1 a T-Rex

phase_asleep: In attesa
phase_seating: Chi gioca?
phase_teaching: Le regole
phase_ready: Pronti?
phase_playing: Si gioca!
phase_paused: In pausa
phase_stopping: Stop!
phase_tie: Spareggio!
phase_won: Fine partita
phase_lost: Fine partita

headline_asleep: Il T-Rex sonnecchia
headline_seating: Al tavolo, da due a otto!
headline_teaching: Conta il livello, non l'azione!
headline_ready: Una carta Numero a testa, e si parte
headline_paused: "In pausa: le chiamate non contano"
headline_stopping: Stop! Ultimi secondi per correggere
headline_tie: "Duello a livello 10: {players}"
headline_duelling: "Duello in corso: {players}, dateci dentro!"
headline_winner: Vince {players}!
headline_winners: Vincono {players}!
headline_champion: Vince {players}, e si porta a casa la serie!
headline_duo_won: Tutti i segnalini nel coperchio, avete vinto!
headline_duo_lost: "Peccato! Nel coperchio: {lid} su {total}"

go: Via!
own_card: Guardate la carta sul tavolo
pile_bene: Bene
pile_male: Male
pile_lid: Coperchio
record: "Record: {count}"
guess_match: "Avete detto: abbinamento"
guess_none: "Avete detto: nessun abbinamento"

outcome_perfect: Perfetto
outcome_near: Quasi perfetto
outcome_none: Nessun abbinamento
pair: "{players}"
entry_swap: "Scambia {colour}"
entry_verdict: Spareggio
entry_guessed: Indovinato!
entry_missed: Non indovinato
entry_points: Punti a mano
entry_penalty: Penalità
entry_count: "{pile}: {left} nella pila"
entry_counted: Contati dal tavolo
entry_end: Fine partita
entry_ended: Decisa dal tavolo
entry_joined: Entra in partita
entry_was: "Prima: {before}"
seat_left: Ha lasciato il tavolo
seat_waiting: Dalla prossima partita

microphone_alive: Microfono attivo
microphone_dead: Il microfono non risponde
microphone_absent: Senza microfono
speaker_dead: L'altoparlante non risponde
downloading: "Scarico {name}: {percent}% di {size} MB"
deaf_for_now: >-
  Non posso ancora sentirvi: preparo l'ascolto, solo questa volta. Intanto giocate toccando, dal telefono o da «Comandi».
deaf_failed: "Non posso sentirvi. {reason} Riprovo ogni minuto: intanto giocate toccando."
preparing: "Preparo {name}: ci vuole qualche minuto"

button_affirm: Sì
button_deny: "No"
button_wake: Sveglia!
button_seated: Ci siamo tutti
button_ready: Pronti!
button_next: Avanti
button_skip: Salta le regole
button_pause: Pausa
button_resume: Riprendi
button_rematch: Rivincita
button_new_table: Nuovi giocatori
button_share: Pari merito
button_duel: Via al duello!
button_other_duel: Altre azioni
button_undo: Annulla
button_swap: Scambia
button_veto: Questa no
button_unseat: Togli
button_verdict: Vince {player}
button_guess_match: Abbinamento
button_guess_none: Nessun abbinamento
button_restore: Rimetti
button_reseat: Torna al tavolo
button_part: Separa {name}
button_this_game: Da subito
button_next_game: Dalla prossima
button_end_now: Finiamo qui
button_restart: Ricominciamo
button_teach: Spiega le regole
button_repeat: Ripeti
button_quit: Basta per stasera
button_talk_less: Parla meno
button_talk_more: Parla di più
button_softer: Abbassa la voce
button_louder: Alza la voce
button_slower: Più lento
button_faster: Più veloce
button_host_cards: Le dà il T-Rex
button_own_cards: Le nostre carte
button_seated_set: Da seduti
button_quiet_set: Senza rumore
button_full_set: Di ogni tipo
button_surprises: Sorprese
button_no_extras: Regole normali
button_clock: "{minutes} minuti"
button_series: Al meglio di {games}
button_head_start: Vantaggio…
button_roar: Gara di ruggiti
button_ladder: Scala da 1 a 10
button_stop_roaring: Basta ruggiti
button_add_action: Aggiungi un'azione
series_champion: "Trofeo della serie: {player}"
head_starts: "Vantaggio: {each}"
voice_levels: "Volume {volume}, velocità {speed}"
warning_new_table: Tolgo tutti i nomi dal tavolo?

# Headings
scores: Punti
players: Al tavolo
entries: Ultime chiamate
evening: La serata
family: Di sempre
games: Partite
wins: Vinte
heard: Ho sentito
said: Ho detto
hints: Potete dire
duel: Due azioni insieme

# The terminal's keys
keys: u annulla | p pausa | Invio scrivi | q esci
keys_typing: Invio conferma | Esc lascia stare
keys_always_typing: Scrivi e premi Invio | Ctrl+D esce
keys_quit: Premi ancora q per uscire
