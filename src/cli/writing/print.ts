import { printable } from '#base/charset.ts';
import { Output } from '#hosts/headless/output.ts';

const output = new Output(process.stdout);

export async function printLines(lines: readonly string[]): Promise<void> {
  for (const line of lines) output.add(`${printable(line)}\n`);
  await output.finish();
}
