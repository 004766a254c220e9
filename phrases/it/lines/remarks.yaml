# Remarks on what has just happened. The jokes are in play.yaml.
new_leader: ["{name} passa in testa!", "Ora comanda {name}.", "C'è {name} davanti a tutti."]
comeback: ["Che rimonta: ora guida {name}!", "Da laggiù fino in cima: {name}!"]
level: ["{name} raggiunge la vetta.", "Lassù arriva anche {name}."]
first_bene: ["Si sblocca anche {name}!", "{name} rompe il ghiaccio!"]
duo_record: "Mai arrivati così in alto!"
duo_nearly: "Il traguardo è a un passo."
