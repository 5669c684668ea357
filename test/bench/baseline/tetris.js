// Tetris as it is usually written: the well in arrays, and a piece as a list of cells. `play` stands
// for the player.

var PIECES = [
  [5, 6, 8, 9],
  [4, 5, 9, 10],
  [8, 9, 10, 11],
  [5, 6, 9, 10],
  [1, 4, 5, 6],
  [5, 6, 7, 9],
  [4, 5, 6, 10],
];

module.exports = function (width, height, draw, emptyField) {
  var well = emptyField(width, height);
  var piece, left, top;

  function fits(x, y) {
    return piece.every(function (cell) {
      var row = well[y + (cell >> 2)];
      return row && row[x + (cell & 3)] === 0;
    });
  }

  function stamp(value) {
    piece.forEach(function (cell) {
      well[top + (cell >> 2)][left + (cell & 3)] = value;
    });
  }

  function enter() {
    piece = PIECES[Math.floor(Math.random() * 7)];
    left = width / 2 - 2;
    top = 0;
    if (!fits(left, top)) well = emptyField(width, height);
  }

  function clearRows() {
    for (var y = 0; y < height; y++) {
      if (well[y].indexOf(0) < 0) {
        well.splice(y, 1);
        well.unshift(new Array(width).fill(0));
      }
    }
  }

  enter();
  return {
    play: function () {
      var x = left + Math.floor(Math.random() * 5) - 2;
      if (fits(x, top)) left = x;
    },
    step: function () {
      if (fits(left, top + 1)) {
        top++;
      } else {
        stamp(1);
        clearRows();
        enter();
      }
      stamp(1);
      draw(well);
      stamp(0);
    },
  };
};
