// The term of each expression in a game.
import ts from "#typescript";
import { literalsOf } from "./constants.js";
import { kindOf, wholeBitsOf } from "./kinds.js";
import { isUpdate, operatorOf } from "./library.js";
import { bare, declarationOf, globalNameOf, isOurs } from "./names.js";
import { GIVEN, type Places } from "./places.js";
import { anyOf, atMost, mayBe, type Term, termOf, UNBOUNDED } from "./terms.js";

const { SyntaxKind } = ts;

const ONE = atMost(1);
const INT32 = atMost(2 ** 31, "negative");
/** No list, text or field is longer. */
const COUNT = atMost(2 ** 20);
const COUNTS = /^(length|size|byteLength|charCodeAt|codePointAt|push|unshift|random|[A-Z_]+)$/;
const SEARCHES = /^((last)?[iI]ndexOf|find(Last)?Index|search)$/;

/** The functions of Math whose results are no larger than their arguments, or than a few hundred. */
const MODEST =
  /^(abs|ceil|floor|f?round|max|min|sign|trunc|(sq|cb)rt|a?(sin|cos)|atan2?|log.*|random)$/;

function ofMath(name: string, args: Term[]): Term {
  if (/^(imul|clz32)$/.test(name)) return INT32;
  if (name === "hypot") return termOf((sides) => sides.reduce((a, b) => a + b, 1), args, "float");
  if (!MODEST.test(name)) return anyOf([UNBOUNDED, ...args]);
  if (/^(log|a?(sin|cos)$|atan)/.test(name)) return termOf(() => 1100, [UNBOUNDED, ...args]);
  return anyOf(args, "float");
}

export class Values {
  private readonly terms = new Map<ts.Node, Term>();

  constructor(
    private readonly places: Places,
    private readonly checker: ts.TypeChecker,
  ) {}

  of(given: ts.Node): Term {
    const node = bare(given);
    if (!this.terms.has(node)) this.terms.set(node, { ...anyOf([this.make(node)]), node });
    return this.terms.get(node)!;
  }

  private make(node: ts.Node): Term {
    if (ts.isNumericLiteral(node)) {
      const value = Number(node.text);
      // Rounded up, a factor such as 1.01 shows its growth soon.
      return (value | 0) === value ? atMost(value || 1) : atMost(Math.ceil(value), "float");
    }
    // A level may be thousands of strings, joined.
    if (ts.isBinaryExpression(node))
      return ts.isStringLiteralLike(node.right) && operatorOf(node) === "+"
        ? ONE
        : this.ofOperation(node);
    if (ts.isConditionalExpression(node))
      return anyOf([this.of(node.whenTrue), this.of(node.whenFalse)]);
    if (isUpdate(node))
      return this.sum(this.of(node.operand), ONE, node.operator === SyntaxKind.MinusMinusToken);
    if (ts.isPrefixUnaryExpression(node)) return this.ofSign(node);
    if (ts.isSpreadElement(node)) return this.places.loose;
    if (!/number|unknown/.test(kindOf(node, this.checker))) return ONE;
    return ts.isCallExpression(node) ? this.ofCall(node) : this.ofRead(node);
  }

  private sum(left: Term, right: Term, subtracts: boolean): Term {
    return termOf(([a, b]) => a + b, [left, right], ...(subtracts ? ["negative" as const] : []));
  }

  private ofSign({ operator, operand }: ts.PrefixUnaryExpression): Term {
    if (operator === SyntaxKind.TildeToken) return INT32;
    if (operator === SyntaxKind.ExclamationToken) return ONE;
    const parts = [this.of(operand)];
    if (kindOf(operand, this.checker) !== "number") parts.push(UNBOUNDED);
    return operator === SyntaxKind.MinusToken ? anyOf(parts, "negative") : anyOf(parts);
  }

  private ofOperation(node: ts.BinaryExpression): Term {
    const operator = operatorOf(node).replace(/(?<=^([-+*/%&|^?]+|<<|>>>?))=$/, "");
    if (/^[=,]$/.test(operator)) return this.of(node.right);
    if (/^[<>]=?$|==|!=|in/.test(operator)) return ONE;
    if (operator === ">>>") return atMost(2 ** 32);
    if (/^([&|^]|<<|>>)$/.test(operator)) {
      const masks = operator === "&" ? literalsOf(node.right, this.checker) : undefined;
      const isMasked = masks?.every((mask) => mask >= 0 && mask < 2 ** 31);
      return isMasked ? atMost(Math.max(1, ...masks!)) : INT32;
    }
    const sides = [this.of(node.left), this.of(node.right)];
    if (/^[-+]$/.test(operator)) return this.sum(sides[0], sides[1], operator === "-");
    if (operator === "*") return termOf(([a, b]) => a * b, sides);
    if (operator === "%") return termOf(([a, b]) => Math.min(a, b), sides);
    if (operator === "/") return this.quotient(sides, literalsOf(node.right, this.checker));
    return anyOf(operator === "**" ? [UNBOUNDED, ...sides] : sides);
  }

  private quotient(sides: Term[], divisors: number[] | undefined): Term {
    if (divisors?.every(Boolean)) {
      const factor = Math.ceil(1 / Math.min(...divisors.map(Math.abs)));
      return termOf(([size]) => size * factor, sides, "float");
    }
    let mayBeTiny: boolean | undefined;
    const most = ([size]: number[]): number => {
      // The divisor's sources are not all known until now.
      mayBeTiny ??= mayBe("float", sides[1]);
      return mayBeTiny ? Infinity : size;
    };
    return termOf(most, sides, "float", "infinite");
  }

  private ofCall({ expression, arguments: args }: ts.CallExpression): Term {
    const followed = this.places.calledBy(expression);
    if (followed) return this.places.of(followed);
    const [owner, member] = (globalNameOf(expression, this.checker) ?? "").split(".");
    const terms = (): Term[] => args.map((arg) => this.of(arg));
    // The greatest of no numbers is -Infinity.
    const mayBeEmpty = /^(max|min)$/.test(member) && args.every(ts.isSpreadElement);
    if (owner === "Math" && mayBeEmpty) return anyOf(terms(), "float", "negative", "infinite");
    if (owner === "Math") return ofMath(member, terms());
    if (/^(Number|parse)/.test(owner)) return anyOf([UNBOUNDED, ...terms()]);
    return this.ofBuiltIn(expression) ?? this.places.loose;
  }

  private ofBuiltIn(node: ts.Node): Term | undefined {
    const declaration = declarationOf(node, this.checker) as ts.NamedDeclaration | undefined;
    if (!isOurs(declaration)) return undefined;
    const name = declaration!.name?.getText() ?? "";
    if (SEARCHES.test(name)) return anyOf([COUNT], "negative");
    return /^getFloat/.test(name) ? UNBOUNDED : COUNTS.test(name) ? COUNT : undefined;
  }

  private ofRead(node: ts.Node): Term {
    const global = globalNameOf(node, this.checker);
    if (global) return /^Math\.|^(NaN|undefined)$/.test(global) ? atMost(4, "float") : UNBOUNDED;
    const declaration = declarationOf(node, this.checker);
    if (declaration && ts.isEnumMember(declaration))
      return anyOf([GIVEN, this.places.at(node, "read")]);
    const bits = ts.isElementAccessExpression(node) && wholeBitsOf(node.expression, this.checker);
    if (bits) return atMost(2 ** bits, "negative");
    return this.ofBuiltIn(node) ?? this.places.at(node, "read");
  }
}
