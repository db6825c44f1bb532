"""A small battle on a plain, against an enemy whose plan is to stand where he is.

Red stands on five of Blue's farms, far from Blue's troops, and abandons a wagon.
"""

from tests.plain import PLAIN

VILLAGE, WAGON = (14, 5), (9, 1)
_FARMS = [(n, [28, 2 * n]) for n in range(1, 6)]
_STAKES = "".join(
    f"  - {{name: Farm {n}, at: {at}, points: 10, holder: Blue}}\n" for n, at in _FARMS
)
_POSTS = "".join(
    f"        - {{name: Post {n}, type: infantry, men: 999, at: {at}}}\n" for n, at in _FARMS
)

EXERCISE = f"""\
{PLAIN.partition("objectives:")[0].replace("turns: 16", "turns: 12")}\
rules:
  supply: {{wagon_allowance: 0}}
  drill: {{keep_away: 0}}
objectives:
  - {{at: Village, points: 100}}
  - {{at: Ridge, points: 359, holder: nobody}}
{_STAKES}\
victory: {{minor_defeat: -100, draw: 0, minor_victory: 100, major_victory: 230}}
attacker:
  name: Blue
  facing: SE
  corps:
    - name: Van
      divisions:
        - name: First Division
          brigades:
            - name: First Brigade
              units:
                - {{name: Battery, type: artillery, guns: 8, at: [7, 5]}}
                - {{name: Fusiliers, type: infantry, men: 700, at: [7, 7]}}
                - {{name: Grenadiers, type: infantry, men: 700, at: [12, 5]}}
                - {{name: Hussars, type: cavalry, men: 300, at: [7, 2]}}
                - {{name: Pickets, type: infantry, men: 700, at: [16, 9]}}
    - name: Rear
      at: [1, 10]
      units: [{{name: Guards, type: infantry, men: 500}}]
    - name: Relief
      at: [0, 0]
      arrives: 8
      units: [{{name: Yeomen, type: infantry, men: 300}}]
defender:
  name: Red
  plan: [{{posture: wait}}]
  corps:
    - name: Train
      wagons: 1
      plan: [{{posture: wait, at: North Road}}]
      units: [{{name: Drivers, type: cavalry, men: 50, at: {list(WAGON)}}}]
    - name: Garrison
      units:
        - {{name: Militia, type: infantry, men: 200, quality: 6, at: Village}}
{_POSTS}\
"""
