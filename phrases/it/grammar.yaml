# The little grammar that keeps lines in correct Italian.

# From zero up. Larger numbers are written in digits.
numbers: [zero, uno, due, tre, quattro, cinque, sei, sette, otto, nove, dieci, undici, dodici, tredici, quattordici,
  quindici, sedici, diciassette, diciotto, diciannove, venti, ventuno, ventidue, ventitré, ventiquattro, venticinque,
  ventisei, ventisette, ventotto, ventinove, trenta, trentuno, trentadue, trentatré, trentaquattro, trentacinque,
  trentasei, trentasette, trentotto, trentanove, quaranta, quarantuno, quarantadue, quarantatré, quarantaquattro,
  quarantacinque, quarantasei, quarantasette, quarantotto, quarantanove, cinquanta, cinquantuno, cinquantadue,
  cinquantatré, cinquantaquattro, cinquantacinque, cinquantasei, cinquantasette, cinquantotto, cinquantanove, sessanta]
minus: meno

# {names} is joined with the first of these; {names:o} with the one named.
joins: [e, o]

# Small words that change with the next letter: {name:a} gives "a Marco" and "ad Anna".
before:
  e: {other: "e ", e: "ed "}
  o: {other: "o "}
  a: {other: "a ", a: "ad "}
  il: {other: "il ", a: "l'", e: "l'", i: "l'", o: "l'", u: "l'", z: "lo "}

# The one of these that goes before a colour.
article: il

# Singular and plural, by a number or by how many names there are: {points:punti} gives "un punto" and "due punti".
counts:
  punti: {one: un punto, other: "{} punti"}
  segnalini: {one: un segnalino, other: "{} segnalini"}
  vittorie: {one: una vittoria, other: "{} vittorie"}
  tentativi: {one: per averci provato, other: "per i suoi {} tentativi"}
  restano: {one: resta un segnalino, other: "restano {} segnalini"}
  vince: {one: "vince {}", other: "vincono {}"}
  ciascuno: {one: "per {}", other: "a testa per {}"}
  sale: {one: "sale {}", other: "salgono {}"}
  partite: {one: una partita, other: "{} partite"}
  azioni_vostre: {one: una, other: "{}"}
  minuti: {one: un minuto, other: "{} minuti"}
  secondi: {one: un secondo, other: "{} secondi"}
  male: {one: un Male, other: "{} Male"}
  sta: {one: "c'è {}", other: "ci sono {}"}
  segue: {one: "{} ne ha", other: "{} ne hanno"}
  si_ferma: {one: "{} si ferma", other: "{} si fermano"}
  chiude: {one: "{} chiude", other: "{} chiudono"}

# What the letters are called: "Marco di" is Marco D.
letters: {a: [], b: [bi], c: [ci], d: [di], e: [], f: [effe], g: [gi], h: [acca], i: [], j: [i lunga, jay],
  k: [cappa, kappa], l: [elle], m: [emme], "n": [enne],
  o: [], p: [pi], q: [cu, qu], r: [erre], s: [esse], t: [ti], u: [], v: [vu, vi], w: [doppia vu, vu doppia, doppia v],
  x: [ics], "y": [ipsilon, i greca], z: [zeta]}

# Spellings that are said alike. Each pattern, a regular expression, is replaced in turn, so "Katia" equals "Catia".
said_alike:
  "ph": f
  "y|j": i
  "w": v
  "x": ks
  "ch|q|c(?![ceiy])": k
  "c(?=k)": k
  "gh|g(?![gei])": G
silent_letters: h

# The sounds that a line may play, as in "<tick> Ecco."
sounds: [perfect, near, none, tick, swap, undo, beep, go, whistle, drum_low, drum_middle, drum_high, footsteps, crowning,
  drumroll, roar, fanfare]
