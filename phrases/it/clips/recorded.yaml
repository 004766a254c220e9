# Where real people say the words of the tuning set (`python -m gm.bench.splice`), in Debian's asterisk-core-sounds-it-wav,
# asterisk-core-sounds-es-wav, asterisk-prompt-it-menardi-wav, ktuberling-data and tuxpaint-stamps-default.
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
