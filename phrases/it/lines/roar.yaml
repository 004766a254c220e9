# The roar meter. A name and a number never share a sentence, which would sound like a card.
name: "la misura dei ruggiti"
caption: "ruggiti in corso"
opening: "<footsteps> Vediamo chi fa tremare i vetri! Un ruggito a testa, quando vi chiamo."
turn: ["{name}, ruggisci!", "Sentiamo {name}!", "Fuori la voce, {name}!"]
level: ["L'ago arriva {level:a}.", "La lancetta sale {level:a}.", "Forza {level}."]
spot_on: "<tick> Centrato in pieno!"
nothing: "L'ago non si è mosso."
loudest: "<drumroll> Più di tutti ha fatto tremare la giungla {name}! <roar>"
dropped: "<tick> Riposate la gola."
unused: "Posso misurare i vostri ruggiti: dite «facciamo il ruggitometro»."
no_microphone: "Senza microfono non posso misurare i ruggiti."
unmeasured: "Senza microfono non vi misuro: mi fido."
pause_first: "I ruggiti li misuro a gioco fermo: prima dite «pausa»."
not_now: "Per misurarvi serve un tavolo a riposo: richiedetemelo dopo."
