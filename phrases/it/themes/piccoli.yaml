# For small children: short words, and things that they know. An ordinary deck, with the groups of actions.yaml.
arancione:
  gentle: [Fai le boccacce, Gonfia le guance, Muovi le orecchie da coniglio, Fai la faccia arrabbiata]
  seated: [Fai il leone, Fai il cagnolino, Fai la mucca]
  quiet: [Vola come un uccellino, Salta come una rana, Cammina come un gigante]
  wild: [Fai la scimmia, Fai il mostro]
blu:
  gentle: [Lavati i denti, Mangia la pappa, Culla la bambola, Lavati le manine]
  seated: [Batti le mani, Piangi come un bebè, Ridi per il solletico]
  quiet: [Stiracchiati dopo la nanna, Nuota nel mare, Asciugati dopo il bagnetto]
  wild: [Salta nelle pozzanghere, Pesta i piedi]
giallo:
  gentle: [Saluta con la mano, Manda tanti baci, Colora un foglio grande, Abbraccia l'orsetto]
  seated: [Fai il trenino, Suona il tamburo, Soffia come il vento]
  quiet: [Gira come una trottola, Cresci come un fiore, Scoppia le bolle di sapone]
  wild: [Fai l'aeroplano, Balla a una festa]
