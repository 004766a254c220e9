"""What screens show: one view model, drawn by the terminal, the web page and the JSON events."""
