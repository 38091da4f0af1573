"""Orders for many units or many turns, carried out as plain orders."""
