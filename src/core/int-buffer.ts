/** A growing list of integers for building tables, without the garbage of a plain array. */
export class IntBuffer {
  data = new Int32Array(4096);
  length = 0;

  push(value: number): void {
    if (this.length === this.data.length) this.data = doubled(this.data);
    this.data[this.length++] = value;
  }

  /** Makes room for so many more integers, which the caller writes into `data`, and returns the index of the first. */
  extend(count: number): number {
    while (this.length + count > this.data.length) this.data = doubled(this.data);
    this.length += count;
    return this.length - count;
  }

  finish(): Int32Array {
    return this.data.subarray(0, this.length);
  }
}

export function doubled(array: Int32Array): Int32Array<ArrayBuffer> {
  const larger = new Int32Array(array.length * 2);
  larger.set(array);
  return larger;
}
