// The least that the parts of a step can cost: each is one statement, as the payload has it.
import { measureCosts } from "./measure.js";
import { setupFor } from "./recordings.js";

const SET_UP = `var i=new I2C;i.setup({scl:D1,sda:D2,bitrate:1e5});
  var w=i.writeTo.bind(i,39),c=new Int32Array(1),t=new Int32Array(80),f=[8,c.buffer,9,c.buffer],
  y=[8,c.buffer,9," ".repeat(32)],l=[8,c.buffer,9,new ArrayBuffer(80)],x=0,
  u=new Uint8Array(20),n=new Uint16Array(40),r=new Uint16Array(5).fill(3840),
  d=g.drawString.bind(g),a=g.setFontCustom.bind(g,"\\xff".repeat(80),48),s="333\\n".repeat(5);`;

/** A statement, and what has to come before it. */
const PARTS: Record<string, [string, string?]> = {
  "Writing one character's 10 ready bytes to software I2C": ["try{w(f)}catch(e){}"],
  "The same, with its address and code looked up": ["c[0]=t[x];c[0]=t[x];try{w(f)}catch(e){}"],
  "Writing a glyph's 38 ready bytes": ["try{w(y)}catch(e){}"],
  "Encoding and writing a row of 20 characters": ["E.mapInPlace(u,n,t,4);try{w(l)}catch(e){}"],
  "Drawing one 4×4 tile at a cell": ['d("1",x%33*4,x/33<<2,1)', "a(4,4)"],
  "Drawing five rows of a well": ["E.mapInPlace(r,u,t,4);d(s,6,x*3+2,1)", "a(12,3)"],
};

export async function measureParts(): Promise<[string, number][]> {
  const parts = Object.values(PARTS).map(
    ([statement, before = ""]) => `[function(){${before}},function(){${statement}}]`,
  );
  // Each part is a game's step for one tick.
  const code = `${SET_UP}var p=[${parts}],k=0,v;
    setInterval(function(){if(v)clearTimeout(v);if(p[k]){p[k][0]();v=setInterval(p[k++][1],70)}else v=0},100)`;
  const payload = {
    setup: setupFor("pixl"),
    files: [
      { name: "parts", path: "", code, crc32: 0 },
      { name: ".bootcde", path: "", code: 'require("parts")', crc32: 0 },
    ],
  };
  const events = await measureCosts({ payload, edges: [], stopsMs: [(parts.length + 1) * 100] });
  return Object.keys(PARTS).map((name, index) => [name, events[index].units]);
}
