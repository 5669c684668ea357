// The least that the parts of a step can cost: each is one statement, as the payload has it.
import { measureCosts } from "./measure.js";
import { setupFor } from "./recordings.js";

const SET_UP = `var i=new I2C;i.setup({scl:D1,sda:D2,bitrate:1e5});
  var w=i.writeTo.bind(i,39),c=new Int32Array(3),h=new Uint8Array(c.buffer,3,6),t=new Int32Array(80),
  b=37,x=0,k=new Uint8Array(160),e="abcd",p=[e],y=" ".repeat(16),l=new ArrayBuffer(80),
  m=E.mapInPlace,u=new Uint8Array(20),n=new Uint16Array(40),o=new ArrayBuffer(1024),
  d=g.drawString.bind(g),a=g.setFontCustom.bind(g,"\\xff".repeat(80),48),s="333\\n".repeat(5);
  function f(a,b){;}`;

/** A statement, and what has to come before it. */
const PARTS: Record<string, [string, string?]> = {
  "Calling a function with a cell and a tile": ["f(b,1)"],
  "LCD: finding the character for a tile and its neighbour": ["k[b]=x,e=p[x=4*k[-17&b]+k[16|b]]"],
  "LCD: finding its address": ["c[1]=t[b>>1&-16|b%16]"],
  "LCD: writing its 10 ready bytes to software I2C": ["try{w(h,e)}catch(e){}"],
  "LCD: writing a glyph's 38 ready bytes": ["w(h,y,y)"],
  "LCD: encoding and writing a row of 20 characters": ["m(u,n,t,4);try{w(h,l)}catch(e){}"],
  "Pixels: drawing one 4×4 tile at a cell": ['d("1",b%33*4,b/33<<2,1)', "a(4,4)"],
  "Pixels: drawing five rows of a well": ["d(s,6,x*3+2,1)", "a(12,3)"],
  "OLED: writing one tile": [
    "try{w(128,176|x,128,15&b,128,16|b>>4,64,new Uint8Array(o,128*x+b,4))}catch(e){}",
  ],
};

export async function measureParts(): Promise<[string, number][]> {
  const parts = Object.values(PARTS).map(
    ([statement, before = ""]) => `[function(){${before}},function(){${statement}}]`,
  );
  // Each part is a game's step for one tick.
  const code = `${SET_UP}var P=[${parts}],K=0,v;
    setInterval(function(){if(v)clearTimeout(v);if(P[K]){P[K][0]();v=setInterval(P[K++][1],70)}else v=0},100)`;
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
