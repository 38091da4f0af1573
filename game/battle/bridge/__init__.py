"""Between a Battle and its engine: orders go in, and events and values come out."""
