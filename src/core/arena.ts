/** A kernel's memory, with an allocator that never frees. What is never touched takes up no real memory. */
export class Arena {
  readonly bytes: Uint8Array;
  readonly halves: Uint16Array;
  readonly words: Int32Array;

  constructor(
    readonly buffer: ArrayBuffer,
    private top: number,
  ) {
    this.bytes = new Uint8Array(buffer);
    this.halves = new Uint16Array(buffer);
    this.words = new Int32Array(buffer);
  }

  /** Returns the address of so many bytes, all 0. */
  allocate(size: number, alignment = 4): number {
    const address = alignment * Math.ceil(this.top / alignment);
    this.top = address + size;
    if (this.top > this.bytes.length) throw new Error("the kernel's tables outgrew the memory reserved for them");
    return address;
  }

  /** Copies an array in, and returns its address. */
  add(array: Int32Array | Int16Array | Uint8Array): number {
    const address = this.allocate(array.byteLength, 64);
    this.bytes.set(new Uint8Array(array.buffer, array.byteOffset, array.byteLength), address);
    return address;
  }

  addWords(words: readonly number[]): number {
    const address = this.allocate(4 * words.length);
    this.words.set(words, address >> 2);
    return address;
  }

  get(address: number): number {
    return this.words[address >> 2];
  }

  set(address: number, word: number): void {
    this.words[address >> 2] = word;
  }

  /** Sets a bit of the bitset at an address. */
  setBit(address: number, bit: number): void {
    this.bytes[address + (bit >> 3)] |= 1 << (bit & 7);
  }

  view(address: number, count: number): Int32Array {
    return new Int32Array(this.buffer, address, count);
  }
}
