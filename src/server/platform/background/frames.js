// Files over a pipe, each after its length. Node's own messages would copy a photo several times.

const HEADER_BYTES = 4;

/**
 * @param {import('node:stream').Writable} pipe
 * @param {Buffer} bytes
 * @returns {void}
 */
export function writeFrame(pipe, bytes) {
  const header = Buffer.alloc(HEADER_BYTES);
  header.writeUInt32BE(bytes.length);
  pipe.write(header);
  pipe.write(bytes);
}

/**
 * @param {AsyncIterable<Buffer>} pipe
 * @returns {AsyncGenerator<Buffer, void>} Whole frames only: one that is cut short is dropped.
 */
export async function* readFrames(pipe) {
  const header = Buffer.alloc(HEADER_BYTES);
  let target = header;
  let filled = 0;
  for await (const chunk of pipe) {
    let read = 0;
    while (read < chunk.length || filled === target.length) {
      const copied = chunk.copy(target, filled, read);
      read += copied;
      filled += copied;
      if (filled < target.length) break;
      if (target !== header) yield target;
      target = target === header ? Buffer.allocUnsafe(header.readUInt32BE()) : header;
      filled = 0;
    }
  }
}
