"""What the table can add to the rulebook's game. Each is off until it is asked for."""
