# The roar meter. A name and a number never share a sentence, which would sound like a card.
name: "il ruggitometro"
caption: "ruggitometro"
opening: "<footsteps> Vediamo chi fa tremare i vetri! Un ruggito a testa, quando vi chiamo."
turn: ["{name}, ruggisci!", "Sentiamo {name}!", "Fuori la voce, {name}!"]
level: ["L'ago arriva {level:a}.", "La lancetta sale {level:a}.", "Forza {level}."]
spot_on: "<tick> Centrato in pieno!"
nothing: "L'ago non si è mosso."
loudest: "<drumroll> Il terrore della giungla è {name}! <roar>"
dropped: "<tick> Riposate la gola."
unused: "Posso misurare i vostri ruggiti: dite «facciamo il ruggitometro»."
no_microphone: "Senza microfono non posso misurare i ruggiti."
unmeasured: "Senza microfono non vi misuro: mi fido."
pause_first: "I ruggiti li misuro a gioco fermo: prima dite «pausa»."
not_now: "I ruggiti li misuro tra un momento, appena finito qui."
