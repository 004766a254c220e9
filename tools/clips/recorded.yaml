# Where real people say the words of the tuning set, in these packages of Debian's.
packages: [asterisk-core-sounds-it-wav, asterisk-core-sounds-es-wav, asterisk-prompt-it-menardi-wav, ktuberling-data,
           tuxpaint-stamps-default, klettres-data]
names:
  - in: ["asterisk/sounds/it_IT_m_Carlo/digits/{file}.wav", "asterisk/sounds/it_IT_f_Menardi/digits/{file}.wav"]
    words: {Domenica: day-0, Sabato: day-6, Gennaio: mon-0, Marzo: mon-2, Aprile: mon-3, Maggio: mon-4, Giugno: mon-5,
            Luglio: mon-6, Agosto: mon-7}
  - in: ["ktuberling/sounds/it/{file}.wav"]
    words: {Naso: naso, Occhio: occhio, Cappello: cappello, Bocca: bocca, Baffi: baffi, Cravatta: cravatta}
values: ["asterisk/sounds/it_IT_m_Carlo/digits/{value}.wav", "tuxpaint/stamps/symbols/math/{value}_it.ogg"]
talk: ["asterisk/sounds/it_IT_f_Menardi/[a-p]*.wav", "asterisk/sounds/it_IT_f_Menardi/[q-z]*.wav",
       "asterisk/sounds/es_MX_f_Allison/*.wav"]
roars: [bear, sea_lion, camel, elephant, chimp, gorilla, lion, tiger, bull, bison, donkey, pig, goat, hippopotamus]
# A lone yes or no, in languages that the checks do not use.
answers:
  Sì: [klettres/ml/syllab/si.ogg, klettres/en/alpha/C.ogg, klettres/en_GB/alpha/c.ogg]
  "No": [klettres/ml/syllab/no.ogg, klettres/ru/syllab/no.ogg]
table: [Laura, Fabio, Enzo]
