/** Text in the zlib format, whose checksum tells when it has been cut short or changed. */

export async function deflate(text: string): Promise<Uint8Array> {
  const stream = new Blob([text]).stream().pipeThrough(new CompressionStream('deflate'));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

/** Rejects bytes that are damaged, or that hold more than `longest`. */
export function inflate(bytes: Uint8Array, longest: number): Promise<string> {
  let length = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, output) {
      length += chunk.length;
      if (length > longest) throw new RangeError('too long');
      output.enqueue(chunk);
    },
  });
  const stream = new Blob([bytes.slice()]).stream().pipeThrough(new DecompressionStream('deflate'));
  return new Response(stream.pipeThrough(limit)).text();
}
