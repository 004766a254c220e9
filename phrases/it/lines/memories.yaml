# What the host says of earlier games. Each variant is said once in three evenings, and must be true whenever its key is.

# Before a game
newcomer:
  - "Aria nuova nel branco: un ruggito di benvenuto {names:a}! <roar>"
  - "Stasera si schiude un uovo: è il debutto di {names}!"
  - "Impronte mai viste da queste parti: sono di {names}."
  - "Il branco si allarga: un posto d'onore per {names}."
  - "Un saluto speciale {names:a}: qui si ruggisce, ma non si morde."
champion:
  - "Giù il cappello: in cima all'albo d'oro {names:sta}, con {wins:vittorie}."
  - "La corona di casa è di {names}, con {wins:vittorie}. Per ora."
  - "Un inchino {names:a}: con {wins:vittorie}, nessuno ha fatto di meglio."
  - "Il trono è di {names}, con {wins:vittorie}. Qualcuno vuole provarci?"
  - "Sento odore di alloro: tra noi {names:sta}, con {wins:vittorie} in bacheca."
on_a_streak:
  - "{name} viene da {streak} vittorie di fila: qualcuno faccia qualcosa."
  - "Dopo {streak} vittorie di fila, {name} rischia di montarsi la testa."
  - "{name} ci ha preso gusto: sono {streak} vittorie di fila."
  - "Con {streak} vittorie di fila, {name} dovrebbe almeno offrire il dolce."
  - "Sono {streak} vittorie di fila per {name}: ci vorrebbe un meteorite."
never_matched:
  - "Curiosità: {name} non ha mai fatto coppia con {other}. Sarà la volta buona?"
  - "Negli annali manca ancora un'intesa: quella di {name} con {other}."
  - "{name} non ha mai trovato l'intesa con {other}. Io ci spero ancora."
  - "Aspetto da ere geologiche che {name} si intenda con {other}."
duo_record:
  - "Il vostro record da battere è di {record:segnalini}."
  - "Nella roccia ho inciso il vostro record: {record:segnalini}."
  - "Finora il vostro meglio è stato {record:segnalini}."

# In play
above_record:
  - "Attenzione: sopra il record di casa {names:sta}!"
  - "Il record di casa trema, per merito di {names}!"
  - "Se finisse adesso, sarebbe record per {names}!"
  - "Aria di record per {names}!"
first_match:
  - "È la loro prima intesa di sempre!"
  - "Prima d'ora mai un'intesa: giornata storica!"
  - "Questa coppia mancava alla mia collezione."
  - "Ci sono volute ere geologiche, ma ecco l'intesa!"
tease_champion:
  - "Occhio alla corona, {name}: scivola."
  - "Capita anche ai migliori, {name}."
  - "{name}, questa non la metto nell'albo d'oro."
  - "Con tutti quei trofei, {name}, me lo fai apposta?"
  - "Dunque anche {name} è mortale."

# After the winner
record:
  - "<fanfare> Con {points:punti} cade il record di casa: complimenti {names:a}!"
  - "<fanfare> Nuovo record di casa, firmato {names}: {points:punti}! Quello vecchio era di {record:punti}."
  - "<fanfare> Scolpitelo nella roccia: con {points:punti}, il record di casa passa {names:a}!"
  - "<fanfare> Si riscrive la preistoria: {points:punti}, record di casa per {names}!"
first_win:
  - "<fanfare> Ed è la prima vittoria di sempre per {name}!"
  - "<fanfare> Segnatevi la data: {name} entra nell'albo d'oro!"
  - "<fanfare> Il primo trofeo non si scorda mai, {name}!"
  - "<fanfare> Tanta attesa, ed ecco il primo trionfo di {name}!"
new_champion:
  - "Con {wins:vittorie}, la corona di casa ora è tutta di {name}."
  - "Nell'albo d'oro {name} stacca tutti, con {wins:vittorie}."
  - "Sul trono resta posto solo per {name}, con {wins:vittorie}."
  - "Adesso nessuno ha tanti trofei quanti {name}."
streak:
  - "Sono {streak} di fila! {name}, lasciane un po' anche agli altri."
  - "Fanno {streak} trionfi di fila: comincia l'era di {name}."
  - "Sono {streak} di fila: {name} è roba da museo."
  - "E con questa sono {streak} di fila. {name}, dicci il segreto."

# For whoever came last
kind_child:
  - "{name}, anche il T-Rex è uscito da un uovo piccolo così."
  - "{name}, il mio ruggito più bello è per te."
  - "Su la testa, {name}: i denti da T-Rex stanno spuntando."
  - "{name}, io faccio il tifo per te."
  - "Un abbraccio a braccia corte per {name}."
  - "{name}, nel mio branco un posto per te c'è sempre."
kind_personal_best:
  - "Però per {name} è il record personale!"
  - "Primato personale per {name}: di questo passo, chissà."
  - "{name} cresce: questo è il suo nuovo record."
kind_first_game:
  - "Per {name} era il debutto: il bello deve venire."
  - "{name}, era solo la tua prima partita."
  - "Al debutto inciampavo anch'io nella coda, {name}."
kind_has_won:
  - "{name} ha già {wins:vittorie} in bacheca: tornerà."
  - "{name} sa come si fa: lo dice l'albo d'oro."
  - "{name} stavolta ha lasciato spazio agli altri."
  - "Ho già visto {name} sul podio, e ci conto ancora."
