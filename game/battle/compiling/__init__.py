"""From a level's definitions to a loaded engine."""
