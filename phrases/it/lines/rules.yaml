# Answers about the rules. A key that ends in _duo is for the two-player game.
summary: >-
  Fate l'azione del vostro colore, forte quanto il vostro numero, e girate le carte con chi vi sembra allo stesso
  livello.
  Conta il livello, non l'azione.
  Quando una pila si svuota, vince chi ha più punti.
summary_duo: >-
  Fate le vostre azioni, e prima di girare le carte prevedete «abbinamento» o «nessun abbinamento».
  Servono quindici segnalini, senza mai sbagliare.
worth: >-
  Lo stesso numero dà due Bene a testa, uno di differenza ne dà uno, e tutto il resto costa un Male.
  Ogni Bene è un punto in più, ogni Male uno in meno.
worth_duo: "Ogni previsione giusta porta un segnalino nel coperchio, e due se i numeri sono identici. Una sbagliata fa perdere."
ten_and_one: "La scala non gira in tondo: dieci e uno sono lontanissimi."
discard: "Potete scartare nel coperchio e ripescare in ogni momento, gratis."
discard_duo: "In due le carte non si saltano: si scarta nel coperchio solo a giro finito."
swap: >-
  Chi pesca una Scambia me ne dice il colore, o lo sceglie se la carta lo permette, poi la scarta e ripesca.
  Quel colore ha una nuova azione, ma chi stava facendo la vecchia può finirla.
level: "Conta il livello, non l'azione: ci si abbina anche con colori diversi."
cheating: "Versi e rumori sono benvenuti. Dire o suggerire il numero prima di girare è barare, e la pena la decide il tavolo."
pairs: "Si prova solo in due: vi offrite le carte coperte, le girate insieme, e mi dite i nomi e com'è andata."
pairs_duo: "Mettetevi d'accordo sulla previsione, ditemela, e solo dopo girate le carte."
refuse: "Un'offerta si può sempre rifiutare."
refuse_duo: "In due ogni giro va giocato: se non vi fidate, dite «per noi nessun abbinamento»."
after: "Comunque sia andata, scartate in due nel coperchio e pescate una carta nuova."
turns: "Non ci sono turni: si gioca tutti insieme."
empty: "Se finiscono le carte Numero, fermo il gioco mentre rifate il mazzo con gli scarti. Alle azioni ci penso io."
end: "Si finisce appena una delle due pile è vuota. L'ultima coppia prende comunque tutto, anche dalla scatola, e vince chi ha più punti."
end_duo: "Vincete con quindici segnalini nel coperchio, e perdete alla prima previsione sbagliata."
tie: >-
  Chi è in testa alla pari si sfida in due azioni insieme, a livello dieci.
  Gli altri giudicano esecuzione, fantasia e coraggio, e i punti non cambiano.
  Se sono pari tutti, decide uno spettatore o si divide la vittoria.
negative: "Un punteggio negativo è ammesso, e vince comunque il più alto."
setup: "In due servono quindici Bene. In tre, sedici Bene e otto Male, e per ogni persona in più altri quattro Bene e due Male."
cards: "Ognuno ha una carta Numero, e la tiene segreta: se la prima è una Scambia, torna nel mazzo."
card: "Il colore, o il suo simbolo, indica l'azione da fare. Il numero, da uno a dieci, dice quanto forte."
duo: >-
  In due si gioca insieme: prima di girare le carte prevedete se si abbinano oppure no.
  Servono quindici segnalini, e al primo errore si perde.
  Le carte non si saltano, e ogni previsione giusta vale un segnalino, due con numeri identici.
ladder: "È il riscaldamento: a turno si fa il T-Rex, dal livello uno al dieci, ognuno un po' più in grande."
start: "Conto io fino al via, appena dite «pronti», e si parte tutti insieme."
values: "I numeri si dicono solo a carte girate: per me «Anna sei, Marco sette» vale come risultato."
colours: "I mazzi sono arancione, blu e giallo, e ognuno ha anche un simbolo. Se i vostri sono diversi, si rinominano nel file dei colori."
actions: "Le azioni le do io, senza ripeterle finché ne ho. Per girare quelle della scatola dite «le nostre carte»."
last_calls: "La chiamata che svuota la pila chiude la partita. Un'altra conta solo se è detta nello stesso fiato."
players: >-
  I posti vanno da due a otto, e due persone possono dividersene uno.
  Chi arriva entra subito da zero, o dalla prossima partita.
  Chi va via tiene i suoi punti, o li passa a chi prende il suo posto.
same_partner: "Certo, potete provare con la stessa persona quante volte volete."
tokens: "I segnalini sono i punti: ogni Bene ne vale uno, ogni Male ne toglie uno. Stanno nella scatola, e sono di due tipi diversi."
tokens_duo: "In due servono solo i Bene: sono i vostri punti, e vanno portati tutti e quindici nel coperchio."
hints: "Non si può: anche «alto», «basso» o «metà» suggeriscono il numero. Deve capirsi solo da quanto forte fate l'azione."
charades: "Non è un gioco muto: potete parlare, urlare e ruggire. Basta non dire il numero."
mistake: "Se i due numeri sono distanti prendete un Male a testa, e si continua. Se sbaglio io, dite «annulla»."
mistake_duo: "In due una previsione sbagliata fa perdere la partita. Se sbaglio io, dite «annulla»."
duration: "Una partita dura pochi minuti: finisce appena si svuota una pila."
age: "Può giocare chiunque sappia leggere i numeri fino a dieci. I più piccoli possono dividere il posto con un grande."
teams: "Le squadre non ci sono: ognuno fa punti per sé. Due persone però possono dividersi un posto."
