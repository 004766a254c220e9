# Recordings, the microphone and the speaker.
file_missing: "Non trovo il file audio {path}."
file_unreadable: "Non posso leggere {path}: è una cartella, oppure manca il permesso."
file_broken: "Il file {path} è danneggiato, oppure non è un audio WAV, FLAC o Ogg."
no_portaudio: "Manca PortAudio, la libreria per microfono e altoparlante. Si installa con: {command}"
no_sound_system: "Il sistema audio non parte ({reason})."
no_microphone: "Non trovo nessun microfono. Collegane uno, oppure gioca dalla tastiera con: gm play --input -"
no_speaker: "Non trovo nessun altoparlante. Collegane uno, oppure gioca senza voce con: gm play --voice none"
unknown_microphone: "Nessun microfono si chiama «{name}». Per vedere i nomi: gm devices"
unknown_speaker: "Nessun altoparlante si chiama «{name}». Per vedere i nomi: gm devices"
busy_microphone: "Il microfono «{name}» non si apre: forse lo sta usando un altro programma."
busy_speaker: "L'altoparlante «{name}» non si apre: forse lo sta usando un altro programma."
microphone_lost: Il microfono non risponde. Controllate il cavo.
microphone_silent: Dal microfono non arriva alcun suono. Forse è spento, o manca il permesso di usarlo.
one_microphone: "Uso un microfono solo. Con quattro nello stesso apparecchio sento molto meglio nel baccano."
microphones: "Uso {count} microfoni insieme."
microphone_back: Il microfono funziona di nuovo.
speaker_lost: L'altoparlante non risponde. Controllate il cavo.
speaker_back: L'altoparlante funziona di nuovo.
