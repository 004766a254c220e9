# The twists of «giochiamo con le sorprese». Each lasts about twenty seconds, and has no full stop.
# To add your own, write them under `gentle+:`, or another key with a plus, in your copy of this file.
#   gentle:   can be done sitting down, and makes no noise
#   seated:   can be done sitting down
#   quiet:    makes no noise
#   wild:     needs legs and lungs
gentle:
  - Tutto al rallentatore, come sulla luna
  - "Braccine da T-Rex: gomiti incollati ai fianchi"
  - "Siete statue: il livello si legge solo dalla posa"
  - Una mano dietro la schiena, e guai a chi la usa
  - Muovetevi a scatti, come robot arrugginiti
  - "Faccia di pietra: vietato ridere"
  - "Era glaciale: fate tutto tremando dal freddo"
  - Siete sott'acqua, con le guance gonfie
seated:
  - Ogni gesto va cantato, come all'opera
  - Fate tutto con la voce di un topolino
  - Fate tutto sbadigliando a gran voce
quiet:
  - In equilibrio su una zampa sola
  - Schiena contro schiena, e si sbircia da sopra la spalla
  - Tutti in punta di piedi, che il vulcano dorme
wild:
  - "Il pavimento è lava: saltellate senza sosta"
  - "Migrazione: girate intorno al tavolo, ruggendo"
