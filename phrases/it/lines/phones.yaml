# Playing from the table's phones.
ask: Apro il tabellone alla rete di casa, per i vostri telefoni?
connected: Fatto. Inquadrate il codice sullo schermo, con un telefono sullo stesso Wi-Fi.
firewall: Se il computer chiede un permesso, datelo solo per le reti private.
ask_disconnect: Chiudo il tabellone ai telefoni?
disconnected: Fatto. Ora il tabellone si apre solo da questo computer.
only_at_the_computer: Da qui non posso. I telefoni si aggiungono dal tabellone, sul computer.
deaf_for_now: Non posso ancora sentirvi. Intanto giocate toccando il tabellone.
hearing_now: Ecco, ora vi sento!
