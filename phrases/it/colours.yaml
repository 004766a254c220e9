# The three colours. If your edition has others, change `name` and `also`, and keep the keys.
arancione:
  name: arancione
  also: [arancio, arancioni, arancia]
blu:
  name: blu
  also: [azzurro, azzurra, azzurri, azzurre, celeste, blue]
giallo:
  name: giallo
  also: [gialla, gialli, gialle]
