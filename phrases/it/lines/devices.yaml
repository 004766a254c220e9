# What `gm devices` prints.
microphones: "Microfoni:"
speakers: "Altoparlanti:"
default: "{name} (predefinito; canali: {channels}; {rate} Hz)"
other: "{name} (canali: {channels}; {rate} Hz)"
none_found: nessuno
