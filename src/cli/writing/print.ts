import { Output } from '#hosts/headless/output.ts';
import { printable } from '#session/printable.ts';

const output = new Output(process.stdout);

export async function printLines(lines: readonly string[]): Promise<void> {
  for (const line of lines) output.add(`${printable(line)}\n`);
  await output.finish();
}
