description: "Conduce Su una Scala da 1 a T-Rex"
tick: "L'avevo già segnato."
cannot_listen: "Non riesco ad aprire la porta {port} su {host}: forse è occupata. Scegline un'altra con --port."
