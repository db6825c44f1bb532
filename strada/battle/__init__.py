"""A batch of battles: giving orders, resolving turns, and what each side sees."""
