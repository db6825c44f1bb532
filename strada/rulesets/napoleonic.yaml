# The wars of 1792 to 1815: the rules of a format 2 scenario that names no others.
format: 1
like: classic
