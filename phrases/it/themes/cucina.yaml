# Cooking. An ordinary deck, with the groups of actions.yaml.
arancione:
  gentle: [Sbatti le uova, Macina il pepe, Spremi un'arancia, Sbuccia una montagna di patate]
  seated: [Sfrigola come una cotoletta, Fischia come la pentola a pressione, Risucchia uno spaghetto]
  quiet: [Fai saltare la frittata, Impasta il pane, Scola la pasta nel vapore]
  wild: [Tira fuori la teglia senza presine, Insegui un pollo per la cucina]
blu:
  gentle: [Annusa il ragù della domenica, Trita il prezzemolo, Pesta il basilico nel mortaio, Tira la mozzarella filante]
  seated: [Borbotta come il minestrone, Fai il frullatore, Sgranocchia un grissino]
  quiet: [Lievita come un panettone, Tremola come un budino, Porta in tavola una torta altissima]
  wild: [Scaccia il fumo dell'arrosto, Servi ai tavoli sui pattini]
giallo:
  gentle: [Sala come un grande cuoco, Lecca il cucchiaio della crema, Scrosta una pentola bruciata, Scuoti la bottiglia del ketchup]
  seated: [Assaggia un piatto divino, Rifiuta i broccoli, Chiama tutti a tavola]
  quiet: [Inforna la pizza con la pala, Afflosciati come un soufflé, Centrifuga l'insalata]
  wild: [Salta fuori come un toast, Scivola su una buccia di banana]
