"""Players behind HTTP: asking one for orders, and serving one."""
