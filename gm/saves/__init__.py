"""The journal, its recovery, history and the house's memory."""
