# When the host is spoken to, and when nobody has spoken for a while.
listening: ["Vi ascolto.", "Sono tutto orecchie."]
present: ["Eccomi, vi sento.", "Presente, e in ascolto."]
not_understood: ["Scusate, questa mi è sfuggita.", "Qui mi sono perso."]
not_now: "In questo momento non posso."
yes_or_no: "Mi basta un «sì» o un «no»."
english: "Sorry, I only play in Italian."
silence_0: "È un po' che non sento chiamate. Quando girate le carte, ditemi per esempio {hint}."
silence_1: "Io resto in ascolto. Se siete in difficoltà, dite «cosa posso dire»."
unclear: "Non ho sentito bene."
unclear_yes_no: ["Come? «Sì» o «no»?", "Più forte: «sì» o «no»?"]
needs_clear_yes: "Qui voglio essere sicuro."
