# What `gm devices` prints.
microphones: "Microfoni:"
speakers: "Altoparlanti:"
default: "{name} (predefinito; canali: {channels}; {rate} Hz)"
other: "{name} (canali: {channels}; {rate} Hz)"
none_found: nessuno
bluetooth_spared: "Uso il microfono «{name}», perché con quello della cassa Bluetooth il suono diventa come al telefono. Per sceglierne un altro: --microphone."
bluetooth_only: "Uso il microfono della cassa Bluetooth, e così il suono è come al telefono. Con un altro microfono vi sento meglio, e voi sentite meglio me."
