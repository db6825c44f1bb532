"""The game in a browser: a server on loopback, its JSON API, and the pages under ``static``."""
