"""How the easy AI plays: each unit by the script in its rules."""
