// Programs against their twins.
import { listing, PEERS, repeated, startUpOf, typein } from '../interpreters.mjs';
import { checked, geometricMean, lapOf, ratioOf } from '../measure.mjs';
import { atMost, detail } from '../table.mjs';
import { twinOf } from '../twins.mjs';

const CLASSICS = ['sieve', 'mandelbrot', 'gosub', 'strings', 'sort', 'trig'];
const STRUCTURED = ['recursion', 'references', 'records'];
const EVERYDAY = ['read', 'numerals', 'doubles', 'files', 'errors', 'memory', 'draw'];
/** They call on much of the engine, which V8 takes a while to warm up. */
const LONG_ENOUGH_FOR_EVERYDAY_MS = 1200;
/** The peers have no compiler to warm up. */
const LONG_ENOUGH_FOR_A_PEER_MS = 200;

function timesTwin(basic, source, name, longEnough, turns) {
  const twin = twinOf(name);
  const time = (repeats) => checked(basic.run(repeated(source, repeats)), twin.checksum(repeats));
  return ratioOf(lapOf(time, startUpOf(basic), longEnough), twin.lap(), turns);
}

/** @param ports The folders of those that the dialect cannot run as GW-BASIC has them. */
function raceClassics(dialect, target, { peers = [], ports = {} } = {}) {
  const results = CLASSICS.map((name) => {
    const source = listing(`${ports[name] ?? 'gwbasic'}/${name}`);
    const ours = timesTwin(typein(dialect), source, name);
    const theirs = peers.map((peer) => timesTwin(peer, source, name, LONG_ENOUGH_FOR_A_PEER_MS, 1));
    detail(`${dialect}: ${name}, x twin`, ours, theirs);
    return { ours, theirs };
  });
  const ratios = results.map(({ ours }) => ours);
  const peerMeans = peers.map((_, index) => geometricMean(results.map(({ theirs }) => theirs[index])));
  atMost(`${dialect}: mean, x twin`, geometricMean(ratios), target, peerMeans);
  return ratios;
}

export function gwbasic() {
  atMost('gwbasic: worst, x twin', Math.max(...raceClassics('gwbasic', 2, { peers: PEERS })), 4);
}

export const qbasic = () => raceClassics('qbasic', 1.2);

export function oric() {
  atMost('atmos: worst, x twin', Math.max(...raceClassics('atmos', 4, { ports: { sieve: 'oric' } })), 15);
}

/** The six classics are all arithmetic and jumps. Each of these leans on one other part of the language. */
export function everyday() {
  for (const dialect of ['gwbasic', 'qbasic']) {
    for (const name of EVERYDAY) {
      const ratio = timesTwin(typein(dialect), listing(`gwbasic/${name}`), name, LONG_ENOUGH_FOR_EVERYDAY_MS);
      atMost(`${dialect}: ${name}, x twin`, ratio, 6);
    }
  }
}

export function calls() {
  for (const name of STRUCTURED) {
    atMost(`qbasic: ${name}, x twin`, timesTwin(typein('qbasic'), listing(`qbasic/${name}`), name), 5);
  }
}
