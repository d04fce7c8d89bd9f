"""The systems of the two papers. docs/papers.md says how to run them; the bot needs none of this."""
