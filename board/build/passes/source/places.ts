// Where a game keeps its numbers: each variable, each name of a field, and one place for all else.
import ts from "#typescript";
import { isIndexed } from "./kinds.js";
import { declarationOf, isOurs } from "./names.js";
import { anyOf, atMost, type Term } from "./terms.js";
import { mentionsIn } from "./variables.js";

/** The most that the console or a built-in hands to a game's function. */
export const GIVEN: Term = atMost(2 ** 31 - 1);

export class Places {
  /** Items of arrays and collections, and what passes through a function that is handed around. */
  readonly loose: Term = anyOf([GIVEN], "negative");
  /** What is set by a computed name, and so may be in any field. */
  readonly intoAnyField: Term = anyOf([]);
  readonly fromAnyField: Term = anyOf([this.loose, this.intoAnyField]);
  /** An iterator's `value` is an item too. */
  private readonly named = new Map<ts.Node | string, Term>([["value", this.loose]]);
  private readonly followed = new Map<ts.Node, boolean>();

  constructor(
    private readonly files: readonly ts.SourceFile[],
    private readonly checker: ts.TypeChecker,
  ) {}

  get all(): Term[] {
    return [...this.named.values(), this.intoAnyField, this.fromAnyField];
  }

  /** A variable or a parameter by its declaration, or what a function returns. */
  of(declaration: ts.Node): Term {
    if (!this.named.has(declaration)) this.named.set(declaration, anyOf([]));
    return this.named.get(declaration)!;
  }

  field(name: string): Term {
    if (!this.named.has(name)) {
      this.named.set(name, anyOf([this.intoAnyField]));
      this.fromAnyField.parts.push(this.named.get(name)!);
    }
    return this.named.get(name)!;
  }

  /** The field that a member's declaration sets. */
  member(name: ts.PropertyName): Term {
    return ts.isComputedPropertyName(name) ? this.intoAnyField : this.field(name.text);
  }

  /** What a variable, a field or an item is read from, or set in. */
  at(node: ts.Node, use: "read" | "set"): Term {
    if (!ts.isElementAccessExpression(node)) {
      const found = declarationOf(node, this.checker);
      // A variable may be reached through its namespace.
      if (ts.isPropertyAccessExpression(node) && !(found && ts.isVariableDeclaration(found)))
        return this.field(node.name.text);
      return found ? this.of(found) : this.loose;
    }
    if (isIndexed(node.expression, this.checker)) return this.loose;
    return use === "read" ? this.fromAnyField : this.intoAnyField;
  }

  /** The game's function that this name calls, if all of its calls are by that name. */
  calledBy(callee: ts.Node): ts.SignatureDeclaration | undefined {
    const declaration = ts.isIdentifier(callee) ? declarationOf(callee, this.checker) : undefined;
    if (!declaration || isOurs(declaration)) return undefined;
    const target = ts.isVariableDeclaration(declaration) ? declaration.initializer : declaration;
    return target && ts.isFunctionLike(target) && this.isFollowed(target) ? target : undefined;
  }

  isFollowed(target: ts.SignatureDeclaration): boolean {
    if (!this.followed.has(target)) this.followed.set(target, this.isOnlyCalled(target));
    return this.followed.get(target)!;
  }

  private isOnlyCalled(target: ts.SignatureDeclaration): boolean {
    const { parent } = target;
    const isHeld = ts.isVariableDeclaration(parent) && !target.name;
    const owner = isHeld ? parent : ts.isFunctionDeclaration(target) && target;
    const { body, asteriskToken } = target as ts.FunctionDeclaration;
    if (!owner || !owner.name || !body || asteriskToken) return false;
    if (declarationOf(owner.name, this.checker) !== owner) return false;
    if (ts.getCombinedModifierFlags(owner) & ts.ModifierFlags.Default) return false;
    const isCall = (mention: ts.Node): boolean => {
      const user = mention.parent;
      if (ts.isImportSpecifier(user)) return !user.propertyName;
      const isCallee = ts.isCallExpression(user) && user.expression === mention;
      return isCallee && !user.arguments.some(ts.isSpreadElement);
    };
    const isElse = (mention: ts.Node): boolean => declarationOf(mention, this.checker) !== owner;
    const hasList =
      target.parameters.some(({ dotDotDotToken }) => dotDotDotToken) ||
      mentionsIn(target.getSourceFile(), "arguments").length > 0;
    const mentions = this.files.flatMap((file) => mentionsIn(file, owner.name!.getText()));
    return !hasList && mentions.every((one) => one === owner.name || isCall(one) || isElse(one));
  }
}
