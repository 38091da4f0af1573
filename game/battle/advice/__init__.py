"""What a player is told beyond the state: forecasts, risks and hints. None of it changes the battle."""
