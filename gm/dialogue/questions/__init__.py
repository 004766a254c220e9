"""What the table asks of the host, and what the host does when it is not sure."""
