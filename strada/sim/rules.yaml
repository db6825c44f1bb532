# Every number in the rules. A scenario overrides any of them under `rules:`.

stacking: {infantry: 1800, cavalry: 600, guns: 14}
