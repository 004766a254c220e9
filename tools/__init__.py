"""What only developers run. None of it is in the wheel."""
