/** Text that is put together as UTF-8. Joining millions of short strings, and then encoding them, takes five times as long. */
export class Bytes {
  private buffer = Buffer.allocUnsafe(16 * 1024);
  private length = 0;

  /** Only for text that is known to be ASCII. */
  ascii(text: string): void {
    const buffer = this.withRoom(text.length);
    const start = this.length;
    for (let index = 0; index < text.length; index++) buffer[start + index] = text.charCodeAt(index);
    this.length += text.length;
  }

  text(text: string): void {
    this.length += this.withRoom(text.length * 3).write(text, this.length);
  }

  spaces(count: number): void {
    const buffer = this.withRoom(count);
    for (let index = 0; index < count; index++) buffer[this.length + index] = 0x20;
    this.length += count;
  }

  /** All that was put in, after which it is empty again. */
  take(): Buffer {
    const taken = Buffer.from(this.buffer.subarray(0, this.length));
    this.length = 0;
    return taken;
  }

  private withRoom(extra: number): Buffer {
    if (this.length + extra > this.buffer.length) this.buffer = Buffer.concat([this.buffer], 2 * (this.length + extra));
    return this.buffer;
  }
}
