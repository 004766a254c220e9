# Sport. An ordinary deck, with the groups of actions.yaml.
arancione:
  gentle: [Segui con gli occhi una pallina da tennis, Sventola la bandiera allo stadio, Mangiati le unghie ai rigori, Tendi l'arco]
  seated: [Fischia come un arbitro furioso, Canta in curva, Sgrida la squadra dalla panchina]
  quiet: [Palleggia di testa, Para un rigore, Schiaccia a canestro]
  wild: [Esulta dopo un gol, Lamentati per un fallo inventato]
blu:
  gentle: [Nuota a rana, Pagaia tra le rapide, Gioca a ping pong, Tira su un pesce enorme]
  seated: [Guida una macchina da corsa, Ansima dopo la maratona, Sfida un gigante a braccio di ferro]
  quiet: [Scendi a slalom, Scala una parete di roccia, Pedala in salita]
  wild: [Solleva un bilanciere, Tira la fune]
giallo:
  gentle: [Bacia la medaglia, Fai volteggiare il nastro, Spazza il ghiaccio nel curling, Scalda i polsi prima della gara]
  seated: [Commuoviti durante l'inno, Spezza una tavoletta col karate, Sprona il cavallo al traguardo]
  quiet: [Tira di scherma, Fai girare l'hula hoop, Marcia ancheggiando]
  wild: [Salta la corda, Pesta i piedi come un lottatore di sumo]
