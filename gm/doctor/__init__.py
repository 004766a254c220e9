"""What `gm doctor` checks."""
