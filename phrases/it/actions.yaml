# The three decks. Every action can be done faintly (1) or wildly (10), by a child too.
#   starter:  dealt first in a first game
#   gentle:   can be done sitting down, and makes no noise
#   seated:   can be done sitting down
#   quiet:    makes no noise
#   wild:     needs legs and lungs
arancione:
  starter: [Fai il T-Rex]
  gentle:
    - Annusa un calzino sospetto
    - Lecca un gelato che si scioglie
    - Fai il pesce palla
    - Rumina come una mucca
    - Lavati il muso come un gatto
    - Sgranocchia come un criceto
    - Acchiappa mosche con la lingua
    - Esci dal guscio come una lumaca
    - Fai il camaleonte in agguato
    - Sbatti le ciglia da cerbiatto
    - Agita i tentacoli
    - Pizzica l'aria come un granchio
    - Spulcia una scimmia invisibile
    - Fai il bradipo di fretta
  seated:
    - Russa come un orso in letargo
    - Ulula alla luna
    - Applaudi come una foca
    - Starnutisci come un elefante
    - Ridi come una iena
    - Fai il gallo all'alba
    - Deponi un uovo enorme
    - Raglia una serenata
    - Ronza come una zanzara offesa
    - Fai il tacchino indignato
    - Gracida sotto la pioggia
    - Fai il drago col singhiozzo
  quiet:
    - Cammina come un pinguino in ritardo
    - Fai la ruota come un pavone
    - Dormi come un fenicottero
    - Scrollati come un cane bagnato
    - Grattati la schiena contro un albero
    - Bruca come una giraffa
    - Ondeggia come una medusa
    - Avanza come un piccione in piazza
    - Scodinzola a chi torna a casa
    - Esci dal bozzolo
  wild:
    - Galoppa verso il tramonto
    - Carica come un rinoceronte miope
    - Decolla come uno pterodattilo
    - Difendi il nido come un'oca
    - Pesta l'uva come un mammut
    - Salta come un canguro con la spesa
    - Ruba un panino come un gabbiano
    - Balla come un gorilla innamorato
blu:
  starter: [Fletti i muscoli]
  gentle:
    - Gira la polenta
    - Stendi la sfoglia
    - Grattugia il parmigiano
    - Arrotola gli spaghetti
    - Monta la panna a mano
    - Addenta un limone
    - Fai la scarpetta
    - Strizza un lenzuolo
    - Lucida la lampada del genio
    - Lavora a maglia una sciarpa infinita
    - Infila un ago senza occhiali
    - Avvita una lampadina
    - Fatti lo shampoo
    - Stacca la colla dalle dita
  seated:
    - Soffia su una minestra bollente
    - Apri un barattolo testardo
    - Spegni cento candeline
    - Gonfia un materassino
    - Affetta una cipolla commovente
    - Assaggia il peperoncino
    - Fai i gargarismi
    - Imita la moka che sale
    - Suona il clacson nel traffico
    - Succhia un frappè troppo denso
    - Metti in moto un vecchio motorino
    - Fai la lavatrice in centrifuga
  quiet:
    - Fai volare la pizza
    - Porta una pila di piatti
    - Infilati dei jeans stretti
    - Cerca campo col telefono
    - Lava una vetrata altissima
    - Esci da una ragnatela
    - Reggi l'ombrello nella bufera
    - Rientra a casa in punta di piedi
    - Resta in piedi sull'autobus
    - Cerca le chiavi in ogni tasca
  wild:
    - Attraversa la sabbia rovente
    - Fai una doccia gelata
    - Rincorri il treno
    - Chiudi una valigia strapiena
    - Scaccia una vespa
    - Spingi l'auto in panne
    - Pesta un mattoncino a piedi nudi
    - Doma un aspirapolvere ribelle
giallo:
  starter: [Disegna un cerchio in aria]
  gentle:
    - Dirigi l'orchestra
    - Saluta dal balcone reale
    - Ipnotizza il tavolo
    - Dipingi un capolavoro
    - Leggi il futuro nella sfera
    - Fai il giocoliere con le uova
    - Suona l'arpa
    - Piega un cucchiaio col pensiero
    - Firma autografi
    - Arricciati i baffi da cattivo
    - Trattieni una risata
    - Spiega tutto a gesti
    - Disinnesca una torta a orologeria
    - Scatta un selfie da star
  seated:
    - Canta un acuto all'opera
    - Vendi il pesce al mercato
    - Scendi dalle montagne russe
    - Piangi in una telenovela
    - Fai il fantasma del castello
    - Commenta un gol alla radio
    - Suona la tromba della banda
    - Fai il robot con le pile scariche
    - Parla in marziano
    - Scarta il regalo dei sogni
    - Voga su una nave vichinga
    - Lancia un incantesimo
  quiet:
    - Cammina sulla Luna
    - Sfila in passerella
    - Avanza sul filo
    - Fai la statua che ha prurito
    - Schiva i raggi laser
    - Cavalca un'onda
    - Fai l'inchino a fine spettacolo
    - Sostieni la torre di Pisa
    - Pattina per la prima volta
    - Cresci come un baobab
  wild:
    - Balla la tarantella
    - Erutta come un vulcano
    - Protesta con l'arbitro
    - Estrai la spada dalla roccia
    - Scoppietta come un popcorn
    - Vai all'arrembaggio
    - Resisti sul toro meccanico
    - Festeggia la tombola
