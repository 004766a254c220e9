# Animals. An ordinary deck, with the groups of actions.yaml.
arancione:
  gentle: [Arriccia il naso come un coniglio, Sbadiglia come un ippopotamo, Ruota la testa come un gufo, Mastica il bambù come un panda]
  seated: [Ruggisci come un leone spettinato, Barrisci come un elefante, Sibila come un cobra]
  quiet: [Avvicinati come una pantera, Corri come uno struzzo, Dondola come un orango]
  wild: [Battiti il petto come un gorilla, Scalcia come una zebra]
blu:
  gentle: [Spalanca le fauci come un coccodrillo, Rosicchia come un castoro, Ritirati nel guscio come una tartaruga, Boccheggia come un pesce rosso]
  seated: [Canta come una balena, Starnazza come un'anatra, Strilla come un gabbiano]
  quiet: [Nuota come uno squalo affamato, Guizza come un'anguilla, Vai all'indietro come un gambero]
  wild: [Salta tra le onde come un delfino, Trascinati come un tricheco]
giallo:
  gentle: [Impasta il cuscino come un gatto, Scava come una talpa, Becca il mangime come una gallina, Sfregati le zampe come una mosca]
  seated: [Abbaia al postino, Grugnisci come un maialino felice, Bela come una pecora smarrita]
  quiet: [Svolazza come una farfalla, Porta una briciola enorme come una formica, Tessi la tela come un ragno]
  wild: [Impennati come un cavallo, Sbuffa e raspa come un toro]
