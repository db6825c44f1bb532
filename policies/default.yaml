# The staged bootstrap on Borodino: each echelon in turn, top down, and then all together.
format: 1
minutes: 9
battles: borodino
opponents: scripted

echelons:
  army: {rewards: score, learning_rate: 0.003, entropy: 0.02, epochs: 3}
  corps: {rewards: {score: 1, objectives: 0.5, order: 0.2}, learning_rate: 0.001}
  division: {rewards: {score: 1, objectives: 0.5, order: 0.2}, learning_rate: 0.001, explore: 0.5}
  brigade: {rewards: {score: 1, objectives: 0.5, order: 0.2}, learning_rate: 0.001, explore: 0.1}

stages:
  - {train: army, clone: {games: 768, smoothing: 0.2}, games: 12000}
  - {train: corps, clone: {games: 768}, games: 4000}
  - {train: division, clone: {games: 384}, games: 3000}
  - {train: brigade, clone: {games: 192}, games: 2000}
  - {train: [army, corps, division, brigade], games: 2000}
