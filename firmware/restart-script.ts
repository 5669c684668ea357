/**
 * For a board on which no code of ours survives a compaction. This script, in RAM, compacts Storage,
 * begins a log's next file with these words, erases its old one, and restarts the console.
 * @inline
 */
export function restartScript(
  log: string,
  old: string,
  next: string,
  words: string,
  bytes: number,
): string {
  return (
    'clearTimeout();clearWatch();var s=require("Storage");s.compact();' +
    `try{s.write("${log}${next}",new Int32Array([${words}]).buffer,0,${bytes});` +
    `s.erase("${log}${old}")}catch(e){}load()`
  );
}
