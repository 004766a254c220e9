"""`gm soundcheck`: how well a table's own voices are heard."""
