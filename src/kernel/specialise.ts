// Makes a copy of a WebAssembly program for one game. Where it would load a word that never changes it has the word itself,
// so the runtime's compiler drops the branches that the game never takes, and knows the length of most loops.

const enum Opcode {
  Nop = 0x01,
  Load = 0x28,
  Const = 0x41,
}

/** An `i32.const` of three bytes, then an `i32.load` with its alignment and no offset. */
const LOAD_BYTES = 7;
const WORD_ALIGNMENT = 2;

/** A signed LEB128 number, padded to so many bytes. */
const padded = (value: number, size: number): number[] =>
  Array.from({ length: size }, (_, index) => ((value >> (7 * index)) & 0x7f) | (index < size - 1 ? 0x80 : 0));

/** `words` are by their addresses, which must be from 2^13 to 2^20. Each load is replaced in its place, so nothing else moves. */
export function specialised(program: Uint8Array, words: ReadonlyMap<number, number>): Uint8Array {
  const copy = program.slice();
  for (let at = copy.indexOf(Opcode.Const); at >= 0; at = copy.indexOf(Opcode.Const, at + 1)) {
    if (copy[at + 4] !== Opcode.Load) continue;
    const address = (copy[at + 1] & 0x7f) | ((copy[at + 2] & 0x7f) << 7) | (copy[at + 3] << 14);
    const word = words.get(address);
    if (word === undefined) continue;
    const load = [Opcode.Const, ...padded(address, 3), Opcode.Load, WORD_ALIGNMENT, 0];
    if (load.some((byte, index) => copy[at + index] !== byte)) continue;
    copy.set([Opcode.Const, ...padded(word, 5), Opcode.Nop], at);
    at += LOAD_BYTES - 1;
  }
  return copy;
}
