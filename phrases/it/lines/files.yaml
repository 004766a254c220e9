# Faults in the files that people write.
missing: "Non trovo il file {file}."
unreadable: "Non riesco a leggere {file}: controlla che sia un file e che tu abbia il permesso di aprirlo."
too_big: "Il file {file} supera il limite di 1 MB."
not_text: "{file} non è un file di testo: salvalo come testo UTF-8."
bad_yaml: "{file}, riga {line}: non è YAML valido. Controlla i rientri, e metti tra virgolette le frasi con i due punti o le parentesi."
many_documents: "{file} contiene più documenti YAML: togli le righe con i tre trattini."
repeated_key: "{file}, riga {line}: la chiave «{key}» c'è già più su."
too_tangled: "{file}, riga {line}: troppe voci, troppi livelli o troppi alias YAML."
