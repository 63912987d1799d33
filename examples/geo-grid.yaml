# For `mythtrail-cli geogame analyse`: a square of nine places, 4.3 m apart, and a runner who is a tenth faster.
game: tic-tac-toe
places:  # Metres east and north. Each line is a row of the board.
  [[0, 0],   [4.3, 0],   [8.6, 0],
   [0, 4.3], [4.3, 4.3], [8.6, 4.3],
   [0, 8.6], [4.3, 8.6], [8.6, 8.6]]
start: [-2.15, -2.15]
speeds: {x: 1.1, o: 1.0}  # Metres a second.
sync: {from: 0, to: 12, step: 0.1}  # Seconds.
