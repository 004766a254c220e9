"""The token ledger of the card game. No I/O, no clock, no words."""
