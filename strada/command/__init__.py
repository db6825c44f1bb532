"""What a commander knows, what he can choose, and what the script chooses.

Every kernel here works from ``picture.draw_up``, which holds only what one side has seen.
"""
