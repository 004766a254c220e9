no_model: "In {folder} non trovo un modello di Vosk né di Whisper."
other_engine: "Il modello in {folder} è per {found}, non per {wanted}."
broken_model: "Il modello in {folder} è incompleto o rovinato."
no_library: "Non riesco ad avviare {engine} su questo computer: {fault}"
