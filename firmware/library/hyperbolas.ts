// The hyperbolic functions, and the two that keep their digits near 0.
import { sqrt } from "./math.js";

/** Beyond this, adding 1 to a square changes nothing. */
const LARGE = 1e9;

// Each of these two corrects its result by the very error of its rounded step (Kahan).

export function expm1(x: number): number {
  const power = Math.exp(x);
  if (power === 1) return x;
  return Math.abs(x) > 1 ? power - 1 : ((power - 1) * x) / Math.log(power);
}

export function log1p(x: number): number {
  const sum = 1 + x;
  if (sum === 1) return x;
  return x > 1 ? Math.log(sum) : (Math.log(sum) * x) / (sum - 1);
}

export function cosh(x: number): number {
  return (Math.exp(x) + Math.exp(-x)) / 2;
}

export function sinh(x: number): number {
  return +x && (expm1(x) - expm1(-x)) / 2;
}

export function tanh(x: number): number {
  if (x < 0) return -tanh(-x);
  const fall = expm1(-2 * x);
  return +x && -fall / (fall + 2);
}

export function asinh(x: number): number {
  if (x < 0) return -asinh(-x);
  return x > LARGE ? Math.log(x) + Math.LN2 : +x && log1p(x + (x * x) / (1 + sqrt(1 + x * x)));
}

export function acosh(x: number): number {
  if (x < 1) return NaN;
  return x > LARGE ? Math.log(x) + Math.LN2 : log1p(x - 1 + sqrt((x - 1) * (x + 1)));
}

export function atanh(x: number): number {
  return +x && (log1p(x) - log1p(-x)) / 2;
}
