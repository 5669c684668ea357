// Foresees where the segments will crawl, waits under the first that it can hit, and dodges.
import type { Field, Layout } from "../readers/reader.js";
import { type Brain, find, MOVES, type Point, UP } from "./brain.js";

const MUSHROOMS = "1234";
const MOVE_MS = 100;
const BULLET_MS = 80;
const MOVES_AHEAD = 5;
const CRAWLS_AHEAD = 50;
const DEATH = 1000;

interface Segment extends Point {
  heading: number;
}

export function centipedeBrain({ width, height, mode }: Layout): Brain {
  const isManual = mode === 1;
  const isSmall = height < 12;
  /** The ship's reach to each side of its nose, and its rows. */
  const [wing, shipHeight] = isSmall ? [0, 1] : [1, height < 16 ? 2 : 3];
  const moves = [{ x: 0, y: 0, button: undefined }, ...MOVES.filter(({ y }) => !isManual || !y)];
  let field: Field = [];
  let segments: Segment[] = [];
  let nose: Point | undefined;
  let level = 1;
  let crawledAt = 0;
  /** On an LED matrix it takes a few flickers to see that the ship has moved. */
  let lastMove = { from: "", at: -Infinity };

  const isBlocked = (x: number, y: number): boolean =>
    x < 0 || x >= width || y < 0 || y >= height || MUSHROOMS.includes(field[y][x]);

  /** The spider's body may look like the ship's, but has no nose above it. */
  const isShip = ({ x, y }: Point): boolean => field[y][x] === "h" && field[y - 1]?.[x] === "e";

  function headingAt({ x, y }: Point): number {
    const near = (dx: number, dy: number): Segment | undefined =>
      segments.find((old) => old.x === x + dx && old.y === y + dy);
    if (near(0, 0)) return near(0, 0)!.heading;
    if (near(-1, 0) || near(1, 0)) return near(-1, 0) ? 1 : -1;
    const turned = near(0, -1) ?? near(-1, -1) ?? near(1, -1) ?? near(0, isSmall ? 2 : 3);
    return turned ? -turned.heading : 1;
  }

  function crawled({ x, y, heading }: Segment): Segment {
    if (!isBlocked(x + heading, y)) return { x: x + heading, y, heading };
    return { x, y: y < height - 1 ? y + 1 : y - (isSmall ? 2 : 3), heading: -heading };
  }

  /** Where the segments will be, some milliseconds from now. */
  function forecast(now: number): { at: (ms: number) => Segment[]; crawlMs: number } {
    const crawlMs = (isSmall ? 265 - 25 * level : 84 - 4 * level) / (segments.length > 1 ? 1 : 1.5);
    const future = [segments];
    const since = Math.min(now - crawledAt, crawlMs - 1);
    const at = (ms: number): Segment[] => {
      const crawls = Math.floor((since + ms) / crawlMs);
      while (future.length <= crawls) future.push(future.at(-1)!.map(crawled));
      return future[crawls];
    };
    return { at, crawlMs };
  }

  function isInSight(from: Point, { x, y }: Point): boolean {
    for (let row = y + 1; row < from.y; row++) if (isBlocked(x, row)) return false;
    return y < from.y;
  }

  function aim(from: Point, { at, crawlMs }: ReturnType<typeof forecast>): number {
    for (let ms = 0; ms < CRAWLS_AHEAD * crawlMs; ms += crawlMs) {
      const prey = at(ms).findLast(
        (segment) =>
          Math.abs(segment.x - from.x) * MOVE_MS + (from.y - segment.y - 1) * BULLET_MS <= ms &&
          isInSight(from, segment),
      );
      if (prey) return prey.x;
    }
    return width >> 1;
  }

  function shipFits({ x, y }: Point): boolean {
    for (let row = y; row < y + shipHeight; row++) {
      if (isBlocked(x - wing, row) || isBlocked(x, row) || isBlocked(x + wing, row)) return false;
    }
    return true;
  }

  /** The cells between the ship and a thing, across and down. Below 0 they overlap. */
  const gaps = (ship: Point, { x, y }: Point): [number, number] => [
    Math.abs(x - ship.x) - wing - 1,
    Math.max(ship.y - y, y - (ship.y + shipHeight - 1)) - 1,
  ];

  function bestMove(from: Point, future: ReturnType<typeof forecast>): (typeof moves)[number] {
    const column = aim(from, future);
    const visitors = find(field, isSmall ? "e" : "hln").filter((point) => !isShip(point));
    const costs = new Map<number, number>();
    function costFrom(ship: Point, depth: number): number {
      if (!shipFits(ship)) return Infinity;
      const key = (depth * height + ship.y) * width + ship.x;
      if (costs.has(key)) return costs.get(key)!;
      let cost = Math.abs(ship.x - column) + (height - shipHeight - ship.y);
      const crawlers = [...future.at(depth * MOVE_MS), ...future.at((depth + 1.2) * MOVE_MS)];
      if (crawlers.some((segment) => Math.max(...gaps(ship, segment)) < 0)) cost += DEATH;
      for (const visitor of visitors) {
        const [across, down] = gaps(ship, visitor);
        if (across - wing < 1 && down < 1) cost += DEATH / 4;
        else if (across - wing < 2 && down < 2) cost += 10;
      }
      if (depth < MOVES_AHEAD) {
        const onward = moves.map(({ x, y }) =>
          costFrom({ x: ship.x + x, y: ship.y + y }, depth + 1),
        );
        cost += 0.8 * Math.min(...onward);
      }
      costs.set(key, cost);
      return cost;
    }
    const costOf = ({ x, y }: Point): number => costFrom({ x: from.x + x, y: from.y + y }, 0);
    return moves.reduce((best, move) => (costOf(move) < costOf(best) ? move : best));
  }

  function isWorthAShot(from: Point, future: ReturnType<typeof forecast>): boolean {
    for (let y = from.y - 1; y >= 0; y--) {
      const there = future.at((from.y - 1 - y) * BULLET_MS);
      const isHit = there.some((segment) => segment.x === from.x && segment.y === y);
      if (isHit || field[y][from.x] !== " ") return field[y][from.x] !== "c";
    }
    return false;
  }

  return {
    see(seen, now, seenLevel) {
      field = seen;
      level = seenLevel;
      const ship = isSmall ? find(field, "d")[0] : find(field, "h").find(isShip);
      nose = ship && { x: ship.x, y: ship.y - wing };
      const cells = find(field, "ab");
      const isNew = ({ x, y }: Point): boolean =>
        !segments.some((old) => old.x === x && old.y === y);
      if (cells.some(isNew)) crawledAt = now;
      // A whole new centipede enters in the top row, heading right.
      if (cells.filter(isNew).length > 3 && cells.every(({ y }) => !y)) segments = [];
      segments = cells.map((cell) => ({ ...cell, heading: headingAt(cell) }));
    },
    choose(now) {
      if (!nose) return undefined;
      const place = `${nose.x},${nose.y}`;
      if (place === lastMove.from && now - lastMove.at < 3 * MOVE_MS) return undefined;
      const future = forecast(now);
      const { button } = bestMove(nose, future);
      if (button) lastMove = { from: place, at: now };
      return button ?? (isManual && isWorthAShot(nose, future) ? UP : undefined);
    },
    progress: () => level - 1,
  };
}
