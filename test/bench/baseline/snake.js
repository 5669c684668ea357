// Snake as it is usually written: the field and the body in arrays. `play` stands for the player.

module.exports = function (width, height, draw, emptyField) {
  var field, body, food, dx, dy;

  function placeFood() {
    do {
      food = { x: Math.floor(Math.random() * width), y: Math.floor(Math.random() * height) };
    } while (field[food.y][food.x]);
    field[food.y][food.x] = 1;
  }

  function start() {
    field = emptyField(width, height);
    body = [];
    for (var x = 0; x < 5; x++) {
      body.push({ x: x, y: 0 });
      field[0][x] = 1;
    }
    dx = 1;
    dy = 0;
    placeFood();
  }

  start();
  return {
    /** Heads for the food. */
    play: function () {
      var head = body[body.length - 1];
      var toX = food.x > head.x ? 1 : food.x < head.x ? -1 : 0;
      var turnsAcross = toX && toX !== -dx;
      dy = turnsAcross ? 0 : dy || (food.y > head.y || !head.y ? 1 : -1);
      dx = turnsAcross ? toX : 0;
    },
    step: function () {
      var head = body[body.length - 1];
      var next = { x: head.x + dx, y: head.y + dy };
      var eats = next.x === food.x && next.y === food.y;
      var isOutside = next.x < 0 || next.y < 0 || next.x >= width || next.y >= height;
      if (isOutside || (field[next.y][next.x] && !eats)) return start();
      body.push(next);
      field[next.y][next.x] = 1;
      if (eats) {
        placeFood();
      } else {
        var tail = body.shift();
        field[tail.y][tail.x] = 0;
      }
      draw(field);
    },
  };
};
