"""The computer players. They give the same orders as a person does."""
