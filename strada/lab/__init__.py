"""The designer's lab: playtests, difficulty forecasts, advice on an army, and imitation."""
