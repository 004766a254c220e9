# Surprises. The twists that only tell the table how to move are in twists.yaml.
name: "le sorprese"
caption: "sorprese"
chosen: "<tick> Tenetevi forte: ogni tanto vi metterò i bastoni tra le zampe."
dropped: "<tick> D'accordo, metto via i miei scherzi."
unused: "Stasera non faccio scherzi. Se li volete, dite «giochiamo con le sorprese»."
call: ["<fanfare> Colpo di scena! {twist}!", "<fanfare> Attenzione, dinosauri! {twist}!"]
now: "Adesso vale questo: {twist}."
twist: "{text}"
double: "La prima coppia con due numeri identici prende il doppio"
new_actions: "Cade un meteorite, e si porta via tutte e tre le azioni"
over: ["<beep> Scherzo finito, tornate normali.", "<beep> Pericolo passato, tornate normali."]
over_brief: "<beep> Tornate normali."
double_over: "<beep> Il premio doppio è sfumato."
