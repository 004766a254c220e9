# Guai con le partite salvate.
disk_full: "Il disco è pieno: si gioca lo stesso, ma non posso salvare finché non si libera spazio in {folder}."
disk_unwritable: "Non posso scrivere in {folder}: si gioca lo stesso, ma per ora la partita non viene salvata."
in_use: "Questa partita è già aperta in un altro gm: chiudi quello, oppure comincia una partita nuova."
damaged: "Il salvataggio {file} è danneggiato: lo conservo e recupero quello che è rimasto intero. Controllate il punteggio."
newer: "Il salvataggio {file} viene da una versione più recente di gm: non lo tocco. Aggiorna gm per aprirlo."
unreadable: "Non riesco a leggere il salvataggio {file}."
too_big: "Il file {file} supera i 16 MB: è troppo grande per essere una serata salvata."
