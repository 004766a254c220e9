tokens: "Fate due pile di segnalini: {bene} Bene e {male} Male."
tokens_duo: "Fate una pila di {bene} segnalini Bene, accanto al coperchio."
not_yet: "Non segno ancora: prima dite «pronti»."
waiting: ["Una carta Numero a testa, poi dite «pronti».", "Pescate, e dite «pronti»."]
