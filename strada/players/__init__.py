"""Who gives the orders: the script, a plan, a search or trained networks."""
