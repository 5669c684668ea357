// Follows numbers through a whole game, so that only those that may reach an edge get a guard.
import ts from "#typescript";
import { GAME_API } from "../../firmware.js";
import { visitAll } from "../typed.js";
import { type Game, says } from "./facts.js";
import { choicesOf, UNTYPED, wholeBitsOf } from "./kinds.js";
import { isAssignment, isUpdate, operatorOf } from "./library.js";
import { bare, declarationOf, globalNameOf, isAccess } from "./names.js";
import { GIVEN, Places } from "./places.js";
import { atMost, sizesAmong, type Term, type Trait, UNBOUNDED, withSources } from "./terms.js";
import { isInPattern } from "./uses.js";
import { Values } from "./values.js";

/** Only these, and a division or a power, tell -0 from 0. */
const TELL_ZEROS = /^(Object\.is|Math\.(atan2|pow))$/;
const ROUNDERS = /^(Math\.(ceil|floor|round|sign|trunc)|(Number\.)?parseInt)$/;
/** The built-ins that move values between fields and items, or make them from text. */
const CONVERTERS = /^(Object\.(values|entries|fromEntries|define)|JSON\.parse)/;
/** A numeral of 32 bits, other than -0. */
const SMALL = /^(0|-?[1-9]\d{0,8}|0x[\da-f]{1,7})$/i;

/** Espruino too makes NaN of a tile or a word. */
const isMisread = (type: ts.Type): boolean =>
  type.isStringLiteral()
    ? /\d|^\s*$|Infinity/.test(type.value)
    : (type.flags & (ts.TypeFlags.StringLike | ts.TypeFlags.Object)) > 0;

export class Flow {
  private readonly checker: ts.TypeChecker;
  private readonly places: Places;
  private readonly values: Values;
  private readonly witnesses: Term[] = [];
  private readonly signed: Set<ts.Node | undefined>;
  private readonly sizeOfTerm: (term: Term) => number;

  constructor(game: Game) {
    const { files, checker } = game;
    this.checker = checker;
    this.places = new Places(files, checker);
    this.values = new Values(this.places, checker);
    for (const file of files) {
      visitAll(file, (node) => {
        if (ts.isPartOfTypeNode(node) || ts.isImportDeclaration(node)) return false;
        this.noteDeclaration(node);
        this.noteExpression(node);
        return true;
      });
    }
    const hasFloats = says(game, "Float32Array", "Float64Array");
    if (hasFloats) this.places.loose.traits.push("float");
    // The bytes of a float show its sign.
    if (says(game, "DataView") || (hasFloats && says(game, "buffer", "ArrayBuffer")))
      this.witnesses.push(this.places.loose);
    // What is set by a computed name may be an item.
    this.places.loose.parts.push(this.places.intoAnyField);
    this.signed = new Set([...withSources(this.witnesses)].map(({ node }) => node));
    this.sizeOfTerm = sizesAmong(this.places.all);
  }

  /** The greatest size that it may have, short of Infinity. Without a node: that of any item. */
  sizeOf(node?: ts.Node): number {
    return this.sizeOfTerm(node ? this.values.of(node) : this.places.loose);
  }

  mayBe(trait: Trait, node: ts.Node): boolean {
    // The mend for -0 makes floats.
    const isMadeSo = ({ node: source }: Term): boolean =>
      trait === "float" && source !== undefined && this.mayMakeMinusZero(source);
    return [...withSources([this.values.of(node)])].some(
      (term) => term.traits.includes(trait) || isMadeSo(term),
    );
  }

  /** Whether it may be text, or an object, that Espruino would make another number of. */
  mayBeText(root: ts.Node): boolean {
    return this.mayBeOf(root, isMisread);
  }

  /** Whether a value of such a type may reach it, through what has none. */
  mayBeOf(root: ts.Node, isSuch: (type: ts.Type) => boolean): boolean {
    const terms = new Set([this.values.of(root)]);
    for (const term of terms) {
      if (term === this.places.loose || term === UNBOUNDED) return true;
      const types = term.node ? choicesOf(term.node, this.checker) : [];
      const isUntyped = !term.node || types.some(({ flags }) => flags & UNTYPED);
      if (isUntyped) for (const part of term.parts) terms.add(part);
      else if (types.some(isSuch)) return true;
    }
    return false;
  }

  /** Whether it may be a number that is not whole. Without a node: whether any item may. */
  mayBeFraction(root?: ts.Node): boolean {
    const terms = new Set([root ? this.values.of(root) : this.places.loose]);
    for (const { node, traits, parts } of terms) {
      const maker =
        node && ts.isCallExpression(node) && globalNameOf(node.expression, this.checker);
      if (maker && ROUNDERS.test(maker)) continue;
      if (traits.includes("float")) return true;
      for (const part of parts) terms.add(part);
    }
    return false;
  }

  isOnlyCalled(target: ts.SignatureDeclaration): boolean {
    return this.places.isFollowed(target);
  }

  /** Whether the game could tell if this gave 0 for -0. */
  showsSign(node: ts.Node): boolean {
    return this.signed.has(node);
  }

  /** Whether it is a negation, a product or a remainder whose -0 could show. Integers have none. */
  mayMakeMinusZero(node: ts.Node): boolean {
    if (!this.showsSign(node)) return false;
    const mayBeZero = (side: ts.Node): boolean => {
      const type = this.checker.getTypeAtLocation(side);
      return !type.isNumberLiteral() || type.value === 0;
    };
    const mayBeNegative = (side: ts.Node): boolean => this.mayBe("negative", side);
    if (ts.isPrefixUnaryExpression(node))
      return node.operator === ts.SyntaxKind.MinusToken && mayBeZero(node.operand);
    if (!ts.isBinaryExpression(node)) return false;
    const { left, right } = node;
    if (/^%=?$/.test(operatorOf(node))) return mayBeNegative(left);
    const isSquare = ts.isIdentifier(left) && left.getText() === right.getText();
    return (
      /^\*=?$/.test(operatorOf(node)) &&
      !isSquare &&
      ((mayBeZero(left) && mayBeNegative(right)) || (mayBeZero(right) && mayBeNegative(left)))
    );
  }

  private give(place: Term, value: ts.Node | undefined): void {
    if (value) place.parts.push(this.values.of(value));
  }

  private noteDeclaration(node: ts.Node): void {
    const { places } = this;
    if (ts.isVariableDeclaration(node) || ts.isBindingElement(node) || ts.isParameter(node)) {
      const place = places.of(declarationOf(node.name, this.checker) ?? node);
      this.give(place, node.initializer);
      if (ts.isParameter(node)) this.noteParameter(node, place);
      else place.parts.push(...this.itemsFor(node.parent));
    } else if (
      ts.isPropertyDeclaration(node) ||
      ts.isPropertyAssignment(node) ||
      ts.isEnumMember(node)
    ) {
      this.give(places.member(node.name), node.initializer);
    } else if (ts.isShorthandPropertyAssignment(node)) {
      places.field(node.name.text).parts.push(places.at(node.name, "read"));
    } else if (ts.isExportAssignment(node)) {
      this.give(places.of(node), node.expression);
    } else if (ts.isReturnStatement(node)) {
      this.give(this.resultOf(ts.findAncestor(node, ts.isFunctionLike)!), node.expression);
    } else if (ts.isArrowFunction(node) && !ts.isBlock(node.body)) {
      this.give(this.resultOf(node), node.body);
    }
  }

  /** What a pattern, a loop or a `catch` gives to the variables that it declares. */
  private itemsFor(holder: ts.Node): Term[] {
    const { parent } = holder;
    if (ts.isObjectBindingPattern(holder)) return [this.places.fromAnyField];
    if (ts.isVariableStatement(parent) || ts.isForStatement(parent)) return [];
    const bits = ts.isForOfStatement(parent) && wholeBitsOf(parent.expression, this.checker);
    return [bits ? atMost(2 ** bits, "negative") : this.places.loose];
  }

  private noteParameter(node: ts.ParameterDeclaration, place: Term): void {
    const { places } = this;
    const owner = node.parent;
    const isExported = ts.getCombinedModifierFlags(owner) & ts.ModifierFlags.Export;
    if (ts.isSetAccessor(owner)) place.parts.push(places.member(owner.name));
    else if (!places.isFollowed(owner)) place.parts.push(places.loose);
    else if (isExported || ts.isVariableDeclaration(owner.parent)) place.parts.push(GIVEN);
    if (ts.isParameterPropertyDeclaration(node, owner))
      places.field(node.name.text).parts.push(place);
  }

  private resultOf(owner: ts.SignatureDeclaration): Term {
    if (ts.isGetAccessor(owner)) return this.places.member(owner.name);
    return this.places.isFollowed(owner) ? this.places.of(owner) : this.places.loose;
  }

  private noteExpression(node: ts.Node): void {
    const { places, checker } = this;
    if (isAssignment(node) || isUpdate(node)) {
      const target = bare(isUpdate(node) ? node.operand : node.left);
      const isWrapped =
        ts.isElementAccessExpression(target) && wholeBitsOf(target.expression, checker);
      if (!isWrapped) this.give(places.at(target, "set"), node);
    }
    if (ts.isBinaryExpression(node) && /^(\/|\*\*)=?$/.test(operatorOf(node)))
      this.witnesses.push(this.values.of(operatorOf(node)[0] === "/" ? node.right : node.left));
    // A level may be a table of thousands, whose small numbers add nothing to what an item may be.
    if (ts.isArrayLiteralExpression(node))
      for (const item of node.elements)
        if (!SMALL.test(item.getText())) this.give(places.loose, item);
    if (ts.isYieldExpression(node) || ts.isThrowStatement(node))
      this.give(places.loose, node.expression);
    if (ts.isTaggedTemplateExpression(node) && ts.isTemplateExpression(node.template))
      for (const { expression } of node.template.templateSpans) this.give(places.loose, expression);
    if (ts.isCallOrNewExpression(node)) this.noteCall(node);
    if (ts.isIdentifier(node) || isAccess(node)) this.noteMention(node);
  }

  private noteCall({ expression, arguments: given }: ts.CallExpression | ts.NewExpression): void {
    const { places, checker } = this;
    const args = given ?? [];
    const name = globalNameOf(expression, checker) ?? "";
    if (TELL_ZEROS.test(name)) this.witnesses.push(...args.map((arg) => this.values.of(arg)));
    if (CONVERTERS.test(name))
      places.intoAnyField.parts.push(name[0] === "J" ? UNBOUNDED : places.fromAnyField);
    const isConsumed = declarationOf(expression, checker)?.getSourceFile().fileName === GAME_API;
    if (isConsumed || /^(Math|console)\./.test(name)) return;
    const parameters = places.calledBy(expression)?.parameters;
    args.forEach((arg, at) => {
      if (!parameters) this.give(places.loose, arg);
      else if (parameters[at]) this.give(places.of(parameters[at]), arg);
    });
  }

  private noteMention(node: ts.Node): void {
    const { places } = this;
    const { parent } = node;
    if (isInPattern(node)) places.at(node, "set").parts.push(places.fromAnyField);
    const isUsedHere =
      (ts.isCallExpression(parent) && parent.expression === node) ||
      ts.isPropertyAccessExpression(parent);
    const name = isUsedHere ? "" : (globalNameOf(node, this.checker) ?? "");
    // A built-in function that is handed on may be given any item, and make any number.
    if (/^(Math(\.[a-z].*)?|Object\.is|Number|parse.*)$/.test(name))
      places.loose.parts.push(UNBOUNDED);
    if (name === "Math" || TELL_ZEROS.test(name)) this.witnesses.push(places.loose);
  }
}
