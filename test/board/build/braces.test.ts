import { runInNewContext } from "node:vm";
import fc from "fast-check";
import { expect, test } from "vitest";
import { addBraces } from "../../../board/build/passes/braces.js";

const LONG = "f(1+2+3+4+5+6+7+8+9+10+11+12)";
const braced = (body: string) => addBraces(`function g(){${body}}`).toString().slice(13, -1);

test.each([
  [`a&&${LONG}`, `if(a){${LONG}}`],
  [`a||(b(),${LONG}),c()`, `if(!a){b();${LONG}}c()`],
  [`a?${LONG}:b()`, `if(a){${LONG}}else{b()}`],
  [`for(;a;)${LONG};b()`, `for(;a;){${LONG}}b()`],
])("%s gets braces", (source, expected) => {
  expect(braced(source)).toBe(expected);
});

test.each(["a&&b()", `x=a&&${LONG}`, `a&&function(){return ${LONG}}()`])("%s stays", (source) => {
  expect(braced(source)).toBe(source);
});

const { statement } = fc.letrec<{ expression: string; statement: string }>((tie) => {
  const [expression, statement] = [tie("expression"), tie("statement")];
  const filled = (template: string) =>
    fc
      .tuple(...template.match(/[ES]/g)!.map((hole) => (hole === "E" ? expression : statement)))
      .map((parts) => {
        let next = 0;
        return template.replace(/[ES]/g, () => parts[next++]);
      });
  const oneOf = (leaf: fc.Arbitrary<string>, templates: string[]) =>
    fc.oneof({ maxDepth: 3 }, leaf, ...templates.map(filled));
  const call = fc.nat(99).map((n) => (n % 2 ? `f(${n})` : LONG.replace("1", String(n))));
  return {
    expression: oneOf(call, ["E&&E", "E||E", "(E)&&(E)", "E?E:E", "(E,E)", "(E,E,E)"]),
    statement: oneOf(filled("E;"), [
      ...["E,E;", "SS", "{S}", "if(E)S", "if(E)E;else S", "if(E){S}else S"],
      ...["for(;f(0);)S", "do E;while(f(0));", "switch(E){case 1:S}"],
    ]),
  };
});

/** The calls that a body makes, when they answer with these bits and then with 0. */
function callsOf(body: string, answers: boolean[]) {
  const calls: number[] = [];
  runInNewContext(`(function(){${body}})()`, { f: (n: number) => +!!answers[calls.push(n)] });
  return calls;
}

test("any statement makes the same calls with its braces", () => {
  const answers = fc.array(fc.boolean(), { minLength: 30, maxLength: 30 });
  const property = fc.property(statement, answers, (body, bits) => {
    expect(callsOf(braced(body), bits)).toEqual(callsOf(body, bits));
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});
