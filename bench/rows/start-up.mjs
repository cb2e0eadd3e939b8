import { ONE_LINE, PEERS, startUpOf, typein } from '../interpreters.mjs';
import { best, peakMegabytes, run } from '../measure.mjs';
import { atMost, detail } from '../table.mjs';

export function startUp() {
  const node = best(9, () => run([process.execPath, '-e', '0']).ms);
  detail('node -e 0, ms', node);
  for (const dialect of ['gwbasic', 'qbasic', 'atmos']) {
    const basic = typein(dialect);
    const peers = dialect === 'gwbasic' ? PEERS.map((peer) => startUpOf(peer) / node) : [];
    atMost(`${dialect}: start-up, x node -e 0`, startUpOf(basic) / node, 4, peers);
    atMost(`${dialect}: start-up, MB`, peakMegabytes(basic.command(ONE_LINE)), 80);
  }
}
