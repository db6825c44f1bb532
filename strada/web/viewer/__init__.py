"""A battle in a browser: what the page is sent, and under ``static`` the code that draws it."""
