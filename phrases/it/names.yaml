# Any name can be said or typed. These lists only help to spell names, and to tell them from other words.
family: [mamma, papà, babbo, nonna, nonno, zia, zio, bisnonna, bisnonno, cugina, cugino, madrina, padrino, tata, prof]
# Family words that go with the name after them: "nonna Pina" is one person.
titles: [nonna, nonno, zia, zio, bisnonna, bisnonno, cugina, cugino, tata, prof]
# Before a name, these say who that person is: "la mamma Elena" is Elena, who also answers to "mamma".
parents: [mamma, papà, babbo]
# Plurals that name a pair, when just two players are called by these words.
pairs: {nonni: [nonno, nonna], nonne: [nonna], zii: [zio, zia], zie: [zia], cugini: [cugino, cugina], genitori: [mamma, papà, babbo]}
# A seated player also answers to these, unless they could mean somebody else at the table.
short_forms: {Alberto: [Albe], Alessandra: [Ale, Sandra], Alessandro: [Ale, Alex, Sandro], Alessia: [Ale], Alessio: [Ale], Andrea: [Andre],
  Annalisa: [Lisa], Antonella: [Anto], Antonio: [Anto, Toni, Tonino, Totò], Arianna: [Ari], Aurora: [Auri], Beatrice: [Bea],
  Benedetta: [Benny], Camilla: [Cami], Carlotta: [Totta], Carolina: [Carol], Caterina: [Cate], Cecilia: [Ceci], Costanza: [Costi],
  Cristina: [Cri, Cristi], Daniela: [Dani], Daniele: [Dani], Davide: [Dade], Domenico: [Mimmo], Edoardo: [Edo], Elena: [Ele],
  Eleonora: [Ele], Elisa: [Eli], Elisabetta: [Eli, Betta, Betty], Emanuela: [Manu], Emanuele: [Manu, Lele], Fabrizio: [Fabri],
  Federica: [Fede], Federico: [Fede], Ferdinando: [Nando], Filippo: [Pippo, Fili], Francesca: [Fra, Franci], Francesco: [Fra, Franci, Checco, Ciccio],
  Gabriele: [Gabri, Lele], Gabriella: [Gabri], Gaetano: [Tano], Giacomo: [Jack], Ginevra: [Gine], Giorgia: [Giò], Giorgio: [Giò],
  Giovanna: [Giò], Giovanni: [Giò, Gianni], Giulia: [Giuli], Giuseppe: [Beppe, Peppe, Peppino, Pino], Giuseppina: [Giusy, Pina],
  Ilaria: [Ila], Irene: [Ire], Isabella: [Isa], Leonardo: [Leo], Letizia: [Leti], Lorenzo: [Lore, Lollo], Ludovica: [Ludo],
  Ludovico: [Ludo], Luigi: [Gigi], Maddalena: [Madda], Manuela: [Manu], Margherita: [Marghe], Martina: [Marti], Massimiliano: [Max, Massi],
  Massimo: [Max], Matilde: [Mati], Matteo: [Teo, Matte], Michela: [Miki], Michele: [Miki], Nicola: [Nico], Niccolò: [Nico], Nicolò: [Nico],
  Patrizia: [Patty], Raffaele: [Raffa, Lello], Raffaella: [Raffa, Lella], Riccardo: [Ricky], Roberta: [Roby], Roberto: [Roby], Sabrina: [Sabri],
  Salvatore: [Salvo, Sasà, Totò], Samuele: [Samu], Sebastiano: [Seba], Serena: [Sere], Simona: [Simo], Simone: [Simo], Sofia: [Sofi],
  Stefania: [Stefi, Ste], Stefano: [Ste], Tommaso: [Tommy], Valentina: [Vale], Valeria: [Vale], Valerio: [Vale], Veronica: [Vero],
  Vincenzo: [Enzo], Virginia: [Virgi], Vittoria: [Vitto], Vittorio: [Vitto], Peppe: [Beppe], Beppe: [Peppe]}
# And to the name with one of these in place of its last letter, unless that is a name of its own: Gennarino, but not Martina.
pet_endings: {o: [ino, etto, uccio], a: [ina, etta, uccia], e: [ino]}
# Offered when two names sound alike, or one cannot be heard.
nicknames: [Cometa, Vulcano, Tornado, Pantera, Fulmine, Biscotto, Girasole, Capitano]
# A name that is misread in one of these is offered a nickname.
trial_calls: ["{name} e {other} abbinamento perfetto", "{other} con {name}, quasi perfetto", "{name} due, {other} otto", "{other} sei, {name} sette"]
# Names that are also ordinary words. They count only where names are being listed.
also_words: [Mia, Sole, Luce, Luna, Perla, Primo, Felice, Santo, Santa, Fortunato, Fortunata, Celeste, Speranza, Fiore, Neve, Gaio, Sante,
  Marino, Romano, Italo, Italia, Leone, Lupo, Libero, Benito, Amato, Immacolata, Addolorata, Consolata, Nunziata, Liberato, Oreste,
  Clemente, Natale, Baldassarre, Gaspare, Melchiorre, Salvatrice, Cleo, Terenzio, Dorando, Nando, Orlando, Rolando, Fernando, Brando]
# These open a double name: Gian Maria.
first_halves: [Gian, Pier]
# After a first name, these are the same person's surname. Any other word is one more person.
before_surnames: [de, del, della, di, da, van]
surnames: [Rossi, Russo, Ferrari, Esposito, Bianchi, Colombo, Ricci, Greco, Gallo, Conti, Mancini, Costa, Giordano, Rizzo, Lombardi, Moretti,
  Barbieri, Fontana, Santoro, Mariani, Rinaldi, Caruso, Ferrara, Galli, Martini, Longo, Gentile, Martinelli, Vitale, Lombardo, Serra, Coppola,
  Marchetti, Parisi, Villa, Conte, Ferraro, Ferri, Fabbri, Bianco, Marini, Grasso, Valentini, Messina, Sala, Gatti, Pellegrini, Palumbo, Sanna,
  Farina, Rizzi, Monti, Cattaneo, Morelli, Silvestri, Mazza, Testa, Grassi, Brambilla, Fumagalli, Neri, Verdi]
first: [
  Achille, Ada, Adele, Adriana, Adriano, Agata, Agnese, Agostino, Alba, Alberto, Aldo, Ale, Alessandra, Alessandro,
  Alessia, Alessio, Alex, Alfonso, Alfredo, Alice, Amalia, Ambra, Amedeo, Amelia, Amir, Anastasia, Andrea, Angela,
  Angelica, Angelo, Anita, Anna, Anna Maria, Annalisa, Antonella, Antonietta, Antonino, Antonio, Arianna, Armando,
  Arturo, Asia, Assunta, Attilio, Augusto, Aurora, Azzurra, Barbara, Bea, Beatrice, Benedetta, Benedetto, Beppe,
  Bernardo, Biagio, Bianca, Bruna, Bruno, Calogero, Camilla, Carla, Carlo, Carlotta, Carmela, Carmelo, Carmen,
  Carmine, Carolina, Caterina, Cecilia, Cesare, Checco, Chiara, Christian, Ciccio, Cinzia, Ciro, Clara, Claudia,
  Claudio, Concetta, Corrado, Cosimo, Costanza, Cristiano, Cristina, Damiano, Daniel, Daniela, Daniele, Danilo,
  Dante, Dario, Davide, Debora, Denise, Diana, Diego, Diletta, Dino, Domenico, Donatella, Donato, Dora, Edo, Edoardo,
  Elena, Eleonora, Elia, Elio, Elisa, Elisabetta, Elsa, Elvira, Emanuela, Emanuele, Emilia, Emiliano, Emilio, Emma,
  Enea, Enrica, Enrico, Enzo, Erica, Ernesto, Ester, Ettore, Eugenio, Eva, Fabiana, Fabio, Fabrizio, Fatima, Fausto,
  Fede, Federica, Federico, Ferdinando, Filippo, Filomena, Fiorella, Flavia, Flavio, Franca, Francesca, Francesco,
  Franco, Fulvio, Gabriele, Gabriella, Gaetano, Gaia, Gemma, Gennaro, Gerardo, Giacomo, Giada, Giancarlo, Gianfranco,
  Gianluca, Gianmarco, Gianna, Gianni, Gigi, Gina, Ginevra, Gino, Gioele, Gioia, Giorgia, Giorgio, Giovanna,
  Giovanni, Giulia, Giuliana, Giuliano, Giulio, Giuseppe, Giuseppina, Giusy, Gloria, Grazia, Graziella, Gregorio,
  Greta, Guglielmo, Guido, Ida, Ignazio, Ilaria, Ilenia, Irene, Iris, Isabella, Ivan, Ivana, Jacopo, Jessica, Katia,
  Kevin, Lara, Laura, Lavinia, Lella, Leo, Leonardo, Letizia, Lidia, Liliana, Lina, Linda, Lino, Lisa, Livia, Livio,
  Loredana, Lorena, Lorenzo, Loris, Luca, Lucia, Luciana, Luciano, Lucio, Lucrezia, Ludovica, Ludovico, Luigi, Luisa,
  Maddalena, Manuel, Manuela, Mara, Marcella, Marcello, Marco, Margherita, Maria, Maria Antonietta,
  Maria Assunta, Maria Chiara, Maria Concetta, Maria Cristina, Maria Grazia,
  Maria Luisa, Maria Pia, Maria Rosa, Maria Teresa, Maria Vittoria, Marianna, Marina, Mario, Marisa, Marta, Martina,
  Martino, Marzia, Massimiliano, Massimo, Matilde, Matteo, Mattia, Maurizio, Mauro, Max, Melissa, Michela, Michele,
  Milena, Mimmo, Mirella, Miriam, Mirko, Mohamed, Monica, Nadia, Niccolò, Nico, Nicola, Nicole, Nicoletta, Nina,
  Nino, Noemi, Nora, Nunzia, Olga, Olivia, Omar, Orazio, Ornella, Oscar, Ottavia, Ottavio, Paola, Paolo, Pasquale,
  Patrizia, Peppe, Peppino, Pier Paolo, Piera, Pierluigi, Piero, Pietro, Pina, Pino, Pippo, Rachele, Raffaele,
  Raffaella, Rebecca, Renata, Renato, Renzo, Riccardo, Rino, Rita, Roberta, Roberto, Rocco, Romeo, Rosa, Rosalia,
  Rosanna, Rosaria, Rosario, Rossana, Rossella, Ruggero, Sabrina, Salvatore, Salvo, Samuel, Samuele, Sandra, Sandro,
  Sara, Saverio, Sebastiano, Serena, Sergio, Silvana, Silvano, Silvia, Silvio, Simona, Simone, Sofia, Sonia,
  Stefania, Stefano, Stella, Susanna, Sveva, Tania, Teo, Teresa, Thomas, Tina, Tiziana, Tiziano, Tobia, Tommaso,
  Tommy, Toni, Tonino, Totò, Ugo, Umberto, Vale, Valentina, Valentino, Valeria, Valerio, Vanessa, Vera, Veronica,
  Vincenzo, Viola, Virginia, Vito, Vittoria, Vittorio, Viviana, Walter, Youssef, Zoe]
