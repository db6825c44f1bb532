"""The scripted generals: a line, a reserve and a main effort, for rules in which troops tire."""
