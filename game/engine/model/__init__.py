"""A battle's data: the rules that its level fixes, and the state that changes."""
