# Christmas. An ordinary deck, with the groups of actions.yaml.
arancione:
  gentle: [Accarezza una barba bianca e lunghissima, Lecca un bastoncino di zucchero, Rumina come il bue del presepe, Trema dal freddo]
  seated: [Ridi come Babbo Natale, Raglia come l'asinello del presepe, Soffiati il naso da renna]
  quiet: [Infilati giù per il camino, Trascina il sacco dei regali, Sciogliti come un pupazzo di neve]
  wild: [Traina la slitta, Vola sulla scopa della Befana]
blu:
  gentle: [Scuoti il sacchetto del pandoro, Scava via i canditi dal panettone, Impasta i biscotti allo zenzero, Massaggiati la pancia dopo il cenone]
  seated: [Addenta un torrone di marmo, Schiaccia una noce ostinata, Stappa lo spumante]
  quiet: [Sbroglia le lucine, Allungati per mettere il puntale, Spala la neve]
  wild: [Fai a palle di neve, Corri a comprare i regali]
giallo:
  gentle: [Scrivi una letterina lunghissima, Brilla come la stella cometa, Impacchetta un regalo che scappa, Fingi di adorare un maglione orrendo]
  seated: [Canta nel coro degli angeli, Suona la zampogna, Trova il carbone nella calza]
  quiet: [Volteggia come un fiocco di neve, Dondola sul cammello dei Re Magi, Lavora come un elfo alla vigilia]
  wild: [Suona le campane a festa, Scoppia come un fuoco d'artificio]
